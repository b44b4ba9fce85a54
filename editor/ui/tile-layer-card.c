#include "editor/tools/catalogue.h"
#include "editor/tools/tile-hand.h"
#include "editor/tools/tile-layers.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/tile-cards.h"
#include "editor/ui/widgets.h"

typedef struct Card Card;

/* There is one for each place that a layer could have, counted from the top. */
typedef struct {
  Card *card;
  GtkWidget *widget, *divider, *title, *set, *eye;
  const char *key; /* Interned; NULL while it is unused. */
  gboolean is_hidden;
} Row;

/* Lives as long as its widget. */
struct Card {
  KilnSession *session;
  Row rows[KILN_MAX_TILE_LAYERS];
  GtkWidget *list, *last_divider, *name, *delete, *note;
  const char *named_key; /* Of the layer whose name the entry holds; interned. */
  gboolean is_updating;
};

/* NULL unless the Tiles tool is in hand. */
static KilnToolbox *get_toolbox(const Card *card)
{
  KilnToolbox *toolbox = kiln_session_get_state(card->session)->toolbox;
  return toolbox != NULL && kiln_toolbox_get_tool(toolbox) == &kiln_tile_tool ? toolbox : NULL;
}

static void show_row(Row *row, KilnStage *stage, const KilnTileLayer *layer, guint number)
{
  const double hidden_opacity = 0.4;
  row->key = kiln_tile_layers_get_key(stage, layer);
  row->is_hidden = layer->is_hidden;
  g_autofree char *title =
      layer->name != NULL ? g_strdup(layer->name) : g_strdup_printf(_("Layer %u"), number + 1);
  g_autofree char *set = kiln_path_dup_stem(layer->set.path);
  g_autofree char *name = g_strconcat("tile-layer/", row->key, NULL),
                  *eye_name = g_strconcat(name, "/eye", NULL);
  gtk_widget_set_name(row->title, name);
  gtk_label_set_text(GTK_LABEL(row->title), title);
  gtk_label_set_text(GTK_LABEL(row->set), set);
  gtk_widget_set_opacity(row->title, layer->is_hidden ? hidden_opacity : 1);
  g_object_set(
      row->eye, "name", eye_name, "icon-name",
      layer->is_hidden ? "view-conceal-symbolic" : "view-reveal-symbolic", "tooltip-text",
      layer->is_hidden ? _("Show this layer (Space)") : _("Hide this layer, in the game too (Space)"), NULL);
}

static void show_rows(Card *card, KilnStage *stage, const KilnTileLayer *chosen)
{
  guint count = kiln_tile_layers_count(stage);
  gboolean is_over_sprites = TRUE;
  GtkListBoxRow *selected = NULL;
  for (guint i = 0; i < KILN_MAX_TILE_LAYERS; i++) {
    Row *row = &card->rows[i];
    const KilnTileLayer *layer = i < count ? kiln_tile_layers_get(stage, count - 1 - i) : NULL;
    row->key = NULL;
    gtk_widget_set_visible(row->widget, layer != NULL);
    gtk_widget_set_visible(row->divider, layer != NULL && is_over_sprites && layer->order <= 0);
    if (layer == NULL)
      continue;
    show_row(row, stage, layer, count - 1 - i);
    is_over_sprites = layer->order > 0;
    if (layer == chosen)
      selected = GTK_LIST_BOX_ROW(row->widget);
  }
  gtk_widget_set_visible(card->last_divider, is_over_sprites && count > 0);
  gtk_list_box_select_row(GTK_LIST_BOX(card->list), selected);
}

/* What is being typed stays, for as long as it is for the same layer. */
static void show_name(Card *card, KilnStage *stage, const KilnTileLayer *chosen)
{
  const char *key = chosen != NULL ? kiln_tile_layers_get_key(stage, chosen) : NULL;
  const char *name = chosen != NULL && chosen->name != NULL ? chosen->name : "";
  gboolean is_typing = (gtk_widget_get_state_flags(card->name) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  if ((key != card->named_key || !is_typing) &&
      !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(card->name)), name))
    gtk_editable_set_text(GTK_EDITABLE(card->name), name);
  card->named_key = key;
  gtk_widget_set_sensitive(card->name, chosen != NULL);
}

