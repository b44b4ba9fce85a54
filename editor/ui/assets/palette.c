#include "editor/ui/assets/palette.h"

#include "editor/tools/catalogue.h"
#include "editor/ui/assets/entry-view.h"
#include "editor/ui/assets/file-menu.h"
#include "editor/ui/assets/racks.h"
#include "editor/ui/tile-items.h"
#include "editor/ui/widgets.h"

enum {
  MAX_COLUMNS = 16,
  FOLDER_NAME_CHARS = 12
};

struct _KilnPalette {
  GtkBox parent;
  KilnBrowser *browser;
  KilnSession *session;
  GListStore *store;
  GtkSingleSelection *shown;
  GtkWidget *controls, *racks, *folder_label, *search, *grid, *empty;
  guint listed_rack;
  gboolean has_listed, lists_matches;
  const char *searches[KILN_N_BROWSER_RACKS], *folders[KILN_N_BROWSER_RACKS]; /* Interned. */
  const KilnTool *shown_tool;
  const char *shown_key;   /* Of what the tool holds; interned. */
  const char *marked_file; /* The key of what was last clicked among files; interned. */
};

G_DEFINE_FINAL_TYPE(KilnPalette, kiln_palette, GTK_TYPE_BOX)

static guint get_rack(KilnPalette *self)
{
  return gtk_drop_down_get_selected(GTK_DROP_DOWN(self->racks));
}

static gboolean shows_files(KilnPalette *self)
{
  return get_rack(self) >= KILN_RACK_ALL_FILES;
}

static gboolean wants_matches(KilnPalette *self)
{
  return get_rack(self) == KILN_RACK_ALL_FILES && *gtk_editable_get_text(GTK_EDITABLE(self->search)) != '\0';
}

static void mark_item(KilnPalette *self)
{
  const char *key = shows_files(self) ? self->marked_file : self->shown_key;
  guint position = GTK_INVALID_LIST_POSITION, count = g_list_model_get_n_items(G_LIST_MODEL(self->shown));
  for (guint i = 0; key != NULL && i < count && position == GTK_INVALID_LIST_POSITION; i++) {
    g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), i);
    if (g_str_equal(item->key, key))
      position = i;
  }
  gtk_single_selection_set_selected(self->shown, position);
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(self->grid, "list.scroll-to-item", "u", position);
  gtk_widget_set_visible(self->empty, count == 0);
}

static void refill(KilnPalette *self)
{
  const char *folder = self->folders[get_rack(self)];
  g_autofree char *name = kiln_entry_dup_name(folder);
  self->lists_matches = wants_matches(self);
  self->has_listed = TRUE;
  g_autoptr(GPtrArray) items =
      kiln_rack_list_items(self->browser, get_rack(self), folder, self->lists_matches);
  kiln_items_update(self->store, items);
  kiln_browser_set_folder(self->browser, folder);
  kiln_label_set_or_hide(self->folder_label, *name != '\0' ? name : NULL);
  gtk_widget_set_visible(self->empty, g_list_model_get_n_items(G_LIST_MODEL(self->shown)) == 0);
}

/* Emptying it first sends the grid back to its top. */
static void start_afresh(KilnPalette *self)
{
  g_list_store_remove_all(self->store);
  refill(self);
}

static void on_search_changed(KilnPalette *self)
{
  if (self->lists_matches != wants_matches(self))
    start_afresh(self);
}

static void on_rack_changed(KilnPalette *self)
{
  self->searches[self->listed_rack] = g_intern_string(gtk_editable_get_text(GTK_EDITABLE(self->search)));
  self->listed_rack = get_rack(self);
  g_list_store_remove_all(self->store);
  gtk_editable_set_text(GTK_EDITABLE(self->search), self->searches[self->listed_rack]);
  g_signal_emit_by_name(self->search, "search-changed");
  refill(self);
}

static void go_to_folder(KilnPalette *self, const char *folder)
{
  self->folders[get_rack(self)] = g_intern_string(folder);
  start_afresh(self);
}

static void show_entry(KilnPalette *self, const char *path)
{
  g_autofree char *folder = kiln_entry_is_folder(path) ? g_strdup(path) : kiln_entry_dup_parent(path);
  self->marked_file = kiln_path_intern(KILN_FILE_PREFIX, path);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->racks), KILN_RACK_ALL_FILES);
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  g_signal_emit_by_name(self->search, "search-changed");
  go_to_folder(self, folder);
}

static void on_folder_visited(KilnPalette *self, const char *folder)
{
  if (get_rack(self) == KILN_RACK_ALL_FILES)
    show_entry(self, folder);
}

static const char *get_held_key(KilnToolbox *toolbox)
{
  if (kiln_toolbox_get_tool(toolbox)->get_asset != NULL)
    return kiln_toolbox_get_tool(toolbox)->get_asset(toolbox);
  if (kiln_toolbox_get_tool(toolbox) == &kiln_tile_tool)
    return kiln_tile_items_get_held_key(toolbox);
  if (kiln_toolbox_get_tool(toolbox) == &kiln_paint_tool)
    return kiln_path_intern(KILN_GROUND_PREFIX, kiln_option_get_name(toolbox, &kiln_paint_ground));
  return kiln_toolbox_get_tool(toolbox) == &kiln_place_tool
             ? kiln_option_get_name(toolbox, &kiln_place_template)
             : NULL;
}

