/* A material's textures, and what its alpha means. */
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
  g_autofree char *path = kiln_path_normalise_foreign(name);
  g_autofree char *unescaped = g_uri_unescape_string(kiln_path_get_name(path), NULL);
  g_autofree char *in_folder = g_strconcat("textures/", kiln_path_get_name(path), NULL);
  const char *candidates[] = {path, kiln_path_get_name(path), in_folder,
                              unescaped != NULL ? unescaped : path};
  for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++) {
    g_autofree char *filename = g_build_filename(model_folder, candidates[i], NULL);
    char *data;
    gsize size;
    if (kiln_path_is_safe(candidates[i]) && g_file_get_contents(filename, &data, &size, NULL)) {
      kiln_sources_note(filename);
      return g_bytes_new_take(data, size);
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++)
    kiln_sources_note_missed(candidates[i]);
  return NULL;
}

static GBytes *read_texture(const struct aiScene *scene, const struct aiMaterial *material,
                            enum aiTextureType type, const char *model_folder)
{
  struct aiString name;
  if (aiGetMaterialTexture(material, type, 0, &name, NULL, NULL, NULL, NULL, NULL, NULL) != AI_SUCCESS)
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

static GBytes *paint_plain_colour(struct aiColor4D colour)
{

  /* Model files hold linear colours, and textures are gamma-encoded. */
  const float linear[] = {colour.r, colour.g, colour.b};
  guint8 pixel[4] = {0, 0, 0, (guint8)lroundf(255 * glm_clamp_zo(colour.a))};
  for (int i = 0; i < 3; i++)
    pixel[i] = (guint8)lroundf(255 * powf(glm_clamp_zo(linear[i]), 1 / 2.2f));
  return kiln_png_encode(KILN_PNG_RGBA, 1, 1, pixel);
}

const char *kiln_image_file_get_extension(GBytes *image)
{
  const guint8 *start = g_bytes_get_data(image, NULL);
  if (memcmp(start, "\x89PNG", 4) == 0)
    return ".png";
  if (memcmp(start, "DDS ", 4) == 0)
    return ".dds";
  return memcmp(start, "\xFF\xD8", 2) == 0 ? ".jpg" : ".tga";
}

/* Exporters mark foliage as blended too, though it is better cut out: its alpha is nearly all 0 or 1. */
static gboolean is_mostly_translucent(GBytes *file)
{
  g_autoptr(KilnImage) image = kiln_image_decode("", file, NULL);
  g_autoptr(GBytes) pixels = kiln_image_dup_rgba(image, 0);
  gsize size, n_translucent = 0, n_solid = 0;
  const guint8 *bytes = g_bytes_get_data(pixels, &size);
  for (gsize i = 3; i < size; i += 4) {
    n_solid += bytes[i] > 240;
    n_translucent += bytes[i] > 15 && bytes[i] <= 240;
  }
  return n_translucent > n_solid;
}

static gboolean name_starts_with(const struct aiMaterial *material, const char *word)
{
  struct aiString name;
  return aiGetMaterialString(material, AI_MATKEY_NAME, &name) == AI_SUCCESS &&
         g_ascii_strncasecmp(name.data, word, strlen(word)) == 0;
}

static KilnAlphaMeaning choose_alpha(const struct aiMaterial *material, GBytes *base)
{
  struct aiString text;
  if (name_starts_with(material, "player"))
    return KILN_ALPHA_PLAYER_COLOUR;
  if (aiGetMaterialString(material, "$mat.gltf.alphaMode", 0, 0, &text) != AI_SUCCESS ||
      g_str_equal(text.data, "OPAQUE"))
    return KILN_ALPHA_IGNORED;
  return g_str_equal(text.data, "BLEND") && is_mostly_translucent(base) ? KILN_ALPHA_BLENDED
                                                                        : KILN_ALPHA_CUT_OUT;
}

/* NULL when a plain material will do. */
static char *describe_material(const struct aiMaterial *material, const KilnSurface *surface,
                               KilnAlphaMeaning alpha)
{
  const char *const map_defines[KILN_N_MAPS] = {NULL, "USE_NORMAL_MAP", "USE_SPECULAR_MAP", "USE_AO",
                                                "USE_EMISSIVE_MAP"};
  const char *const alpha_defines[] = {NULL, "USE_PLAYERCOLOR", "USE_OBJECTCOLOR", "USE_TRANSPARENT",
                                       "USE_BLENDING"};
  int has_two_sides = 0;
  /* aiGetMaterialInteger() exists only inline, so a build without optimisation could not link it. */
  aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &has_two_sides, NULL);

