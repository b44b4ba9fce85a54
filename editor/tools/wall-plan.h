/* Where the pieces and posts of a wall go. */
#pragma once
#include "editor/tools/course.h"
#include "editor/tools/traits.h"

typedef struct {
  const char *piece, *post; /* Interned templates. `post` may be NULL. */
  gboolean has_post_at_every_joint;
  double length; /* Of a piece in metres, or 0 to measure it. */
  int player;    /* Owns the parts that can be owned. Negative for whoever usually does. */
} KilnWallStyle;

/* A piece or a post, as it lies in a wall. */
typedef struct {
  double length, thickness, height;
  gboolean runs_ahead; /* Its length is along its own Z, and not its X. */
  gboolean stretches;  /* It leans with the ground, as a fence does, and is scaled to meet its neighbours. */
} KilnWallSize;

/* From its WallPiece, its footprint or else its model, which this waits for. The length is 0 for a template
 * that is missing or has no size. */
KilnWallSize kiln_wall_measure(KilnStage *stage, const char *template_name);

typedef struct {
  KilnPoint at;
  double heading; /* The yaw of the way that the wall runs. */
  gboolean is_post;
  double scale; /* On level ground. */
} KilnWallPart;

/* KilnWallPart elements. Where a whole number of pieces does not fit, they stretch or overlap a little. */
GArray *kiln_wall_plan(const KilnSpline *spline, const KilnWallStyle *style, KilnWallSize piece,
                       KilnWallSize post);
