/* What the parts of the wiring pane share. */
#pragma once
#include "editor/entity/wire-graph.h"
#include "editor/graph/geometry.h"
#include "editor/ui/entity/wiring-pane.h"

typedef enum {
  KILN_PART_NOTHING,
  KILN_PART_NODE,
  KILN_PART_PORT,
  KILN_PART_EDGE
} KilnPartKind;

/* Something in the graph as it is now. */
typedef struct {
  KilnPartKind kind;
  guint index; /* Of the node or the edge. */
  KilnSide side;
  guint port;
} KilnGraphPart;

typedef enum {
  KILN_GRAPH_DRAG_NONE,
  KILN_GRAPH_DRAG_PAN,
  KILN_GRAPH_DRAG_NODE,
  KILN_GRAPH_DRAG_WIRE /* From a port. */
} KilnGraphDrag;

struct _KilnWiringPane {
  GtkBox parent;
  KilnSession *session;
  KilnInspector *inspector;
  GtkWidget *canvas, *empty_text, *remark, *adder;

  KilnWireGraph *graph;
  guint stage_serial, history_revision, selection_revision;
  GArray *kept;       /* KilnEntityId: shown though they may have no connection. */
  GHashTable *places; /* An id to the vec2s at which its node stays, once the user has worked in the graph. */

  KilnGraphView view;
  gboolean keeps_all_in_view; /* Until the user pans or zooms. */

  KilnEntityId chosen_source; /* With the next, the selected connection. */
  const char *chosen_name;    /* Interned, or NULL for none. */
  vec2s pointer;              /* In the canvas. */
  KilnGraphPart hovered;

  KilnGraphDrag drag;
  KilnGraphPart dragged;
  vec2s drag_start; /* The origin, or the node's place. */
  int moved_edge;   /* The edge whose end has been picked up, or -1. */
  gboolean has_moved, is_creeping, was_lit;

  int split_before, split_grown; /* Positions of the pane's divider, around making room for the graph. */
};

/* wiring-pane.c */
void kiln_wiring_pane_refresh(KilnWiringPane *self);
void kiln_wiring_pane_fit(KilnWiringPane *self);

/* NULL while there is no map, or it cannot be edited. */
KilnStage *kiln_wiring_pane_get_stage(KilnWiringPane *self);

/* Has every node stay where it is, and stay shown. */
void kiln_wiring_pane_settle(KilnWiringPane *self);

/* Selects the entity in the map, and shows its connection `name`, unless that is NULL, in the inspector. */
void kiln_wiring_pane_choose(KilnWiringPane *self, KilnEntityId id, const char *name, gboolean takes_focus);

/* -1 for none. */
int kiln_wiring_pane_find_chosen(KilnWiringPane *self);

/* wiring-memory.c */
void kiln_wiring_remember_places(KilnWiringPane *self);
void kiln_wiring_recall_places(KilnWiringPane *self);

/* wiring-geometry.c. Places are in the graph, unless they say otherwise. */
KilnBezier kiln_curve_between(vec2s message, vec2s action);
KilnBezier kiln_wiring_get_curve(const KilnWireGraph *graph, guint index);

/* The node under the pointer shows all its ports. */
gboolean kiln_wiring_is_unfolded(KilnWiringPane *self, guint node);
KilnGraphPart kiln_wiring_find_part(KilnWiringPane *self, vec2s place);

/* wiring-drawing.c */
void kiln_wiring_draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);

/* The glow of a connection that has just fired, or 0. `progress` may be NULL. */
float kiln_wiring_get_glow(KilnWiringPane *self, const KilnWire *wire, float *progress);

/* wiring-pointer.c and wiring-keys.c */
void kiln_wiring_attach_pointer(KilnWiringPane *self);
void kiln_wiring_attach_keys(KilnWiringPane *self);
void kiln_wiring_zoom(KilnWiringPane *self, float notches, vec2s in_canvas);
void kiln_wiring_remove_edge(KilnWiringPane *self, guint edge);
