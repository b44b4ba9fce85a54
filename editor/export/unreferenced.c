#include "editor/export/unreferenced.h"

#include "editor/assets/mentions.h"
#include "runtime/gui/kit.h"
#include "shared/formats/icon.h"
#include "shared/formats/pmp.h"

/* What only the editor reads, such as biomes and the stage for previews. */
#define EDITOR_FOLDER "editor/"

typedef struct {
  KilnVfs *vfs;
  KilnScanner *scanner;
  GHashTable *unreached; /* Stored paths, which it owns. */
  GHashTable *by_stem;   /* The bare name of each of those, to a GPtrArray of them. */
  GHashTable *tried;     /* Interned names and patterns that have been followed. */
  GPtrArray *unread;     /* Files that stay, and whose own references are yet to be followed. */
} Walk;

/* Text shows interface pictures by [icon=NAME], which may be put together anywhere, so they all stay. */
static gboolean may_be_left_out(const char *path)
{
  const char *whole_folders[] = {"maps/", "simulation/", KILN_GUI_PICTURE_FOLDER};
  for (gsize i = 0; i < G_N_ELEMENTS(whole_folders); i++)
    if (g_str_has_prefix(path, whole_folders[i]))
      return FALSE;

  switch (kiln_file_get_kind(path)) {
  case KILN_FILE_ACTOR:
  case KILN_FILE_VARIANT:
  case KILN_FILE_MESH:
  case KILN_FILE_CLIP:
  case KILN_FILE_TEXTURE:
  case KILN_FILE_GROUND:
  case KILN_FILE_PARTICLES:
  case KILN_FILE_SPRITE:
  case KILN_FILE_TILE_SET:
  case KILN_FILE_SOUND_GROUP:
  case KILN_FILE_SOUND:
  case KILN_FILE_VIDEO:
  case KILN_FILE_SOURCE:
    return TRUE;
  default:
    return g_str_has_prefix(path, EDITOR_FOLDER);
  }
}

static void keep_stored(Walk *walk, const char *stored)
{
  gpointer path;
  if (g_hash_table_steal_extended(walk->unreached, stored, &path, NULL))
    g_ptr_array_add(walk->unread, path);
}

static void keep(Walk *walk, const char *path)
{
  if (!g_hash_table_add(walk->tried, (gpointer)g_intern_string(path)))
    return;
  g_autofree char *stored = kiln_file_dup_stored_path(walk->vfs, path);
  keep_stored(walk, stored);
}

/* A converted file's stored name goes on after the name that it is known by. */
static void keep_matching(Walk *walk, const char *pattern)
{
  g_autofree char *longer = g_strconcat(pattern, "*", NULL);
  if (!g_hash_table_add(walk->tried, (gpointer)g_intern_string(longer)))
    return;
  g_autoptr(GPatternSpec) compiled = g_pattern_spec_new(longer);
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, walk->unreached);
  for (gpointer path; g_hash_table_iter_next(&iterator, &path, NULL);) {
    if (g_pattern_spec_match_string(compiled, path)) {
      g_hash_table_iter_steal(&iterator);
      g_ptr_array_add(walk->unread, path);
    }
  }
}

static void keep_called(Walk *walk, const char *stem)
{
  const GPtrArray *paths = g_hash_table_lookup(walk->by_stem, stem);
  for (guint i = 0; paths != NULL && i < paths->len; i++)
    keep_stored(walk, paths->pdata[i]);
}

static gboolean is_part_of_name(char character)
{
  return g_ascii_isalnum(character) || character == '_' || character == '-' || (guchar)character > G_MAXINT8;
}

/* Rules often hold a bare name in a table and hand it on later, as in { sound = "chop" }, or finish one, as
 * in "peace_" .. n. So a file stays if a quoted string or an element's text ends in its name, or starts it
 * so. */
