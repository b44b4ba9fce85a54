#include "editor/ui/camera-path-card.h"

#include "editor/tools/camera-paths.h"
#include "editor/tools/shapes.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/number-slider.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

/* Lives as long as its box. */
typedef struct {
  KilnSession *session;
  GtkWidget *chooser, *timeline, *clock, *rows, *empty;
  GtkStringList *names;
  GPtrArray *nodes; /* NodeRow. */
  guint tick;       /* The callback that moves the timeline during a preview, or 0. */
  gboolean is_updating;
} Card;

typedef struct {
  Card *card;
  guint number; /* From 1. */
  double seconds;
  KilnNumberSlider *delay; /* NULL for the first. */
} NodeRow;

static void card_free(gpointer data)
{
  g_ptr_array_unref(((Card *)data)->nodes);
  g_free(data);
}

static KilnToolbox *get_toolbox(const Card *card)
{
  return kiln_session_get_state(card->session)->toolbox;
}

static void scrub(Card *card, double seconds)
{
  kiln_session_run_command(card->session, "scrub-camera-path",
                           (const char *const[]){"seconds", kiln_number_format(seconds).text, NULL}, NULL,
                           NULL);
}

static void on_timeline_moved(Card *card)
{
  if (card->is_updating)
    return;
  g_signal_emit_by_name(card->session, "adjusting");
  scrub(card, gtk_range_get_value(GTK_RANGE(card->timeline)));
}

static void on_path_chosen(Card *card)
{
  GtkStringObject *chosen = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(card->chooser));
  if (card->is_updating || chosen == NULL)
    return;
  kiln_camera_preview_stop(get_toolbox(card));
  kiln_option_set(get_toolbox(card), &kiln_shapes_path,
                  (KilnValue){.text = gtk_string_object_get_string(chosen)});
  kiln_session_touch(card->session);
}

static void on_look(NodeRow *row)
{
  scrub(row->card, row->seconds);
}

static void on_delay_moved(NodeRow *row)
{
  KilnNumberText node = kiln_number_format(row->number);
  KilnNumberText seconds =
      kiln_number_format(CLAMP(kiln_number_slider_get_value(row->delay), 0, KILN_MOST_NODE_SECONDS));
  kiln_session_run_command(row->card->session, "time-camera-node",
                           (const char *const[]){"node", node.text, "seconds", seconds.text, NULL}, NULL,
                           NULL);
}

static void on_node_button(GtkWidget *button, NodeRow *row)
{
  kiln_session_run_command(row->card->session, g_object_get_data(G_OBJECT(button), "command"),
                           (const char *const[]){"node", kiln_number_format(row->number).text, NULL}, NULL,
                           NULL);
}

static GtkWidget *build_node_button(NodeRow *row, const char *command, const char *icon, const char *tooltip)
{
  g_autofree char *name = g_strdup_printf("%s-%u", command, row->number);
  GtkWidget *button = kiln_icon_button_new(icon, tooltip);
  g_object_set(button, "name", name, "focus-on-click", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "command", (gpointer)command);
  g_signal_connect(button, "clicked", G_CALLBACK(on_node_button), row);
  return button;
}

