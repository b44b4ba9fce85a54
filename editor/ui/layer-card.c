#include "editor/ui/layer-card.h"

#include "editor/tools/paint-tool.h"
#include "editor/tools/selection.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/layer-row.h"
#include "editor/ui/picture-grid.h"
#include "editor/ui/widgets.h"
#include "shared/formats/terrain-type.h"

enum {
  MAX_LIST_HEIGHT = 240,
  GROUND_COLUMNS = 4,

  /* A layer that is dragged this near to an end of the list scrolls it by so much, at each move. */
  SCROLL_MARGIN = 24,
  SCROLL_STEP = 12
};

/* Lives as long as its widget. */
typedef struct {
  KilnSession *session;
  GListStore *store; /* KilnItem, highest layer first. The list owns these two. */
  GtkSingleSelection *selection;
  GtkWidget *list, *note, *swap, *delete;
  gboolean is_updating;
} Card;

static KilnToolbox *get_toolbox(const Card *card)
{
  return kiln_session_get_state(card->session)->toolbox;
}

static const KilnTerrain *get_terrain(const Card *card)
{
  return kiln_stage_get_map(kiln_toolbox_get_stage(get_toolbox(card)))->terrain;
}

/* From a row to its layer, and back. */
static int flip(const KilnTerrain *terrain, int number)
{
  return (int)terrain->layers->len - 1 - number;
}

static KilnLayerRowKind get_kind(const KilnTerrain *terrain, int layer)
{
  if (terrain->shape.is_tiled)
    return KILN_LAYER_ROW_OF_TILES;
  return layer == 0 ? KILN_LAYER_ROW_BASE : KILN_LAYER_ROW_MOVABLE;
}

static gboolean shows(const Card *card, guint row, const KilnTerrain *terrain, int number)
{
  g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(card->store), row);
  const KilnLayer *layer = kiln_terrain_get_layer(terrain, number);
  return g_str_equal(item->key, kiln_layer_get_name(layer)) && g_str_equal(item->detail, layer->type) &&
         item->is_dimmed == layer->is_hidden && item->number == get_kind(terrain, number);
}

/* Replaces only the rows that differ, so that the list stays where it is scrolled to. */
static void update_rows(Card *card, const KilnTerrain *terrain)
{
  int n_rows = (int)g_list_model_get_n_items(G_LIST_MODEL(card->store)), n_layers = (int)terrain->layers->len;
  int above = 0, below = 0;
  while (above < MIN(n_rows, n_layers) && shows(card, above, terrain, flip(terrain, above)))
    above++;
  while (above + below < MIN(n_rows, n_layers) && shows(card, n_rows - 1 - below, terrain, below))
    below++;
  if (above == n_rows && n_rows == n_layers)
    return;

  g_autoptr(GPtrArray) items = kiln_items_new();
  for (int number = flip(terrain, above); number >= below; number--) {
    const KilnLayer *layer = kiln_terrain_get_layer(terrain, number);
    g_autofree char *title = kiln_template_dup_title(layer->type);
    kiln_items_add(items, title, layer->type, kiln_layer_get_name(layer), get_kind(terrain, number))
        ->is_dimmed = layer->is_hidden;
  }
  g_list_store_splice(card->store, above, n_rows - above - below, items->pdata, items->len);
}

static void update_note(Card *card, int chosen)
{
  const char *type = kiln_option_get_name(get_toolbox(card), &kiln_paint_ground);
  g_autofree char *title = type != NULL && chosen < 0 ? kiln_template_dup_title(type) : NULL;
  g_autofree char *note =
      title != NULL ? g_strdup_printf(_("%s gets a layer when you paint with it."), title) : NULL;
  kiln_label_set_or_hide(card->note, note);
}

/* So that the arrow keys go on from a layer that has just moved, or from the one after a deleted layer. */
static void focus_chosen_row(Card *card)
{
  for (GtkWidget *row = gtk_widget_get_first_child(card->list); row != NULL;
       row = gtk_widget_get_next_sibling(row))
    if ((gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED) != 0)
      gtk_widget_grab_focus(row);
}

