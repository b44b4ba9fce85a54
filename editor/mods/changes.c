#include "editor/mods/changes.h"

#include "editor/assets/kinds.h"
#include "editor/plugins/folder.h"
#include "editor/project/pack.h"
#include "shared/formats/map-terrain.h"
#include "shared/formats/png.h"
#include "shared/schema/templates.h"
#include "shared/vfs/stack.h"

enum {
  MAX_PAGE_SIDE = 4096
};

const char *kiln_mod_action_get_name(KilnModAction action)
{
  const char *const names[KILN_N_MOD_ACTIONS] = {"added", "overridden", "patched", "deleted"};
  return names[action];
}

const char *kiln_mod_action_get_label(KilnModAction action)
{
  const char *const labels[KILN_N_MOD_ACTIONS] = {N_("Added"), N_("Overridden"), N_("Patched"),
                                                  N_("Deleted")};
  return _(labels[action]);
}

static char *dup_unmarked(const char *path)
{
  gboolean is_marker = g_str_has_suffix(path, KILN_DELETED_SUFFIX);
  return g_strndup(path, strlen(path) - (is_marker ? strlen(KILN_DELETED_SUFFIX) : 0));
}

/* The map whose terrain or baked light is at `path`, or NULL. */
static char *dup_owning_map(const char *path)
{
  if (!g_str_has_prefix(path, "maps/") || !g_str_has_suffix(path, ".kbake"))
    return kiln_terrain_file_dup_map_path(path);
  g_autofree char *stem = kiln_path_dup_without_extension(path);
  return g_strconcat(stem, ".xml", NULL);
}

/* A file in another mod's folder of patches only replaces that mod's file. */
static char *dup_patched_template(const KilnMod *mod, const char *path)
{
  g_autofree char *patched = kiln_template_dup_patched_path(path);
  g_autofree char *own_patch = patched != NULL ? kiln_template_dup_patch_path(mod, patched) : NULL;
  return g_strcmp0(own_patch, path) == 0 ? g_steal_pointer(&patched) : NULL;
}

const char *kiln_mod_get_subject(const KilnMod *mod, const char *stored_path, KilnModAction *action)
{
  if (g_str_equal(stored_path, "mod.json") || g_str_has_prefix(stored_path, KILN_SOURCES_FOLDER) ||
      g_str_has_prefix(stored_path, KILN_PLUGIN_FOLDER) ||
      kiln_path_has_extension(stored_path, KILN_ARCHIVE_EXTENSION))
    return NULL;

  g_autofree char *path = dup_unmarked(stored_path);
  g_autofree char *map = dup_owning_map(path), *patched = dup_patched_template(mod, stored_path);
  *action = patched != NULL                                  ? KILN_MOD_PATCHES
            : map == NULL && !g_str_equal(path, stored_path) ? KILN_MOD_DELETES
                                                             : KILN_MOD_OVERRIDES;
  char *converted_mark = g_strrstr(kiln_path_get_name(path), ".cached.");
  if (converted_mark != NULL)
    *converted_mark = '\0';
  return g_intern_string(patched != NULL ? patched : map != NULL ? map : path);
}

/* The index of the mod that supplies a file, or -1. `vfs` may be NULL. */
static int find_supplier(KilnVfs *vfs, const char *path)
{
  return vfs != NULL ? kiln_file_find(vfs, path) : -1;
}

static int find_folder_supplier(KilnVfs *vfs, const char *path)
{
  g_autofree char *folder = g_strconcat(path, "/", NULL);
  g_autoptr(GPtrArray) inside = vfs != NULL ? kiln_vfs_list(vfs, folder, "") : NULL;
  return inside != NULL && inside->len > 0 ? kiln_vfs_find(vfs, inside->pdata[0]) : -1;
}

static gboolean marker_hides_anything(KilnVfs *vfs, KilnVfs *below, const char *marker)
{
  g_autofree char *target = dup_unmarked(marker);
  if (below == NULL || !kiln_vfs_exists(vfs, marker) || kiln_vfs_exists(vfs, target))
    return FALSE;
  return kiln_vfs_exists(below, target) || find_folder_supplier(below, target) >= 0;
}

static gboolean is_empty_patch(KilnVfs *vfs, const char *path)
{
  g_autoptr(KilnXml) patch = kiln_xml_load(vfs, path, "Entity", NULL);
  return patch != NULL && kiln_xml_first_child(patch, kiln_xml_root(patch)) == 0;
}

