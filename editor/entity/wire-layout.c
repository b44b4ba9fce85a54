/* Lays each circuit of a graph out in columns, by how many connections lead up to a node. */
#include "editor/entity/wire-graph.h"

#include "editor/graph/ranks.h"

#define COLUMN_GAP 130.0f
#define NODE_GAP 14.0f
#define CIRCUIT_GAP 44.0f

typedef struct {
  guint node;
  guint circuit; /* The lowest-numbered node that it is connected with. */
  guint column;
  float ideal_y; /* Level with the messages that reach it. */
} Slot;

static void find_circuits(const KilnWireGraph *graph, Slot *slots)
{
  for (gboolean has_changed = TRUE; has_changed;) {
    has_changed = FALSE;
    for (guint i = 0; i < graph->edges->len; i++) {
      const KilnGraphEdge *edge = kiln_wire_graph_get_edge(graph, i);
      guint *from = &slots[edge->from].circuit, *to = &slots[edge->to].circuit;
      has_changed |= *from != *to;
      *from = *to = MIN(*from, *to);
    }
  }
}

static void find_columns(const KilnWireGraph *graph, Slot *slots)
{
  g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(KilnArc));
  for (guint i = 0; i < graph->edges->len; i++) {
    KilnArc arc = {kiln_wire_graph_get_edge(graph, i)->from, kiln_wire_graph_get_edge(graph, i)->to};
    g_array_append_val(arcs, arc);
  }
  g_autofree guint *ranks = kiln_ranks_new(graph->nodes->len, arcs);
  for (guint node = 0; node < graph->nodes->len; node++)
    slots[node].column = ranks[node];
}

static float find_ideal_y(const KilnWireGraph *graph, const Slot *slots, guint node)
{
  float sum = 0;
  guint count = 0;
  for (guint i = 0; i < graph->edges->len; i++) {
    const KilnGraphEdge *edge = kiln_wire_graph_get_edge(graph, i);
    if (edge->to != node || slots[edge->from].column >= slots[node].column)
      continue;
    sum += kiln_wire_graph_get_node(graph, edge->from)->place.y + (float)edge->message * KILN_NODE_ROW;
    count++;
  }
  return count > 0 ? sum / (float)count : 0;
}

static int compare_ideals(gconstpointer first, gconstpointer second)
{
  float a = ((const Slot *)first)->ideal_y, b = ((const Slot *)second)->ideal_y;
  return (a > b) - (a < b);
}

/* With its corner at 0, 0. Returns its size. */
static vec2s lay_out_circuit(KilnWireGraph *graph, Slot *slots, guint circuit)
{
  vec2s size = {0};
  for (guint column = 0;; column++) {
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(Slot));
    for (guint node = circuit; node < graph->nodes->len; node++) {
      if (slots[node].circuit != circuit || slots[node].column != column)
        continue;
      slots[node].ideal_y = find_ideal_y(graph, slots, node);
      g_array_append_val(members, slots[node]);
    }
    if (members->len == 0)
      return size;

    g_array_sort(members, compare_ideals);
    vec2s next = {{(float)column * (KILN_NODE_WIDTH + COLUMN_GAP), 0}};
    for (guint i = 0; i < members->len; i++) {
      KilnGraphNode *node = kiln_wire_graph_get_node(graph, g_array_index(members, Slot, i).node);
      node->place = next;
      next.y += kiln_graph_node_get_height(node, FALSE) + NODE_GAP;
    }
    size = (vec2s){{next.x + KILN_NODE_WIDTH, fmaxf(size.y, next.y - NODE_GAP)}};
  }
}

void kiln_wire_graph_lay_out(KilnWireGraph *graph, float width)
{
  g_autofree Slot *slots = g_new(Slot, graph->nodes->len);
  for (guint node = 0; node < graph->nodes->len; node++)
    slots[node] = (Slot){node, node};
  if (slots == NULL)
    return;
  find_circuits(graph, slots);
  find_columns(graph, slots);

  vec2s corner = {0};
  float line_height = 0;
  for (guint circuit = 0; circuit < graph->nodes->len; circuit++) {
    if (slots[circuit].circuit != circuit)
      continue;
    vec2s size = lay_out_circuit(graph, slots, circuit);
    if (corner.x > 0 && corner.x + size.x > width) {
      corner = (vec2s){{0, corner.y + line_height + CIRCUIT_GAP}};
      line_height = 0;
    }
    for (guint node = circuit; node < graph->nodes->len; node++)
      if (slots[node].circuit == circuit)
        kiln_wire_graph_get_node(graph, node)->place =
            glms_vec2_add(kiln_wire_graph_get_node(graph, node)->place, corner);
    corner.x += size.x + 2 * CIRCUIT_GAP;
    line_height = fmaxf(line_height, size.y);
  }
}
