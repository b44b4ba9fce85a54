/* The surface of the water over one chunk of terrain. It covers little that is dry, with few triangles. */
#pragma once
#include "runtime/water/waters.h"

typedef struct {
  vec3s position;
  vec2s flow;       /* Metres a second. */
  guint8 colour[3]; /* These are the look of inland water, and this is how much of that it has. */
  guint8 inlandness;
  guint8 murkiness, waviness, rapids, unused;
} KilnWaterMeshVertex;

/* Level water, which can be a mirror. */
typedef struct {
  KilnBox bounds; /* Of no height. */
  float area;     /* Square metres of those bounds that are wet. */
} KilnPool;

/* For each vertex of the terrain. Both are metres, and negative on land. */
typedef struct {
  float depth, to_shore;
} KilnSounding;

typedef struct {
  guint64 serial;   /* No two patches share one. */
  KilnRect corners; /* The chunk's vertices. */
  GArray *sea,
      *inland; /* KilnWaterMeshVertex, three a triangle. The second has any sea beside inland water. */
  GArray *pools;
  KilnSounding *soundings; /* NULL if there are no triangles. */
  KilnBox bounds;
} KilnWaterPatch;

KilnWaterPatch *kiln_water_patch_new(const KilnTerrain *terrain, KilnWaters *waters, int chunk);
void kiln_water_patch_free(KilnWaterPatch *patch);
