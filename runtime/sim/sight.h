/* What each player sees now and has seen before, on a grid. Hills and walls hide nothing. */
#pragma once
#include "runtime/base/stream.h"
#include "runtime/sim/output.h"

typedef struct KilnSight KilnSight;

/* A disc of cells that a player sees. All zeroes sees nothing. */
typedef struct {
  int player, column, row, radius;
} KilnEye;

KilnSight *kiln_sight_new(KilnPoint map_size, double cell_size);
void kiln_sight_free(KilnSight *sight);

/* Nature, player 0, has no eyes. */
KilnEye kiln_sight_make_eye(const KilnSight *sight, int player, KilnPoint at, double range);
void kiln_sight_replace_eye(KilnSight *sight, KilnEye old_eye, KilnEye new_eye);

KilnSighting kiln_sight_get(const KilnSight *sight, int player, KilnPoint at);

/* Changes when the player's fog does. */
guint64 kiln_sight_get_revision(const KilnSight *sight, int player);

/* The caller owns the cells. */
KilnFog kiln_sight_dup_fog(const KilnSight *sight, int player);

/* Only what has been explored is state; what is visible follows from the eyes. */
void kiln_sight_stream(KilnSight *sight, KilnStream *stream);
