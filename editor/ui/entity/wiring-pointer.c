/* What the pointer does in the wiring pane. */
#include "editor/entity/wire-edits.h"
#include "editor/tools/entries.h"
#include "editor/ui/entity/painter.h"
#include "editor/ui/entity/wiring-private.h"

#define STEADY_PIXELS 4

void kiln_wiring_zoom(KilnWiringPane *self, float notches, vec2s in_canvas)
{
  kiln_graph_view_zoom(&self->view, notches, in_canvas);
  self->keeps_all_in_view = FALSE;
  gtk_widget_queue_draw(self->canvas);
}

void kiln_wiring_remove_edge(KilnWiringPane *self, guint edge)
{
  KilnWire wire = kiln_wire_graph_get_edge(self->graph, edge)->wire;
  g_autofree char *path = kiln_wire_dup_path(&wire);
  g_autoptr(GError) error = NULL;
  kiln_wiring_pane_settle(self);
  if (kiln_session_prepare_command(self->session) &&
      !kiln_entry_remove((KilnSubject){kiln_wiring_pane_get_stage(self), wire.source}, path, &error))
    kiln_session_fail(self->session, _("The Connection Could Not Be Removed"), error);
}

/* At the pane's edge the graph creeps along: under a wire that is being dragged, and to show the rest of a
 * node that has unfolded past the bottom. */
static vec2s find_creep(KilnWiringPane *self)
{
  vec2s size = {{(float)gtk_widget_get_width(self->canvas), (float)gtk_widget_get_height(self->canvas)}};
  vec2s way = kiln_graph_find_creep(self->pointer, size);
  if (self->drag == KILN_GRAPH_DRAG_WIRE && self->has_moved)
    return way;
  if (self->drag != KILN_GRAPH_DRAG_NONE ||
      (self->hovered.kind != KILN_PART_NODE && self->hovered.kind != KILN_PART_PORT))
    return glms_vec2_zero();
  const KilnGraphNode *node = kiln_wire_graph_get_node(self->graph, self->hovered.index);
  float bottom = kiln_graph_view_to_canvas(self->view, node->place).y +
                 kiln_graph_node_get_height(node, TRUE) * self->view.zoom;
  return (vec2s){{0, bottom > size.y ? fminf(way.y, 0) : 0}};
}

static gboolean creep(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  KilnWiringPane *self = KILN_WIRING_PANE(widget);
  vec2s way = find_creep(self);
  self->is_creeping = glms_vec2_norm2(way) > 0;
  self->view.origin = glms_vec2_add(self->view.origin, way);
  if (self->is_creeping)
    self->hovered = kiln_wiring_find_part(self, kiln_graph_view_to_graph(self->view, self->pointer));
  gtk_widget_queue_draw(self->canvas);
  return self->is_creeping;
}

static void hover(KilnWiringPane *self, vec2s in_canvas)
{
  KilnGraphPart part = kiln_wiring_find_part(self, kiln_graph_view_to_graph(self->view, in_canvas));
  if (memcmp(&part, &self->hovered, sizeof part) != 0 || self->drag != KILN_GRAPH_DRAG_NONE)
    gtk_widget_queue_draw(self->canvas);
  self->pointer = in_canvas;
  self->hovered = part;
  if (!self->is_creeping && glms_vec2_norm2(find_creep(self)) > 0) {
    self->is_creeping = TRUE;
    gtk_widget_add_tick_callback(GTK_WIDGET(self), creep, NULL, NULL);
  }
}

static void on_motion(KilnWiringPane *self, double x, double y)
{
  if (self->drag == KILN_GRAPH_DRAG_NONE)
    hover(self, (vec2s){{(float)x, (float)y}});
}

static void on_leave(KilnWiringPane *self)
{
  if (self->drag == KILN_GRAPH_DRAG_NONE)
    self->hovered = (KilnGraphPart){0};
  gtk_widget_queue_draw(self->canvas);
}

