#include "editor/ui/entity/wiring-pane.h"

#include "editor/tools/suggestions.h"
#include "editor/ui/entity/wiring-private.h"
#include "editor/ui/layout.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

#define MARGIN 14.0f
#define LEAST_FITTED_ZOOM 0.6f /* Below this the words cannot be read, so the rest is left to panning. */

enum {
  MAX_SELECTED_NODES = 8,
  ROOMY_HEIGHT = 270 /* A lower pane grows to this while the graph is shown. */
};

G_DEFINE_FINAL_TYPE(KilnWiringPane, kiln_wiring_pane, GTK_TYPE_BOX)

KilnStage *kiln_wiring_pane_get_stage(KilnWiringPane *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  return state->is_loading_map || state->game != NULL ? NULL : state->stage;
}

static void keep(KilnWiringPane *self, KilnEntityId id)
{
  for (guint i = 0; i < self->kept->len; i++)
    if (g_array_index(self->kept, KilnEntityId, i) == id)
      return;
  g_array_append_val(self->kept, id);
}

static gboolean is_connected(const KilnWireGraph *graph, guint node)
{
  for (guint i = 0; i < graph->edges->len; i++)
    if (kiln_wire_graph_get_edge(graph, i)->from == node || kiln_wire_graph_get_edge(graph, i)->to == node)
      return TRUE;
  return FALSE;
}

void kiln_wiring_pane_settle(KilnWiringPane *self)
{
  for (guint i = 0; i < self->graph->nodes->len; i++) {
    const KilnGraphNode *node = kiln_wire_graph_get_node(self->graph, i);
    if (node->id == 0)
      continue;
    if (!is_connected(self->graph, i))
      keep(self, node->id);
    if (!self->keeps_all_in_view)
      g_hash_table_insert(self->places, GUINT_TO_POINTER(node->id),
                          g_memdup2(&node->place, sizeof node->place));
  }
}

int kiln_wiring_pane_find_chosen(KilnWiringPane *self)
{
  for (guint i = 0; i < self->graph->edges->len; i++) {
    const KilnWire *wire = &kiln_wire_graph_get_edge(self->graph, i)->wire;
    if (wire->source == self->chosen_source && wire->name == self->chosen_name)
      return (int)i;
  }
  return -1;
}

void kiln_wiring_pane_choose(KilnWiringPane *self, KilnEntityId id, const char *name, gboolean takes_focus)
{
  KilnStage *stage = kiln_wiring_pane_get_stage(self);
  self->chosen_source = id;
  self->chosen_name = g_intern_string(name);
  if (stage == NULL || !kiln_session_prepare_command(self->session))
    return;
  kiln_stage_select(stage, id);
  if (name != NULL) {
    g_autofree char *path = kiln_wire_dup_path(&(KilnWire){.name = name});
    kiln_inspector_reveal(self->inspector, path, takes_focus);
    GtkStack *pages = GTK_STACK(
        gtk_widget_get_ancestor(gtk_widget_get_parent(GTK_WIDGET(self->inspector)), GTK_TYPE_STACK));
    gtk_stack_set_visible_child_name(pages, "inspector");
  }
  kiln_session_touch(self->session);
}

static graphene_rect_t measure(const KilnWireGraph *graph, GHashTable *only)
{
  graphene_rect_t bounds = {0};
  for (guint i = 0; i < graph->nodes->len; i++) {
    const KilnGraphNode *node = kiln_wire_graph_get_node(graph, i);
    graphene_rect_t box = {{node->place.x, node->place.y},
                           {KILN_NODE_WIDTH, kiln_graph_node_get_height(node, FALSE)}};
    if (only == NULL || g_hash_table_contains(only, GUINT_TO_POINTER(node->id)))
      graphene_rect_union(bounds.size.width > 0 ? &bounds : &box, &box, &bounds);
  }
  return bounds;
}

static void show_all(KilnWiringPane *self)
{
  graphene_rect_t bounds = measure(self->graph, NULL);
  float width = (float)gtk_widget_get_width(self->canvas),
        height = (float)gtk_widget_get_height(self->canvas);
  if (bounds.size.width == 0)
    return;
  float fitting = fminf((width - 4 * MARGIN) / bounds.size.width, (height - 2 * MARGIN) / bounds.size.height);
  self->view.zoom = glm_clamp(fitting, LEAST_FITTED_ZOOM, 1);
  self->view.origin =
      (vec2s){{2 * MARGIN - bounds.origin.x * self->view.zoom, MARGIN - bounds.origin.y * self->view.zoom}};
}

