#include "editor/ui/assets/file-menu.h"

#include "editor/assets/ownership.h"
#include "editor/import/record.h"
#include "editor/tools/catalogue.h"
#include "editor/ui/assets/entry-view.h"
#include "editor/ui/assets/file-jobs.h"
#include "editor/ui/assets/import-dialog.h"
#include "editor/ui/assets/name-dialog.h"
#include "editor/ui/command-actions.h"

#define MENU_KEY "file-menu"
#define PICTURE_FOLDER "art/textures/"

static void revert(KilnBrowser *browser, const char *path)
{
  kiln_session_run_command(kiln_browser_get_session(browser), "revert-file",
                           (const char *[]){"file", path, NULL}, NULL, NULL);
}

/* The new file is named after the picture. */
static void cut_picture(KilnBrowser *browser, const char *command, const char *path)
{
  g_autofree char *stem = kiln_path_dup_stem(path);
  g_strcanon(stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
  const char *const arguments[] = {"name", stem, "picture", path + strlen(PICTURE_FOLDER), NULL};
  kiln_session_run_command(kiln_browser_get_session(browser), command, arguments, NULL, NULL);
}

static void make_sprite(KilnBrowser *browser, const char *path)
{
  cut_picture(browser, "new-sprite", path);
}

static void make_tile_set(KilnBrowser *browser, const char *path)
{
  cut_picture(browser, "new-tile-set", path);
}

static void copy_path(KilnBrowser *browser, const char *path)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(kiln_browser_get_workspace(browser)), path);
}

/* The folder on disk that holds it, or NULL if it is unsaved or in an archive. */
static char *dup_stored_folder(KilnVfs *vfs, const char *path)
{
  for (guint i = kiln_vfs_count_mods(vfs); i > 0; i--) {
    g_autofree char *filename = kiln_mod_dup_filename(kiln_vfs_get_mod(vfs, i - 1), path);
    if (g_file_test(filename, G_FILE_TEST_EXISTS))
      return kiln_entry_is_folder(path) ? g_steal_pointer(&filename) : g_path_get_dirname(filename);
  }
  return NULL;
}

static void open_folder(KilnBrowser *browser, const char *path)
{
  g_autofree char *folder = dup_stored_folder(kiln_browser_get_project(browser)->vfs, path);
  g_autofree char *uri = folder != NULL ? g_filename_to_uri(folder, NULL, NULL) : NULL;
  if (uri != NULL)
    gtk_show_uri(GTK_WINDOW(gtk_widget_get_root(kiln_browser_get_workspace(browser))), uri, GDK_CURRENT_TIME);
}

static void show_among_assets(KilnBrowser *browser, const char *path)
{
  kiln_browser_show_page(browser, "assets");
  kiln_browser_show(browser, path);
}

/* Says why, for a file that is another mod's. A folder may hold files of both kinds. */
static gboolean check_is_own(KilnBrowser *browser, const char *path)
{
  const KilnMod *lower = NULL;
  if (!kiln_entry_is_folder(path))
    kiln_file_get_standing(kiln_browser_get_project(browser)->vfs, path, &lower);
  if (lower != NULL)
    kiln_session_notice(kiln_browser_get_session(browser),
                        _("%s has its name from %s. Duplicate it for a file of your own."),
                        kiln_path_get_name(path), lower->label);
  return lower == NULL;
}

void kiln_file_ask_to_move(KilnBrowser *browser, const char *path)
{
  if (check_is_own(browser, path))
    kiln_name_dialog_move(browser, path);
}

static void ask_to_delete(KilnBrowser *browser, const char *path)
{
  if (check_is_own(browser, path))
    kiln_file_jobs_delete(browser, path);
}

static const struct {
  const char *name;
  void (*run)(KilnBrowser *browser, const char *path);
} verbs[] = {
    {"open", kiln_browser_open},
    {"show", show_among_assets},
    {"uses", kiln_file_jobs_find_uses},
    {"import-settings", kiln_import_dialog_show},
    {"make-sprite", make_sprite},
    {"make-tile-set", make_tile_set},
    {"move", kiln_file_ask_to_move},
    {"duplicate", kiln_name_dialog_duplicate},
    {"delete", ask_to_delete},
    {"revert", revert},
    {"delete-inherited", kiln_file_jobs_delete},
    {"copy-path", copy_path},
    {"open-folder", open_folder},
};

static void activate(GAction *action, GVariant *path, KilnBrowser *browser)
{
  for (gsize i = 0; i < G_N_ELEMENTS(verbs); i++)
    if (g_str_equal(verbs[i].name, g_action_get_name(action)))
      verbs[i].run(browser, g_intern_string(g_variant_get_string(path, NULL)));
}

static void add_item(GMenu *section, const char *label, const char *action, const char *path, const char *key)
{
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
  g_menu_item_set_action_and_target(item, action, "s", path);
  if (key != NULL)
    g_menu_item_set_attribute(item, "accel", "s", key);
  g_menu_append_item(section, item);
}

GMenuModel *kiln_new_file_menu_new(void)
{
  GMenu *menu = g_menu_new();
  g_autoptr(GMenu) made = g_menu_new();
  g_autoptr(GPtrArray) commands = kiln_commands_list();
  for (guint i = 0; i < commands->len; i++) {
    const KilnCommand *command = commands->pdata[i];
    g_autofree char *action = g_strconcat("project.", command->name, NULL);
    g_autofree char *label = g_strconcat(_(command->label), "…", NULL);
    if (g_str_has_prefix(command->name, "new-") && !command->is_unlisted)
      g_menu_append(made, label, action);
  }
  g_menu_append(menu, _("Import…"), "project.import");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(made));
  return G_MENU_MODEL(menu);
}

