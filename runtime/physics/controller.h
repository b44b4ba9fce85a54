/* Moves an upright figure over terrain and solids: it climbs steps, slides along walls and falls. */
#pragma once
#include "runtime/physics/solid.h"

typedef struct {
  double radius, height;
  double step_height; /* It walks up, and stays on the ground down, this much. */
  double max_slope;   /* Rise over run. Anything steeper is a wall. */
  double gravity;     /* Metres a second, each second. */
} KilnFigure;

/* All that carries over from one move to the next. */
typedef struct {
  KilnVector feet;
  double rise_speed; /* Metres a second. Set it above 0 to jump. */
  gboolean is_grounded;
} KilnStance;

typedef struct {
  const KilnTerrain *terrain;
  const KilnSolid *solids; /* Those within reach of this move, in a repeatable order. */
  guint n_solids;
} KilnSurroundings;

/* `velocity` is what it tries for, in metres a second. It passes through nothing at any speed, stays on the
 * map, and does not creep when it stands still. */
void kiln_figure_move(const KilnFigure *figure, const KilnSurroundings *surroundings, KilnPoint velocity,
                      double seconds, KilnStance *stance);
