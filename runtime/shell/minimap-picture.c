#include "runtime/shell/minimap-picture.h"

#include "runtime/render/bird-view.h"
#include "runtime/render/census.h"
#include "runtime/render/ground-colours.h"
#include "runtime/render/tile-colours.h"
#include "runtime/shell/marks.h"

enum {
  SIDE = 256, /* Pixels along the map's longer side. */
  NATURE_RADIUS = 1,
  UNIT_RADIUS = 2,
  BUILDING_RADIUS = 4
};

/* Its arrays start in the south. */
struct KilnMinimapPicture {
  KilnVfs *vfs;
  KilnGroundColours *colours;
  KilnPixels *pixels;
  float pixel_size; /* Metres. */
  vec3s *ground;    /* NULL until its textures have loaded. */
  KilnTileColours *tiles;
  vec3s *tiled;       /* The ground under its tile layers; likewise. */
  guint64 tiles_hash; /* Of those. */
  vec3s *working;
  GArray *owned; /* Dot. */
};

typedef struct {
  int x, z, radius;
  int player;
} Dot;

KilnMinimapPicture *kiln_minimap_picture_new(const KilnScene *scene)
{
  const KilnSceneDesc *desc = kiln_scene_get_desc(scene);
  const KilnTerrainShape *shape = &desc->terrain->shape;
  int longest = MAX(shape->tiles_x, shape->tiles_z);
  KilnMinimapPicture *picture = g_new0(KilnMinimapPicture, 1);
  picture->vfs = kiln_vfs_ref(desc->vfs);
  picture->colours = kiln_ground_colours_new(desc->vfs, desc->assets);
  picture->tiles = kiln_tile_colours_new();
  picture->pixels =
      kiln_pixels_new(MAX(SIDE * shape->tiles_x / longest, 1), MAX(SIDE * shape->tiles_z / longest, 1));
  picture->pixel_size = (float)longest * shape->tile_size / SIDE;
  picture->working = g_new(vec3s, (gsize)picture->pixels->width * picture->pixels->height);
  picture->owned = g_array_new(FALSE, FALSE, sizeof(Dot));
  return picture;
}

void kiln_minimap_picture_free(KilnMinimapPicture *picture)
{
  if (picture == NULL)
    return;
  g_array_unref(picture->owned);
  g_free(picture->working);
  g_free(picture->tiled);
  kiln_tile_colours_free(picture->tiles);
  g_free(picture->ground);
  kiln_pixels_unref(picture->pixels);
  kiln_ground_colours_free(picture->colours);
  kiln_vfs_unref(picture->vfs);
  g_free(picture);
}

static gboolean paint_ground(KilnMinimapPicture *picture, KilnScene *scene)
{
  const KilnSceneDesc *desc = kiln_scene_get_desc(scene);
  g_autoptr(GArray) colours = g_array_new(FALSE, TRUE, sizeof(vec3s));
  if (!kiln_ground_colours_find(picture->colours, desc->terrain, colours))
    return FALSE;

  KilnBirdView view = {desc->terrain, kiln_scene_get_waters(scene), colours, desc->environment.water_colour,
                       picture->pixel_size};
  int width = picture->pixels->width, height = picture->pixels->height;
  picture->ground = g_new(vec3s, (gsize)width * height);
  for (int z = 0; z < height; z++)
    for (int x = 0; x < width; x++)
      picture->ground[z * width + x] = kiln_bird_view_get_colour(
          &view, ((float)x + 0.5f) * picture->pixel_size, ((float)z + 0.5f) * picture->pixel_size);
  return TRUE;
}

static gboolean paint_tiles(KilnMinimapPicture *picture, KilnScene *scene)
{
  KilnHash hash = {0};
  if (!kiln_tile_colours_update(picture->tiles, scene, kiln_scene_get_desc(scene)->tile_layers, &hash))
    return FALSE;
  if (picture->tiled != NULL && hash.value == picture->tiles_hash)
    return TRUE;

  int width = picture->pixels->width, height = picture->pixels->height;
  picture->tiles_hash = hash.value;
  picture->tiled = g_renew(vec3s, picture->tiled, (gsize)width * height);
  for (int z = 0; z < height; z++)
    for (int x = 0; x < width; x++)
      picture->tiled[z * width + x] = kiln_tile_colours_cover(picture->tiles, picture->ground[z * width + x],
                                                              ((float)x + 0.5f) * picture->pixel_size,
                                                              ((float)z + 0.5f) * picture->pixel_size);
  return TRUE;
}

