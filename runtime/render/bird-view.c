#include "runtime/render/bird-view.h"

#include "shared/terrain/surface.h"

static vec3s get_layer_colour(const KilnBirdView *view, guint layer)
{
  return layer < view->layer_colours->len ? g_array_index(view->layer_colours, vec3s, layer)
                                          : glms_vec3_zero();
}

static vec3s sample_paint(const KilnBirdView *view, float x, float z)
{
  const KilnTerrain *terrain = view->terrain;
  const KilnTerrainShape *shape = &terrain->shape;
  int density = shape->is_tiled ? 1 : shape->texels_per_tile;
  int column = MIN((int)(x / shape->tile_size * (float)density), shape->tiles_x * density - 1);
  int row = MIN((int)(z / shape->tile_size * (float)density), shape->tiles_z * density - 1);
  if (shape->is_tiled)
    return get_layer_colour(view, terrain->tiles[row * shape->tiles_x + column].layer);

  int side = KILN_CHUNK_TILES * density;
  const GArray *layers = terrain->chunks[row / side * terrain->chunks_x + column / side].layers;
  vec3s colour = get_layer_colour(view, 0);
  for (guint i = 0; layers != NULL && i < layers->len; i++) {
    const KilnChunkLayer *layer = &g_array_index(layers, KilnChunkLayer, i);
    float alpha = (float)layer->alpha[row % side * side + column % side] / G_MAXUINT8;
    colour = glms_vec3_lerp(colour, get_layer_colour(view, layer->layer), alpha);
  }
  return colour;
}

/* Lit from the north-west, as on a printed map. Level ground gives 1. */
static float shade_hill(const KilnBirdView *view, float x, float z)
{
  const KilnTerrain *terrain = view->terrain;
  float reach = fmaxf(view->pixel_size, terrain->shape.tile_size) / 2;
  double rise = kiln_terrain_height_at(terrain, x + reach, z - reach) -
                kiln_terrain_height_at(terrain, x - reach, z + reach);
  return 1 + 0.4f * tanhf((float)rise / (2 * reach));
}

vec3s kiln_bird_view_get_colour(const KilnBirdView *view, float x, float z)
{
  const KilnTerrain *terrain = view->terrain;
  if (kiln_terrain_has_hole_at(terrain, x, z))
    return glms_vec3_fill(0.05f);
  vec3s colour = glms_vec3_scale(sample_paint(view, x, z), shade_hill(view, x, z));
  float depth_in_tiles = (float)kiln_waters_get_depth(view->waters, x, z) / terrain->shape.tile_size;
  if (depth_in_tiles <= 0)
    return colour;

  /* Some blue is added because a murky river's own colour would pass for ground. */
  vec3s water = glms_vec3_lerp(view->water_colour, kiln_vec3(0.13f, 0.4f, 0.66f), 0.6f);
  return glms_vec3_lerp(water, colour, 0.45f * expf(-depth_in_tiles));
}

/* On a level plane, so that hills do not make it jump about. A ray that misses the plane is cut short. */
void kiln_bird_view_find_footprint(const KilnView *view, const KilnTerrain *terrain, vec2s corners[4])
{
  const vec2s shares[4] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};
  float level = kiln_view_find_ground(view, terrain, view->width / 2, view->height).y;
  for (int i = 0; i < 4; i++) {
    KilnRay ray = kiln_view_get_ray(view, shares[i].x * view->width, shares[i].y * view->height);
    float height = fmaxf(ray.origin.y - level, terrain->shape.tile_size);
    float least_descent = view->camera.span > 0 ? 0.01f : 0.12f;
    vec3s hit = kiln_ray_at(ray, height / fmaxf(-ray.direction.y, least_descent));
    corners[i] = (vec2s){{hit.x, hit.z}};
  }
}
