#include "editor/ui/palette.h"

#include "editor/tools/catalogue.h"
#include "editor/tools/selection.h"
#include "editor/ui/asset-drag.h"
#include "editor/ui/item.h"
#include "editor/ui/tile-items.h"
#include "editor/ui/widgets.h"

typedef enum {
  ENTITIES = KILN_RACK_ENTITIES,
  ACTORS = KILN_RACK_ACTORS,
  GROUND = KILN_RACK_GROUND,
  TILES,
  N_KINDS
} Kind;

enum {
  PICTURE_SIDE = 60,
  MAX_COLUMNS = 16
};

struct _KilnPalette {
  GtkBox parent;
  KilnSession *session;
  KilnThumbnails *thumbnails;
  GListStore *store;
  GtkSingleSelection *shown;
  GtkWidget *controls, *kinds, *search, *grid, *empty;
  Kind listed_kind;
  char *searches[N_KINDS]; /* What was typed for the kinds that are not shown. */
  guint listing_revision;
  gboolean has_listed;
  const KilnTool *shown_tool;
  const char *shown_key; /* Of what the tool holds; interned. */
};

G_DEFINE_FINAL_TYPE(KilnPalette, kiln_palette, GTK_TYPE_BOX)

static Kind get_kind(KilnPalette *self)
{
  return gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kinds));
}

static void list_rack(GPtrArray *items, KilnVfs *vfs, KilnRack rack)
{
  g_autoptr(GPtrArray) keys = kiln_list_assets(vfs, rack);
  for (guint i = 0; i < keys->len; i++) {
    g_autofree char *title = kiln_template_dup_title(keys->pdata[i]);
    kiln_items_add(items, title, NULL, keys->pdata[i], 0);
  }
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

static void refill(KilnPalette *self)
{
  const KilnProject *project = kiln_session_get_state(self->session)->project;
  g_autoptr(GPtrArray) items = kiln_items_new();
  if (get_kind(self) == TILES)
    kiln_tile_items_list(items, project->vfs);
  else
    list_rack(items, project->vfs, (KilnRack)get_kind(self));
  distinguish_namesakes(items);

  /* Emptying it first sends the grid back to its top. */
  g_list_store_remove_all(self->store);
  kiln_items_replace(self->store, items);
  self->listing_revision = project->listing_revision;
  self->has_listed = TRUE;
}

static void mark_held_item(KilnPalette *self)
{
  guint position = GTK_INVALID_LIST_POSITION, count = g_list_model_get_n_items(G_LIST_MODEL(self->shown));
  for (guint i = 0; self->shown_key != NULL && i < count; i++) {
    g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), i);
    if (g_str_equal(item->key, self->shown_key))
      position = i;
  }
  gtk_single_selection_set_selected(self->shown, position);
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(self->grid, "list.scroll-to-item", "u", position);
  gtk_widget_set_visible(self->empty, count == 0);
}

static void on_kind_changed(KilnPalette *self)
{
  g_free(self->searches[self->listed_kind]);
  self->searches[self->listed_kind] = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search)));
  self->listed_kind = get_kind(self);
  const char *search = self->searches[self->listed_kind];
  gtk_editable_set_text(GTK_EDITABLE(self->search), search != NULL ? search : "");
  g_signal_emit_by_name(self->search, "search-changed");
  refill(self);
}

static const char *get_held_key(KilnToolbox *toolbox)
{
  if (kiln_toolbox_get_tool(toolbox)->get_asset != NULL)
    return kiln_toolbox_get_tool(toolbox)->get_asset(toolbox);
  if (kiln_toolbox_get_tool(toolbox) == &kiln_tile_tool)
    return kiln_tile_key_intern(kiln_option_get_name(toolbox, &kiln_tile_set),
                                (guint16)kiln_option_get_number(toolbox, &kiln_tile_number));
  if (kiln_toolbox_get_tool(toolbox) == &kiln_paint_tool)
    return kiln_path_intern(KILN_GROUND_PREFIX, kiln_option_get_name(toolbox, &kiln_paint_ground));
  return kiln_toolbox_get_tool(toolbox) == &kiln_place_tool
             ? kiln_option_get_name(toolbox, &kiln_place_template)
             : NULL;
}

