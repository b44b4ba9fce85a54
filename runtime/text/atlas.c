#include "runtime/text/atlas.h"

#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_STROKER_H
#include <math.h>

enum {
  PAGE_SIDE = 512,
  LARGEST_GLYPH = 2048,
  MOST_TEXELS = 16 * PAGE_SIDE * PAGE_SIDE,
  UNITS_PER_QUARTER = 16 /* FreeType counts in 64ths of a pixel. */
};

/* Blending in sRGB makes light letters look thin, and this makes up for it. */
#define COVERAGE_GAMMA 0.82f

typedef struct {
  KilnGlyphKey key;
  KilnGlyphPicture picture;
} Entry;

struct KilnAtlas {
  GHashTable *entries;
  GPtrArray *pages;
  int n_texels;
  int x, y, row_height; /* Where the last page is being filled. */
  guint8 coverages[256];
};

static guint hash_key(gconstpointer data)
{
  const KilnGlyphKey *key = data;
  return ((g_direct_hash(key->face) * 31 + key->glyph) * 8191 + key->size) * 127 + key->shift +
         key->stroke * 4;
}

static gboolean keys_equal(gconstpointer first, gconstpointer second)
{
  return memcmp(first, second, sizeof(KilnGlyphKey)) == 0;
}

KilnAtlas *kiln_atlas_new(void)
{
  KilnAtlas *atlas = g_new0(KilnAtlas, 1);
  atlas->entries = g_hash_table_new_full(hash_key, keys_equal, g_free, NULL);
  atlas->pages = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_pixels_unref);
  for (int i = 0; i <= G_MAXUINT8; i++)
    atlas->coverages[i] = (guint8)roundf(powf((float)i / G_MAXUINT8, COVERAGE_GAMMA) * G_MAXUINT8);
  return atlas;
}

void kiln_atlas_free(KilnAtlas *atlas)
{
  g_hash_table_unref(atlas->entries);
  g_ptr_array_unref(atlas->pages);
  g_free(atlas);
}

/* Moves `x` and `y` to a free place. */
static KilnPixels *make_room(KilnAtlas *atlas, int width, int height)
{
  KilnPixels *page = atlas->pages->len > 0 ? atlas->pages->pdata[atlas->pages->len - 1] : NULL;
  if (page != NULL && atlas->x + width > page->width) {
    atlas->x = 0;
    atlas->y += atlas->row_height;
    atlas->row_height = 0;
  }
  if (page != NULL && width <= page->width && atlas->y + height <= page->height)
    return page;

  if (atlas->n_texels >= MOST_TEXELS) {
    g_hash_table_remove_all(atlas->entries);
    g_ptr_array_set_size(atlas->pages, 0);
    atlas->n_texels = 0;
  }
  page = kiln_pixels_new(MAX(width, PAGE_SIDE), MAX(height, PAGE_SIDE));
  g_ptr_array_add(atlas->pages, page);
  atlas->n_texels += page->width * page->height;
  atlas->x = atlas->y = atlas->row_height = 0;
  return page;
}

static KilnGlyphPicture store(KilnAtlas *atlas, FT_BitmapGlyph glyph)
{
  const FT_Bitmap *bitmap = &glyph->bitmap;
  int width = (int)bitmap->width, height = (int)bitmap->rows;
  if (width == 0 || height == 0)
    return (KilnGlyphPicture){0};

  KilnPixels *page = make_room(atlas, width, height);
  for (int y = 0; y < height; y++) {
    guint8 *row = page->rgba + ((gsize)(atlas->y + y) * page->width + atlas->x) * 4;
    for (int x = 0; x < width; x++)
      memset(row + (gsize)x * 4, atlas->coverages[bitmap->buffer[y * bitmap->pitch + x]], 4);
  }
  page->serial++;

  float page_width = (float)page->width, page_height = (float)page->height;
  KilnGlyphPicture picture = {page,
                              {(float)atlas->x / page_width, (float)atlas->y / page_height,
                               (float)width / page_width, (float)height / page_height},
                              {(float)glyph->left, (float)-glyph->top, (float)width, (float)height}};
  atlas->x += width + 1;
  atlas->row_height = MAX(atlas->row_height, height + 1);
  return picture;
}

/* Hinted only vertically, so that letters keep their shapes and their spacing. */
static FT_Glyph load_outline(const KilnGlyphKey *key)
{
  FT_Face face = key->face->outlines;
  if (FT_Set_Char_Size(face, 0, key->size * UNITS_PER_QUARTER, 0, 0) != 0 ||
      FT_Load_Glyph(face, key->glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0 ||
      face->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
    return NULL;

  FT_Outline *outline = &face->glyph->outline;
  if (key->is_thickened)
    FT_Outline_EmboldenXY(outline, (FT_Pos)(kiln_get_thickening(key->size) * UNITS_PER_QUARTER), 0);
  if (key->is_slanted)
    FT_Outline_Transform(outline, &(FT_Matrix){.xx = 0x10000, .xy = 0x3000, .yy = 0x10000});
  FT_Outline_Translate(outline, key->shift * UNITS_PER_QUARTER, 0);

  FT_BBox box;
  FT_Glyph glyph = NULL;
  FT_Outline_Get_CBox(outline, &box);
  if (MAX(box.xMax - box.xMin, box.yMax - box.yMin) < LARGEST_GLYPH * 4 * UNITS_PER_QUARTER)
    FT_Get_Glyph(face->glyph, &glyph);
  return glyph;
}

static KilnGlyphPicture render(KilnAtlas *atlas, const KilnGlyphKey *key)
{
  KilnGlyphPicture picture = {0};
  FT_Glyph glyph = load_outline(key);
  if (glyph == NULL)
    return picture;

  FT_Stroker stroker;
  if (key->stroke > 0 && FT_Stroker_New(glyph->library, &stroker) == 0) {
    FT_Stroker_Set(stroker, key->stroke * UNITS_PER_QUARTER, FT_STROKER_LINECAP_ROUND,
                   FT_STROKER_LINEJOIN_ROUND, 0);
    FT_Glyph_StrokeBorder(&glyph, stroker, FALSE, TRUE);
    FT_Stroker_Done(stroker);
  }
  if (FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, NULL, TRUE) == 0)
    picture = store(atlas, (FT_BitmapGlyph)glyph);
  FT_Done_Glyph(glyph);
  return picture;
}

const KilnGlyphPicture *kiln_atlas_get(KilnAtlas *atlas, const KilnGlyphKey *key)
{
  Entry *entry = g_hash_table_lookup(atlas->entries, key);
  if (entry == NULL) {
    entry = g_new(Entry, 1);
    *entry = (Entry){*key, render(atlas, key)};
    g_hash_table_add(atlas->entries, entry);
  }
  return &entry->picture;
}
