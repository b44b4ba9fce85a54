#include "editor/tools/minimap.h"

#include "editor/tools/entity-feed.h"
#include "editor/tools/ground-colours.h"
#include "editor/tools/ground-signature.h"
#include "editor/tools/tool.h"
#include "runtime/base/hash.h"
#include "runtime/render/landscape.h"
#include "shared/terrain/surface.h"

enum {
  SIDE = 256, /* Pixels along the map's longer side. */
  BLOCK_SIDE = 16,
  N_BLOCKS = SIDE / BLOCK_SIDE,
  N_OWNERS = KILN_MAX_PLAYERS + 1,
  OWNED_DOT_RADIUS = 3
};

/* Arrays have SIDE pixels a row, and start in the south. */
struct KilnMinimap {
  KilnStage *stage;
  KilnEntityFeed *feed;
  KilnGroundColours *colours;
  guint revision;

  guint terrain_serial;
  int width, height;
  float pixel_size;      /* Metres. */
  GArray *layer_colours; /* vec3s. */
  guint64 palette;       /* A hash of all the colours that the ground is painted with. */
  guint64 signatures[N_BLOCKS][N_BLOCKS];
  vec3s ground[SIDE * SIDE];

  guint32 counts[SIDE * SIDE * N_OWNERS]; /* Entities at each pixel, by owner. */
  GHashTable *counted;                    /* An element to its place in `counts`, plus one. */
  vec3s owner_colours[N_OWNERS];
};

static void clear_minimap(gpointer state)
{
  KilnMinimap *minimap = state;
  kiln_entity_feed_free(minimap->feed);
  kiln_ground_colours_free(minimap->colours);
  g_array_unref(minimap->layer_colours);
  g_hash_table_unref(minimap->counted);
}

KilnMinimap *kiln_minimap_get(KilnToolbox *toolbox)
{
  static const KilnTool keeper = {.state_size = sizeof(KilnMinimap), .clear_state = clear_minimap};
  KilnMinimap *minimap = kiln_toolbox_get_state(toolbox, &keeper);
  if (minimap->stage == NULL) {
    minimap->stage = toolbox->stage;
    minimap->feed = kiln_entity_feed_new(toolbox->stage);
    minimap->colours = kiln_ground_colours_new(kiln_stage_get_project(toolbox->stage));
    minimap->layer_colours = g_array_new(FALSE, TRUE, sizeof(vec3s));
    minimap->counted = g_hash_table_new(NULL, NULL);
  }
  return minimap;
}

static const KilnTerrain *get_terrain(const KilnMinimap *minimap)
{
  return kiln_stage_get_map(minimap->stage)->terrain;
}

static void fit_terrain(KilnMinimap *minimap)
{
  const KilnTerrainShape *shape = &get_terrain(minimap)->shape;
  int longest = MAX(shape->tiles_x, shape->tiles_z);
  minimap->terrain_serial = get_terrain(minimap)->serial;
  minimap->width = MAX(SIDE * shape->tiles_x / longest, 1);
  minimap->height = MAX(SIDE * shape->tiles_z / longest, 1);
  minimap->pixel_size = (float)longest * shape->tile_size / SIDE;
  memset(minimap->counts, 0, sizeof minimap->counts);
  g_hash_table_remove_all(minimap->counted);
  kiln_entity_feed_rewind(minimap->feed);
}

/* FALSE while a texture is loading. */
static gboolean read_palette(KilnMinimap *minimap)
{
  const GArray *layers = get_terrain(minimap)->layers;
  gboolean has_all = TRUE;
  g_array_set_size(minimap->layer_colours, layers->len);
  for (guint i = 0; i < layers->len; i++)
    has_all &= kiln_ground_colours_find(minimap->colours, g_array_index(layers, KilnLayer, i).type,
                                        &g_array_index(minimap->layer_colours, vec3s, i));

  const KilnEnvironment *environment = kiln_stage_get_environment(minimap->stage);
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, minimap->layer_colours->data, layers->len * sizeof(vec3s));
  kiln_hash_add_bytes(&hash, (const char *)&environment->water_colour, sizeof(vec3s));
  kiln_hash_add_bytes(&hash, (const char *)environment->player_colours, sizeof environment->player_colours);
  minimap->palette = hash.value;
  memcpy(minimap->owner_colours, environment->player_colours, sizeof minimap->owner_colours);
  return has_all;
}

static vec3s get_layer_colour(const KilnMinimap *minimap, guint layer)
{
  return layer < minimap->layer_colours->len ? g_array_index(minimap->layer_colours, vec3s, layer)
                                             : glms_vec3_zero();
}