static void update(GtkWidget *widget)
{
  Card *card = g_object_get_data(G_OBJECT(widget), "card");
  KilnToolbox *toolbox = get_toolbox(card);
  if (toolbox == NULL)
    return;
  KilnStage *stage = kiln_toolbox_get_stage(toolbox);

  /* Undo may have taken the layer or its name away, and then a stroke should not bring that back. */
  if (card->named_key != NULL && card->named_key == kiln_option_get_name(toolbox, &kiln_tile_layer) &&
      kiln_tile_layers_find(stage, card->named_key) == NULL)
    kiln_option_set(toolbox, &kiln_tile_layer, (KilnValue){.text = ""});

  const KilnTileLayer *chosen = kiln_tile_hand_get_layer(toolbox);
  card->is_updating = TRUE;
  show_rows(card, stage, chosen);
  show_name(card, stage, chosen);
  card->is_updating = FALSE;
  gtk_widget_set_sensitive(card->delete, chosen != NULL);
  gtk_widget_set_visible(card->note, chosen == NULL);
}

static void on_selected(Card *card, GtkListBoxRow *selected)
{
  KilnToolbox *toolbox = get_toolbox(card);
  if (card->is_updating || toolbox == NULL || selected == NULL)
    return;
  const Row *row = g_object_get_data(G_OBJECT(selected), "row");
  const KilnTileLayer *layer = kiln_tile_layers_find(kiln_toolbox_get_stage(toolbox), row->key);
  if (layer != NULL)
    kiln_tile_hand_choose_layer(toolbox, layer);
  kiln_session_touch(card->session);
}

static void toggle_hidden(const Row *row)
{
  const char *const arguments[] = {"layer", row->key, "hidden", row->is_hidden ? "false" : "true", NULL};
  kiln_session_run_command(row->card->session, "hide-tile-layer", arguments, NULL, NULL);
}

static void delete_chosen(Card *card)
{
  kiln_session_run_command(card->session, "delete-tile-layer", NULL, NULL, NULL);
}

static void start_renaming(Card *card)
{
  gtk_widget_grab_focus(card->name);
}

static void add_layer(GtkWidget *widget)
{
  Card *card = g_object_get_data(G_OBJECT(widget), "card");
  if (!kiln_session_run_command(card->session, "add-tile-layer", NULL, NULL, NULL))
    return;
  update(widget);
  start_renaming(card);
}

static void apply_name(Card *card)
{
  g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(card->name)));
  if (card->is_updating || get_toolbox(card) == NULL || card->named_key == NULL || *typed == '\0' ||
      g_str_equal(typed, card->named_key))
    return;

  /* Running a command asks every pane for what is being typed. */
  card->is_updating = TRUE;
  kiln_session_run_command(card->session, "rename-tile-layer",
                           (const char *const[]){"layer", card->named_key, "name", typed, NULL}, NULL, NULL);
  card->is_updating = FALSE;
  card->named_key = NULL;
  kiln_session_touch(card->session);
}

static void on_name_left(GtkWidget *widget)
{
  apply_name(g_object_get_data(G_OBJECT(widget), "card"));
}

/* The keys go back to the tools. */
static void on_name_entered(Card *card)
{
  GtkListBoxRow *selected = gtk_list_box_get_selected_row(GTK_LIST_BOX(card->list));
  apply_name(card);
  if (selected != NULL)
    gtk_widget_grab_focus(GTK_WIDGET(selected));
}

static gboolean on_key_pressed(Card *card, guint key)
{
  GtkListBoxRow *selected = gtk_list_box_get_selected_row(GTK_LIST_BOX(card->list));
  if (selected == NULL)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Delete)
    delete_chosen(card);
  else if (key == GDK_KEY_F2)
    start_renaming(card);
  else if (key == GDK_KEY_space)
    toggle_hidden(g_object_get_data(G_OBJECT(selected), "row"));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static GtkWidget *build_divider(void)
{
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), "layer-divider");
  gtk_box_append(GTK_BOX(box), kiln_label_new(_("Sprites"), "dim-label caption"));
  gtk_box_append(GTK_BOX(box),
                 g_object_new(GTK_TYPE_SEPARATOR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_widget_set_tooltip_text(box, _("Layers above this line cover sprites"));
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "selectable", FALSE, "activatable", FALSE,
                      "focusable", FALSE, NULL);
}