/* Kiln may write a terrain's page anew with other bytes and the same samples. */
static gboolean is_same_page(const char *path, GBytes *own, GBytes *inherited)
{
  KilnPngHeader header;
  if (!g_str_has_prefix(path, "maps/") || strstr(path, ".terrain/") == NULL ||
      !kiln_png_read_header(own, &header) || MAX(header.width, header.height) > MAX_PAGE_SIDE)
    return FALSE;
  int width = (int)header.width, height = (int)header.height;
  gsize size = (gsize)width * height * KILN_PNG_GREY16;
  g_autofree guint8 *first = g_malloc(size), *second = g_malloc(size);
  return kiln_png_decode_grey(path, own, KILN_PNG_GREY16, width, height, first, NULL) &&
         kiln_png_decode_grey(path, inherited, KILN_PNG_GREY16, width, height, second, NULL) &&
         memcmp(first, second, size) == 0;
}

static gboolean makes_a_difference(KilnVfs *vfs, KilnVfs *below, const char *path, KilnModAction action)
{
  if (g_str_has_suffix(path, KILN_DELETED_SUFFIX))
    return marker_hides_anything(vfs, below, path);
  gboolean exists = kiln_vfs_exists(vfs, path), is_inherited = below != NULL && kiln_vfs_exists(below, path);
  if (!exists || !is_inherited)
    return exists ? action != KILN_MOD_PATCHES || !is_empty_patch(vfs, path) : is_inherited;
  g_autoptr(GBytes) own = kiln_vfs_read(vfs, path, NULL);
  g_autoptr(GBytes) inherited = kiln_vfs_read(below, path, NULL);
  return own == NULL || inherited == NULL ||
         (!g_bytes_equal(own, inherited) && !is_same_page(path, own, inherited));
}

static void classify(KilnModChange *change, KilnVfs *vfs, KilnVfs *below)
{
  int supplier = find_supplier(below, change->path);
  gboolean exists = find_supplier(vfs, change->path) >= 0;
  if (supplier < 0 && !exists)
    supplier = find_folder_supplier(below, change->path);
  change->original = supplier >= 0 ? g_intern_string(kiln_vfs_get_mod(below, supplier)->label) : NULL;
  if (change->action != KILN_MOD_PATCHES)
    change->action = supplier < 0 ? KILN_MOD_ADDS : exists ? KILN_MOD_OVERRIDES : KILN_MOD_DELETES;
}

static void change_clear(gpointer change)
{
  g_ptr_array_unref(((KilnModChange *)change)->files);
}

static int compare_paths(gconstpointer first, gconstpointer second)
{
  return strcmp(((const KilnModChange *)first)->path, ((const KilnModChange *)second)->path);
}

GArray *kiln_mod_list_changes(KilnVfs *vfs)
{
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(KilnModChange));
  g_array_set_clear_func(changes, change_clear);
  g_autoptr(KilnVfs) below = kiln_vfs_new_below_top(vfs);
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) paths = kiln_vfs_list_top(vfs);
  for (guint i = 0; i < paths->len; i++) {
    KilnModAction action;
    const char *subject = kiln_mod_get_subject(kiln_vfs_get_top(vfs), paths->pdata[i], &action);
    if (subject == NULL || !makes_a_difference(vfs, below, paths->pdata[i], action))
      continue;
    if (!g_hash_table_contains(places, subject)) {
      KilnModChange first = {subject, action, NULL, g_ptr_array_new_with_free_func(g_free)};
      g_hash_table_insert(places, (gpointer)subject, GUINT_TO_POINTER(changes->len));
      g_array_append_val(changes, first);
    }
    KilnModChange *change =
        &g_array_index(changes, KilnModChange, GPOINTER_TO_UINT(g_hash_table_lookup(places, subject)));
    g_ptr_array_add(change->files, g_strdup(paths->pdata[i]));
    if (action != KILN_MOD_PATCHES)
      change->action = action;
  }
  for (guint i = 0; i < changes->len; i++)
    classify(&g_array_index(changes, KilnModChange, i), vfs, below);
  g_array_sort(changes, compare_paths);
  return changes;
}

const KilnModChange *kiln_mod_changes_find(const GArray *changes, const char *path)
{
  KilnModChange wanted = {path};
  return changes->len > 0 ? bsearch(&wanted, changes->data, changes->len, sizeof wanted, compare_paths)
                          : NULL;
}
