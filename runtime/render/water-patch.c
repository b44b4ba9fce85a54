#include "runtime/render/water-patch.h"

#include "runtime/render/table.h"
#include "shared/terrain/surface.h"

/* Level water is drawn in squares of this many tiles. */
#define BLOCK_TILES 4

/* A river takes on the sea's look over the last metres of its fall. */
#define MOUTH_METRES 0.35f

/* Gradients at which a river starts to break, and at which it is all white. */
#define CALM_GRADIENT 0.07f
#define WHITE_GRADIENT 0.6f

#define FLATTEST_SHORE 0.04f
#define DRIEST (-50.0f)

typedef struct {
  KilnWaterPatch *patch;
  const KilnTerrain *terrain;
  KilnWaters *waters;
  float sea_level;
} Builder;

static float get_ground(const Builder *builder, int x, int z)
{
  return (float)kiln_terrain_vertex_height(builder->terrain, x, z);
}

static guint8 to_byte(double share)
{
  return (guint8)(CLAMP(share, 0, 1) * 255 + 0.5);
}

static KilnWaterMeshVertex make_vertex(const Builder *builder, int x, int z, gboolean is_inland)
{
  KilnWaterMeshVertex vertex = {kiln_terrain_vertex_position(builder->terrain, x, z)};
  float ground = vertex.position.y;
  vertex.position.y = builder->sea_level;
  const KilnWaterVertex *water = is_inland ? kiln_waters_get_vertex(builder->waters, x, z) : NULL;
  if (water == NULL)
    return vertex;

  /* A current that has reached the sea dies away towards its sides, and as the bed falls. */
  float inlandness = glm_clamp_zo((fmaxf(water->level, ground) - builder->sea_level) / MOUTH_METRES);
  float current =
      fmaxf(inlandness, glm_clamp_zo(1 - water->offset) * glm_clamp_zo(1 + ground - builder->sea_level));
  const KilnWaterLook *look = &water->source->look;
  vertex.position.y = fmaxf(water->level, builder->sea_level);
  vertex.flow = (vec2s){{water->flow_x * current, water->flow_z * current}};
  for (int i = 0; i < 3; i++)
    vertex.colour[i] = to_byte(look->colour[i]);
  vertex.inlandness = to_byte(inlandness);
  vertex.murkiness = to_byte(look->murkiness);
  vertex.waviness = to_byte(look->waviness / 10);
  vertex.rapids = to_byte(inlandness * (water->gradient - CALM_GRADIENT) / (WHITE_GRADIENT - CALM_GRADIENT));
  return vertex;
}

static void add_quad(const Builder *builder, GArray *vertices, KilnRect tiles, gboolean is_inland)
{
  const guint8 *corners = kiln_terrain_tile_corners(builder->terrain, tiles.x, tiles.z);
  for (int i = 0; i < 6; i++) {
    KilnWaterMeshVertex vertex = make_vertex(builder, tiles.x + (corners[i] & 1) * tiles.width,
                                             tiles.z + (corners[i] >> 1) * tiles.depth, is_inland);
    builder->patch->bounds = kiln_box_add_point(builder->patch->bounds, vertex.position);
    g_array_append_val(vertices, vertex);
  }
}

static void add_to_pool(const Builder *builder, int x, int z, float level)
{
  GArray *pools = builder->patch->pools;
  guint place = 0;
  while (place < pools->len && g_array_index(pools, KilnPool, place).bounds.min.y != level)
    place++;
  if (place == pools->len)
    g_array_append_vals(pools, &(KilnPool){kiln_box_empty()}, 1);

  KilnPool *pool = &g_array_index(pools, KilnPool, place);
  float size = builder->terrain->shape.tile_size;
  pool->bounds = kiln_box_add_point(pool->bounds, kiln_vec3((float)x * size, level, (float)z * size));
  pool->bounds =
      kiln_box_add_point(pool->bounds, kiln_vec3((float)(x + 1) * size, level, (float)(z + 1) * size));
  pool->area += size * size;
}

typedef struct {
  gboolean is_wet, is_inland, has_current;
  const KilnWaterSource *lake; /* If all its corners are that lake's. */
} Tile;