/* Pressing where the selected connection ends picks that end up. */
static void take_port(KilnWiringPane *self)
{
  int chosen = kiln_wiring_pane_find_chosen(self);
  const KilnGraphEdge *edge = chosen >= 0 ? kiln_wire_graph_get_edge(self->graph, (guint)chosen) : NULL;
  self->drag = KILN_GRAPH_DRAG_WIRE;
  if (edge != NULL && self->dragged.side == KILN_SIDE_ACTIONS && self->dragged.index == edge->to &&
      self->dragged.port == edge->action) {
    self->moved_edge = chosen;
    self->dragged = (KilnGraphPart){KILN_PART_PORT, edge->from, KILN_SIDE_MESSAGES, edge->message};
  }
}

static void on_drag_begin(KilnWiringPane *self, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus(self->canvas);
  kiln_wiring_pane_refresh(self);
  hover(self, (vec2s){{(float)x, (float)y}});
  gboolean is_left = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_PRIMARY;
  self->dragged = is_left ? self->hovered : (KilnGraphPart){0};
  self->has_moved = FALSE;
  self->moved_edge = -1;
  self->drag = KILN_GRAPH_DRAG_PAN;
  self->drag_start = self->view.origin;
  if (self->dragged.kind != KILN_PART_NOTHING)
    kiln_wiring_pane_settle(self);
  if (self->dragged.kind == KILN_PART_PORT && kiln_wiring_pane_get_stage(self) != NULL) {
    take_port(self);
  } else if (self->dragged.kind == KILN_PART_NODE) {
    self->drag = KILN_GRAPH_DRAG_NODE;
    self->drag_start = kiln_wire_graph_get_node(self->graph, self->dragged.index)->place;
  }
}

static void on_drag_update(KilnWiringPane *self, double x, double y, GtkGestureDrag *gesture)
{
  double start_x, start_y;
  gtk_gesture_drag_get_start_point(gesture, &start_x, &start_y);
  vec2s way = {{(float)x, (float)y}};
  self->has_moved |= hypot(x, y) > STEADY_PIXELS;
  if (!self->has_moved)
    return;
  if (self->drag == KILN_GRAPH_DRAG_WIRE)
    hover(self, (vec2s){{(float)(start_x + x), (float)(start_y + y)}});
  else if (self->drag == KILN_GRAPH_DRAG_NODE)
    kiln_wire_graph_get_node(self->graph, self->dragged.index)->place =
        glms_vec2_muladds(way, 1 / self->view.zoom, self->drag_start);
  else if (self->drag == KILN_GRAPH_DRAG_PAN)
    self->view.origin = glms_vec2_add(self->drag_start, way);
  self->keeps_all_in_view &= self->drag == KILN_GRAPH_DRAG_WIRE;
  gtk_widget_queue_draw(self->canvas);
}

static void connect_ports(KilnWiringPane *self, KilnGraphPart message, KilnGraphPart action)
{
  const KilnGraphNode *source = kiln_wire_graph_get_node(self->graph, message.index);
  const KilnGraphNode *target = kiln_wire_graph_get_node(self->graph, action.index);
  KilnWire wire = {.source = source->id,
                   .target = target->id,
                   .message = kiln_graph_node_get_port_info(source, KILN_SIDE_MESSAGES, message.port)->name,
                   .action = kiln_graph_node_get_port_info(target, KILN_SIDE_ACTIONS, action.port)->name};
  KilnStage *stage = kiln_wiring_pane_get_stage(self);
  if (target->id == 0 || stage == NULL || !kiln_session_prepare_command(self->session))
    return;

  g_autoptr(GError) error = NULL;
  g_autofree char *path =
      self->moved_edge >= 0
          ? kiln_wire_dup_path(&kiln_wire_graph_get_edge(self->graph, (guint)self->moved_edge)->wire)
          : kiln_wire_add(stage, &wire, &error);
  if (self->moved_edge >= 0)
    kiln_wire_redirect((KilnSubject){stage, wire.source}, path, wire.target, wire.action, &error);
  if (error != NULL)
    kiln_session_notice(self->session, "%s", error->message);
  else
    kiln_wiring_pane_choose(self, wire.source, kiln_path_get_name(path), FALSE);
}