/* Nodes that the user has arranged stay, and newcomers line up to the right of them. */
static void lay_out(KilnWiringPane *self)
{
  kiln_wire_graph_lay_out(
      self->graph, fmaxf((float)gtk_widget_get_width(self->canvas) / LEAST_FITTED_ZOOM, 1000) - 4 * MARGIN);
  for (guint i = 0; i < self->graph->nodes->len; i++) {
    KilnGraphNode *node = kiln_wire_graph_get_node(self->graph, i);
    const vec2s *place = g_hash_table_lookup(self->places, GUINT_TO_POINTER(node->id));
    node->place = place != NULL ? *place : node->place;
  }

  graphene_rect_t arranged = measure(self->graph, self->places);
  vec2s next = {{arranged.origin.x + arranged.size.width + 90, arranged.origin.y}};
  for (guint i = 0; arranged.size.width > 0 && i < self->graph->nodes->len; i++) {
    KilnGraphNode *node = kiln_wire_graph_get_node(self->graph, i);
    if (g_hash_table_contains(self->places, GUINT_TO_POINTER(node->id)))
      continue;
    node->place = next;
    next.y += kiln_graph_node_get_height(node, FALSE) + MARGIN;
  }
  if (self->keeps_all_in_view)
    show_all(self);
  gtk_widget_queue_draw(self->canvas);
}

void kiln_wiring_pane_fit(KilnWiringPane *self)
{
  show_all(self);
  gtk_widget_queue_draw(self->canvas);
}

static void tidy(KilnWiringPane *self)
{
  g_hash_table_remove_all(self->places);
  kiln_wiring_remember_places(self);
  self->keeps_all_in_view = TRUE;
  lay_out(self);
}

static void rebuild(KilnWiringPane *self, KilnToolbox *toolbox)
{
  g_autoptr(GArray) wanted = g_array_copy(self->kept);
  const GArray *selection =
      toolbox != NULL ? kiln_stage_get_selection(kiln_toolbox_get_stage(toolbox)) : NULL;
  if (selection != NULL && selection->len <= MAX_SELECTED_NODES)
    g_array_append_vals(wanted, selection->data, selection->len);
  if (toolbox == NULL || !kiln_stage_is_selected(kiln_toolbox_get_stage(toolbox), self->chosen_source))
    self->chosen_name = NULL;
  kiln_wire_graph_free(self->graph);
  self->graph = kiln_wire_graph_new(toolbox, wanted);
  self->hovered = (KilnGraphPart){0};
  self->drag = KILN_GRAPH_DRAG_NONE;
  lay_out(self);

  g_autofree char *remark = g_strdup_printf(_("%u more connections show when their entities are selected"),
                                            self->graph->n_left_out);
  kiln_label_set_or_hide(self->remark, self->graph->n_left_out > 0 ? remark : NULL);
  gtk_widget_set_visible(self->empty_text, self->graph->nodes->len == 0);
}

void kiln_wiring_pane_refresh(KilnWiringPane *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  KilnToolbox *toolbox = state->is_loading_map ? NULL : state->toolbox;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || (toolbox != NULL && kiln_toolbox_is_in_gesture(toolbox)))
    return;
  guint stage_serial = toolbox != NULL ? state->stage_serial : 0;
  guint history_revision = kiln_history_get_revision(state->project->history);
  guint selection_revision = toolbox != NULL ? kiln_stage_get_selection_revision(state->stage) : 0;
  if (stage_serial != self->stage_serial) {
    g_array_set_size(self->kept, 0);
    kiln_wiring_recall_places(self);
    self->keeps_all_in_view = TRUE;
  }
  if (stage_serial != self->stage_serial || history_revision != self->history_revision ||
      selection_revision != self->selection_revision)
    rebuild(self, toolbox);
  self->stage_serial = stage_serial;
  self->history_revision = history_revision;
  self->selection_revision = selection_revision;
  gtk_widget_set_sensitive(self->adder, kiln_wiring_pane_get_stage(self) != NULL);
  gtk_widget_queue_draw(self->canvas);
}

static gboolean redraw(gpointer canvas)
{
  gtk_widget_queue_draw(canvas);
  return G_SOURCE_REMOVE;
}

