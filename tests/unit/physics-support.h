/* What the tests of sweeps, shapes and the controller share. */
#pragma once
#include "runtime/base/exact.h"
#include "runtime/physics/ground.h"
#include "shared/terrain/surface.h"
#include "tests/unit/tests.h"

#define assert_near(actual, expected, tolerance) g_assert_cmpfloat_with_epsilon(actual, expected, tolerance)

static const KilnTurn unturned = {0, 1};

static inline double pick(guint64 *random, double low, double high)
{
  return low + (high - low) * kiln_exact_random(random);
}

static inline KilnVector pick_near(guint64 *random, KilnVector centre, double reach)
{
  centre.x += pick(random, -reach, reach);
  centre.y += pick(random, -reach, reach);
  centre.z += pick(random, -reach, reach);
  return centre;
}

static inline double get_distance(KilnVector a, KilnVector b)
{
  return kiln_vector_length(kiln_vector_sub(a, b));
}

static inline KilnVector get_centre(const KilnSweep *sweep, double share)
{
  return kiln_vector_add(sweep->from, kiln_vector_scale(kiln_vector_sub(sweep->to, sweep->from), share));
}

/* Level at height 0, with tiles of a metre and heights in 1,024ths of one. */
static inline KilnTerrain *new_terrain(int tiles)
{
  return kiln_terrain_new((KilnTerrainShape){tiles, tiles, 1, 0, 1.0 / 1024, 1});
}

static inline void set_height(KilnTerrain *terrain, int x, int z, double metres)
{
  guint16 sample = (guint16)(metres * 1024);
  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, (KilnRect){x, z, 1, 1}, &sample);
}

static inline void roughen(KilnTerrain *terrain, guint64 *random, double height)
{
  for (int z = 0; z <= terrain->shape.tiles_z; z++)
    for (int x = 0; x <= terrain->shape.tiles_x; x++)
      set_height(terrain, x, z, pick(random, 0, height) + x * height / 20);
}

static inline void collect(const KilnTriangle *triangle, gpointer triangles)
{
  g_array_append_vals(triangles, triangle, 1);
}

static inline double measure_solid(gconstpointer data, KilnVector point)
{
  const KilnSolid *solid = data;
  KilnVector offset = kiln_vector_sub(point, solid->base);
  KilnPoint own = kiln_point_unturn(kiln_vector_flatten(offset), solid->turn);
  double beside = solid->kind == KILN_SOLID_CYLINDER ? fmax(kiln_point_length(own) - solid->radius, 0)
                                                     : hypot(fmax(fabs(own.x) - solid->half_width, 0),
                                                             fmax(fabs(own.z) - solid->half_depth, 0));
  return hypot(beside, fmax(fmax(-offset.y, offset.y - solid->height), 0));
}
