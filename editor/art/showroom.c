#include "editor/art/showroom.h"

#include "editor/art/samples.h"
#include "editor/assets/kinds.h"
#include "runtime/render/sky.h"

#define FLOOR_TYPE "kiln-preview-floor"
#define FLOOR_TILE_METRES 16.0f

enum {
  TILES = 64 /* Each way. */
};

struct KilnShowroom {
  KilnProject *project;
  KilnProblems *problems;
  KilnTerrain *terrain;
  KilnScene *scene;
  KilnDrawSky backdrop; /* Of the last frame. */
  KilnExhibit exhibit;  /* Without its `vfs`. */
  float spacing;        /* Metres between the members of a crowd. */
};

void kiln_exhibit_clear(KilnExhibit *exhibit)
{
  g_clear_pointer(&exhibit->vfs, kiln_vfs_unref);
}

KilnShowroom *kiln_showroom_new(KilnProject *project)
{
  KilnShowroom *showroom = g_new0(KilnShowroom, 1);
  showroom->project = project;
  showroom->problems = kiln_problems_new();
  return showroom;
}

void kiln_showroom_free(KilnShowroom *showroom)
{
  kiln_scene_free(showroom->scene);
  kiln_terrain_free(showroom->terrain);
  kiln_problems_unref(showroom->problems);
  g_free(showroom);
}

/* In tiles, as is the place, which counts from the middle: level ground, with a knoll behind it on the left
 * and a cliff on the right. */
static float get_hill_height(float x, float z)
{
  float knoll = 3.2f * expf(-((x + 7) * (x + 7) + (z - 8) * (z - 8)) / 40);
  float mesa =
      5 * (1 - glm_smoothstep(5, 8.5f, hypotf(x - 11, z - 9) + 0.7f * sinf(x * 0.9f) * cosf(z * 0.7f)));
  return knoll + mesa + 0.25f * (2 + sinf(x * 0.3f) + cosf(z * 0.37f));
}

static void raise_hills(KilnTerrain *terrain)
{
  guint16 heights[TILES + 1][TILES + 1];
  for (int z = 0; z <= TILES; z++) {
    for (int x = 0; x <= TILES; x++) {
      float tiles = get_hill_height((float)x - TILES / 2.0f, (float)z - TILES / 2.0f);
      heights[z][x] = (guint16)(tiles * terrain->shape.tile_size / terrain->shape.height_step);
    }
  }
  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, (KilnRect){0, 0, TILES + 1, TILES + 1}, heights);
}

static KilnTerrain *make_terrain(KilnVfs *vfs, const char *ground)
{
  float usual_tile = kiln_vfs_is_pyrogenesis(vfs) ? 4 : 1;
  KilnTerrain *terrain =
      kiln_terrain_new((KilnTerrainShape){TILES, TILES, ground != NULL ? usual_tile : FLOOR_TILE_METRES,
                                          .height_step = 0.002, .texels_per_tile = 1});
  kiln_terrain_add_layer(terrain, (KilnLayer){g_intern_string(ground != NULL ? ground : FLOOR_TYPE),
                                              g_intern_static_string("ground")});
  if (ground != NULL)
    raise_hills(terrain);
  return terrain;
}

static void lay_floor(KilnShowroom *showroom, KilnVfs *vfs)
{
  static const char type[] = "<terrain><textures><texture name='baseTex' file='" KILN_SAMPLE "floor.png'/>"
                             "</textures><props size='5' angle='0' regular='true'/></terrain>";
  g_autoptr(GBytes) bytes = g_bytes_new_static(type, strlen(type));
  kiln_vfs_set_draft(vfs, KILN_GROUND_FOLDER FLOOR_TYPE ".xml", bytes);
  kiln_samples_supply_floor(showroom->project->assets);
}

/* On the floor it is where two strong lines cross. */
static vec3s get_middle(const KilnShowroom *showroom)
{
  float middle = showroom->terrain->shape.tile_size * TILES / 2;
  if (showroom->exhibit.ground == NULL)
    middle = roundf(middle / 5) * 5;
  return kiln_vec3(middle, 0, middle);
}

guint kiln_showroom_count_exhibits(const KilnShowroom *showroom)
{
  if (showroom->exhibit.actor == NULL)
    return 0;
  return showroom->exhibit.is_crowd ? KILN_CROWD_COLUMNS * KILN_CROWD_ROWS : 1;
}

static void place(KilnShowroom *showroom, guint index, vec3s offset, float heading)
{
  const KilnExhibit *exhibit = &showroom->exhibit;
  vec3s position = glms_vec3_add(get_middle(showroom), offset);
  KilnVisual visual = {
      .id = KILN_FIRST_EXHIBIT + index,
      .actor = {exhibit->actor},
      .seed = exhibit->seed + index,
      .animation = exhibit->animation != NULL ? exhibit->animation : g_intern_static_string("idle"),
      .x = position.x,
      .z = position.z,
      .altitude = exhibit->altitude + position.y,
      .yaw = KILN_PI + heading,
      .player = exhibit->player,
  };
  kiln_scene_set_visual(showroom->scene, &visual, 0, 0);
}

static void place_all(KilnShowroom *showroom)
{
  for (guint i = 0; i < kiln_showroom_count_exhibits(showroom); i++) {
    guint column = i % KILN_CROWD_COLUMNS, row = i / KILN_CROWD_COLUMNS;
    vec3s cell = kiln_vec3((float)column - (KILN_CROWD_COLUMNS - 1) / 2.0f, 0,
                           (KILN_CROWD_ROWS - 1) / 2.0f - (float)row);
    cell.z *= 1.5f; /* Rows hide each other more than columns do. */
    place(showroom, i, glms_vec3_scale(cell, showroom->exhibit.is_crowd ? showroom->spacing : 0),
          showroom->exhibit.heading);
  }
}