static void click(KilnWiringPane *self, KilnGraphPart part)
{
  if (part.kind == KILN_PART_EDGE) {
    const KilnWire *wire = &kiln_wire_graph_get_edge(self->graph, part.index)->wire;
    kiln_wiring_pane_choose(self, wire->source, wire->name, FALSE);
  } else if (part.kind != KILN_PART_NOTHING) {
    kiln_wiring_pane_choose(self, kiln_wire_graph_get_node(self->graph, part.index)->id, NULL, FALSE);
  } else {
    self->chosen_name = NULL;
  }
}

static void drop_node(KilnWiringPane *self)
{
  kiln_wiring_pane_settle(self);
  kiln_wiring_remember_places(self);
}

static void on_drag_end(KilnWiringPane *self)
{
  KilnGraphPart start = self->dragged, end = self->hovered;
  KilnGraphDrag drag = self->drag;
  self->drag = KILN_GRAPH_DRAG_NONE;
  if (drag != KILN_GRAPH_DRAG_NONE && !self->has_moved)
    click(self, self->moved_edge >= 0 ? (KilnGraphPart){KILN_PART_EDGE, (guint)self->moved_edge} : start);
  else if (drag == KILN_GRAPH_DRAG_NODE)
    drop_node(self);
  else if (drag == KILN_GRAPH_DRAG_WIRE && end.kind == KILN_PART_PORT && end.side != start.side)
    connect_ports(self, start.side == KILN_SIDE_MESSAGES ? start : end,
                  start.side == KILN_SIDE_MESSAGES ? end : start);
  else if (drag == KILN_GRAPH_DRAG_WIRE && self->moved_edge >= 0 && end.kind == KILN_PART_NOTHING)
    kiln_wiring_remove_edge(self, (guint)self->moved_edge);
  kiln_wiring_pane_refresh(self);
}

static void on_pressed(KilnWiringPane *self, int n_presses)
{
  if (n_presses == 2 && self->hovered.kind == KILN_PART_NODE)
    gtk_widget_activate_action(GTK_WIDGET(self), "project.frame", NULL);
}

static gboolean on_scroll(KilnWiringPane *self, double right, double down,
                          GtkEventControllerScroll *controller)
{
  kiln_wiring_zoom(self, kiln_scroll_get_notches(controller, down), self->pointer);
  return TRUE;
}

static gboolean on_tooltip(KilnWiringPane *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  KilnGraphPart part = self->hovered;
  if (by_keyboard || part.kind != KILN_PART_PORT || self->drag != KILN_GRAPH_DRAG_NONE)
    return FALSE;
  const KilnGraphPort *port =
      kiln_graph_node_get_port_info(kiln_wire_graph_get_node(self->graph, part.index), part.side, part.port);
  const char *help = port->is_unknown ? _("None of its components says that it has this") : port->help;
  g_autofree char *text = g_strjoin("\n",
                                    part.side == KILN_SIDE_MESSAGES ? _("Drag this message to an action")
                                                                    : _("Drag a message to this action"),
                                    help, NULL);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

void kiln_wiring_attach_pointer(KilnWiringPane *self)
{
  GtkGesture *drag = gtk_gesture_drag_new(), *clicks = gtk_gesture_click_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(clicks, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(self->canvas, "query-tooltip", G_CALLBACK(on_tooltip), self);
  GtkEventController *controllers[] = {GTK_EVENT_CONTROLLER(drag), GTK_EVENT_CONTROLLER(clicks), motion,
                                       scroll};
  for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++)
    gtk_widget_add_controller(self->canvas, controllers[i]);
}