/* Nothing may be queued while GTK draws. */
static void on_view_drawn(KilnWiringPane *self)
{
  KilnGame *game = kiln_session_get_state(self->session)->game;
  if (gtk_widget_get_mapped(self->canvas) && game != NULL &&
      (self->was_lit || kiln_game_get_firings(game)->len > 0))
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, redraw, g_object_ref(self->canvas), g_object_unref);
}

static void on_entity_chosen(KilnWiringPane *self, KilnItem *item)
{
  KilnStage *stage = kiln_wiring_pane_get_stage(self);
  if (stage == NULL)
    return;
  kiln_wiring_pane_settle(self);
  keep(self, kiln_stage_look_up(stage, item->title));
  kiln_wiring_pane_choose(self, kiln_stage_look_up(stage, item->title), NULL, FALSE);
}

static void fill_adder(GtkMenuButton *button, gpointer data)
{
  g_autoptr(GArray) named = kiln_suggest_entities(kiln_wiring_pane_get_stage(data), 0);
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < named->len; i++)
    kiln_items_add(items, g_array_index(named, KilnSuggestion, i).text,
                   g_array_index(named, KilnSuggestion, i).detail, NULL, 0);
  KilnListPane *list = kiln_list_pane_new(
      (KilnListStyle){"node-search", _("No entity has a name. Select one in the view instead")});
  kiln_list_pane_set_items(list, items, _("Find a named entity"));
  kiln_list_pane_drop_from(list, button, 320, 260);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_entity_chosen), data);
}

static GtkWidget *build_controls(KilnWiringPane *self)
{
  self->adder = g_object_new(GTK_TYPE_MENU_BUTTON, "name", "add-node", "icon-name", "list-add-symbolic",
                             "tooltip-text", _("Show a named entity here, to connect it"), "has-frame", FALSE,
                             "direction", GTK_ARROW_LEFT, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->adder), fill_adder, self, NULL);
  GtkWidget *fit = kiln_icon_button_new("zoom-fit-best-symbolic", _("Show the whole graph (Home)"));
  GtkWidget *arrange = kiln_icon_button_new("view-grid-symbolic", _("Lay the graph out afresh"));
  gtk_widget_set_name(arrange, "tidy-graph");
  g_signal_connect_swapped(fit, "clicked", G_CALLBACK(kiln_wiring_pane_fit), self);
  g_signal_connect_swapped(arrange, "clicked", G_CALLBACK(tidy), self);

  GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                             "margin-start", 4, "margin-end", 4, NULL);
  gtk_box_append(box, self->adder);
  gtk_box_append(box, fit);
  gtk_box_append(box, arrange);
  return GTK_WIDGET(box);
}

static GtkPaned *get_split(KilnWiringPane *self)
{
  return GTK_PANED(gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_PANED));
}

static void on_mapped(KilnWiringPane *self)
{
  int height = gtk_widget_get_height(GTK_WIDGET(get_split(self)));
  self->split_before = gtk_paned_get_position(get_split(self));
  self->split_grown = MIN(self->split_before, MAX(height - ROOMY_HEIGHT, height * 3 / 5));
  if (height > 0 && self->split_grown < self->split_before)
    gtk_paned_set_position(get_split(self), self->split_grown);
  kiln_wiring_pane_refresh(self);
}

/* The room is given back when another page is shown, unless the user has moved the divider meanwhile. */
static void on_unmapped(KilnWiringPane *self)
{
  gboolean is_other_page = gtk_widget_get_mapped(gtk_widget_get_parent(GTK_WIDGET(self)));
  if (is_other_page && self->split_grown < self->split_before &&
      gtk_paned_get_position(get_split(self)) == self->split_grown)
    gtk_paned_set_position(get_split(self), self->split_before);
}

static void on_resized(KilnWiringPane *self)
{
  if (self->keeps_all_in_view && self->drag == KILN_GRAPH_DRAG_NONE)
    lay_out(self);
}

