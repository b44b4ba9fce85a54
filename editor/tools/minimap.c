#include "editor/tools/minimap.h"

#include "editor/tools/entity-feed.h"
#include "editor/tools/ground-signature.h"
#include "editor/tools/tool.h"
#include "runtime/base/hash.h"
#include "runtime/render/bird-view.h"
#include "runtime/render/ground-colours.h"
#include "runtime/render/landscape.h"
#include "runtime/render/tile-colours.h"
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
  KilnGroundColours *colours; /* NULL until it is needed, as is `tiles`. */
  KilnTileColours *tiles;
  guint content_revision; /* The project's, when those were made. */
  guint revision;

  guint terrain_serial;
  int width, height;
  float pixel_size;      /* Metres. */
  GArray *layer_colours; /* vec3s. */
  guint64 palette;       /* A hash of all the colours that the ground is painted with, and of the tiles. */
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
  kiln_tile_colours_free(minimap->tiles);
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
  const KilnProject *project = kiln_stage_get_project(minimap->stage);
  if (minimap->colours == NULL || minimap->content_revision != project->content_revision) {
    kiln_ground_colours_free(minimap->colours);
    minimap->colours = kiln_ground_colours_new(project->vfs, project->assets);
    kiln_tile_colours_free(minimap->tiles);
    minimap->tiles = kiln_tile_colours_new();
    minimap->content_revision = project->content_revision;
  }
  const GArray *layers = get_terrain(minimap)->layers;
  gboolean has_all = kiln_ground_colours_find(minimap->colours, get_terrain(minimap), minimap->layer_colours);

  const KilnEnvironment *environment = kiln_stage_get_environment(minimap->stage);
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, minimap->layer_colours->data, layers->len * sizeof(vec3s));
  kiln_hash_add_bytes(&hash, (const char *)&environment->water_colour, sizeof(vec3s));
  kiln_hash_add_bytes(&hash, (const char *)environment->player_colours, sizeof environment->player_colours);
  has_all &= kiln_tile_colours_update(minimap->tiles, kiln_stage_get_scene(minimap->stage),
                                      kiln_stage_get_tile_layers(minimap->stage), &hash);
  minimap->palette = hash.value;
  memcpy(minimap->owner_colours, environment->player_colours, sizeof minimap->owner_colours);
  return has_all;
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
  KilnBirdView view = {get_terrain(minimap), waters, minimap->layer_colours,
                       kiln_stage_get_environment(minimap->stage)->water_colour, minimap->pixel_size};
  for (int z = row * BLOCK_SIDE; z < MIN((row + 1) * BLOCK_SIDE, minimap->height); z++) {
    for (int x = column * BLOCK_SIDE; x < MIN((column + 1) * BLOCK_SIDE, minimap->width); x++) {
      float east = ((float)x + 0.5f) * minimap->pixel_size, north = ((float)z + 0.5f) * minimap->pixel_size;
      vec3s ground = kiln_bird_view_get_colour(&view, east, north);
      minimap->ground[z * SIDE + x] = kiln_tile_colours_cover(minimap->tiles, ground, east, north);
    }
  }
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