static void keep_bare_names(Walk *walk, GBytes *bytes)
{
  gsize size;
  const char *text = g_bytes_get_data(bytes, &size);
  for (gsize start = 1; start < size; start++) {
    if (text[start - 1] == '\0' || strchr("\"'>/|", text[start - 1]) == NULL)
      continue;
    gsize end = start;
    while (end < size && is_part_of_name(text[end]))
      end++;
    if (end == start || end == size || text[end] == '\0' || strchr("\"'<%", text[end]) == NULL)
      continue;

    g_autofree char *name = g_strndup(text + start, end - start);
    keep_called(walk, name);
    if (g_str_has_suffix(name, "_") && end - start > 1) {
      g_autofree char *pattern = g_strconcat("*/", name, NULL);
      keep_matching(walk, pattern);
    }
  }
}

static void keep_ground_types(Walk *walk, const char *path, GBytes *pmp)
{
  g_autoptr(KilnTerrain) terrain = kiln_pmp_decode(path, pmp, NULL);
  for (guint i = 0; terrain != NULL && i < terrain->layers->len; i++)
    keep_called(walk, g_array_index(terrain->layers, KilnLayer, i).type);
}

static void follow_references(Walk *walk, const char *path)
{
  gboolean is_pmp = kiln_path_has_extension(path, ".pmp");
  gboolean is_rule = kiln_path_has_extension(path, ".lua") || kiln_path_has_extension(path, ".json") ||
                     (g_str_has_prefix(path, "simulation/") && kiln_path_has_extension(path, ".xml"));
  g_autoptr(GBytes) bytes = is_pmp || is_rule ? kiln_vfs_read(walk->vfs, path, NULL) : NULL;
  if (bytes != NULL && is_pmp)
    keep_ground_types(walk, path, bytes);
  else if (bytes != NULL)
    keep_bare_names(walk, bytes);

  g_autoptr(GArray) mentions = kiln_scanner_scan_file(walk->scanner, path);
  for (guint i = 0; i < mentions->len; i++) {
    const KilnMention *mention = &g_array_index(mentions, KilnMention, i);
    if (mention->spelling == KILN_SPELLED_IN_PART)
      keep_matching(walk, mention->target);
    else
      keep(walk, mention->target);
  }
}

static void keep_by_manifests(Walk *walk)
{
  if (kiln_icon_find(walk->vfs) != NULL)
    keep(walk, kiln_icon_find(walk->vfs));
  for (guint i = 0; i < kiln_vfs_count_mods(walk->vfs); i++) {
    JsonArray *patterns = kiln_json_get_array(kiln_vfs_get_mod(walk->vfs, i)->settings, "keep");
    for (guint n = 0; patterns != NULL && n < json_array_get_length(patterns); n++) {
      JsonNode *pattern = json_array_get_element(patterns, n);
      if (json_node_get_value_type(pattern) == G_TYPE_STRING)
        keep_matching(walk, json_node_get_string(pattern));
    }
  }
}

/* `path` is lent, and must outlive the walk. */
static void add_candidate(Walk *walk, char *path)
{
  const char *name = kiln_path_get_name(path);
  g_autofree char *stem = g_strndup(name, strcspn(name, "."));
  GPtrArray *namesakes = g_hash_table_lookup(walk->by_stem, stem);
  if (namesakes == NULL) {
    namesakes = g_ptr_array_new();
    g_hash_table_insert(walk->by_stem, g_steal_pointer(&stem), namesakes);
  }
  g_ptr_array_add(namesakes, path);
  g_hash_table_add(walk->unreached, g_strdup(path));
}

GHashTable *kiln_unreferenced_find(KilnVfs *vfs)
{
  g_autoptr(KilnScanner) scanner = kiln_scanner_new(vfs);
  g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) by_stem =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GPtrArray) unread = g_ptr_array_new();
  Walk walk = {vfs,     scanner, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
               by_stem, tried,   unread};

  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "", "");
  for (guint i = 0; i < paths->len; i++) {
    if (g_str_has_prefix(paths->pdata[i], KILN_SOURCES_FOLDER))
      continue;
    if (may_be_left_out(paths->pdata[i]))
      add_candidate(&walk, paths->pdata[i]);
    else
      g_ptr_array_add(unread, g_strdup(paths->pdata[i]));
  }

  keep_by_manifests(&walk);
  while (unread->len > 0) {
    g_autofree char *path = g_ptr_array_steal_index_fast(unread, unread->len - 1);
    follow_references(&walk, path);
  }
  return walk.unreached;
}