static void add_changes(GMenu *menu, KilnVfs *vfs, const char *path)
{
  gboolean is_folder = kiln_entry_is_folder(path);
  KilnFileStanding standing = is_folder ? KILN_FILE_IS_OWN : kiln_file_get_standing(vfs, path, NULL);
  g_autofree char *heading = is_folder ? NULL : kiln_file_dup_standing_text(vfs, path);
  g_autoptr(GMenu) section = g_menu_new();
  if (standing == KILN_FILE_IS_OWN)
    add_item(section, _("Rename or Move…"), "file.move", path, "F2");
  if (!is_folder)
    add_item(section, _("Duplicate…"), "file.duplicate", path, NULL);
  if (standing == KILN_FILE_OVERRIDES || standing == KILN_FILE_IS_PATCHED)
    add_item(section, _("Revert to Inherited"), "file.revert", path, NULL);
  if (standing == KILN_FILE_IS_OWN)
    add_item(section, _("Delete"), "file.delete", path, "Delete");
  else
    add_item(section, _("Delete from the Game"), "file.delete-inherited", path, NULL);
  g_menu_append_section(menu, heading, G_MENU_MODEL(section));
}

static GMenu *build_menu(KilnVfs *vfs, const char *path)
{
  GMenu *menu = g_menu_new();
  g_autoptr(GMenu) last = g_menu_new();
  g_autoptr(GMenuModel) new_files = kiln_new_file_menu_new();
  g_autofree char *record = kiln_import_dup_record_path(vfs, path), *stored = dup_stored_folder(vfs, path);
  if (kiln_file_is_text(path))
    add_item(menu, _("Open"), "file.open", path, NULL);
  add_item(menu, kiln_entry_is_folder(path) ? _("Show under Assets") : _("Show in Its Folder"), "file.show",
           path, NULL);
  add_item(menu, _("Find Uses"), "file.uses", path, NULL);
  if (record != NULL && g_str_has_prefix(record, KILN_MODEL_SOURCES))
    add_item(menu, _("Import Settings…"), "file.import-settings", record, NULL);
  if (kiln_file_get_kind(path) == KILN_FILE_TEXTURE && g_str_has_prefix(path, PICTURE_FOLDER)) {
    add_item(menu, _("Make a Sprite"), "file.make-sprite", path, NULL);
    add_item(menu, _("Make a Tile Set"), "file.make-tile-set", path, NULL);
  }
  add_changes(menu, vfs, path);

  add_item(last, _("Copy Path"), "file.copy-path", path, NULL);
  if (stored != NULL)
    add_item(last, _("Open in the File Manager"), "file.open-folder", path, NULL);
  g_menu_append_submenu(last, _("New"), new_files);
  g_menu_append_section(menu, NULL, G_MENU_MODEL(last));
  return menu;
}

void kiln_file_menu_show(KilnBrowser *browser, GtkWidget *over, const char *path, double x, double y)
{
  GtkWidget *holder = over;
  while (g_object_get_data(G_OBJECT(holder), MENU_KEY) == NULL)
    holder = gtk_widget_get_parent(holder);
  GtkPopover *popover = g_object_get_data(G_OBJECT(holder), MENU_KEY);
  g_autoptr(GMenu) menu = build_menu(kiln_browser_get_project(browser)->vfs, path);
  gtk_widget_translate_coordinates(over, holder, x, y, &x, &y);
  gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(popover), G_MENU_MODEL(menu));
  gtk_popover_set_pointing_to(popover, &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(popover);
}

static gboolean on_key(GtkEventController *controller, guint key, guint code, GdkModifierType modifiers,
                       KilnBrowser *browser)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(gtk_event_controller_get_widget(controller)));
  GtkWidget *view = focus != NULL ? gtk_widget_get_first_child(focus) : NULL;
  const char *path = KILN_IS_ENTRY_VIEW(view) ? kiln_entry_view_get_path(KILN_ENTRY_VIEW(view)) : NULL;
  if (path == NULL)
    return FALSE;
  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK) != 0))
    kiln_file_menu_show(browser, view, path, gtk_widget_get_width(view) / 2.0,
                        gtk_widget_get_height(view) / 2.0);
  else if (key == GDK_KEY_F2)
    kiln_file_ask_to_move(browser, path);
  else if (key == GDK_KEY_Delete)
    ask_to_delete(browser, path);
  else
    return FALSE;
  return TRUE;
}

void kiln_file_menu_attach(KilnBrowser *browser, GtkWidget *holder)
{
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  for (gsize i = 0; i < G_N_ELEMENTS(verbs); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(verbs[i].name, G_VARIANT_TYPE_STRING);
    g_signal_connect_object(action, "activate", G_CALLBACK(activate), browser, 0);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
  }
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER_MENU, "name", MENU_KEY, "has-arrow", FALSE, "halign",
                                    GTK_ALIGN_START, NULL);
  gtk_widget_insert_action_group(popover, "file", G_ACTION_GROUP(actions));
  gtk_widget_set_parent(popover, holder);
  g_object_set_data(G_OBJECT(holder), MENU_KEY, popover);

  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), browser, 0);
  gtk_widget_add_controller(holder, keys);
}
