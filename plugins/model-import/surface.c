/* A material's texture, and what its alpha means. */
#include "plugins/model-import/importer.h"
#include "shared/base/error.h"
#include "shared/formats/image.h"
#include "shared/formats/png.h"

#include <assimp/material.h>

static GBytes *read_embedded(const struct aiScene *scene, const char *name)
{
  for (guint i = 0; i < scene->mNumTextures; i++) {
    const struct aiTexture *texture = scene->mTextures[i];
    gboolean is_named = name[0] == '*' ? g_ascii_strtoull(name + 1, NULL, 10) == i
                                       : g_str_equal(name, texture->mFilename.data);

    /* A height of 0 marks an image file of `mWidth` bytes. */
    if (is_named && texture->mHeight == 0)
      return g_bytes_new(texture->pcData, texture->mWidth);
  }
  return NULL;
}

/* Models often name a folder on their maker's machine, so the bare name beside the model is tried too. */
static GBytes *read_beside(const char *model_folder, const char *name)
{
  g_autofree char *path = kiln_path_normalise(name);
  const char *candidates[] = {path, kiln_path_get_name(path)};
  for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++) {
    g_autofree char *filename = g_build_filename(model_folder, candidates[i], NULL);
    char *data;
    gsize size;
    if (kiln_path_is_safe(candidates[i]) && g_file_get_contents(filename, &data, &size, NULL)) {
      kiln_sources_note(filename);
      return g_bytes_new_take(data, size);
    }
  }
  return NULL;
}

static GBytes *read_texture(const struct aiScene *scene, const struct aiMaterial *material,
                            const char *model_folder)
{
  struct aiString name;
  if (aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, &name, NULL, NULL, NULL, NULL, NULL, NULL) !=
      AI_SUCCESS)
    return NULL;

  g_autoptr(GBytes) bytes = read_embedded(scene, name.data);
  if (bytes == NULL)
    bytes = read_beside(model_folder, name.data);
  g_autoptr(KilnImage) image = bytes != NULL ? kiln_image_decode(name.data, bytes, NULL) : NULL;
  if (image != NULL)
    return g_steal_pointer(&bytes);
  g_printerr(_("warning: the texture “%s” is missing or unreadable; a plain colour takes its place\n"),
             name.data);
  return NULL;
}

static GBytes *paint_plain_colour(const struct aiMaterial *material)
{
  struct aiColor4D colour = {0.8f, 0.8f, 0.8f, 1};
  aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);

  /* Model files hold linear colours, and textures are gamma-encoded. */
  const float linear[] = {colour.r, colour.g, colour.b};
  guint8 pixel[4] = {0, 0, 0, 255};
  for (int i = 0; i < 3; i++)
    pixel[i] = (guint8)lroundf(255 * powf(glm_clamp_zo(linear[i]), 1 / 2.2f));
  return kiln_png_encode(KILN_PNG_RGBA, 1, 1, pixel);
}

static const char *get_extension(GBytes *image)
{
  const guint8 *start = g_bytes_get_data(image, NULL);
  if (memcmp(start, "\x89PNG", 4) == 0)
    return ".png";
  if (memcmp(start, "DDS ", 4) == 0)
    return ".dds";
  return memcmp(start, "\xFF\xD8", 2) == 0 ? ".jpg" : ".tga";
}

/* The names are those that 0 A.D. and Kiln's `base` share. */
static const char *choose_material(const struct aiMaterial *material)
{
  struct aiString text;
  if (aiGetMaterialString(material, AI_MATKEY_NAME, &text) == AI_SUCCESS &&
      g_ascii_strncasecmp(text.data, "player", strlen("player")) == 0)
    return "player_trans.xml";
  if (aiGetMaterialString(material, "$mat.gltf.alphaMode", 0, 0, &text) == AI_SUCCESS &&
      !g_str_equal(text.data, "OPAQUE"))
    return "basic_trans.xml";
  return "default.xml";
}

KilnSurface kiln_surface_read(const struct aiScene *scene, guint material, const char *model_folder)
{
  GBytes *image = read_texture(scene, scene->mMaterials[material], model_folder);
  if (image == NULL)
    image = paint_plain_colour(scene->mMaterials[material]);
  return (KilnSurface){image, get_extension(image), choose_material(scene->mMaterials[material])};
}