static void update(GtkWidget *widget)
{
  Card *card = g_object_get_data(G_OBJECT(widget), "card");
  if (get_toolbox(card) == NULL)
    return;
  const KilnTerrain *terrain = get_terrain(card);
  int chosen = kiln_paint_get_layer(get_toolbox(card));
  guint row = chosen >= 0 ? (guint)flip(terrain, chosen) : GTK_INVALID_LIST_POSITION;
  gboolean has_keyboard = (gtk_widget_get_state_flags(card->list) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  gboolean has_moved = row != gtk_single_selection_get_selected(card->selection);

  card->is_updating = TRUE;
  update_rows(card, terrain);
  gboolean was_replaced = row != gtk_single_selection_get_selected(card->selection);
  gtk_single_selection_set_selected(card->selection, row);
  card->is_updating = FALSE;
  if (has_moved && chosen >= 0)
    gtk_widget_activate_action(card->list, "list.scroll-to-item", "u", row);
  if (has_keyboard && (has_moved || was_replaced))
    focus_chosen_row(card);

  gtk_widget_set_sensitive(card->swap, chosen >= 0);
  gtk_widget_set_sensitive(card->delete, chosen >= 0 && terrain->layers->len > 1 && !terrain->shape.is_tiled);
  update_note(card, chosen);
}

static void on_selected(Card *card)
{
  guint row = gtk_single_selection_get_selected(card->selection);
  if (card->is_updating || get_toolbox(card) == NULL)
    return;
  if (row < get_terrain(card)->layers->len)
    kiln_paint_choose_layer(get_toolbox(card), flip(get_terrain(card), (int)row));
  kiln_session_touch(card->session);
}

static void delete_chosen(Card *card)
{
  if (gtk_widget_get_sensitive(card->delete))
    kiln_session_run_command(card->session, "delete-layer", NULL, NULL, NULL);
}

static gboolean on_key_pressed(Card *card, guint key)
{
  const KilnItem *item = gtk_single_selection_get_selected_item(card->selection);
  if (key == GDK_KEY_Delete)
    delete_chosen(card);
  else if (key == GDK_KEY_space && item != NULL && item->number == KILN_LAYER_ROW_MOVABLE)
    kiln_layer_row_toggle_hidden(card->session, item);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void on_drag_motion(GtkWidget *list, double x, double y)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
  int direction = (y > gtk_widget_get_height(list) - SCROLL_MARGIN) - (y < SCROLL_MARGIN);
  gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + direction * SCROLL_STEP);
}

static void list_grounds(GtkPopover *popover, Card *card)
{
  g_autoptr(GHashTable) types = kiln_terrain_types_index(kiln_session_get_state(card->session)->project->vfs);
  g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(types), (GCompareFunc)strcmp);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (GList *name = sorted; name != NULL; name = name->next)
    g_ptr_array_add(names, name->data);
  KilnPictureGrid *grounds = KILN_PICTURE_GRID(gtk_popover_get_child(popover));
  kiln_picture_grid_set_names(grounds, KILN_GROUND_PREFIX, names);
  kiln_picture_grid_mark(grounds, kiln_option_get_name(get_toolbox(card), &kiln_paint_ground));
}

static void on_ground_chosen(GtkWidget *grounds, const KilnItem *ground, Card *card)
{
  GtkWidget *button = gtk_widget_get_ancestor(grounds, GTK_TYPE_MENU_BUTTON);
  gtk_menu_button_popdown(GTK_MENU_BUTTON(button));
  kiln_session_run_command(card->session, button == card->swap ? "swap-layer-ground" : "add-layer",
                           (const char *const[]){"ground", ground->detail, NULL}, NULL, NULL);
}

/* `grid_name` is that of the grid of grounds that it opens. */
static GtkWidget *build_ground_button(Card *card, KilnThumbnails *thumbnails, const char *grid_name)
{
  KilnPictureGrid *grounds =
      kiln_picture_grid_new(thumbnails, grid_name, _("Kinds of ground"), GROUND_COLUMNS);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", grounds, "has-arrow", FALSE, NULL);
  g_signal_connect(popover, "show", G_CALLBACK(list_grounds), card);
  g_signal_connect(grounds, "chosen", G_CALLBACK(on_ground_chosen), card);
  return g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "popover", popover, NULL);
}