static Kind choose_kind(KilnPalette *self)
{
  if (self->shown_tool == &kiln_paint_tool ||
      (self->shown_key != NULL && g_str_has_prefix(self->shown_key, KILN_GROUND_PREFIX)))
    return GROUND;
  if (self->shown_tool == &kiln_tile_tool)
    return TILES;
  if (self->shown_key != NULL)
    return g_str_has_prefix(self->shown_key, KILN_SCENERY_PREFIX) ? ACTORS : ENTITIES;
  return get_kind(self) >= GROUND && self->shown_tool != &kiln_sculpt_tool ? ENTITIES : get_kind(self);
}

static void update(KilnPalette *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (!self->has_listed || self->listing_revision != state->project->listing_revision)
    refill(self);
  if (state->toolbox == NULL)
    return;

  const KilnTool *tool = kiln_toolbox_get_tool(state->toolbox);
  const char *key = get_held_key(state->toolbox);
  if (tool == self->shown_tool && key == self->shown_key)
    return;
  self->shown_tool = tool;
  self->shown_key = key;
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->kinds), choose_kind(self));
  mark_held_item(self);
}

static void take_up(KilnPalette *self, guint position)
{
  g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), position);
  KilnToolbox *toolbox = kiln_session_get_state(self->session)->toolbox;
  if (item == NULL || toolbox == NULL)
    return;

  if (get_kind(self) == TILES) {
    guint16 tile;
    kiln_option_set(toolbox, &kiln_tile_set, (KilnValue){.text = kiln_tile_key_parse(item->key, &tile)});
    kiln_option_set(toolbox, &kiln_tile_number, (KilnValue){.number = tile});
    kiln_toolbox_set_tool(toolbox, &kiln_tile_tool);
  } else {
    kiln_toolbox_take_up(toolbox, item->key);
  }
  kiln_session_touch(self->session);
}

static KilnPalette *get_palette(GtkListItem *tile)
{
  return KILN_PALETTE(gtk_widget_get_ancestor(gtk_list_item_get_child(tile), KILN_TYPE_PALETTE));
}

static void on_tile_clicked(GtkListItem *tile)
{
  take_up(get_palette(tile), gtk_list_item_get_position(tile));
}

static void on_search_activate(KilnPalette *self)
{
  g_signal_emit_by_name(self->search, "search-changed");
  take_up(self, 0);
}

static GdkContentProvider *on_drag_prepare(GtkDragSource *source, double x, double y, GtkListItem *tile)
{
  KilnVfs *vfs = kiln_session_get_state(get_palette(tile)->session)->project->vfs;
  g_autofree char *path = kiln_key_dup_path(vfs, KILN_ITEM(gtk_list_item_get_item(tile))->key);
  if (path == NULL)
    return NULL;

  /* The map shows the thing itself under the pointer, so no picture follows it. */
  g_autoptr(GdkPaintable) nothing = gdk_paintable_new_empty(1, 1);
  gtk_drag_source_set_icon(source, nothing, 0, 0);
  return kiln_asset_drag_content_new(path);
}

static void set_up_tile(KilnPalette *self, GtkListItem *tile)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *picture = g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIDE, "halign", GTK_ALIGN_CENTER,
                                    "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *title = kiln_label_new("", "caption");
  g_object_set(title, "xalign", 0.5, "yalign", 0.0, "width-chars", 11, "max-width-chars", 11, "wrap", TRUE,
               "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "justify",
               GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append(GTK_BOX(box), kiln_styled(picture, "thumbnail"));
  gtk_box_append(GTK_BOX(box), title);
  gtk_list_item_set_child(tile, box);
  gtk_list_item_set_selectable(tile, FALSE);

  GtkGesture *click = gtk_gesture_click_new();
  GtkDragSource *source = gtk_drag_source_new();
  g_signal_connect_object(click, "released", G_CALLBACK(on_tile_clicked), tile, G_CONNECT_SWAPPED);
  g_signal_connect_object(source, "prepare", G_CALLBACK(on_drag_prepare), tile, 0);
  gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(source));
}