void kiln_showroom_show(KilnShowroom *showroom, const KilnExhibit *exhibit)
{
  g_clear_pointer(&showroom->scene, kiln_scene_free);
  kiln_problems_clear(showroom->problems);
  if (showroom->terrain == NULL || g_strcmp0(exhibit->ground, showroom->exhibit.ground) != 0) {
    kiln_terrain_free(showroom->terrain);
    showroom->terrain = make_terrain(exhibit->vfs, exhibit->ground);
  }
  showroom->exhibit = *exhibit;
  showroom->exhibit.vfs = NULL;
  showroom->exhibit.ground = g_intern_string(exhibit->ground);

  KilnEnvironment environment = kiln_environment_default();
  environment.fog_transparency = 0;
  environment.weather.clouds = 0;
  environment.sun_direction = glms_vec3_normalize(kiln_vec3(-0.45f, -0.72f, 0.53f));
  environment.fog_colour = kiln_vec3(0.72f, 0.82f, 0.93f);
  if (exhibit->ground == NULL) {
    lay_floor(showroom, exhibit->vfs);
    environment.sun_colour = kiln_vec3(0.82f, 0.78f, 0.7f);
    environment.ambient_colour = kiln_vec3(0.66f, 0.67f, 0.72f);
    environment.fog_colour = kiln_vec3(0.15f, 0.155f, 0.175f);
  }
  showroom->scene =
      kiln_scene_new(&(KilnSceneDesc){exhibit->vfs, showroom->project->assets, showroom->problems,
                                      showroom->terrain, environment, !exhibit->is_played});
  place_all(showroom);
  for (guint i = 0; i < kiln_showroom_count_exhibits(showroom); i++)
    kiln_scene_start_at_zero(showroom->scene, KILN_FIRST_EXHIBIT + i);
}

KilnScene *kiln_showroom_get_scene(KilnShowroom *showroom)
{
  return showroom->scene;
}

KilnProblems *kiln_showroom_get_problems(KilnShowroom *showroom)
{
  return showroom->problems;
}

/* What is under the floor cannot be seen, and a thing with no size still needs room. */
static KilnBox get_visible_bounds(const KilnShowroom *showroom, const KilnModel *model)
{
  KilnBox own = model->bounds;
  if (kiln_box_is_empty(own) || kiln_box_radius(own) == 0)
    return (KilnBox){kiln_vec3(-1, 0, -1), kiln_vec3(1, 1.5f, 1)};
  own.min.y = fminf(fmaxf(own.min.y, -showroom->exhibit.altitude), own.max.y);
  return own;
}

static KilnBox get_patch_bounds(const KilnShowroom *showroom)
{
  float reach = 8 * showroom->terrain->shape.tile_size;
  vec3s middle = get_middle(showroom);
  return (KilnBox){glms_vec3_add(middle, kiln_vec3(-reach, 0, -reach)),
                   glms_vec3_add(middle, kiln_vec3(reach, reach / 3, reach))};
}

gboolean kiln_showroom_arrange(KilnShowroom *showroom, KilnBox *bounds)
{
  KilnInspection inspection;
  guint count = kiln_showroom_count_exhibits(showroom);
  float spacing = 0;
  for (guint i = 0; i < count; i++) {
    if (!kiln_scene_inspect(showroom->scene, KILN_FIRST_EXHIBIT + i, 0, &inspection))
      return FALSE;
    KilnBox own = get_visible_bounds(showroom, inspection.model);
    vec3s size = glms_vec3_sub(own.max, own.min);
    spacing = fmaxf(spacing, fmaxf(1.1f * fmaxf(size.x, size.z), 0.85f * size.y));
  }
  gboolean has_to_spread = showroom->exhibit.is_crowd && spacing != showroom->spacing;
  showroom->spacing = spacing;
  if (has_to_spread)
    place_all(showroom);

  *bounds = showroom->exhibit.ground != NULL || count == 0 ? get_patch_bounds(showroom) : kiln_box_empty();
  for (guint i = 0; i < count && kiln_scene_inspect(showroom->scene, KILN_FIRST_EXHIBIT + i, 0, &inspection);
       i++)
    *bounds = kiln_box_add_box(*bounds, get_visible_bounds(showroom, inspection.model), inspection.transform);

  /* Animations and long shadows reach beyond the bounds. */
  if (showroom->exhibit.ground == NULL)
    kiln_scene_focus_shadows(showroom->scene, kiln_box_centre(*bounds), 2.5f * kiln_box_radius(*bounds));
  return TRUE;
}

void kiln_showroom_move(KilnShowroom *showroom, vec3s offset, float heading)
{
  place(showroom, 0, offset, heading);
}

void kiln_showroom_haze(KilnShowroom *showroom, KilnDrawList *list)
{
  float distances_of_clear_view = showroom->exhibit.ground == NULL ? 3.2f : 6;
  float distance = glms_vec3_distance(list->view.camera.eye, get_middle(showroom));
  list->environment.fog_density = 1 / (distances_of_clear_view * fmaxf(distance, 1));
  if (showroom->exhibit.ground != NULL || list->parts.sky == NULL)
    return;

  /* The floor's sky is no more than its haze. */
  showroom->backdrop = *list->parts.sky;
  KilnDaylight *daylight = &showroom->backdrop.daylight;
  daylight->zenith = daylight->glow = daylight->horizon;
  daylight->sun_disc = daylight->moon_disc = daylight->halo = glms_vec3_zero();
  list->parts.sky = &showroom->backdrop;
}
