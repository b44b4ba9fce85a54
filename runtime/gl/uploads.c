#include "runtime/gl/uploads.h"

#include "runtime/gl/renderer.h"
#include "shared/formats/image.h"
#include "shared/formats/mesh.h"

enum {
  MOST_EXPANDED_TEXELS = 1024 * 1024
};

struct KilnUploads {
  GHashTable *textures, *meshes; /* By asset. */
  GLuint neutrals[KILN_N_NEUTRALS];
  gboolean has_s3tc;

  /* Software GL would decode a block for every texel that it reads, which takes a third of a frame or more.
   * So there textures are expanded, less the levels that would take most of the memory. */
  gboolean is_software;
};

static void texture_free(gpointer name)
{
  glDeleteTextures(1, (GLuint[]){GPOINTER_TO_UINT(name)});
}

static void mesh_free(gpointer mesh)
{
  kiln_gpu_mesh_clear(mesh);
  g_free(mesh);
}

KilnUploads *kiln_uploads_new(void)
{
  KilnUploads *uploads = g_new(KilnUploads, 1);
  uploads->textures = g_hash_table_new_full(NULL, NULL, NULL, texture_free);
  uploads->meshes = g_hash_table_new_full(NULL, NULL, NULL, mesh_free);
  uploads->is_software = kiln_gl_is_software();
  uploads->has_s3tc = !uploads->is_software && epoxy_has_gl_extension("GL_EXT_texture_compression_s3tc");
  const guint8 texels[KILN_N_NEUTRALS][4] = {{255, 255, 255, 255}, {0, 0, 0, 255}, {128, 128, 255, 255}};
  for (int i = 0; i < KILN_N_NEUTRALS; i++) {
    uploads->neutrals[i] = kiln_gl_create_texture(GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels[i]);
  }
  return uploads;
}

void kiln_uploads_free(KilnUploads *uploads)
{
  g_hash_table_unref(uploads->textures);
  g_hash_table_unref(uploads->meshes);
  glDeleteTextures(KILN_N_NEUTRALS, uploads->neutrals);
  g_free(uploads);
}

static gboolean is_outdated(gpointer asset, gpointer upload, gpointer unused)
{
  return kiln_asset_is_outdated(asset);
}

void kiln_uploads_drop_outdated(KilnUploads *uploads)
{
  g_hash_table_foreach_remove(uploads->textures, is_outdated, NULL);
  g_hash_table_foreach_remove(uploads->meshes, is_outdated, NULL);
}

void kiln_gl_set_filter(GLenum kind, GLenum filter)
{
  glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, (GLint)filter);
  glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, (GLint)filter);
  glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

GLuint kiln_gl_create_texture(GLenum filter)
{
  GLuint name;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  kiln_gl_set_filter(GL_TEXTURE_2D, filter);
  return name;
}

static void upload_level(const KilnUploads *uploads, const KilnImage *image, int index, int first)
{
  static const GLenum compressed_formats[] = {
      [KILN_PIXELS_DXT1] = GL_COMPRESSED_RGB_S3TC_DXT1_EXT,
      [KILN_PIXELS_DXT1_ALPHA] = GL_COMPRESSED_RGBA_S3TC_DXT1_EXT,
      [KILN_PIXELS_DXT3] = GL_COMPRESSED_RGBA_S3TC_DXT3_EXT,
      [KILN_PIXELS_DXT5] = GL_COMPRESSED_RGBA_S3TC_DXT5_EXT,
  };
  const KilnImageLevel *level = &image->levels[index];
  if (image->format != KILN_PIXELS_RGBA && uploads->has_s3tc) {
    glCompressedTexImage2D(GL_TEXTURE_2D, index - first, compressed_formats[image->format], level->width,
                           level->height, 0, (GLsizei)level->size, level->data);
    return;
  }
  g_autoptr(GBytes) expanded = image->format != KILN_PIXELS_RGBA ? kiln_image_dup_rgba(image, index) : NULL;
  glTexImage2D(GL_TEXTURE_2D, index - first, GL_RGBA8, level->width, level->height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, expanded != NULL ? g_bytes_get_data(expanded, NULL) : level->data);
}

GLuint kiln_uploads_get_neutral(const KilnUploads *uploads, KilnNeutral neutral)
{
  return uploads->neutrals[neutral];
}

GLuint kiln_uploads_find_texture(const KilnUploads *uploads, const KilnAsset *texture)
{
  return GPOINTER_TO_UINT(g_hash_table_lookup(uploads->textures, texture));
}

