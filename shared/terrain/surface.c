#include "shared/terrain/surface.h"

static int sample(const KilnTerrain *terrain, int x, int z)
{
  x = CLAMP(x, 0, terrain->shape.tiles_x);
  z = CLAMP(z, 0, terrain->shape.tiles_z);
  return terrain->heights[z * (terrain->shape.tiles_x + 1) + x];
}

static double to_metres(const KilnTerrain *terrain, double value)
{
  return terrain->shape.min_height + value * terrain->shape.height_step;
}

double kiln_terrain_vertex_height(const KilnTerrain *terrain, int x, int z)
{
  return to_metres(terrain, sample(terrain, x, z));
}

vec3s kiln_terrain_vertex_position(const KilnTerrain *terrain, int x, int z)
{
  float size = terrain->shape.tile_size;
  return kiln_vec3((float)x * size, (float)kiln_terrain_vertex_height(terrain, x, z), (float)z * size);
}

vec3s kiln_terrain_vertex_normal(const KilnTerrain *terrain, int x, int z)
{
  double west = (sample(terrain, x - 1, z) - sample(terrain, x + 1, z)) * terrain->shape.height_step;
  double south = (sample(terrain, x, z - 1) - sample(terrain, x, z + 1)) * terrain->shape.height_step;
  return glms_vec3_normalize(kiln_vec3((float)west, 2 * terrain->shape.tile_size, (float)south));
}

/* The fold follows the higher diagonal. */
static gboolean folds_from_east_to_north(const KilnTerrain *terrain, int x, int z)
{
  return sample(terrain, x, z) + sample(terrain, x + 1, z + 1) <
         sample(terrain, x, z + 1) + sample(terrain, x + 1, z);
}

const guint8 *kiln_terrain_tile_corners(const KilnTerrain *terrain, int x, int z)
{
  static const guint8 east_to_north[] = {0, 1, 2, 1, 3, 2}, origin_to_far[] = {0, 1, 3, 0, 3, 2};
  return folds_from_east_to_north(terrain, x, z) ? east_to_north : origin_to_far;
}

double kiln_terrain_height_at(const KilnTerrain *terrain, double x, double z)
{
  const KilnTerrainShape *shape = &terrain->shape;
  double grid_x = fmin(fmax(x / shape->tile_size, 0), shape->tiles_x);
  double grid_z = fmin(fmax(z / shape->tile_size, 0), shape->tiles_z);
  int tile_x = MIN((int)grid_x, shape->tiles_x - 1), tile_z = MIN((int)grid_z, shape->tiles_z - 1);
  double u = grid_x - tile_x, v = grid_z - tile_z;

  double origin = sample(terrain, tile_x, tile_z), east = sample(terrain, tile_x + 1, tile_z);
  double north = sample(terrain, tile_x, tile_z + 1), far = sample(terrain, tile_x + 1, tile_z + 1);
  if (folds_from_east_to_north(terrain, tile_x, tile_z)) {
    if (u + v <= 1)
      return to_metres(terrain, origin + (east - origin) * u + (north - origin) * v);
    return to_metres(terrain, far + (north - far) * (1 - u) + (east - far) * (1 - v));
  }
  if (u >= v)
    return to_metres(terrain, origin + (east - origin) * u + (far - east) * v);
  return to_metres(terrain, origin + (far - north) * u + (north - origin) * v);
}

vec3s kiln_terrain_normal_at(const KilnTerrain *terrain, float x, float z)
{
  float reach = terrain->shape.tile_size / 2;
  double west = kiln_terrain_height_at(terrain, x - reach, z) - kiln_terrain_height_at(terrain, x + reach, z);
  double south =
      kiln_terrain_height_at(terrain, x, z - reach) - kiln_terrain_height_at(terrain, x, z + reach);
  return glms_vec3_normalize(kiln_vec3((float)west, 2 * reach, (float)south));
}

KilnBox kiln_terrain_chunk_bounds(const KilnTerrain *terrain, int chunk)
{
  int x = chunk % terrain->chunks_x * KILN_CHUNK_TILES, z = chunk / terrain->chunks_x * KILN_CHUNK_TILES;
  KilnBox box = {
      kiln_terrain_vertex_position(terrain, x, z),
      kiln_terrain_vertex_position(terrain, MIN(x + KILN_CHUNK_TILES, terrain->shape.tiles_x),
                                   MIN(z + KILN_CHUNK_TILES, terrain->shape.tiles_z)),
  };
  box.min.y = (float)to_metres(terrain, terrain->chunks[chunk].lowest);
  box.max.y = (float)to_metres(terrain, terrain->chunks[chunk].highest);
  return box;
}

KilnBox kiln_terrain_bounds(const KilnTerrain *terrain)
{
  KilnBox box = {kiln_terrain_vertex_position(terrain, 0, 0),
                 kiln_terrain_vertex_position(terrain, terrain->shape.tiles_x, terrain->shape.tiles_z)};
  box.min.y = (float)to_metres(terrain, terrain->lowest);
  box.max.y = (float)to_metres(terrain, terrain->highest);
  return box;
}

static gboolean is_underground(const KilnTerrain *terrain, vec3s point)
{
  return point.y <= kiln_terrain_height_at(terrain, point.x, point.z);
}

gboolean kiln_terrain_cast_ray(const KilnTerrain *terrain, KilnRay ray, vec3s *hit)
{
  enum {
    BISECTIONS = 20
  };
  KilnBox box = kiln_terrain_bounds(terrain);
  box.min.y -= 1;
  box.max.y += 1;
  float enter, leave;
  if (!kiln_ray_hits_box(ray, box, &enter, &leave))
    return FALSE;

  float step = terrain->shape.tile_size / 4;
  int n_steps = (int)ceilf((leave - enter) / step);
  for (int i = 1; i <= n_steps; i++) {
    float below = enter + (float)i * step, above = below - step;
    if (!is_underground(terrain, kiln_ray_at(ray, below)))
      continue;

    for (int n = 0; n < BISECTIONS; n++) {
      float middle = (above + below) / 2;
      if (is_underground(terrain, kiln_ray_at(ray, middle)))
        below = middle;
      else
        above = middle;
    }
    *hit = kiln_ray_at(ray, below);
    hit->y = (float)kiln_terrain_height_at(terrain, hit->x, hit->z);
    return TRUE;
  }
  return FALSE;
}
