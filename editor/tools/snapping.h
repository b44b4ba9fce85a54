/* The options that Select and Place share. */
#pragma once
#include "editor/tools/tool.h"

extern const KilnOption kiln_snap, kiln_snap_grid, kiln_snap_angle, kiln_snap_scale, kiln_snap_ground,
    kiln_snap_slope;

/* The nearest multiple of one of the three steps, in metres, radians or times. While snapping is off, it only
 * drops digits that no pointer can mean. Control turns snapping on or off for as long as it is held. */
double kiln_snap_to(KilnToolbox *toolbox, const KilnOption *step, double value);

/* While snapping is on, the grid's lines on the ground, fading away from a place. */
void kiln_snap_draw_grid(KilnToolbox *toolbox, KilnDrawList *list, double x, double z);

/* In quarter turns clockwise. */
typedef enum {
  KILN_WAY_AWAY,
  KILN_WAY_RIGHT,
  KILN_WAY_NEARER,
  KILN_WAY_LEFT
} KilnWayInView;

/* Of the four directions of a grid that is turned by `yaw`, the one that looks most like `way`. */
KilnVector kiln_snap_find_way(KilnToolbox *toolbox, double yaw, KilnWayInView way);