static void build_row(Card *card, Row *row)
{
  *row = (Row){card, .divider = build_divider(), .title = kiln_label_new("", ""),
               .set = kiln_label_new("", "dim-label caption"),
               .eye = kiln_icon_button_new("view-reveal-symbolic", NULL)};
  gtk_widget_set_hexpand(row->title, TRUE);
  g_signal_connect_swapped(row->eye, "clicked", G_CALLBACK(toggle_hidden), row);
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), "layer-row tile-layer");
  gtk_box_append(GTK_BOX(box), row->title);
  gtk_box_append(GTK_BOX(box), row->set);
  gtk_box_append(GTK_BOX(box), row->eye);
  row->widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_object_set_data(G_OBJECT(row->widget), "row", row);
  gtk_list_box_append(GTK_LIST_BOX(card->list), row->divider);
  gtk_list_box_append(GTK_LIST_BOX(card->list), row->widget);
}

static void build_list(Card *card)
{
  card->list =
      g_object_new(GTK_TYPE_LIST_BOX, "name", "tile-layers", "activate-on-single-click", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(card->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Layers"), -1);
  for (int i = 0; i < KILN_MAX_TILE_LAYERS; i++)
    build_row(card, &card->rows[i]);
  card->last_divider = build_divider();
  gtk_list_box_append(GTK_LIST_BOX(kiln_styled(card->list, "layer-list")), card->last_divider);
  g_signal_connect_swapped(card->list, "row-selected", G_CALLBACK(on_selected), card);
  g_signal_connect_swapped(card->list, "row-activated", G_CALLBACK(start_renaming), card);

  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), card);
  gtk_widget_add_controller(card->list, keys);
}

static GtkWidget *build_controls(Card *card, GtkWidget *widget)
{
  card->name = g_object_new(GTK_TYPE_ENTRY, "name", "tile-layer-name", "placeholder-text", _("Name"),
                            "hexpand", TRUE, "width-chars", 5, "enable-undo", FALSE, "tooltip-text",
                            _("What scripts call the layer"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(card->name), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Name"), -1);
  g_signal_connect_swapped(card->name, "activate", G_CALLBACK(on_name_entered), card);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_object(focus, "leave", G_CALLBACK(on_name_left), widget, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(card->name, focus);

  GtkWidget *add = kiln_icon_button_new("list-add-symbolic", _("Add an empty tile layer, and choose it"));
  gtk_widget_set_name(add, "add-tile-layer");
  g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_layer), widget);
  card->delete =
      kiln_icon_button_new("user-trash-symbolic", _("Delete the chosen layer and its tiles (Delete)"));
  gtk_widget_set_name(card->delete, "delete-tile-layer");
  g_signal_connect_swapped(card->delete, "clicked", G_CALLBACK(delete_chosen), card);

  GtkWidget *parts[] = {card->name, kiln_command_button_new("raise-tile-layer"),
                        kiln_command_button_new("lower-tile-layer"), add, card->delete};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    gtk_box_append(GTK_BOX(box), parts[i]);
  return box;
}

/* So that the very first stroke lays something that the palette shows. */
static void choose_unless_chosen(Card *card)
{
  KilnToolbox *toolbox = get_toolbox(card);
  const KilnTileLayer *layer = kiln_tile_hand_get_layer(toolbox);
  if (layer == NULL || kiln_option_get_name(toolbox, &kiln_tile_set) != NULL)
    return;
  kiln_tile_hand_choose_layer(toolbox, layer);
  kiln_session_touch(card->session);
}

GtkWidget *kiln_tile_layer_card_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  GtkWidget *widget = kiln_card_new(_("Layers"));
  Card *card = g_new0(Card, 1);
  card->session = session;
  card->note = kiln_paragraph_new(_("Laying a tile adds a layer for its set."), "dim-label caption");
  g_object_set_data_full(G_OBJECT(widget), "card", card, g_free);
  build_list(card);
  gtk_box_append(GTK_BOX(widget), card->list);
  gtk_box_append(GTK_BOX(widget), build_controls(card, widget));
  gtk_box_append(GTK_BOX(widget), card->note);

  g_signal_connect_object(session, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "flush", G_CALLBACK(on_name_left), widget, G_CONNECT_SWAPPED);
  choose_unless_chosen(card);
  update(widget);
  return widget;
}
