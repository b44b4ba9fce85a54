/* What dragging a gizmo's handle, or an entity itself, does to the selection. */
#pragma once
#include "editor/tools/gizmo.h"
#include "editor/tools/tool.h"

/* All zeroes is "nothing is held". */
typedef struct {
  KilnHandle handle;
  KilnGizmo gizmo;     /* As it was at the press. */
  GPtrArray *families; /* Gathered once the pointer moves. */
  gboolean is_about_heads;
  char *readout; /* The amount so far, or NULL. */
} KilnGizmoDrag;

void kiln_gizmo_drag_clear(KilnGizmoDrag *drag);

/* Brings the gesture's transaction up to the pointer. */
void kiln_gizmo_drag_update(KilnGizmoDrag *drag, KilnToolbox *toolbox);

/* A guide along the arrow that is held, or spokes to the press and to the pointer. */
void kiln_gizmo_drag_draw(const KilnGizmoDrag *drag, KilnToolbox *toolbox, KilnSketch sketch);