GLuint kiln_uploads_request_texture(KilnUploads *uploads, KilnAsset *texture)
{
  GLuint name = kiln_uploads_find_texture(uploads, texture);
  if (name != 0 || !kiln_asset_request(texture))
    return name;

  const KilnImage *image = kiln_asset_get_data(texture);
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  int first = 0;
  while (uploads->is_software && first + 1 < image->n_levels &&
         image->levels[first].width * image->levels[first].height > MOST_EXPANDED_TEXELS)
    first++;
  for (int i = first; i < image->n_levels; i++)
    upload_level(uploads, image, i, first);
  if (image->n_levels == 1 && image->format == KILN_PIXELS_RGBA)
    glGenerateMipmap(GL_TEXTURE_2D);
  else
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, image->n_levels - 1 - first);

  kiln_asset_release(texture);
  g_hash_table_insert(uploads->textures, texture, GUINT_TO_POINTER(name));
  return name;
}

void kiln_gl_point_attribute(GLuint location, GLint n_components, GLenum type, gsize stride, gsize offset)
{
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, n_components, type, GL_FALSE, (GLsizei)stride, GSIZE_TO_POINTER(offset));
}

KilnGpuMesh kiln_gpu_mesh_init(void)
{
  KilnGpuMesh mesh = {0};
  glGenVertexArrays(1, &mesh.vertex_array);
  glGenBuffers(1, &mesh.vertices);
  glGenBuffers(1, &mesh.indices);
  glBindVertexArray(mesh.vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, mesh.vertices);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices);
  kiln_gl_point_attribute(KILN_ATTRIBUTE_POSITION, 3, GL_FLOAT, sizeof(KilnVertex),
                          offsetof(KilnVertex, position));
  kiln_gl_point_attribute(KILN_ATTRIBUTE_NORMAL, 3, GL_FLOAT, sizeof(KilnVertex),
                          offsetof(KilnVertex, normal));
  kiln_gl_point_attribute(KILN_ATTRIBUTE_UV, 2, GL_FLOAT, sizeof(KilnVertex), offsetof(KilnVertex, uv));
  return mesh;
}

void kiln_gpu_mesh_clear(KilnGpuMesh *mesh)
{
  glDeleteVertexArrays(1, &mesh->vertex_array);
  glDeleteBuffers(4, (GLuint[]){mesh->vertices, mesh->influences, mesh->second_uvs, mesh->indices});
  *mesh = (KilnGpuMesh){0};
}

static KilnGpuMesh upload_mesh(const KilnMesh *mesh, const KilnDetail *detail)
{
  KilnGpuMesh copy = kiln_gpu_mesh_init();
  copy.n_indices = (GLsizei)mesh->n_indices;
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->n_vertices * sizeof(KilnVertex)), mesh->vertices,
               GL_STATIC_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(detail->indices->len * sizeof(guint32)),
               detail->indices->data, GL_STATIC_DRAW);

  kiln_gl_point_attribute(KILN_ATTRIBUTE_SECOND_UV, 2, GL_FLOAT, sizeof(KilnVertex),
                          offsetof(KilnVertex, uv));
  if (mesh->second_uvs != NULL) {
    glGenBuffers(1, &copy.second_uvs);
    glBindBuffer(GL_ARRAY_BUFFER, copy.second_uvs);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->n_vertices * sizeof(vec2s)), mesh->second_uvs,
                 GL_STATIC_DRAW);
    kiln_gl_point_attribute(KILN_ATTRIBUTE_SECOND_UV, 2, GL_FLOAT, sizeof(vec2s), 0);
  }

  if (mesh->influences != NULL) {
    glGenBuffers(1, &copy.influences);
    glBindBuffer(GL_ARRAY_BUFFER, copy.influences);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->n_vertices * sizeof(KilnInfluence)), mesh->influences,
                 GL_STATIC_DRAW);
    kiln_gl_point_attribute(KILN_ATTRIBUTE_BONES, 4, GL_UNSIGNED_BYTE, sizeof(KilnInfluence),
                            offsetof(KilnInfluence, bones));
    kiln_gl_point_attribute(KILN_ATTRIBUTE_WEIGHTS, 4, GL_FLOAT, sizeof(KilnInfluence),
                            offsetof(KilnInfluence, weights));
  }
  glEnableVertexAttribArray(KILN_ATTRIBUTE_SLOT);
  glVertexAttribDivisor(KILN_ATTRIBUTE_SLOT, 1);
  return copy;
}

const KilnGpuMesh *kiln_uploads_bind_mesh(KilnUploads *uploads, KilnAsset *mesh)
{
  KilnGpuMesh *copy = g_hash_table_lookup(uploads->meshes, mesh);
  if (copy == NULL) {
    copy = g_new(KilnGpuMesh, 1);
    *copy = upload_mesh(kiln_asset_get_data(mesh), kiln_asset_get_detail(mesh));
    g_hash_table_insert(uploads->meshes, mesh, copy);
  }
  glBindVertexArray(copy->vertex_array);
  return copy;
}
