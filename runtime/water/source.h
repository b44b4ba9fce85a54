/* What a lake or a river is made from. Where its water then lies depends on the ground; see waters.h. */
#pragma once
#include "runtime/base/vectors.h"
#include "shared/base/limits.h"

typedef struct {
  KilnPoint at; /* On the map. */
  double width;
} KilnRiverPoint;

typedef struct {
  double colour[3];
  double murkiness, waviness; /* As in KilnEnvironment. */
} KilnWaterLook;

/* It has no padding and no pointers, so two can be compared as bytes. */
typedef struct {
  guint32 id; /* Of its entity. */
  gboolean is_river;
  KilnWaterLook look;

  double level, freeboard, radius; /* Of a lake; metres. */
  double depth, speed;             /* Of a river; metres, and metres a second. */

  guint64 n_points; /* A lake has one. */
  KilnRiverPoint points[KILN_MAX_RIVER_POINTS + 1];
} KilnWaterSource;
