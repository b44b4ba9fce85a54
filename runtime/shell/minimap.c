#include "runtime/shell/minimap.h"

#include "runtime/render/bird-view.h"
#include "runtime/render/census.h"
#include "runtime/shell/loader.h"
#include "runtime/shell/minimap-picture.h"

#define SECONDS_BETWEEN_PICTURES 0.25 /* On the game's clock. */
#define FOOTPRINT_SHARE 0.007f        /* Of the map's side: the width of the line around the camera's view. */

struct KilnGameMinimap {
  KilnAssets *assets;
  KilnLoader *loader;
  gboolean is_previewing, was_loading;
  KilnLevel *preview;
  KilnScene *preview_scene;

  guint terrain_serial; /* Of the picture. */
  vec2s metres;
  KilnMinimapPicture *picture;
  KilnPixels *pixels; /* Lent by it, or NULL. */
  double seconds;     /* When they were made. */
};

KilnGameMinimap *kiln_game_minimap_new(KilnAssets *assets)
{
  KilnGameMinimap *minimap = g_new0(KilnGameMinimap, 1);
  minimap->assets = assets;
  minimap->loader = kiln_loader_new();
  return minimap;
}

static void drop_preview(KilnGameMinimap *minimap)
{
  g_clear_pointer(&minimap->preview_scene, kiln_scene_free);
  g_clear_pointer(&minimap->preview, kiln_level_free);
}

void kiln_game_minimap_free(KilnGameMinimap *minimap)
{
  kiln_loader_free(minimap->loader);
  kiln_minimap_picture_free(minimap->picture);
  drop_preview(minimap);
  g_free(minimap);
}

void kiln_game_minimap_preview(KilnGameMinimap *minimap, const KilnLevelDesc *desc)
{
  drop_preview(minimap);
  minimap->is_previewing = desc != NULL;
  if (desc != NULL)
    kiln_loader_start(minimap->loader, desc);
}

static KilnScene *get_preview_scene(KilnGameMinimap *minimap)
{
  g_autoptr(GError) error = NULL;
  if (kiln_loader_finish(minimap->loader, FALSE, &minimap->preview, &error) && minimap->preview != NULL) {
    g_autoptr(KilnOutput) output = kiln_output_new();
    kiln_world_publish(minimap->preview->world, output);
    minimap->preview_scene = kiln_level_new_scene(minimap->preview, minimap->preview->map, minimap->assets);
    kiln_scene_apply(minimap->preview_scene, output, 0, 0);
  }
  minimap->was_loading |= kiln_loader_is_busy(minimap->loader);
  return minimap->preview_scene;
}

static void update_picture(KilnGameMinimap *minimap, KilnScene *scene, double seconds)
{
  const KilnTerrain *terrain = kiln_scene_get_desc(scene)->terrain;
  if (minimap->picture == NULL || minimap->terrain_serial != terrain->serial) {
    kiln_minimap_picture_free(minimap->picture);
    minimap->picture = kiln_minimap_picture_new(scene);
    minimap->pixels = NULL;
    minimap->terrain_serial = terrain->serial;
    minimap->metres = glms_vec2_scale((vec2s){{(float)terrain->shape.tiles_x, (float)terrain->shape.tiles_z}},
                                      terrain->shape.tile_size);
  }
  if (minimap->pixels == NULL || fabs(seconds - minimap->seconds) >= SECONDS_BETWEEN_PICTURES) {
    minimap->pixels = kiln_minimap_picture_update(minimap->picture, scene);
    minimap->seconds = seconds;
  }
  minimap->was_loading |= minimap->pixels == NULL;
}

static KilnArea fit(const KilnGameMinimap *minimap, KilnArea area)
{
  float scale = fminf(area.width / minimap->metres.x, area.height / minimap->metres.y);
  float width = minimap->metres.x * scale, height = minimap->metres.y * scale;
  return (KilnArea){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

static void paint_footprint(const KilnGameMinimap *minimap, KilnGame *game, KilnPainting *painting,
                            KilnArea map)
{
  vec2s corners[4];
  kiln_bird_view_find_footprint(kiln_game_get_view(game), kiln_game_get_terrain(game), corners);
  for (int i = 0; i < 4; i++)
    corners[i] = (vec2s){{map.x + map.width * corners[i].x / minimap->metres.x,
                          map.y + map.height * (1 - corners[i].y / minimap->metres.y)}};
  float width = fmaxf(FOOTPRINT_SHARE * fmaxf(map.width, map.height), 1);
  kiln_painting_push_clip(painting, map);
  for (int i = 0; i < 4; i++)
    kiln_painting_add_line(painting, corners[i], corners[(i + 1) % 4], width, (KilnColour){1, 1, 1, 0.9f});
  kiln_painting_pop_clip(painting);
}

void kiln_game_minimap_paint(KilnGameMinimap *minimap, KilnGame *game, KilnPainting *painting, KilnArea area)
{
  gboolean shows_game = !minimap->is_previewing && game != NULL && kiln_game_has_started(game);
  KilnScene *scene = shows_game ? kiln_game_get_scene(game) : NULL;
  if (minimap->is_previewing)
    scene = get_preview_scene(minimap);
  if (scene != NULL)
    update_picture(minimap, scene, shows_game ? kiln_game_get_seconds(game) : 0);
  if (scene == NULL || minimap->pixels == NULL)
    return;
  kiln_painting_add_picture(painting, fit(minimap, area), &(KilnPicture){.pixels = minimap->pixels});
  if (shows_game)
    paint_footprint(minimap, game, painting, fit(minimap, area));
}

gboolean kiln_game_minimap_take_loading(KilnGameMinimap *minimap)
{
  gboolean was_loading = minimap->was_loading;
  minimap->was_loading = FALSE;
  return was_loading;
}

gboolean kiln_game_minimap_find_ground(const KilnGameMinimap *minimap, KilnArea area, vec2s pixel,
                                       float *east, float *north)
{
  if (minimap->pixels == NULL || kiln_area_is_empty(area))
    return FALSE;
  KilnArea map = fit(minimap, area);
  *east = glm_clamp((pixel.x - map.x) / map.width, 0, 1) * minimap->metres.x;
  *north = (1 - glm_clamp((pixel.y - map.y) / map.height, 0, 1)) * minimap->metres.y;
  return TRUE;
}
