#include "editor/assets/kinds.h"

#include "editor/tools/listing.h"
#include "runtime/gui/kit.h"
#include "shared/formats/actor.h"
#include "shared/formats/dialogue.h"
#include "shared/formats/prefab.h"
#include "shared/formats/terrain-type.h"

#define CONVERTED_MARK ".cached."

static const struct {
  const char *label, *plural, *icon;
} kinds[KILN_N_FILE_KINDS] = {
    [KILN_FILE_MAP] = {N_("Map"), N_("Maps"), "kiln-sculpt-symbolic"},
    [KILN_FILE_TEMPLATE] = {N_("Template"), N_("Templates"), "kiln-entity-symbolic"},
    [KILN_FILE_PREFAB] = {N_("Prefab"), N_("Prefabs"), "kiln-entity-symbolic"},
    [KILN_FILE_ACTOR] = {N_("Actor"), N_("Actors"), "kiln-scenery-symbolic"},
    [KILN_FILE_VARIANT] = {N_("Variant"), N_("Variants"), "kiln-dice-symbolic"},
    [KILN_FILE_MESH] = {N_("Mesh"), N_("Meshes"), "kiln-shapes-symbolic"},
    [KILN_FILE_CLIP] = {N_("Animation"), N_("Animations"), "kiln-animation-symbolic"},
    [KILN_FILE_TEXTURE] = {N_("Texture"), N_("Textures"), "image-x-generic-symbolic"},
    [KILN_FILE_MATERIAL] = {N_("Material"), N_("Materials"), "kiln-alpha-map-symbolic"},
    [KILN_FILE_GROUND] = {N_("Ground type"), N_("Ground Types"), "kiln-paint-symbolic"},
    [KILN_FILE_PARTICLES] = {N_("Particles"), N_("Particles"), "kiln-scatter-symbolic"},
    [KILN_FILE_SPRITE] = {N_("Sprite"), N_("Sprites"), "image-x-generic-symbolic"},
    [KILN_FILE_TILE_SET] = {N_("Tile set"), N_("Tile Sets"), "kiln-tiles-symbolic"},
    [KILN_FILE_SOUND_GROUP] = {N_("Sound group"), N_("Sound Groups"), "audio-volume-high-symbolic"},
    [KILN_FILE_SOUND] = {N_("Sound"), N_("Sounds"), "audio-x-generic-symbolic"},
    [KILN_FILE_VIDEO] = {N_("Video"), N_("Videos"), "video-x-generic-symbolic"},
    [KILN_FILE_FONT] = {N_("Font"), N_("Fonts"), "font-x-generic-symbolic"},
    [KILN_FILE_TRANSLATION] = {N_("Translation"), N_("Translations"), "preferences-desktop-locale-symbolic"},
    [KILN_FILE_DIALOGUE] = {N_("Dialogue"), N_("Dialogues"), "kiln-dialogue-symbolic"},
    [KILN_FILE_PAGE] = {N_("Page"), N_("Pages"), "kiln-widget-page-symbolic"},
    [KILN_FILE_STYLES] = {N_("Styles"), N_("Styles"), "kiln-paint-symbolic"},
    [KILN_FILE_SCRIPT] = {N_("Script"), N_("Scripts"), "kiln-script-symbolic"},
    [KILN_FILE_SHADER] = {N_("Shader"), N_("Shaders"), "kiln-script-symbolic"},
    [KILN_FILE_SOURCE] = {N_("Source"), N_("Sources"), "package-x-generic-symbolic"},
    [KILN_FILE_OTHER] = {N_("File"), N_("Other Files"), "text-x-generic-symbolic"},
};

/* The first that fits counts. */
static const struct {
  const char *folder, *extension;
  KilnFileKind kind;
} rules[] = {
    {KILN_SOURCES_FOLDER, "", KILN_FILE_SOURCE},
    {KILN_ACTOR_FOLDER, ".xml", KILN_FILE_ACTOR},
    {KILN_TEMPLATE_FOLDER, ".xml", KILN_FILE_TEMPLATE},
    {KILN_PREFAB_FOLDER, ".xml", KILN_FILE_PREFAB},
    {KILN_VARIANT_FOLDER, ".xml", KILN_FILE_VARIANT},
    {KILN_MATERIAL_FOLDER, ".xml", KILN_FILE_MATERIAL},
    {KILN_GROUND_FOLDER, "/terrains.xml", KILN_FILE_OTHER},
    {KILN_GROUND_FOLDER, ".xml", KILN_FILE_GROUND},
    {KILN_PARTICLES_FOLDER, ".xml", KILN_FILE_PARTICLES},
    {KILN_SPRITE_FOLDER, ".xml", KILN_FILE_SPRITE},
    {KILN_TILE_SET_FOLDER, ".xml", KILN_FILE_TILE_SET},
    {KILN_SOUND_FOLDER, ".xml", KILN_FILE_SOUND_GROUP},
    {KILN_DIALOGUE_FOLDER, ".xml", KILN_FILE_DIALOGUE},
    {KILN_PAGE_FOLDER, ".xml", KILN_FILE_PAGE},
    {KILN_STYLE_FOLDER, ".xml", KILN_FILE_STYLES},
    {"maps/", ".xml", KILN_FILE_MAP},
    {KILN_CLIP_FOLDER, ".dae", KILN_FILE_CLIP},
    {"", ".kanim", KILN_FILE_CLIP},
    {"", ".psa", KILN_FILE_CLIP},
    {"", ".dae", KILN_FILE_MESH},
    {"", ".kmesh", KILN_FILE_MESH},
    {"", ".pmd", KILN_FILE_MESH},
    {"", ".png", KILN_FILE_TEXTURE},
    {"", ".dds", KILN_FILE_TEXTURE},
    {"", ".jpg", KILN_FILE_TEXTURE},
    {"", ".jpeg", KILN_FILE_TEXTURE},
    {"", ".tga", KILN_FILE_TEXTURE},
    {"", ".ogg", KILN_FILE_SOUND},
    {"", ".wav", KILN_FILE_SOUND},
    {"", ".ogv", KILN_FILE_VIDEO},
    {"", ".ttf", KILN_FILE_FONT},
    {"", ".otf", KILN_FILE_FONT},
    {"", ".po", KILN_FILE_TRANSLATION},
    {"", ".pot", KILN_FILE_TRANSLATION},
    {"", ".lua", KILN_FILE_SCRIPT},
    {"", ".glsl", KILN_FILE_SHADER},
};