static guint choose_rack(KilnPalette *self)
{
  if (self->shown_tool == &kiln_paint_tool ||
      (self->shown_key != NULL && g_str_has_prefix(self->shown_key, KILN_GROUND_PREFIX)))
    return KILN_RACK_GROUND;
  if (self->shown_tool == &kiln_tile_tool)
    return KILN_RACK_TILES;
  if (self->shown_key != NULL)
    return g_str_has_prefix(self->shown_key, KILN_SCENERY_PREFIX) ? KILN_RACK_ACTORS : KILN_RACK_ENTITIES;
  if (shows_files(self))
    return self->shown_tool == &kiln_place_tool ? KILN_RACK_ENTITIES : get_rack(self);
  return get_rack(self) >= KILN_RACK_GROUND && self->shown_tool != &kiln_sculpt_tool ? KILN_RACK_ENTITIES
                                                                                     : get_rack(self);
}

/* TRUE if the tool, or what it holds, has changed. */
static gboolean note_tool(KilnPalette *self, KilnToolbox *toolbox)
{
  const KilnTool *tool = kiln_toolbox_get_tool(toolbox);
  const char *key = get_held_key(toolbox);
  gboolean has_changed = tool != self->shown_tool || key != self->shown_key;
  self->shown_tool = tool;
  self->shown_key = key;
  return has_changed;
}

static void update(KilnPalette *self)
{
  KilnToolbox *toolbox = kiln_session_get_state(self->session)->toolbox;
  if (!self->has_listed)
    refill(self);
  if (toolbox == NULL || !note_tool(self, toolbox))
    return;
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->racks), choose_rack(self));
  mark_item(self);
}

/* FALSE for what no tool takes. */
static gboolean take_up(KilnPalette *self, const KilnItem *item)
{
  KilnToolbox *toolbox = kiln_session_get_state(self->session)->toolbox;
  g_autofree char *key = shows_files(self) ? kiln_file_dup_tool_key(item->tooltip) : g_strdup(item->key);
  if (toolbox == NULL || key == NULL)
    return FALSE;

  if (get_rack(self) == KILN_RACK_TILES)
    kiln_tile_items_take_up(toolbox, key);
  else
    kiln_toolbox_take_up(toolbox, key);

  /* Among files the pane stays where it is. */
  if (shows_files(self))
    note_tool(self, toolbox);
  kiln_session_touch(self->session);
  return TRUE;
}

static gboolean choose(KilnPalette *self, const KilnItem *item)
{
  if (shows_files(self)) {
    self->marked_file = g_intern_string(item->key);
    mark_item(self);
  }
  return take_up(self, item);
}

static void open_item(KilnPalette *self, const KilnItem *item)
{
  if (item->tooltip != NULL)
    kiln_browser_open(self->browser, item->tooltip);
}

static void on_activate(KilnPalette *self, guint position)
{
  g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), position);
  if (item != NULL && !choose(self, item))
    open_item(self, item);
}

static void on_search_activate(KilnPalette *self)
{
  g_signal_emit_by_name(self->search, "search-changed");
  on_activate(self, 0);
}

static KilnPalette *get_palette(GtkListItem *tile)
{
  return KILN_PALETTE(gtk_widget_get_ancestor(gtk_list_item_get_child(tile), KILN_TYPE_PALETTE));
}

static void on_tile_clicked(GtkListItem *tile)
{
  choose(get_palette(tile), gtk_list_item_get_item(tile));
}

static void on_tile_opened(GtkListItem *tile)
{
  open_item(get_palette(tile), gtk_list_item_get_item(tile));
}

static void set_up_tile(KilnPalette *self, GtkListItem *tile)
{
  GtkWidget *view = kiln_entry_tile_new(self->browser);
  g_signal_connect_object(view, "clicked", G_CALLBACK(on_tile_clicked), tile, G_CONNECT_SWAPPED);
  g_signal_connect_object(view, "opened", G_CALLBACK(on_tile_opened), tile, G_CONNECT_SWAPPED);
  gtk_list_item_set_child(tile, view);
}

/* Only a selectable tile takes the keyboard. While the user places things, the keys stay the map's. */
static void bind_tile(KilnPalette *self, GtkListItem *tile)
{
  gtk_list_item_set_selectable(tile, shows_files(self));
  kiln_entry_view_bind(KILN_ENTRY_VIEW(gtk_list_item_get_child(tile)), gtk_list_item_get_item(tile));
}

static void fill_folder_menu(GtkMenuButton *button, gpointer data)
{
  KilnPalette *self = data;
  g_autoptr(GMenuModel) menu =
      kiln_rack_folder_menu_new(self->browser, get_rack(self), self->folders[get_rack(self)]);
  gtk_menu_button_set_menu_model(button, menu);
}

static void choose_folder(GSimpleAction *action, GVariant *folder, gpointer self)
{
  go_to_folder(self, g_variant_get_string(folder, NULL));
}