static void stamp(KilnMinimapPicture *picture, Dot dot, vec3s colour, float opacity)
{
  int width = picture->pixels->width, height = picture->pixels->height;
  for (int z = MAX(dot.z - dot.radius, 0); z <= MIN(dot.z + dot.radius, height - 1); z++) {
    for (int x = MAX(dot.x - dot.radius, 0); x <= MIN(dot.x + dot.radius, width - 1); x++) {
      vec3s *pixel = &picture->working[z * width + x];
      if ((x - dot.x) * (x - dot.x) + (z - dot.z) * (z - dot.z) <= dot.radius * (dot.radius + 1))
        *pixel = glms_vec3_lerp(*pixel, colour, opacity);
    }
  }
}

/* What nobody owns only darkens the ground, so that a forest reads as one and players stand out. */
static void note_visual(gpointer data, const KilnVisual *visual)
{
  KilnMinimapPicture *picture = data;
  Dot dot = {(int)(visual->x / picture->pixel_size), (int)(visual->z / picture->pixel_size), NATURE_RADIUS,
             visual->player};
  if (kiln_visual_is_mark(visual->id))
    return;
  if (visual->player <= 0) {
    stamp(picture, dot, kiln_vec3(0.04f, 0.16f, 0.07f), 0.45f);
    return;
  }
  dot.radius = visual->stays_in_fog ? BUILDING_RADIUS : UNIT_RADIUS;
  g_array_append_val(picture->owned, dot);
}

static float get_brightness(const KilnFog *fog, float x, float z)
{
  const float brightness[] = {[KILN_UNEXPLORED] = 0.06f, [KILN_EXPLORED] = 0.55f, [KILN_VISIBLE] = 1};
  const guint8 *cells = g_bytes_get_data(fog->cells, NULL);
  int column = CLAMP((int)(x / fog->cell_size), 0, fog->width - 1);
  int row = CLAMP((int)(z / fog->cell_size), 0, fog->depth - 1);
  return brightness[MIN(cells[row * fog->width + column], KILN_VISIBLE)];
}

/* What has not been explored is all one colour, or the lie of the land would show. */
static void cover_with_fog(KilnMinimapPicture *picture, const KilnFog *fog)
{
  const float darkest_seen = 0.5f;
  for (int z = 0; z < picture->pixels->height; z++) {
    for (int x = 0; x < picture->pixels->width; x++) {
      vec3s *pixel = &picture->working[z * picture->pixels->width + x];
      float brightness = get_brightness(fog, ((float)x + 0.5f) * picture->pixel_size,
                                        ((float)z + 0.5f) * picture->pixel_size);
      *pixel = brightness < darkest_seen ? glms_vec3_fill(brightness) : glms_vec3_scale(*pixel, brightness);
    }
  }
}

static void stamp_owned(KilnMinimapPicture *picture, const KilnEnvironment *environment)
{
  for (guint i = 0; i < picture->owned->len; i++) {
    Dot rim = g_array_index(picture->owned, Dot, i);
    rim.radius++;
    stamp(picture, rim, glms_vec3_one(), 1);
  }
  for (int radius = BUILDING_RADIUS; radius >= UNIT_RADIUS; radius -= BUILDING_RADIUS - UNIT_RADIUS) {
    for (guint i = 0; i < picture->owned->len; i++) {
      Dot dot = g_array_index(picture->owned, Dot, i);
      if (dot.radius == radius)
        stamp(picture, dot, environment->player_colours[MIN(dot.player, KILN_MAX_PLAYERS)], 1);
    }
  }
}

static void write_pixels(KilnMinimapPicture *picture)
{
  KilnPixels *pixels = picture->pixels;
  gboolean has_changed = FALSE;
  guint8 *next = pixels->rgba;
  for (int z = pixels->height - 1; z >= 0; z--) {
    for (int x = 0; x < pixels->width; x++) {
      vec4s colour = glms_vec4(picture->working[z * pixels->width + x], 1);
      for (int channel = 0; channel < 4; channel++, next++) {
        guint8 value = (guint8)(CLAMP(colour.raw[channel], 0, 1) * G_MAXUINT8);
        has_changed |= value != *next;
        *next = value;
      }
    }
  }
  pixels->serial += has_changed;
}

KilnPixels *kiln_minimap_picture_update(KilnMinimapPicture *picture, KilnScene *scene)
{
  if ((picture->ground == NULL && !paint_ground(picture, scene)) || !paint_tiles(picture, scene))
    return NULL;
  memcpy(picture->working, picture->tiled, sizeof(vec3s) * picture->pixels->width * picture->pixels->height);
  g_array_set_size(picture->owned, 0);
  kiln_scene_visit_seen(scene, note_visual, picture);
  if (kiln_scene_get_fog(scene)->cells != NULL)
    cover_with_fog(picture, kiln_scene_get_fog(scene));
  stamp_owned(picture, &kiln_scene_get_desc(scene)->environment);
  write_pixels(picture);
  return picture->pixels;
}