static GtkWidget *build_buttons(Card *card, KilnThumbnails *thumbnails)
{
  gboolean has_order = !get_terrain(card)->shape.is_tiled;
  GtkWidget *add = build_ground_button(card, thumbnails, "new-grounds");
  g_object_set(add, "name", "add-layer", "label", _("Add"), "tooltip-text",
               _("Add a layer of another ground"), NULL);
  card->swap = build_ground_button(card, thumbnails, "grounds");
  g_object_set(card->swap, "name", "swap-layer", "label", _("Swap"), "tooltip-text",
               _("Show another ground wherever the chosen layer is painted (Enter)"), NULL);
  card->delete =
      kiln_icon_button_new("user-trash-symbolic", _("Delete the chosen layer and its paint (Delete)"));
  g_object_set(card->delete, "name", "delete-layer", "visible", has_order, NULL);
  g_signal_connect_swapped(card->delete, "clicked", G_CALLBACK(delete_chosen), card);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
  if (has_order) {
    gtk_box_append(GTK_BOX(box), kiln_command_button_new("raise-layer"));
    gtk_box_append(GTK_BOX(box), kiln_command_button_new("lower-layer"));
  }
  gtk_box_append(GTK_BOX(box), kiln_command_button_new("show-alpha-map"));
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
  gtk_box_append(GTK_BOX(box), add);
  gtk_box_append(GTK_BOX(box), card->swap);
  gtk_box_append(GTK_BOX(box), card->delete);
  return box;
}

static void ask_for_ground(Card *card)
{
  gtk_menu_button_popup(GTK_MENU_BUTTON(card->swap));
}

static GtkWidget *build_list(Card *card, KilnThumbnails *thumbnails)
{
  g_autoptr(GListStore) store = card->store = g_list_store_new(KILN_TYPE_ITEM);
  card->selection = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  gtk_single_selection_set_model(card->selection, G_LIST_MODEL(store));
  GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(card->selection),
                                      kiln_layer_row_factory_new(card->session, thumbnails));
  gtk_widget_set_name(list, "layers");
  gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Layers"), -1);
  g_signal_connect_swapped(card->selection, "selection-changed", G_CALLBACK(on_selected), card);
  g_signal_connect_swapped(list, "activate", G_CALLBACK(ask_for_ground), card);

  GtkEventController *keys = gtk_event_controller_key_new(), *drags = gtk_drop_controller_motion_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), card);
  g_signal_connect_swapped(drags, "motion", G_CALLBACK(on_drag_motion), list);
  gtk_widget_add_controller(list, keys);
  gtk_widget_add_controller(list, drags);
  return kiln_styled(list, "layer-list");
}

/* So that the very first stroke paints something. */
static void choose_highest_unless_chosen(Card *card)
{
  if (kiln_option_get_name(get_toolbox(card), &kiln_paint_ground) != NULL)
    return;
  kiln_paint_choose_layer(get_toolbox(card), flip(get_terrain(card), 0));
  kiln_session_touch(card->session);
}

GtkWidget *kiln_layer_card_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  GtkWidget *widget = kiln_card_new(_("Layers"));
  Card *card = g_new(Card, 1);
  *card = (Card){session, .note = kiln_paragraph_new("", "dim-label caption")};
  card->list = build_list(card, thumbnails);
  gtk_box_append(GTK_BOX(widget), kiln_thumbnails_scroller_new(thumbnails, card->list, MAX_LIST_HEIGHT));
  gtk_box_append(GTK_BOX(widget), build_buttons(card, thumbnails));
  gtk_box_append(GTK_BOX(widget), card->note);

  g_object_set_data_full(G_OBJECT(widget), "card", card, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
  choose_highest_unless_chosen(card);
  update(widget);
  return widget;
}
