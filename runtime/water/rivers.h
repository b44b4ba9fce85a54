/* The course of a river: a smooth curve through its points. */
#pragma once
#include "runtime/water/source.h"
#include "shared/terrain/terrain.h"

typedef struct {
  KilnPoint at;
  KilnPoint heading; /* Downstream, of length 1. */
  double width;
  int leg; /* The number of the point upstream of it. */
} KilnRiverStation;

/* KilnRiverStation elements from the spring to the mouth, a tile or more apart. Empty for a river of no
 * length. */
GArray *kiln_river_trace(const KilnWaterSource *river, const KilnTerrain *terrain);

/* A vertex of the terrain, as seen from the stretch between two stations. */
typedef struct {
  int x, z;
  guint station; /* The upstream one. */
  double along;  /* From 0 at that to 1 at the next. */
  double offset; /* 0 in the middle, and 1 at the banks. */
} KilnRiverside;

/* Visits the vertices of every tile within `reach` (an offset) of each stretch; so most of them several
 * times. */
void kiln_river_visit(const GArray *stations, const KilnTerrain *terrain, double reach,
                      void (*visit)(const KilnRiverside *place, gpointer data), gpointer data);