static vec3s sample_paint(const KilnMinimap *minimap, float x, float z)
{
  const KilnTerrain *terrain = get_terrain(minimap);
  const KilnTerrainShape *shape = &terrain->shape;
  int density = shape->is_tiled ? 1 : shape->texels_per_tile;
  int column = MIN((int)(x / shape->tile_size * (float)density), shape->tiles_x * density - 1);
  int row = MIN((int)(z / shape->tile_size * (float)density), shape->tiles_z * density - 1);
  if (shape->is_tiled)
    return get_layer_colour(minimap, terrain->tiles[row * shape->tiles_x + column].layer);

  int side = KILN_CHUNK_TILES * density;
  const GArray *layers = terrain->chunks[row / side * terrain->chunks_x + column / side].layers;
  vec3s colour = get_layer_colour(minimap, 0);
  for (guint i = 0; layers != NULL && i < layers->len; i++) {
    const KilnChunkLayer *layer = &g_array_index(layers, KilnChunkLayer, i);
    float alpha = (float)layer->alpha[row % side * side + column % side] / G_MAXUINT8;
    colour = glms_vec3_lerp(colour, get_layer_colour(minimap, layer->layer), alpha);
  }
  return colour;
}

/* Lit from the north-west, as on a printed map. Level ground gives 1. */
static float shade_hill(const KilnMinimap *minimap, float x, float z)
{
  const KilnTerrain *terrain = get_terrain(minimap);
  float reach = fmaxf(minimap->pixel_size, terrain->shape.tile_size) / 2;
  double rise = kiln_terrain_height_at(terrain, x + reach, z - reach) -
                kiln_terrain_height_at(terrain, x - reach, z + reach);
  return 1 + 0.4f * tanhf((float)rise / (2 * reach));
}

static vec3s paint_pixel(const KilnMinimap *minimap, KilnWaters *waters, vec3s water_colour, float x, float z)
{
  const KilnTerrain *terrain = get_terrain(minimap);
  if (kiln_terrain_has_hole_at(terrain, x, z))
    return glms_vec3_fill(0.05f);
  vec3s colour = glms_vec3_scale(sample_paint(minimap, x, z), shade_hill(minimap, x, z));
  float depth_in_tiles = (float)kiln_waters_get_depth(waters, x, z) / terrain->shape.tile_size;
  if (depth_in_tiles <= 0)
    return colour;

  /* Some blue is added because a murky river's own colour would pass for ground. */
  vec3s water = glms_vec3_lerp(water_colour, kiln_vec3(0.13f, 0.4f, 0.66f), 0.6f);
  return glms_vec3_lerp(water, colour, 0.45f * expf(-depth_in_tiles));
}

static guint64 sign_block(const KilnMinimap *minimap, KilnWaters *waters, int column, int row)
{
  const KilnTerrain *terrain = get_terrain(minimap);
  float side = BLOCK_SIDE * minimap->pixel_size, reach = side / 2 + minimap->pixel_size;
  vec2s centre = {{((float)column + 0.5f) * side, ((float)row + 0.5f) * side}};
  KilnRect chunks = kiln_landscape_cover(terrain, centre, (vec2s){{reach, reach}});

  KilnHash hash = {kiln_ground_sign_shape(terrain, waters, chunks)};
  kiln_hash_add_integer(&hash, minimap->palette);
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++)
    for (int x = chunks.x; x < chunks.x + chunks.width; x++)
      kiln_hash_add_integer(&hash, terrain->chunks[z * terrain->chunks_x + x].paint_revision);
  return hash.value;
}

static void paint_block(KilnMinimap *minimap, KilnWaters *waters, int column, int row)
{
  vec3s water_colour = kiln_stage_get_environment(minimap->stage)->water_colour;
  for (int z = row * BLOCK_SIDE; z < MIN((row + 1) * BLOCK_SIDE, minimap->height); z++)
    for (int x = column * BLOCK_SIDE; x < MIN((column + 1) * BLOCK_SIDE, minimap->width); x++)
      minimap->ground[z * SIDE + x] =
          paint_pixel(minimap, waters, water_colour, ((float)x + 0.5f) * minimap->pixel_size,
                      ((float)z + 0.5f) * minimap->pixel_size);
  minimap->revision++;
}

static gboolean update_ground(KilnMinimap *minimap, gint64 deadline)
{
  KilnWaters *waters = kiln_scene_get_waters(kiln_stage_get_scene(minimap->stage));
  for (int row = 0; row * BLOCK_SIDE < minimap->height; row++) {
    for (int column = 0; column * BLOCK_SIDE < minimap->width; column++) {
      guint64 signature = sign_block(minimap, waters, column, row);
      if (signature == minimap->signatures[row][column])
        continue;
      minimap->signatures[row][column] = signature;
      paint_block(minimap, waters, column, row);
      if (g_get_monotonic_time() > deadline)
        return FALSE;
    }
  }
  return TRUE;
}

