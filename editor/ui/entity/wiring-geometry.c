/* Where things are in the wiring pane. */
#include "editor/ui/entity/wiring-private.h"

#define PORT_REACH 12.0f /* Pixels outside its node, as is the next from a connection. */
#define EDGE_REACH 7.0f

KilnBezier kiln_curve_between(vec2s message, vec2s action)
{
  float back = message.x - action.x;
  vec2s out = {{back > 0 ? 70 + back * 0.25f : fmaxf(-back / 2, 40), 0}};

  /* One that leads back passes under what lies between. */
  vec2s sag = {{0, back > 0 ? 110 : 0}};
  return (KilnBezier){{message, glms_vec2_add(glms_vec2_add(message, out), sag),
                       glms_vec2_add(glms_vec2_sub(action, out), sag), action}};
}

KilnBezier kiln_wiring_get_curve(const KilnWireGraph *graph, guint index)
{
  const KilnGraphEdge *edge = kiln_wire_graph_get_edge(graph, index);
  return kiln_curve_between(
      kiln_graph_node_get_port(kiln_wire_graph_get_node(graph, edge->from), KILN_SIDE_MESSAGES,
                               edge->message),
      kiln_graph_node_get_port(kiln_wire_graph_get_node(graph, edge->to), KILN_SIDE_ACTIONS, edge->action));
}

static gboolean is_of_node(KilnGraphPart part, guint node)
{
  return (part.kind == KILN_PART_NODE || part.kind == KILN_PART_PORT) && part.index == node;
}

gboolean kiln_wiring_is_unfolded(KilnWiringPane *self, guint node)
{
  return is_of_node(self->hovered, node) ||
         (self->drag == KILN_GRAPH_DRAG_WIRE && is_of_node(self->dragged, node));
}

/* A port takes its half of its row. */
static KilnGraphPart find_in_node(KilnWiringPane *self, guint index, vec2s place)
{
  const KilnGraphNode *node = kiln_wire_graph_get_node(self->graph, index);
  gboolean is_unfolded = kiln_wiring_is_unfolded(self, index);
  vec2s inside = glms_vec2_sub(place, node->place);
  if (inside.x < -PORT_REACH || inside.x > KILN_NODE_WIDTH + PORT_REACH || inside.y < 0 ||
      inside.y > kiln_graph_node_get_height(node, is_unfolded))
    return (KilnGraphPart){0};

  KilnSide side = inside.x < KILN_NODE_WIDTH / 2.0f ? KILN_SIDE_ACTIONS : KILN_SIDE_MESSAGES;
  float row = (inside.y - KILN_NODE_HEADER) / KILN_NODE_ROW - 0.1f;
  guint n_shown = MIN(node->ports[side]->len, is_unfolded ? node->n_rows : node->n_folded_rows);
  if (row >= 0 && (guint)row < n_shown)
    return (KilnGraphPart){KILN_PART_PORT, index, side, (guint)row};
  return (KilnGraphPart){KILN_PART_NODE, index};
}

static KilnGraphPart find_edge(KilnWiringPane *self, vec2s place)
{
  KilnGraphPart part = {0};
  float nearest = EDGE_REACH / self->view.zoom;
  for (guint i = 0; i < self->graph->edges->len; i++) {
    float distance = kiln_bezier_get_distance(kiln_wiring_get_curve(self->graph, i), place);
    if (distance < nearest)
      part = (KilnGraphPart){KILN_PART_EDGE, i};
    nearest = fminf(nearest, distance);
  }
  return part;
}

/* An unfolded node lies over the others. */
KilnGraphPart kiln_wiring_find_part(KilnWiringPane *self, vec2s place)
{
  for (int round = 0; round < 2; round++) {
    for (guint i = self->graph->nodes->len; i > 0; i--) {
      KilnGraphPart part = find_in_node(self, i - 1, place);
      if (part.kind != KILN_PART_NOTHING && (round == 1 || kiln_wiring_is_unfolded(self, i - 1)))
        return part;
    }
  }
  return find_edge(self, place);
}
