#include "editor/entity/wire-graph.h"

#include "editor/tools/selection.h"

enum {
  MAX_EDGES = 400,
  LEAST_FOLDED_ROWS = 3
};

typedef struct {
  KilnWireGraph *graph;
  KilnStage *stage;
  GHashTable *numbers; /* An id to its node's number. */
  GHashTable *missing; /* The same for the name of a target that the map lacks. */
} Builder;

static void node_clear(gpointer data)
{
  for (KilnSide side = 0; side < KILN_N_SIDES; side++)
    g_array_unref(((KilnGraphNode *)data)->ports[side]);
}

/* Takes `ports`, which may be NULL. */
static GArray *copy_ports(GArray *ports)
{
  GArray *copies = g_array_new(FALSE, FALSE, sizeof(KilnGraphPort));
  for (guint i = 0; ports != NULL && i < ports->len; i++) {
    const KilnPort *port = &g_array_index(ports, KilnPort, i);
    gboolean has_help = port->signature != NULL && port->signature->help != NULL;
    KilnGraphPort copy = {g_intern_string(port->name),
                          g_intern_string(has_help ? _(port->signature->help) : port->component)};
    g_array_append_val(copies, copy);
  }
  g_clear_pointer(&ports, g_array_unref);
  return copies;
}

static guint ensure_node(Builder *builder, KilnEntityId id, const char *missing_name)
{
  GHashTable *numbers = id != 0 ? builder->numbers : builder->missing;
  gpointer key = id != 0 ? GUINT_TO_POINTER(id) : (gpointer)missing_name;
  if (g_hash_table_contains(numbers, key))
    return GPOINTER_TO_UINT(g_hash_table_lookup(numbers, key));

  KilnSubject subject = {builder->stage, id};
  KilnGraphNode node = {id,
                        missing_name,
                        {copy_ports(id != 0 ? kiln_subject_list_actions(subject) : NULL),
                         copy_ports(id != 0 ? kiln_subject_list_messages(subject) : NULL)}};
  if (id != 0) {
    KilnPlacement placement = kiln_stage_get_placement(builder->stage, id);
    g_autofree char *title = kiln_placement_dup_title(&placement);
    node.title = g_intern_string(title);
  }
  g_hash_table_insert(numbers, key, GUINT_TO_POINTER(builder->graph->nodes->len));
  g_array_append_val(builder->graph->nodes, node);
  return builder->graph->nodes->len - 1;
}

static guint use_port(KilnGraphNode *node, KilnSide side, const char *name)
{
  guint index = 0;
  while (index < node->ports[side]->len && kiln_graph_node_get_port_info(node, side, index)->name != name)
    index++;
  if (index == node->ports[side]->len)
    g_array_append_val(node->ports[side], ((KilnGraphPort){name, .is_unknown = TRUE}));
  kiln_graph_node_get_port_info(node, side, index)->is_used = TRUE;
  return index;
}

static void use_ports(KilnWireGraph *graph, KilnGraphEdge *edge)
{
  edge->message =
      use_port(kiln_wire_graph_get_node(graph, edge->from), KILN_SIDE_MESSAGES, edge->wire.message);
  edge->action = use_port(kiln_wire_graph_get_node(graph, edge->to), KILN_SIDE_ACTIONS, edge->wire.action);
}

static void add_edge(Builder *builder, const KilnWire *wire)
{
  KilnWireGraph *graph = builder->graph;
  if (graph->edges->len == MAX_EDGES) {
    graph->n_left_out++;
    return;
  }
  KilnGraphEdge edge = {*wire};
  edge.from = ensure_node(builder, wire->source, NULL);
  edge.to = ensure_node(builder, wire->target, wire->target_text);
  use_ports(graph, &edge);
  g_array_append_val(graph->edges, edge);
}

static int compare_use(gconstpointer first, gconstpointer second)
{
  return ((const KilnGraphPort *)second)->is_used - ((const KilnGraphPort *)first)->is_used;
}