static void add_row(Card *card)
{
  static const KilnField delay = {"seconds", N_("Time from the node before"), KILN_FIELD_NUMBER, .unit = "s"};
  NodeRow *row = g_new(NodeRow, 1);
  *row = (NodeRow){card, card->nodes->len + 1};
  g_ptr_array_add(card->nodes, row);

  g_autofree char *title = g_strdup_printf(_("Node %u"), row->number);
  GtkWidget *look =
      g_object_new(GTK_TYPE_BUTTON, "child", kiln_label_new(title, "plain"), "hexpand", TRUE, "tooltip-text",
                   _("Look from this node, until Escape"), "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped(look, "clicked", G_CALLBACK(on_look), row);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
  gtk_box_append(box, kiln_styled(look, "flat"));
  if (row->number > 1) {
    g_autofree char *name = g_strdup_printf("node-seconds-%u", row->number);
    row->delay = kiln_number_slider_new(&delay, FALSE, name);
    g_object_set(row->delay, "hexpand", FALSE, "tooltip-text", _(delay.label), NULL);
    g_signal_connect_swapped(row->delay, "moved", G_CALLBACK(on_delay_moved), row);
    gtk_box_append(box, GTK_WIDGET(row->delay));
  }
  gtk_box_append(
      box, build_node_button(row, "set-camera-node", "camera-photo-symbolic", _("Give the node this view")));
  gtk_box_append(box,
                 build_node_button(row, "remove-camera-node", "list-remove-symbolic", _("Remove the node")));
  gtk_box_append(GTK_BOX(card->rows), GTK_WIDGET(box));
}

static void show_nodes(Card *card, const KilnCameraPath *path)
{
  guint count = path != NULL ? path->nodes->len : 0;
  while (card->nodes->len > count) {
    gtk_box_remove(GTK_BOX(card->rows), gtk_widget_get_last_child(card->rows));
    g_ptr_array_remove_index(card->nodes, card->nodes->len - 1);
  }
  while (card->nodes->len < count)
    add_row(card);
  for (guint i = 0; i < count; i++) {
    const KilnPathNode *node = &g_array_index(path->nodes, KilnPathNode, i);
    NodeRow *row = card->nodes->pdata[i];
    row->seconds = node->seconds;
    if (row->delay != NULL)
      kiln_number_slider_set_value(row->delay, node->seconds - node[-1].seconds);
  }
  gtk_widget_set_visible(card->empty, count < 2);
}

static void show_names(Card *card, const KilnCameraPaths *paths)
{
  guint count = g_list_model_get_n_items(G_LIST_MODEL(card->names)), n_same = 0, in_hand = 0;
  while (n_same < MIN(count, paths->all->len) &&
         g_str_equal(gtk_string_list_get_string(card->names, n_same),
                     ((KilnCameraPath *)paths->all->pdata[n_same])->name))
    n_same++;
  if (n_same < count)
    gtk_string_list_splice(card->names, n_same, count - n_same, NULL);
  for (guint i = n_same; i < paths->all->len; i++)
    gtk_string_list_append(card->names, ((KilnCameraPath *)paths->all->pdata[i])->name);
  if (g_ptr_array_find(paths->all, paths->in_hand, &in_hand))
    gtk_drop_down_set_selected(GTK_DROP_DOWN(card->chooser), in_hand);
  gtk_widget_set_visible(card->chooser, paths->all->len > 0);
}

static void show_moment(Card *card)
{
  double seconds = kiln_shapes_get_state(get_toolbox(card))->seconds;
  double length = gtk_adjustment_get_upper(gtk_range_get_adjustment(GTK_RANGE(card->timeline)));
  g_autofree char *text = g_strdup_printf(_("%.1f of %.1f s"), seconds, length);
  card->is_updating = TRUE;
  gtk_range_set_value(GTK_RANGE(card->timeline), seconds);
  card->is_updating = FALSE;
  gtk_label_set_text(GTK_LABEL(card->clock), text);
}

static gboolean follow_preview(GtkWidget *box, GdkFrameClock *clock, gpointer data)
{
  Card *card = data;
  if (get_toolbox(card) == NULL || !kiln_shapes_get_state(get_toolbox(card))->is_playing) {
    card->tick = 0;
    return G_SOURCE_REMOVE;
  }
  show_moment(card);
  return G_SOURCE_CONTINUE;
}

static void update(GtkWidget *box)
{
  Card *card = g_object_get_data(G_OBJECT(box), "card");
  KilnToolbox *toolbox = get_toolbox(card);
  gboolean applies = toolbox != NULL && kiln_shapes_get_mode(toolbox) == KILN_SHAPE_PATH;
  gtk_widget_set_visible(box, applies);
  if (!applies)
    return;

  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  double length = paths.in_hand != NULL ? kiln_camera_path_get_seconds(paths.in_hand) : 0;
  card->is_updating = TRUE;
  show_names(card, &paths);
  gtk_range_set_range(GTK_RANGE(card->timeline), 0, length);
  gtk_widget_set_sensitive(card->timeline, length > 0);
  show_nodes(card, paths.in_hand);
  card->is_updating = FALSE;
  show_moment(card);
  if (card->tick == 0 && kiln_shapes_get_state(toolbox)->is_playing)
    card->tick = gtk_widget_add_tick_callback(box, follow_preview, card, NULL);
}

static GtkWidget *build_player(Card *card)
{
  card->timeline = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.1);
  card->clock = kiln_styled(gtk_label_new(""), "dim-label caption numeric");
  g_object_set(card->timeline, "name", "path-timeline", "hexpand", TRUE, "round-digits", 2, "focus-on-click",
               FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(card->timeline), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Time"),
                                 -1);
  g_signal_connect_swapped(card->timeline, "value-changed", G_CALLBACK(on_timeline_moved), card);

  GtkBox *player = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
  gtk_box_append(player, kiln_command_button_new("add-camera-node"));
  gtk_box_append(player, kiln_command_button_new("preview-camera-path"));
  gtk_box_append(player, card->timeline);
  gtk_box_append(player, card->clock);
  return GTK_WIDGET(player);
}

GtkWidget *kiln_camera_path_card_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  Card *card = g_new(Card, 1);
  *card = (Card){
      .session = session,
      .names = gtk_string_list_new(NULL),
      .rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
      .empty = kiln_paragraph_new(_("Move the view to where the camera should be and press K, or click the "
                                    "ground. A flight needs two nodes."),
                                  "dim-label caption"),
      .nodes = g_ptr_array_new_with_free_func(g_free)};
  card->chooser = gtk_drop_down_new(G_LIST_MODEL(card->names), NULL);
  g_object_set(card->chooser, "name", "path-chooser", "tooltip-text", _("The camera path in hand"), NULL);
  g_signal_connect_swapped(card->chooser, "notify::selected", G_CALLBACK(on_path_chosen), card);

  GtkWidget *box = kiln_card_new_with_buttons(
      _("Camera Paths"), (GtkWidget *[]){kiln_command_button_new("add-camera-path"),
                                         kiln_command_button_new("rename-camera-path"),
                                         kiln_command_button_new("delete-camera-path"), NULL});
  gtk_box_append(GTK_BOX(box), card->chooser);
  gtk_box_append(GTK_BOX(box), build_player(card));
  gtk_box_append(GTK_BOX(box), card->rows);
  gtk_box_append(GTK_BOX(box), card->empty);
  g_object_set_data_full(G_OBJECT(box), "card", card, card_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), box, G_CONNECT_SWAPPED);
  update(box);
  return box;
}