KilnWiringPane *kiln_wiring_pane_new(KilnSession *session, KilnViewport *viewport, KilnInspector *inspector)
{
  KilnWiringPane *self = g_object_new(KILN_TYPE_WIRING_PANE, NULL);
  self->session = session;
  self->inspector = inspector;
  self->canvas = g_object_new(GTK_TYPE_DRAWING_AREA, "name", "graph", "hexpand", TRUE, "focusable", TRUE,
                              "has-tooltip", TRUE, NULL);
  gtk_accessible_update_property(
      GTK_ACCESSIBLE(self->canvas), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Graph of connections"),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _("Left and Right select entities, Up and Down connections. Enter edits or adds one."), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->canvas), kiln_wiring_draw, self, NULL);
  self->empty_text = kiln_empty_text_new();
  gtk_label_set_text(
      GTK_LABEL(self->empty_text),
      _("Nothing is connected yet. Select entities in the view to show them here, and drag from a message "
        "of one to an action of another."));
  self->remark = kiln_label_new("", "caption dim-label empty-text");
  g_object_set(self->remark, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, "visible", FALSE, "can-target",
               FALSE, NULL);

  GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->canvas, NULL);
  gtk_overlay_add_overlay(overlay, self->empty_text);
  gtk_overlay_add_overlay(overlay, self->remark);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(overlay));
  gtk_box_append(GTK_BOX(self), build_controls(self));
  g_object_set_data(G_OBJECT(self), KILN_FIRST_FOCUS, self->canvas);
  kiln_wiring_attach_pointer(self);
  kiln_wiring_attach_keys(self);
  g_signal_connect_swapped(self->canvas, "resize", G_CALLBACK(on_resized), self);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(on_unmapped), NULL);
  g_signal_connect_object(session, "changed", G_CALLBACK(kiln_wiring_pane_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(viewport, "drawn", G_CALLBACK(on_view_drawn), self, G_CONNECT_SWAPPED);
  return self;
}

static void describe_place(KilnWiringPane *self, JsonObject *report, const char *title, const char *joint,
                           const char *name, vec2s place)
{
  g_autofree char *key = g_strconcat(title, joint, name, NULL);
  JsonArray *point = json_array_new();
  json_array_add_double_element(point, kiln_graph_view_to_canvas(self->view, place).x);
  json_array_add_double_element(point, kiln_graph_view_to_canvas(self->view, place).y);
  json_object_set_array_member(report, key, point);
}

JsonObject *kiln_wiring_pane_describe(KilnWiringPane *self)
{
  JsonObject *report = json_object_new();
  for (guint i = 0; i < self->graph->nodes->len; i++) {
    const KilnGraphNode *node = kiln_wire_graph_get_node(self->graph, i);
    describe_place(self, report, node->title, "", "",
                   glms_vec2_add(node->place, (vec2s){{KILN_NODE_WIDTH / 2.0f, KILN_NODE_HEADER / 2.0f}}));
    for (KilnSide side = 0; side < KILN_N_SIDES; side++)
      for (guint port = 0; port < node->ports[side]->len; port++)
        describe_place(self, report, node->title, side == KILN_SIDE_ACTIONS ? "<" : ">",
                       kiln_graph_node_get_port_info(node, side, port)->name,
                       kiln_graph_node_get_port(node, side, port));
  }

  JsonArray *lit = json_array_new();
  for (guint i = 0; i < self->graph->edges->len; i++) {
    const KilnGraphEdge *edge = kiln_wire_graph_get_edge(self->graph, i);
    describe_place(self, report, kiln_wire_graph_get_node(self->graph, edge->from)->title, "/",
                   edge->wire.name, kiln_bezier_get_point(kiln_wiring_get_curve(self->graph, i), 0.75f));
    if (kiln_wiring_get_glow(self, &edge->wire, NULL) > 0)
      json_array_add_string_element(lit, edge->wire.name);
  }
  json_object_set_array_member(report, "lit", lit);
  return report;
}

static void kiln_wiring_pane_finalize(GObject *object)
{
  KilnWiringPane *self = KILN_WIRING_PANE(object);
  kiln_wire_graph_free(self->graph);
  g_array_unref(self->kept);
  g_hash_table_unref(self->places);
  G_OBJECT_CLASS(kiln_wiring_pane_parent_class)->finalize(object);
}

static void kiln_wiring_pane_class_init(KilnWiringPaneClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_wiring_pane_finalize;
}

static void kiln_wiring_pane_init(KilnWiringPane *self)
{
  self->kept = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  self->places = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->graph = kiln_wire_graph_new(NULL, self->kept);
  self->view.zoom = 1;
  self->keeps_all_in_view = TRUE;
}
