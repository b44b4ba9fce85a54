#include "editor/ui/assets/racks.h"

#include "editor/tools/selection.h"
#include "editor/ui/assets/entry-view.h"
#include "editor/ui/tile-items.h"
#include "shared/base/text.h"
#include "shared/formats/terrain-type.h"

static const KilnFileKind file_racks[] = {
    KILN_FILE_MAP,    KILN_FILE_TEMPLATE,    KILN_FILE_VARIANT,  KILN_FILE_MESH,
    KILN_FILE_CLIP,   KILN_FILE_TEXTURE,     KILN_FILE_MATERIAL, KILN_FILE_PARTICLES,
    KILN_FILE_SPRITE, KILN_FILE_SOUND_GROUP, KILN_FILE_DIALOGUE, KILN_FILE_PAGE,
    KILN_FILE_STYLES, KILN_FILE_SOUND,       KILN_FILE_SCRIPT,   KILN_FILE_SOURCE,
};

G_STATIC_ASSERT(KILN_RACK_ALL_FILES + 1 + G_N_ELEMENTS(file_racks) == KILN_N_BROWSER_RACKS);

GtkStringList *kiln_racks_list_labels(void)
{
  GtkStringList *labels = gtk_string_list_new(
      (const char *[]){_("Entities"), _("Actors"), _("Ground"), _("Tiles"), _("All Files"), NULL});
  for (gsize i = 0; i < G_N_ELEMENTS(file_racks); i++)
    gtk_string_list_append(labels, kiln_file_kind_get_plural(file_racks[i]));
  return labels;
}

static void list_tool_rack(GPtrArray *items, KilnBrowser *browser, KilnRack rack, const char *folder)
{
  KilnVfs *vfs = kiln_browser_get_project(browser)->vfs;
  g_autoptr(GPtrArray) keys = kiln_list_assets(vfs, rack);
  g_autoptr(GHashTable) ground = rack == KILN_RACK_GROUND ? kiln_terrain_types_index(vfs) : NULL;
  for (guint i = 0; i < keys->len; i++) {
    const char *key = keys->pdata[i];
    g_autofree char *path = ground != NULL
                                ? g_strdup(g_hash_table_lookup(ground, key + strlen(KILN_GROUND_PREFIX)))
                                : kiln_key_dup_path(vfs, key);
    if (path == NULL || !g_str_has_prefix(path, folder) || kiln_browser_leaves_out(browser, path))
      continue;
    g_autofree char *title = kiln_template_dup_title(key);
    kiln_items_add(items, title, NULL, key, 0)->tooltip = g_steal_pointer(&path);
  }
}

static void list_files(GPtrArray *items, KilnBrowser *browser, guint rack, const char *folder)
{
  const GPtrArray *paths = kiln_browser_get_paths(browser);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    if (g_str_has_prefix(path, folder) &&
        (rack == KILN_RACK_ALL_FILES ||
         kiln_file_get_kind(path) == file_racks[rack - KILN_RACK_ALL_FILES - 1]))
      kiln_items_add_entry(items, path);
  }
}

static void list_folder(GPtrArray *items, KilnBrowser *browser, const char *folder)
{
  if (*folder != '\0') {
    g_autofree char *parent = kiln_entry_dup_parent(folder);
    KilnItem *up = kiln_items_add_entry(items, parent);
    g_free(up->title);
    up->title = g_strdup(_("Up"));
    up->icon = "go-up-symbolic";
  }
  g_autoptr(GPtrArray) entries = kiln_folder_list_entries(kiln_browser_get_paths(browser), folder);
  for (guint i = 0; i < entries->len; i++)
    kiln_items_add_entry(items, entries->pdata[i]);
}

/* 0 A.D. has a "barracks" for each civilisation, and only the folder tells them apart. */
static void distinguish_namesakes(GPtrArray *items)
{
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < items->len; i++) {
    const char *title = ((KilnItem *)items->pdata[i])->title;
    g_hash_table_replace(counts, g_strdup(title),
                         GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, title)) + 1));
  }
  for (guint i = 0; i < items->len; i++) {
    KilnItem *item = items->pdata[i];
    if (GPOINTER_TO_UINT(g_hash_table_lookup(counts, item->title)) == 1 || strchr(item->key, '/') == NULL)
      continue;
    g_autofree char *folder = g_path_get_dirname(item->key), *title = item->title;
    item->title = g_strdup_printf("%s (%s)", title, kiln_path_get_name(folder));
  }
}

GPtrArray *kiln_rack_list_items(KilnBrowser *browser, guint rack, const char *folder, gboolean is_searching)
{
  GPtrArray *items = kiln_items_new();
  if (rack < KILN_N_RACKS) {
    list_tool_rack(items, browser, rack, folder);
    distinguish_namesakes(items);
  } else if (rack == KILN_RACK_TILES) {
    kiln_tile_items_list(items, kiln_browser_get_project(browser)->vfs);
  } else if (rack == KILN_RACK_ALL_FILES && !is_searching) {
    list_folder(items, browser, folder);
  } else {
    list_files(items, browser, rack, folder);
  }
  return items;
}

static GPtrArray *list_paths(KilnBrowser *browser, guint rack)
{
  if (rack == KILN_RACK_ALL_FILES)
    return g_ptr_array_ref((GPtrArray *)kiln_browser_get_paths(browser));
  g_autoptr(GPtrArray) items = kiln_rack_list_items(browser, rack, "", FALSE);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < items->len; i++)
    if (((KilnItem *)items->pdata[i])->tooltip != NULL)
      g_ptr_array_add(paths, g_strdup(((KilnItem *)items->pdata[i])->tooltip));
  g_ptr_array_sort(paths, kiln_compare_strings);
  return paths;
}

static void add_folder(GMenu *menu, const char *format, const char *folder)
{
  g_autofree char *name = kiln_entry_dup_name(folder);
  g_autoptr(GString) label = g_string_new(format);
  g_string_replace(label, "%s", name, 1);
  kiln_string_replace(label, "_", "__"); /* A single one would mark a mnemonic. */
  g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
  g_menu_item_set_action_and_target(item, "rack.folder", "s", folder);
  g_menu_append_item(menu, item);
}

/* The deepest folder that holds them all. */
static char *dup_root(const GPtrArray *paths)
{
  char *root = kiln_entry_dup_parent(paths->len > 0 ? paths->pdata[0] : "");
  while (paths->len > 0 && !g_str_has_prefix(paths->pdata[paths->len - 1], root)) {
    g_autofree char *deeper = root;
    root = kiln_entry_dup_parent(deeper);
  }
  return root;
}

GMenuModel *kiln_rack_folder_menu_new(KilnBrowser *browser, guint rack, const char *folder)
{
  g_autoptr(GPtrArray) paths = list_paths(browser, rack);
  g_autofree char *root = dup_root(paths), *parent = kiln_entry_dup_parent(folder);
  g_autoptr(GMenu) above = g_menu_new(), below = g_menu_new();
  if (*folder != '\0')
    add_folder(above, _("All Folders"), "");
  if (strlen(parent) > strlen(root))
    add_folder(above, _("Up to %s"), parent);

  g_autoptr(GPtrArray) entries = kiln_folder_list_entries(paths, *folder != '\0' ? folder : root);
  for (guint i = 0; i < entries->len && kiln_entry_is_folder(entries->pdata[i]); i++)
    add_folder(below, "%s", entries->pdata[i]);

  GMenu *menu = g_menu_new();
  g_menu_append(menu, _("Hide Inherited Files"), "rack.only-own");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(above));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(below));
  return G_MENU_MODEL(menu);
}