/* The ports keep their order unless a used one would be folded away. */
static void fold(KilnGraphNode *node)
{
  node->n_rows = MAX(node->ports[KILN_SIDE_ACTIONS]->len, node->ports[KILN_SIDE_MESSAGES]->len);
  node->n_folded_rows = node->n_rows <= LEAST_FOLDED_ROWS + 1 ? node->n_rows : LEAST_FOLDED_ROWS;
  for (KilnSide side = 0; side < KILN_N_SIDES; side++) {
    guint n_used = 0, last_used = 0;
    for (guint i = 0; i < node->ports[side]->len; i++) {
      n_used += kiln_graph_node_get_port_info(node, side, i)->is_used;
      last_used = kiln_graph_node_get_port_info(node, side, i)->is_used ? i : last_used;
    }
    if (last_used >= node->n_folded_rows)
      g_array_sort(node->ports[side], compare_use);
    node->n_folded_rows = MAX(node->n_folded_rows, n_used);
  }
}

static gboolean is_among(const GArray *ids, KilnEntityId id)
{
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index(ids, KilnEntityId, i) == id)
      return TRUE;
  return FALSE;
}

static gboolean is_wanted(const KilnWire *wire, const GArray *wanted)
{
  return is_among(wanted, wire->source) || is_among(wanted, wire->target);
}

static gboolean is_routine(const KilnWire *wire)
{
  return wire->is_inherited && wire->source == wire->target;
}

/* They go in the map's order whatever is wanted, so that selecting does not rearrange the graph. */
static void add_edges(Builder *builder, const GArray *wires, const GArray *wanted)
{
  int room = MAX_EDGES;
  for (guint i = 0; i < wires->len; i++)
    room -= is_wanted(&g_array_index(wires, KilnWire, i), wanted);
  for (guint i = 0; i < wires->len; i++) {
    const KilnWire *wire = &g_array_index(wires, KilnWire, i);
    if (is_wanted(wire, wanted) || (!is_routine(wire) && room-- > 0))
      add_edge(builder, wire);
    else
      builder->graph->n_left_out += !is_routine(wire);
  }
}

KilnWireGraph *kiln_wire_graph_new(KilnToolbox *toolbox, const GArray *wanted)
{
  KilnWireGraph *graph = g_new(KilnWireGraph, 1);
  *graph = (KilnWireGraph){g_array_new(FALSE, FALSE, sizeof(KilnGraphNode)),
                           g_array_new(FALSE, FALSE, sizeof(KilnGraphEdge))};
  g_array_set_clear_func(graph->nodes, node_clear);
  if (toolbox == NULL)
    return graph;

  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) missing = g_hash_table_new(NULL, NULL);
  Builder builder = {graph, kiln_toolbox_get_stage(toolbox), numbers, missing};
  add_edges(&builder, kiln_wires_list(toolbox), wanted);
  for (guint i = 0; i < wanted->len; i++)
    if (kiln_stage_find(builder.stage, g_array_index(wanted, KilnEntityId, i)) != 0)
      ensure_node(&builder, g_array_index(wanted, KilnEntityId, i), NULL);

  for (guint i = 0; i < graph->nodes->len; i++)
    fold(kiln_wire_graph_get_node(graph, i));
  for (guint i = 0; i < graph->edges->len; i++)
    use_ports(graph, &g_array_index(graph->edges, KilnGraphEdge, i));
  return graph;
}

void kiln_wire_graph_free(KilnWireGraph *graph)
{
  if (graph == NULL)
    return;
  g_array_unref(graph->nodes);
  g_array_unref(graph->edges);
  g_free(graph);
}

float kiln_graph_node_get_height(const KilnGraphNode *node, gboolean is_unfolded)
{
  guint n_rows = is_unfolded ? node->n_rows : MIN(node->n_folded_rows + 1, node->n_rows);
  return (float)(KILN_NODE_HEADER + n_rows * KILN_NODE_ROW + KILN_NODE_FOOT);
}

vec2s kiln_graph_node_get_port(const KilnGraphNode *node, KilnSide side, guint port)
{
  return (vec2s){{node->place.x + (side == KILN_SIDE_MESSAGES ? KILN_NODE_WIDTH : 0),
                  node->place.y + KILN_NODE_HEADER + ((float)port + 0.6f) * KILN_NODE_ROW}};
}