static Tile survey_tile(const Builder *builder, int x, int z)
{
  Tile tile = {.is_inland = kiln_waters_cover_tile(builder->waters, x, z)};
  const KilnWaterVertex *first = tile.is_inland ? kiln_waters_get_vertex(builder->waters, x, z) : NULL;
  tile.lake = first != NULL && !first->source->is_river ? first->source : NULL;
  for (int i = 0; i < 4; i++) {
    int corner_x = x + (i & 1), corner_z = z + (i >> 1);
    const KilnWaterVertex *water =
        tile.is_inland ? kiln_waters_get_vertex(builder->waters, corner_x, corner_z) : NULL;
    float level = water != NULL ? fmaxf(water->level, builder->sea_level) : builder->sea_level;
    tile.is_wet |= level > get_ground(builder, corner_x, corner_z);
    tile.has_current |= water != NULL && (water->flow_x != 0 || water->flow_z != 0);
    if (water != NULL && water->source != tile.lake)
      tile.lake = NULL;
  }
  if (tile.is_wet && (!tile.is_inland || tile.lake != NULL))
    add_to_pool(builder, x, z, first != NULL ? first->level : builder->sea_level);
  return tile;
}

static void add_block(const Builder *builder, KilnRect block)
{
  Tile tiles[BLOCK_TILES * BLOCK_TILES] = {0};
  int count = block.width * block.depth;
  gboolean is_wet = FALSE, has_inland_water = FALSE, is_one_lake = TRUE;
  for (int i = 0; i < count; i++) {
    tiles[i] = survey_tile(builder, block.x + i % block.width, block.z + i / block.width);
    is_wet |= tiles[i].is_wet;
    has_inland_water |= tiles[i].is_inland;
    is_one_lake &= tiles[i].lake != NULL && tiles[i].lake == tiles[0].lake && !tiles[i].has_current;
  }

  if (is_wet && (!has_inland_water || is_one_lake)) {
    add_quad(builder, is_one_lake ? builder->patch->inland : builder->patch->sea, block, is_one_lake);
    return;
  }
  for (int i = 0; i < count; i++)
    if (tiles[i].is_wet)
      add_quad(builder, builder->patch->inland,
               (KilnRect){block.x + i % block.width, block.z + i / block.width, 1, 1}, tiles[i].is_inland);
}

static float get_depth(const Builder *builder, int x, int z)
{
  const KilnWaterVertex *water = kiln_waters_get_vertex(builder->waters, x, z);
  float level = water != NULL ? fmaxf(water->level, builder->sea_level) : builder->sea_level;
  return fmaxf(level - get_ground(builder, x, z), DRIEST);
}

/* The shore is taken to be where the slope of the bed here would meet the surface. */
static KilnSounding sound(const Builder *builder, int x, int z)
{
  float depth = get_depth(builder, x, z);
  float rise = hypotf(get_ground(builder, x + 1, z) - get_ground(builder, x - 1, z),
                      get_ground(builder, x, z + 1) - get_ground(builder, x, z - 1));
  return (KilnSounding){depth, depth / fmaxf(rise / (2 * builder->terrain->shape.tile_size), FLATTEST_SHORE)};
}

KilnWaterPatch *kiln_water_patch_new(const KilnTerrain *terrain, KilnWaters *waters, int chunk)
{
  KilnRect tiles = kiln_terrain_chunk_tiles(terrain, chunk);
  KilnWaterPatch *patch = g_new(KilnWaterPatch, 1);
  *patch = (KilnWaterPatch){
      .serial = kiln_serial_next(),
      .corners = {tiles.x, tiles.z, tiles.width + 1, tiles.depth + 1},
      .sea = g_array_new(FALSE, FALSE, sizeof(KilnWaterMeshVertex)),
      .inland = g_array_new(FALSE, FALSE, sizeof(KilnWaterMeshVertex)),
      .pools = g_array_new(FALSE, FALSE, sizeof(KilnPool)),
      .bounds = kiln_box_empty(),
  };
  Builder builder = {patch, terrain, waters, (float)kiln_waters_get_sea_level(waters)};
  for (int z = tiles.z; z < tiles.z + tiles.depth; z += BLOCK_TILES)
    for (int x = tiles.x; x < tiles.x + tiles.width; x += BLOCK_TILES)
      add_block(&builder, kiln_rect_intersect((KilnRect){x, z, BLOCK_TILES, BLOCK_TILES}, tiles));
  if (kiln_box_is_empty(patch->bounds))
    return patch;

  int width = patch->corners.width, count = width * patch->corners.depth;
  patch->soundings = g_new(KilnSounding, count);
  for (int i = 0; i < count; i++)
    patch->soundings[i] = sound(&builder, tiles.x + i % width, tiles.z + i / width);
  return patch;
}

void kiln_water_patch_free(KilnWaterPatch *patch)
{
  if (patch == NULL)
    return;
  g_array_unref(patch->sea);
  g_array_unref(patch->inland);
  g_array_unref(patch->pools);
  g_free(patch->soundings);
  g_free(patch);
}
