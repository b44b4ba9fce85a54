/* The shape of the handles that move, turn and scale. They keep their size on screen. */
#pragma once
#include "editor/tools/sketch.h"
#include "editor/tools/transform.h"

typedef enum {
  KILN_GIZMO_MOVE,
  KILN_GIZMO_ROTATE,
  KILN_GIZMO_SCALE
} KilnGizmoMode;

typedef enum {
  KILN_HANDLE_NONE,
  KILN_HANDLE_PLANE,
  KILN_HANDLE_X,
  KILN_HANDLE_Y,
  KILN_HANDLE_Z,
  KILN_HANDLE_YAW, /* These three are in the order of KilnAngle. */
  KILN_HANDLE_PITCH,
  KILN_HANDLE_ROLL,
  KILN_HANDLE_SCALE,
  KILN_N_HANDLES
} KilnHandle;

extern const char *const kiln_handle_names[KILN_N_HANDLES];

typedef struct {
  KilnGizmoMode mode;
  vec3s centre;
  KilnPlacement anchor; /* The rings follow its angles. Its strings are not to be read. */
  gboolean is_local;    /* The arrows follow its facing. */
} KilnGizmo;

/* The direction of an arrow, or the axis of a ring. */
vec3s kiln_gizmo_get_axis(const KilnGizmo *gizmo, KilnHandle handle);

KilnHandle kiln_gizmo_find_handle(const KilnGizmo *gizmo, const KilnView *view, vec2s pointer);

/* A point to grab a handle by. FALSE if it belongs to another mode, or is seen end on. */
gboolean kiln_gizmo_locate(const KilnGizmo *gizmo, const KilnView *view, KilnHandle handle, vec2s *on_screen);

/* While the lit handle is held, the others are left out. */
void kiln_gizmo_draw(const KilnGizmo *gizmo, KilnSketch sketch, KilnHandle lit, gboolean is_held);
