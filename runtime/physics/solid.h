/* Things that rays, spheres and characters meet, and the tests against them. They know nothing of entities.
 */
#pragma once
#include "runtime/base/vectors.h"
#include "shared/terrain/terrain.h"

/* Triangles with an index for finding them. Both sides of each are solid. */
typedef struct KilnShape KilnShape;

typedef enum {
  KILN_SOLID_CYLINDER,
  KILN_SOLID_BOX,
  KILN_SOLID_MESH
} KilnSolidKind;

/* A solid that stands on `base`. Only a mesh can lean. */
typedef struct {
  KilnSolidKind kind;
  KilnVector base;
  KilnTurn turn;
  double radius;                 /* Of a cylinder. */
  double half_width, half_depth; /* Of a box. */
  double height;                 /* Of either. */
  const KilnShape *shape;        /* Of a mesh; borrowed. It lies where the renderer draws it. */
  double scale;                  /* Of a mesh; 0 stands for 1. */
  KilnTurn pitch, roll;          /* Of a mesh: nose up, and right side down. All zeroes is upright too. */
} KilnSolid;

/* A sphere that moves from `from` to `to`. With a radius of 0 it is a ray; standing still, an overlap test.
 */
typedef struct {
  KilnVector from, to;
  double radius;
} KilnSweep;

typedef struct {
  double share;      /* Of the way, from 0 to 1; 0 when it touches from the start. */
  KilnVector normal; /* Of length 1, away from what was met. */
} KilnContact;

/* How far the solid extends from its base across the map, however it is turned. */
double kiln_solid_get_reach(const KilnSolid *solid);

/* Each gives the first contact, or FALSE and leaves `contact` alone. Off the map there is no terrain. */
gboolean kiln_sweep_solid(const KilnSweep *sweep, const KilnSolid *solid, KilnContact *contact);
gboolean kiln_sweep_terrain(const KilnSweep *sweep, const KilnTerrain *terrain, KilnContact *contact);

/* From the world to the solid's own axes, with its base as the origin, and back. */
KilnVector kiln_solid_to_local(const KilnSolid *solid, KilnVector point);
KilnVector kiln_solid_to_world(const KilnSolid *solid, KilnVector point);

/* How far `point` is across the map from the side of a cylinder or box; below 0 inside. `away` gets the
 * direction in which that distance grows. */
double kiln_solid_measure_outline(const KilnSolid *solid, KilnPoint point, KilnPoint *away);
