/* What the keys do in the wiring pane. */
#include "editor/tools/entries.h"
#include "editor/ui/entity/wiring-private.h"

#define PAN_PIXELS 40.0f

static int find_selected_node(KilnWiringPane *self, KilnStage *stage)
{
  for (guint i = 0; i < self->graph->nodes->len; i++)
    if (kiln_wire_graph_get_node(self->graph, i)->id == kiln_stage_get_last_selected(stage))
      return kiln_wire_graph_get_node(self->graph, i)->id != 0 ? (int)i : -1;
  return -1;
}

static void bring_into_view(KilnWiringPane *self, vec2s place)
{
  const float margin = 30;
  vec2s size = {{(float)gtk_widget_get_width(self->canvas), (float)gtk_widget_get_height(self->canvas)}};
  vec2s shown = kiln_graph_view_to_canvas(self->view, place);
  if (shown.x >= margin && shown.y >= 0 && shown.x <= size.x - margin && shown.y <= size.y)
    return;
  self->view.origin = glms_vec2_muladds(place, -self->view.zoom, glms_vec2_scale(size, 0.5f));
  self->keeps_all_in_view = FALSE;
}

/* From none, a step forwards gives the first and a step back the last. */
static guint step_round(int from, int step, guint count)
{
  int start = from < 0 && step < 0 ? 0 : from;
  return (guint)((start + step + (int)count) % (int)count);
}

static void step_through_nodes(KilnWiringPane *self, KilnStage *stage, int step)
{
  int at = find_selected_node(self, stage);
  for (guint tries = 0; tries < self->graph->nodes->len; tries++) {
    at = (int)step_round(at, step, self->graph->nodes->len);
    const KilnGraphNode *node = kiln_wire_graph_get_node(self->graph, (guint)at);
    if (node->id == 0)
      continue;
    kiln_wiring_pane_settle(self);
    bring_into_view(self, glms_vec2_add(node->place, (vec2s){{KILN_NODE_WIDTH / 2.0f, KILN_NODE_HEADER}}));
    kiln_wiring_pane_choose(self, node->id, NULL, FALSE);
    return;
  }
}

static void step_through_edges(KilnWiringPane *self, int step)
{
  if (self->graph->edges->len == 0)
    return;
  guint index = step_round(kiln_wiring_pane_find_chosen(self), step, self->graph->edges->len);
  const KilnWire *wire = &kiln_wire_graph_get_edge(self->graph, index)->wire;
  kiln_wiring_pane_settle(self);
  bring_into_view(self, kiln_bezier_get_point(kiln_wiring_get_curve(self->graph, index), 0.5f));
  kiln_wiring_pane_choose(self, wire->source, wire->name, FALSE);
}

/* The rest is filled in from the inspector's lists. */
static void start_connection(KilnWiringPane *self, KilnStage *stage)
{
  KilnSubject subject = {stage, kiln_stage_get_last_selected(stage)};
  if (subject.entity == 0 || kiln_subject_get_values(subject) == NULL ||
      !kiln_session_prepare_command(self->session))
    return;
  g_autofree char *path = kiln_entry_dup_free_path(subject, KILN_CONNECTIONS_COMPONENT);
  if (kiln_entry_add(subject, KILN_CONNECTIONS_COMPONENT, NULL))
    kiln_wiring_pane_choose(self, subject.entity, kiln_path_get_name(path), TRUE);
}

/* A node is only taken out of the graph, and only if nothing connects it. Its entity stays. */
static void remove_selected(KilnWiringPane *self, KilnStage *stage)
{
  int edge = kiln_wiring_pane_find_chosen(self);
  if (edge >= 0) {
    kiln_wiring_remove_edge(self, (guint)edge);
    return;
  }
  for (guint i = self->kept->len; i > 0; i--)
    if (kiln_stage_is_selected(stage, g_array_index(self->kept, KilnEntityId, i - 1)))
      g_array_remove_index(self->kept, i - 1);
  kiln_wiring_pane_choose(self, 0, NULL, FALSE);
}

static gboolean edit(KilnWiringPane *self, KilnStage *stage, guint key)
{
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    step_through_nodes(self, stage, key == GDK_KEY_Right ? 1 : -1);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    step_through_edges(self, key == GDK_KEY_Down ? 1 : -1);
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && kiln_wiring_pane_find_chosen(self) >= 0)
    kiln_wiring_pane_choose(self, self->chosen_source, self->chosen_name, TRUE);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Insert)
    start_connection(self, stage);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    remove_selected(self, stage);
  else
    return FALSE;
  return TRUE;
}

static gboolean look(KilnWiringPane *self, guint key, gboolean has_shift)
{
  vec2s way = {{(float)((key == GDK_KEY_Left) - (key == GDK_KEY_Right)),
                (float)((key == GDK_KEY_Up) - (key == GDK_KEY_Down))}};
  int notches = (key == GDK_KEY_plus || key == GDK_KEY_equal) - (key == GDK_KEY_minus);
  vec2s middle = {
      {(float)gtk_widget_get_width(self->canvas) / 2, (float)gtk_widget_get_height(self->canvas) / 2}};
  if (has_shift && glms_vec2_norm2(way) > 0) {
    self->view.origin = glms_vec2_muladds(way, PAN_PIXELS, self->view.origin);
    self->keeps_all_in_view = FALSE;
  } else if (notches != 0) {
    kiln_wiring_zoom(self, (float)notches, middle);
  } else if (key == GDK_KEY_Home) {
    kiln_wiring_pane_fit(self);
  } else if (key == GDK_KEY_Escape && self->drag != KILN_GRAPH_DRAG_NONE) {
    self->drag = KILN_GRAPH_DRAG_NONE;
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean on_key(KilnWiringPane *self, guint key, guint code, GdkModifierType modifiers)
{
  KilnStage *stage = kiln_wiring_pane_get_stage(self);
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  kiln_wiring_pane_refresh(self);
  return look(self, key, (modifiers & GDK_SHIFT_MASK) != 0) || self->drag != KILN_GRAPH_DRAG_NONE ||
         (stage != NULL && edit(self, stage, key));
}

void kiln_wiring_attach_keys(KilnWiringPane *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(self->canvas, keys);
  g_signal_connect(self->canvas, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