/* Its place in `counts` plus one, or 0 for an entity that is not shown. */
static guint find_count(const KilnMinimap *minimap, KilnNode node)
{
  KilnPlacement placement = kiln_map_read_placement(kiln_stage_get_map(minimap->stage)->xml, node, NULL);
  double x = placement.x / minimap->pixel_size, z = placement.z / minimap->pixel_size;
  if (kiln_stage_find(minimap->stage, placement.id) != node ||
      kiln_stage_is_hidden(minimap->stage, placement.id) || x < 0 || z < 0 || x >= minimap->width ||
      z >= minimap->height)
    return 0;
  return ((guint)z * SIDE + (guint)x) * N_OWNERS + placement.player + 1;
}

static void count_entity(KilnMinimap *minimap, KilnNode node)
{
  guint before = GPOINTER_TO_UINT(g_hash_table_lookup(minimap->counted, GUINT_TO_POINTER(node)));
  guint now = find_count(minimap, node);
  if (now == before)
    return;
  if (before != 0)
    minimap->counts[before - 1]--;
  if (now != 0)
    minimap->counts[now - 1]++;
  g_hash_table_insert(minimap->counted, GUINT_TO_POINTER(node), GUINT_TO_POINTER(now));
  minimap->revision++;
}

gboolean kiln_minimap_update(KilnMinimap *minimap, gint64 deadline)
{
  if (minimap->width == 0 || minimap->terrain_serial != get_terrain(minimap)->serial)
    fit_terrain(minimap);
  if (!read_palette(minimap) || !update_ground(minimap, deadline))
    return FALSE;
  for (KilnNode node; (node = kiln_entity_feed_take(minimap->feed)) != 0;) {
    count_entity(minimap, node);
    if (g_get_monotonic_time() > deadline)
      return FALSE;
  }
  return TRUE;
}

guint kiln_minimap_get_revision(const KilnMinimap *minimap)
{
  return minimap->revision;
}

static void stamp_dot(const KilnMinimap *minimap, vec3s *picture, int pixel, int radius, vec4s colour)
{
  int centre_x = pixel % SIDE, centre_z = pixel / SIDE;
  for (int z = MAX(centre_z - radius, 0); z <= MIN(centre_z + radius, minimap->height - 1); z++) {
    for (int x = MAX(centre_x - radius, 0); x <= MIN(centre_x + radius, minimap->width - 1); x++) {
      int squared = (x - centre_x) * (x - centre_x) + (z - centre_z) * (z - centre_z);
      if (squared <= radius * (radius + 1))
        picture[z * SIDE + x] = glms_vec3_lerp(picture[z * SIDE + x], glms_vec3(colour), colour.a);
    }
  }
}

/* What nobody owns only darkens the ground, so that a forest reads as one and players stand out. */
static void stamp_entities(const KilnMinimap *minimap, vec3s *picture)
{
  const vec4s nature = {{0.04f, 0.14f, 0.06f, 0.4f}}, rim = {{1, 1, 1, 0.85f}};
  int nature_radius = (int)fminf(get_terrain(minimap)->shape.tile_size / minimap->pixel_size, 2);
  g_autoptr(GArray) owned = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 0; i < SIDE * minimap->height * N_OWNERS; i++) {
    if (minimap->counts[i] > 0 && i % N_OWNERS == 0)
      stamp_dot(minimap, picture, i / N_OWNERS, nature_radius, nature);
    else if (minimap->counts[i] > 0)
      g_array_append_val(owned, i);
  }

  for (guint i = 0; i < owned->len; i++)
    stamp_dot(minimap, picture, g_array_index(owned, int, i) / N_OWNERS, OWNED_DOT_RADIUS + 1, rim);
  for (guint i = 0; i < owned->len; i++) {
    int place = g_array_index(owned, int, i);
    stamp_dot(minimap, picture, place / N_OWNERS, OWNED_DOT_RADIUS,
              glms_vec4(minimap->owner_colours[place % N_OWNERS], 1));
  }
}

GBytes *kiln_minimap_dup_pixels(const KilnMinimap *minimap, int *width, int *height)
{
  g_autofree vec3s *picture = g_memdup2(minimap->ground, sizeof minimap->ground);
  stamp_entities(minimap, picture);

  *width = minimap->width;
  *height = minimap->height;
  gsize size = (gsize)minimap->width * minimap->height * 3;
  guint8 *pixels = g_malloc(size), *next = pixels;
  for (int z = minimap->height - 1; z >= 0; z--)
    for (int x = 0; x < minimap->width; x++)
      for (int channel = 0; channel < 3; channel++)
        *next++ = (guint8)(CLAMP(picture[z * SIDE + x].raw[channel], 0, 1) * G_MAXUINT8);
  return g_bytes_new_take(pixels, size);
}

/* On a level plane, so that hills do not make it jump about. A ray that misses the plane is cut short. */
void kiln_minimap_find_footprint(const KilnView *view, const KilnTerrain *terrain, vec2s corners[4])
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
