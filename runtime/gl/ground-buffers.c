#include "runtime/gl/ground-buffers.h"

typedef struct {
  GLuint texture;
  int mask_side;
  guint64 serials[]; /* Of the mask in each place, row by row. */
} Page;

void kiln_gpu_ground_mesh_bind(KilnGpuGroundMesh *copy, const KilnGroundMesh *mesh)
{
  if (copy->buffers.vertex_array == 0)
    copy->buffers = kiln_gpu_mesh_init();
  glBindVertexArray(copy->buffers.vertex_array);
  if (copy->serial == mesh->serial)
    return;

  copy->serial = mesh->serial;
  glBindBuffer(GL_ARRAY_BUFFER, copy->buffers.vertices);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertices->len * sizeof(KilnVertex)), mesh->vertices->data,
               GL_DYNAMIC_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->indices->len * sizeof(guint32)),
               mesh->indices->data, GL_DYNAMIC_DRAW);
}

void kiln_gpu_ground_mesh_clear(KilnGpuGroundMesh *copy)
{
  kiln_gpu_mesh_clear(&copy->buffers);
  copy->serial = 0;
}

static void page_free(gpointer page)
{
  if (page != NULL)
    glDeleteTextures(1, &((Page *)page)->texture);
  g_free(page);
}

static Page *page_new(int mask_side)
{
  gsize across = KILN_MASK_PAGE_SIDE / mask_side;
  Page *page = g_malloc0(sizeof(Page) + across * across * sizeof(guint64));
  page->mask_side = mask_side;
  page->texture = kiln_gl_create_texture(GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, KILN_MASK_PAGE_SIDE, KILN_MASK_PAGE_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE,
               NULL);
  return page;
}

static void update_mask(GPtrArray *pages, const KilnGroundMask *mask)
{
  if (mask->page >= (int)pages->len)
    g_ptr_array_set_size(pages, mask->page + 1);
  Page *page = pages->pdata[mask->page];
  if (page == NULL || page->mask_side != mask->side) {
    page_free(page);
    page = pages->pdata[mask->page] = page_new(mask->side);
  }

  guint64 *held =
      &page->serials[mask->y / mask->side * (KILN_MASK_PAGE_SIDE / mask->side) + mask->x / mask->side];
  if (*held == mask->serial)
    return;
  *held = mask->serial;
  glBindTexture(GL_TEXTURE_2D, page->texture);
  glTexSubImage2D(GL_TEXTURE_2D, 0, mask->x, mask->y, mask->side, mask->side, GL_RED, GL_UNSIGNED_BYTE,
                  mask->texels);
}

void kiln_gpu_masks_update(KilnGpuMasks *copy, const GArray *masks, guint64 scene_serial)
{
  if (copy->pages == NULL || copy->scene_serial != scene_serial) {
    kiln_gpu_masks_clear(copy);
    *copy = (KilnGpuMasks){g_ptr_array_new_with_free_func(page_free), scene_serial};
  }
  for (guint i = 0; i < masks->len; i++)
    update_mask(copy->pages, &g_array_index(masks, KilnGroundMask, i));
}

GLuint kiln_gpu_masks_get_page(const KilnGpuMasks *copy, int page)
{
  const Page *found = page < (int)copy->pages->len ? copy->pages->pdata[page] : NULL;
  return found != NULL ? found->texture : 0;
}

void kiln_gpu_masks_clear(KilnGpuMasks *copy)
{
  g_clear_pointer(&copy->pages, g_ptr_array_unref);
}
