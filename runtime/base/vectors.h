/* The simulation's geometry: metres, in doubles, with only the operations that IEEE 754 fixes. */
#pragma once
#include <glib.h>
#include <math.h>

/* On the map: east and north. */
typedef struct {
  double x, z;
} KilnPoint;

typedef struct {
  double x, y, z;
} KilnVector;

/* The sine and cosine of a yaw. */
typedef struct {
  double sin, cos;
} KilnTurn;

static inline KilnPoint kiln_point_add(KilnPoint a, KilnPoint b)
{
  return (KilnPoint){a.x + b.x, a.z + b.z};
}

static inline KilnPoint kiln_point_sub(KilnPoint a, KilnPoint b)
{
  return (KilnPoint){a.x - b.x, a.z - b.z};
}

static inline KilnPoint kiln_point_scale(KilnPoint a, double factor)
{
  return (KilnPoint){a.x * factor, a.z * factor};
}

static inline double kiln_point_dot(KilnPoint a, KilnPoint b)
{
  return a.x * b.x + a.z * b.z;
}

static inline double kiln_point_length(KilnPoint a)
{
  return sqrt(kiln_point_dot(a, a));
}

static inline double kiln_point_distance(KilnPoint a, KilnPoint b)
{
  return kiln_point_length(kiln_point_sub(a, b));
}

static inline gboolean kiln_point_equal(KilnPoint a, KilnPoint b)
{
  return a.x == b.x && a.z == b.z;
}

/* From an entity's own axes (+X to its right, +Z ahead) to the map's, and back. */
static inline KilnPoint kiln_point_turn(KilnPoint a, KilnTurn turn)
{
  return (KilnPoint){a.x * turn.cos + a.z * turn.sin, a.z * turn.cos - a.x * turn.sin};
}

static inline KilnPoint kiln_point_unturn(KilnPoint a, KilnTurn turn)
{
  return kiln_point_turn(a, (KilnTurn){-turn.sin, turn.cos});
}

static inline KilnVector kiln_vector_add(KilnVector a, KilnVector b)
{
  return (KilnVector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline KilnVector kiln_vector_sub(KilnVector a, KilnVector b)
{
  return (KilnVector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline KilnVector kiln_vector_scale(KilnVector a, double factor)
{
  return (KilnVector){a.x * factor, a.y * factor, a.z * factor};
}

static inline double kiln_vector_dot(KilnVector a, KilnVector b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline KilnVector kiln_vector_cross(KilnVector a, KilnVector b)
{
  return (KilnVector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double kiln_vector_length(KilnVector a)
{
  return sqrt(kiln_vector_dot(a, a));
}

static inline KilnPoint kiln_vector_flatten(KilnVector a)
{
  return (KilnPoint){a.x, a.z};
}