KilnFileKind kiln_file_get_kind(const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
    if (g_str_has_prefix(path, rules[i].folder) && kiln_path_has_extension(path, rules[i].extension))
      return rules[i].kind;
  return KILN_FILE_OTHER;
}

const char *kiln_file_kind_get_label(KilnFileKind kind)
{
  return _(kinds[kind].label);
}

const char *kiln_file_kind_get_plural(KilnFileKind kind)
{
  return _(kinds[kind].plural);
}

const char *kiln_file_kind_get_icon(KilnFileKind kind)
{
  return kinds[kind].icon;
}

gboolean kiln_file_is_text(const char *path)
{
  static const char *const extensions[] = {".xml", ".lua", ".glsl", ".json", ".js",
                                           ".txt", ".md",  ".py",   ".po",   ".pot"};
  for (gsize i = 0; i < G_N_ELEMENTS(extensions); i++)
    if (kiln_path_has_extension(path, extensions[i]))
      return TRUE;
  return FALSE;
}

static gboolean is_part_of_map(const char *path)
{
  return g_str_has_prefix(path, "maps/") &&
         (strstr(path, ".terrain/") != NULL || kiln_path_has_extension(path, ".pmp") ||
          kiln_path_has_extension(path, ".kbake"));
}

GPtrArray *kiln_files_list(KilnVfs *vfs, const char *folder)
{
  g_autoptr(GPtrArray) stored = kiln_vfs_list(vfs, folder, "");
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < stored->len; i++) {
    char *path = stored->pdata[i];
    if (is_part_of_map(path) || g_str_has_suffix(path, CONVERTED_MARK "xmb") ||
        g_str_has_suffix(path, ".DELETED"))
      continue;
    char *mark = g_strrstr(kiln_path_get_name(path), CONVERTED_MARK);
    if (mark != NULL)
      *mark = '\0';
    if (g_hash_table_add(seen, path))
      g_ptr_array_add(paths, g_strdup(path));
  }
  return paths;
}

char *kiln_file_dup_stored_path(KilnVfs *vfs, const char *path)
{
  KilnFileKind kind = kiln_file_get_kind(path);
  if (kind == KILN_FILE_MESH)
    return kiln_vfs_dup_converted_path(vfs, path, ".pmd");
  if (kind == KILN_FILE_CLIP)
    return kiln_vfs_dup_converted_path(vfs, path, ".psa");
  return kind == KILN_FILE_TEXTURE ? kiln_vfs_dup_converted_path(vfs, path, ".dds") : g_strdup(path);
}

int kiln_file_find(KilnVfs *vfs, const char *path)
{
  g_autofree char *stored = kiln_file_dup_stored_path(vfs, path);
  return kiln_vfs_find(vfs, stored);
}

char *kiln_file_dup_tool_key(const char *path)
{
  g_autofree char *stem = kiln_path_dup_stem(path);
  switch (kiln_file_get_kind(path)) {
  case KILN_FILE_TEMPLATE:
    return kiln_template_dup_name(path);
  case KILN_FILE_PREFAB:
    return kiln_prefab_dup_name(path);
  case KILN_FILE_ACTOR:
    return g_strconcat(KILN_SCENERY_PREFIX, path + strlen(KILN_ACTOR_FOLDER), NULL);
  case KILN_FILE_GROUND:
    return g_strconcat(KILN_GROUND_PREFIX, stem, NULL);
  default:
    return NULL;
  }
}

char *kiln_key_dup_path(KilnVfs *vfs, const char *key)
{
  if (g_str_has_prefix(key, KILN_FILE_PREFIX))
    return g_strdup(key + strlen(KILN_FILE_PREFIX));
  if (g_str_has_prefix(key, KILN_SCENERY_PREFIX))
    return g_strconcat(KILN_ACTOR_FOLDER, key + strlen(KILN_SCENERY_PREFIX), NULL);
  if (g_str_has_prefix(key, KILN_PREFAB_PREFIX))
    return kiln_prefab_dup_path(key);
  if (g_str_has_prefix(key, KILN_GROUND_PREFIX)) {
    g_autoptr(GHashTable) types = kiln_terrain_types_index(vfs);
    return g_strdup(g_hash_table_lookup(types, key + strlen(KILN_GROUND_PREFIX)));
  }
  return strchr(key, '|') == NULL ? kiln_template_dup_path(vfs, key) : NULL;
}