  g_autoptr(GPtrArray) defines = g_ptr_array_new();
  for (KilnMapKind kind = KILN_MAP_NORMAL; kind < KILN_N_MAPS; kind++)
    if (surface->images[kind] != NULL)
      g_ptr_array_add(defines, (gpointer)map_defines[kind]);
  if (has_two_sides && alpha >= KILN_ALPHA_CUT_OUT)
    g_ptr_array_add(defines, "USE_TWO_SIDES");
  if (name_starts_with(material, "swaying"))
    g_ptr_array_add(defines, "USE_WIND");
  if (defines->len == 0 && alpha != KILN_ALPHA_BLENDED)
    return NULL;
  if (alpha_defines[alpha] != NULL)
    g_ptr_array_add(defines, (gpointer)alpha_defines[alpha]);

  GString *xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<material>\n");
  for (guint i = 0; i < defines->len; i++)
    g_string_append_printf(xml, "  <define name=\"%s\" value=\"1\"/>\n", (const char *)defines->pdata[i]);
  return g_string_free(g_string_append(xml, "</material>\n"), FALSE);
}

gboolean kiln_surface_needs_second_uvs(const struct aiScene *scene, guint material)
{
  struct aiString name;
  unsigned int set = 0;
  aiGetMaterialTexture(scene->mMaterials[material], aiTextureType_LIGHTMAP, 0, &name, NULL, &set, NULL, NULL,
                       NULL, NULL);
  return set == 1;
}

KilnSurface kiln_surface_read(const struct aiScene *scene, guint material, const char *model_folder)
{
  const enum aiTextureType types[KILN_N_MAPS] = {aiTextureType_DIFFUSE, aiTextureType_NORMALS,
                                                 aiTextureType_SPECULAR, aiTextureType_LIGHTMAP,
                                                 aiTextureType_EMISSIVE};
  const struct aiMaterial *source = scene->mMaterials[material];
  KilnSurface surface = {.material = "default.xml"};
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++)
    surface.images[kind] = read_texture(scene, source, types[kind], model_folder);

  struct aiColor4D diffuse = {0.8f, 0.8f, 0.8f, 1}, emissive = {0};
  aiGetMaterialColor(source, AI_MATKEY_COLOR_DIFFUSE, &diffuse);
  aiGetMaterialColor(source, AI_MATKEY_COLOR_EMISSIVE, &emissive);
  emissive.a = 1;
  if (surface.images[KILN_MAP_BASE] == NULL)
    surface.images[KILN_MAP_BASE] = paint_plain_colour(diffuse);
  if (surface.images[KILN_MAP_EMISSIVE] == NULL && emissive.r + emissive.g + emissive.b > 0)
    surface.images[KILN_MAP_EMISSIVE] = paint_plain_colour(emissive);

  /* The names are those that 0 A.D. and Kiln's `base` share. */
  KilnAlphaMeaning alpha = choose_alpha(source, surface.images[KILN_MAP_BASE]);
  if (alpha != KILN_ALPHA_IGNORED)
    surface.material = alpha == KILN_ALPHA_PLAYER_COLOUR ? "player_trans.xml" : "basic_trans.xml";
  surface.own_material = describe_material(source, &surface, alpha);
  return surface;
}