static void bind_tile(KilnPalette *self, GtkListItem *tile)
{
  const KilnItem *item = gtk_list_item_get_item(tile);
  GtkWidget *box = gtk_list_item_get_child(tile);
  const char *bar = strchr(item->key, '|');
  gtk_widget_set_name(box, item->key);
  gtk_widget_set_tooltip_text(box, bar != NULL ? bar + 1 : item->key);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), item->title);
  kiln_thumbnails_show(self->thumbnails, GTK_IMAGE(gtk_widget_get_first_child(box)), item->key);
}

static void build_controls(KilnPalette *self)
{
  self->kinds = gtk_drop_down_new_from_strings(
      (const char *[]){_("Entities"), _("Actors"), _("Ground"), _("Tiles"), NULL});
  gtk_widget_set_tooltip_text(self->kinds, _("Entities have components; actors are only scenery"));
  self->search =
      g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "palette-search", "placeholder-text", _("Search"), NULL);
  g_signal_connect_object(self->kinds, "notify::selected", G_CALLBACK(on_kind_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->search, "activate", G_CALLBACK(on_search_activate), self, G_CONNECT_SWAPPED);

  self->controls = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(self->controls), self->kinds);
  gtk_box_append(GTK_BOX(self->controls), self->search);
  gtk_box_append(GTK_BOX(self->controls),
                 g_object_new(GTK_TYPE_BUTTON, "label", _("Import…"), "action-name", "project.import",
                              "tooltip-text", _("Turn a glTF, COLLADA, FBX or OBJ model into an actor"),
                              NULL));
}

static GtkWidget *build_grid(KilnPalette *self)
{
  g_autoptr(GListModel) filtered = kiln_items_filter_new(self->store, GTK_SEARCH_ENTRY(self->search));
  self->shown = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  gtk_single_selection_set_model(self->shown, filtered);
  g_signal_connect_object(self->shown, "items-changed", G_CALLBACK(mark_held_item), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_tile), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind_tile), self, G_CONNECT_SWAPPED);
  GtkWidget *grid = kiln_styled(gtk_grid_view_new(GTK_SELECTION_MODEL(self->shown), factory), "palette");
  self->grid = grid;
  gtk_grid_view_set_max_columns(GTK_GRID_VIEW(grid), MAX_COLUMNS);
  g_signal_connect_swapped(grid, "activate", G_CALLBACK(take_up), self);

  GtkWidget *scroller = kiln_scroller_new(grid, GTK_POLICY_NEVER);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(kiln_thumbnails_wake), self->thumbnails,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(adjustment, "changed", G_CALLBACK(kiln_thumbnails_wake), self->thumbnails,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(scroller, "map", G_CALLBACK(kiln_thumbnails_wake), self->thumbnails,
                          G_CONNECT_SWAPPED);
  return scroller;
}

KilnPalette *kiln_palette_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  KilnPalette *self = g_object_new(KILN_TYPE_PALETTE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->thumbnails = g_object_ref(thumbnails);
  self->empty = g_object_new(GTK_TYPE_LABEL, "label",
                             _("Nothing here matches. Try another word, or another kind of asset."),
                             "can-target", FALSE, NULL);
  build_controls(self);

  GtkWidget *overlay = gtk_overlay_new();
  gtk_overlay_set_child(GTK_OVERLAY(overlay), build_grid(self));
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), kiln_styled(self->empty, "dim-label"));
  gtk_box_append(GTK_BOX(self), overlay);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *kiln_palette_get_controls(KilnPalette *self)
{
  return self->controls;
}

static void kiln_palette_finalize(GObject *object)
{
  for (Kind kind = 0; kind < N_KINDS; kind++)
    g_free(KILN_PALETTE(object)->searches[kind]);
  g_object_unref(KILN_PALETTE(object)->store);
  g_object_unref(KILN_PALETTE(object)->thumbnails);
  G_OBJECT_CLASS(kiln_palette_parent_class)->finalize(object);
}

static void kiln_palette_class_init(KilnPaletteClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_palette_finalize;
}

static void kiln_palette_init(KilnPalette *self)
{
  self->store = g_list_store_new(KILN_TYPE_ITEM);
}