static void switch_only_own(GSimpleAction *action, GVariant *is_on, gpointer self)
{
  g_simple_action_set_state(action, is_on);
  kiln_browser_set_only_own(KILN_PALETTE(self)->browser, g_variant_get_boolean(is_on));
}

static GtkWidget *name_button(GtkWidget *button, const char *name, const char *label)
{
  g_object_set(button, "name", name, "tooltip-text", label, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return button;
}

static GtkWidget *build_folder_button(KilnPalette *self)
{
  self->folder_label = kiln_label_new("", "");
  gtk_label_set_max_width_chars(GTK_LABEL(self->folder_label), FOLDER_NAME_CHARS);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("folder-symbolic"));
  gtk_box_append(GTK_BOX(content), self->folder_label);
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", content, "direction", GTK_ARROW_UP, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_folder_menu, self, NULL);

  const GActionEntry entries[] = {{"folder", choose_folder, "s"},
                                  {"only-own", NULL, NULL, "false", switch_only_own}};
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(button, "rack", G_ACTION_GROUP(actions));
  return name_button(button, "palette-folder", _("Choose a folder"));
}

static void build_controls(KilnPalette *self)
{
  self->racks = gtk_drop_down_new(G_LIST_MODEL(kiln_racks_list_labels()), NULL);
  g_object_set(self->racks, "name", "palette-kind", "tooltip-text",
               _("Entities have components; actors are only scenery"), NULL);
  self->search =
      g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "palette-search", "placeholder-text", _("Search"), NULL);
  g_signal_connect_object(self->racks, "notify::selected", G_CALLBACK(on_rack_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->search, "activate", G_CALLBACK(on_search_activate), self, G_CONNECT_SWAPPED);
  g_autoptr(GMenuModel) new_files = kiln_new_file_menu_new();
  GtkWidget *add = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "menu-model",
                                new_files, "direction", GTK_ARROW_UP, NULL);

  self->controls = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(self->controls), self->racks);
  gtk_box_append(GTK_BOX(self->controls), build_folder_button(self));
  gtk_box_append(GTK_BOX(self->controls), self->search);
  gtk_box_append(GTK_BOX(self->controls),
                 name_button(add, "palette-add", _("Import files, or make a new one")));
}

static GtkWidget *build_grid(KilnPalette *self)
{
  g_autoptr(GListModel) filtered = kiln_items_filter_new(self->store, GTK_SEARCH_ENTRY(self->search));
  g_signal_connect_object(self->search, "search-changed", G_CALLBACK(on_search_changed), self,
                          G_CONNECT_SWAPPED);
  self->shown = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  gtk_single_selection_set_model(self->shown, filtered);

  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_tile), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind_tile), self, G_CONNECT_SWAPPED);
  self->grid = kiln_styled(gtk_grid_view_new(GTK_SELECTION_MODEL(self->shown), factory), "palette");
  gtk_grid_view_set_max_columns(GTK_GRID_VIEW(self->grid), MAX_COLUMNS);
  g_signal_connect_swapped(self->grid, "activate", G_CALLBACK(on_activate), self);
  g_signal_connect_object(self->shown, "items-changed", G_CALLBACK(mark_item), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  GtkWidget *scroller =
      kiln_thumbnails_scroller_new(kiln_browser_get_thumbnails(self->browser), self->grid, -1);
  g_object_set(scroller, "vexpand", TRUE, "propagate-natural-height", FALSE, NULL);
  return scroller;
}

KilnPalette *kiln_palette_new(KilnBrowser *browser)
{
  KilnPalette *self = g_object_new(KILN_TYPE_PALETTE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->browser = browser;
  self->session = kiln_browser_get_session(browser);
  self->empty =
      g_object_new(GTK_TYPE_LABEL, "label",
                   _("Nothing here matches. Try another word or kind, or drop files to import them."),
                   "can-target", FALSE, "wrap", TRUE, NULL);
  build_controls(self);

  GtkWidget *overlay = gtk_overlay_new();
  gtk_overlay_set_child(GTK_OVERLAY(overlay), build_grid(self));
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), kiln_styled(self->empty, "dim-label"));
  gtk_box_append(GTK_BOX(self), overlay);
  kiln_file_menu_attach(browser, GTK_WIDGET(self));
  g_signal_connect_object(self->session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(browser, "listing-changed", G_CALLBACK(refill), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(browser, "show", G_CALLBACK(show_entry), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(browser, "folder-visited", G_CALLBACK(on_folder_visited), self, G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *kiln_palette_get_controls(KilnPalette *self)
{
  return self->controls;
}

static void kiln_palette_finalize(GObject *object)
{
  g_object_unref(KILN_PALETTE(object)->store);
  G_OBJECT_CLASS(kiln_palette_parent_class)->finalize(object);
}

static void kiln_palette_class_init(KilnPaletteClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_palette_finalize;
}

static void kiln_palette_init(KilnPalette *self)
{
  self->store = g_list_store_new(KILN_TYPE_ITEM);
  for (guint rack = 0; rack < KILN_N_BROWSER_RACKS; rack++)
    self->searches[rack] = self->folders[rack] = "";
}
