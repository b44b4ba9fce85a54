/* A map's connections as a graph: a node for each entity, with its actions down the left and its messages
 * down the right. Places are in pixels at a zoom of 1. Strings are interned, so a graph outlasts edits. */
#pragma once
#include "editor/entity/wires.h"

enum {
  KILN_NODE_WIDTH = 190,
  KILN_NODE_HEADER = 26,
  KILN_NODE_ROW = 19,
  KILN_NODE_FOOT = 5
};

typedef enum {
  KILN_SIDE_ACTIONS,
  KILN_SIDE_MESSAGES,
  KILN_N_SIDES
} KilnSide;

typedef struct {
  const char *name, *help;
  gboolean is_used;
  gboolean is_unknown; /* A connection names it, but no component does. */
} KilnGraphPort;

typedef struct {
  KilnEntityId id; /* 0 for a target that the map lacks. */
  const char *title;
  GArray *ports[KILN_N_SIDES]; /* KilnGraphPort. */
  guint n_rows, n_folded_rows; /* Folded, it shows the ports that are used and a few more. */
  vec2s place;                 /* Of its top left corner. */
} KilnGraphNode;

typedef struct {
  KilnWire wire;
  guint from, to;        /* Nodes. */
  guint message, action; /* Their ports. */
} KilnGraphEdge;

typedef struct {
  GArray *nodes, *edges;
  guint n_left_out; /* Connections beyond what a graph can usefully show. */
} KilnWireGraph;

/* Has the connected entities, and also the `wanted` ones (KilnEntityId), whose connections come first. One
 * that a template makes from an entity to itself is shown only for those. It is not yet laid out. */
KilnWireGraph *kiln_wire_graph_new(KilnToolbox *toolbox, const GArray *wanted);
void kiln_wire_graph_free(KilnWireGraph *graph);

/* Messages flow from left to right, and separate circuits fill lines up to `width`. */
void kiln_wire_graph_lay_out(KilnWireGraph *graph, float width);

float kiln_graph_node_get_height(const KilnGraphNode *node, gboolean is_unfolded);
vec2s kiln_graph_node_get_port(const KilnGraphNode *node, KilnSide side, guint port);

static inline KilnGraphNode *kiln_wire_graph_get_node(const KilnWireGraph *graph, guint index)
{
  return &g_array_index(graph->nodes, KilnGraphNode, index);
}

static inline const KilnGraphEdge *kiln_wire_graph_get_edge(const KilnWireGraph *graph, guint index)
{
  return &g_array_index(graph->edges, KilnGraphEdge, index);
}

static inline KilnGraphPort *kiln_graph_node_get_port_info(const KilnGraphNode *node, KilnSide side,
                                                           guint port)
{
  return &g_array_index(node->ports[side], KilnGraphPort, port);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnWireGraph, kiln_wire_graph_free)
