/* For memmem(). */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "editor/assets/uses.h"

#include "shared/formats/map.h"
#include "shared/formats/pmp.h"

/* With more names than this, looking for each costs more than parsing does. */
enum {
  MAX_CLUES = 24
};

typedef struct {
  KilnVfs *vfs;
  KilnScanner *scanner;
  const GPtrArray *paths;
  GHashTable *wanted; /* The same, interned. */
  GPtrArray
      *clues; /* A file that holds none of these names none of the paths. NULL if there is no telling. */
  gboolean wants_ground;
  GArray *uses;
} Search;

GPtrArray *kiln_files_list_at(KilnVfs *vfs, const char *path)
{
  g_autofree char *folder = g_strconcat(path, g_str_has_suffix(path, "/") ? "" : "/", NULL);
  if (kiln_file_find(vfs, path) < 0)
    return kiln_files_list(vfs, folder);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(paths, g_strdup(path));
  return paths;
}

/* The longest run of the name that is spelled the same way in any encoding, and needs no escape. */
static char *dup_clue(const char *path)
{
  gboolean is_sky = g_str_has_prefix(path, "art/textures/skies/");
  g_autofree char *stem = is_sky ? g_strdup("SkySet") : kiln_path_dup_stem(path);
  const char *best = stem;
  gsize best_length = 0;
  for (const char *at = stem; *at != '\0'; at++) {
    gsize length = strspn(at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-");
    if (length > best_length) {
      best = at;
      best_length = length;
    }
  }
  return g_strndup(best, best_length);
}

static gboolean holds(GBytes *bytes, const char *clue)
{
  gsize size;
  const void *data = g_bytes_get_data(bytes, &size);
  return size > 0 && memmem(data, size, clue, strlen(clue)) != NULL;
}

/* A script or a template may spell only a part of a name. */
static gboolean is_worth_parsing(const Search *search, const char *path, GBytes *bytes)
{
  const guint8 *start = g_bytes_get_data(bytes, NULL);
  gboolean is_utf16 = g_bytes_get_size(bytes) >= 2 && MAX(start[0], start[1]) == G_MAXUINT8;
  if (search->clues == NULL || is_utf16 || kiln_path_has_extension(path, ".lua") ||
      (kiln_file_get_kind(path) == KILN_FILE_TEMPLATE && holds(bytes, "{")))
    return TRUE;
  for (guint i = 0; i < search->clues->len; i++)
    if (holds(bytes, search->clues->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean is_wanted(const Search *search, const KilnMention *mention)
{
  if (mention->spelling != KILN_SPELLED_IN_PART)
    return g_hash_table_contains(search->wanted, mention->target);
  for (guint i = 0; i < search->paths->len; i++)
    if (kiln_mention_names(mention, search->paths->pdata[i]))
      return TRUE;
  return FALSE;
}

static void search_pmp(Search *search, const char *path, GBytes *bytes)
{
  g_autofree char *stem = kiln_path_dup_without_extension(path);
  const char *map_path = kiln_path_intern(stem, ".xml");
  g_autoptr(KilnTerrain) terrain =
      kiln_vfs_exists(search->vfs, map_path) ? kiln_pmp_decode(path, bytes, NULL) : NULL;
  for (guint i = 0; terrain != NULL && i < search->paths->len; i++) {
    const char *target = search->paths->pdata[i];
    g_autofree char *name = kiln_path_dup_stem(target);
    gboolean is_used = FALSE;
    for (guint layer = 0; layer < terrain->layers->len; layer++)
      is_used |= g_str_equal(g_array_index(terrain->layers, KilnLayer, layer).type, name);
    KilnMention use = {g_intern_string(target), KILN_GROUND_FOLDER, g_intern_string(name),
                       KILN_SPELLED_AS_GROUND, .origin.path = map_path};
    if (is_used && kiln_file_get_kind(target) == KILN_FILE_GROUND)
      g_array_append_val(search->uses, use);
  }
}

static void search_file(Search *search, const char *path)
{
  gboolean is_pmp = search->wants_ground && kiln_path_has_extension(path, ".pmp");
  g_autoptr(GBytes) bytes = is_pmp || kiln_file_is_text(path) ? kiln_vfs_read(search->vfs, path, NULL) : NULL;
  if (bytes == NULL || !is_worth_parsing(search, path, bytes))
    return;
  if (is_pmp) {
    search_pmp(search, path, bytes);
    return;
  }
  g_autoptr(GArray) mentions = kiln_scanner_scan_file(search->scanner, path);
  for (guint i = 0; i < mentions->len; i++)
    if (is_wanted(search, &g_array_index(mentions, KilnMention, i)))
      g_array_append_val(search->uses, g_array_index(mentions, KilnMention, i));
}

GArray *kiln_uses_find(KilnVfs *vfs, const GPtrArray *paths, KilnProgress progress)
{
  g_autoptr(KilnScanner) scanner = kiln_scanner_new(vfs);
  g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) clues = paths->len <= MAX_CLUES ? g_ptr_array_new_with_free_func(g_free) : NULL;
  Search search = {vfs, scanner, paths, wanted, clues, FALSE, g_array_new(FALSE, FALSE, sizeof(KilnMention))};
  for (guint i = 0; i < paths->len; i++) {
    g_hash_table_add(wanted, (gpointer)g_intern_string(paths->pdata[i]));
    search.wants_ground |= kiln_file_get_kind(paths->pdata[i]) == KILN_FILE_GROUND;
    if (clues != NULL)
      g_ptr_array_add(clues, dup_clue(paths->pdata[i]));
  }

  g_autoptr(GPtrArray) files = kiln_vfs_list(vfs, "", "");
  for (guint i = 0; i < files->len; i++) {
    kiln_progress_report(progress, i, files->len);
    search_file(&search, files->pdata[i]);
  }
  return search.uses;
}
