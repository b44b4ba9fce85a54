#include "runtime/game/game.h"

#include "runtime/game/firings.h"
#include "runtime/input/navigator.h"
#include "runtime/render/census.h"

/* The camera closes this share of the gap to what it follows, each second, on a logarithmic scale. */
#define FOLLOW_RATE 2.5

enum {
  MAX_UNHEARD = 100000 /* Notices, and also animation events. */
};

struct KilnGame {
  KilnGameDesc desc;
  KilnSimulator *simulator;
  KilnLoadedMap *map;   /* The one that is shown. */
  KilnVfs *vfs;         /* For what is seen and heard: the level's, with what has been reloaded. */
  gboolean has_new_art; /* The scene is to be made again, as soon as a whole output can fill it. */
  KilnScene *scene;
  GHashTable *rules; /* A file set of all that has been given for the simulation to reload. */
  GArray *notices, *animation_events;
  gboolean is_held, has_started;
  KilnView view;
  KilnNavigator navigator;
  float tick_seconds;
  double seconds, speed;
  guint64 shown_tick;
  gboolean is_in_past; /* It has been taken back, and what was recorded is happening again. */
  guint64 furthest_tick;

  KilnEntityId followed;
  vec3s followed_position; /* Where the camera believes it is. */

  const KilnCameraPath *flight; /* Of the map; NULL unless the camera is flying it. */
  double flight_start;          /* On the game's clock. */
  KilnCamera before_flight;

  GArray *firings;
};

static void make_scene(KilnGame *game)
{
  kiln_scene_free(game->scene);
  game->scene = kiln_loaded_map_new_scene(
      game->map, (KilnSceneDesc){game->vfs, game->desc.assets, game->desc.level->problems});
  game->has_new_art = FALSE;
}

static void show_map(KilnGame *game, KilnLoadedMap *map)
{
  g_autoptr(KilnLoadedMap) left = game->map; /* The old scene borrows it. */
  game->map = kiln_loaded_map_ref(map);
  make_scene(game);
  game->view.camera = map->start_camera;
  game->followed = 0;
  game->flight = NULL;
  g_array_set_size(game->firings, 0);
}

static void print_lines(const KilnGame *game, GPtrArray *log)
{
  for (guint i = 0; i < log->len; i++)
    game->desc.print(log->pdata[i], game->desc.print_data);
  g_ptr_array_set_size(log, 0);
}

KilnGame *kiln_game_new(const KilnGameDesc *desc)
{
  KilnGame *game = g_new0(KilnGame, 1);
  game->desc = *desc;
  game->view = (KilnView){.width = 1, .height = 1};
  game->vfs = kiln_vfs_ref(desc->level->vfs);
  game->notices = kiln_parcels_new();
  game->animation_events = g_array_new(FALSE, FALSE, sizeof(KilnAnimationEvent));
  game->rules = kiln_file_set_new();
  game->speed = 1;
  game->firings = g_array_new(FALSE, FALSE, sizeof(KilnFiring));
  show_map(game, desc->level->map);
  game->shown_tick = kiln_world_get_tick(desc->level->world);
  game->tick_seconds = 1.0f / (float)kiln_world_get_tick_rate(desc->level->world);
  game->simulator = kiln_simulator_new(desc->level);
  return game;
}

void kiln_game_free(KilnGame *game)
{
  if (game == NULL)
    return;
  kiln_simulator_free(game->simulator);
  kiln_scene_free(game->scene);
  kiln_loaded_map_unref(game->map);
  g_hash_table_unref(game->rules);
  g_array_unref(game->animation_events);
  g_array_unref(game->notices);
  kiln_vfs_unref(game->vfs);
  kiln_level_free(game->desc.level);
  g_array_unref(game->firings);
  g_free(game);
}

KilnSimulator *kiln_game_get_simulator(KilnGame *game)
{
  return game->simulator;
}

gboolean kiln_game_set_held(KilnGame *game, gboolean is_held)
{
  gboolean was_held = game->is_held;
  game->is_held = is_held;
  kiln_simulator_set_held(game->simulator, is_held);
  return was_held && !is_held;
}

gboolean kiln_game_has_started(const KilnGame *game)
{
  return game->has_started;
}

void kiln_game_post(KilnGame *game, GArray *commands, gboolean is_deliberate)
{
  if (is_deliberate && game->is_in_past)
    kiln_simulator_drop_future(game->simulator);
  kiln_simulator_post(game->simulator, commands);
}

GArray *kiln_game_get_notices(KilnGame *game)
{
  return game->notices;
}

GArray *kiln_game_get_animation_events(KilnGame *game)
{
  return game->animation_events;
}

KilnScene *kiln_game_get_scene(KilnGame *game)
{
  return game->scene;
}

const KilnTerrain *kiln_game_get_terrain(const KilnGame *game)
{
  return game->map->terrain;
}

const char *kiln_game_get_map_path(const KilnGame *game)
{
  return game->map->path;
}

const GArray *kiln_game_get_firings(const KilnGame *game)
{
  return game->firings;
}

KilnView *kiln_game_get_view(KilnGame *game)
{
  return &game->view;
}

double kiln_game_get_seconds(const KilnGame *game)
{
  return game->seconds;
}

void kiln_game_set_speed(KilnGame *game, double speed)
{
  game->speed = speed;
  kiln_simulator_set_speed(game->simulator, speed);
}

double kiln_game_get_speed(const KilnGame *game)
{
  return game->speed;
}

gboolean kiln_path_is_for_gui_alone(const char *path)
{
  return g_str_has_prefix(path, "gui/") || g_str_has_prefix(path, "l10n/") ||
         g_str_has_prefix(path, "fonts/");
}

static gboolean is_rules(const char *path)
{
  return g_str_has_prefix(path, "simulation/") ||
         (kiln_path_has_extension(path, ".lua") && !g_str_has_prefix(path, "gui/"));
}

static void copy_file(gpointer path, gpointer bytes, gpointer files)
{
  g_hash_table_replace(files, g_strdup(path), bytes != NULL ? g_bytes_ref(bytes) : NULL);
}

/* All of them go each time, since one that was refused may only have been waiting for another. */
static void reload_rules(KilnGame *game)
{
  g_autoptr(GHashTable) rules = kiln_file_set_new();
  g_hash_table_foreach(game->rules, copy_file, rules);
  kiln_simulator_reload(game->simulator, rules);
}

void kiln_game_reload(KilnGame *game, GHashTable *files)
{
  gboolean has_new_rules = FALSE, has_new_looks = FALSE;
  GHashTableIter iter;
  gpointer path, bytes;
  g_hash_table_iter_init(&iter, files);
  while (g_hash_table_iter_next(&iter, &path, &bytes)) {
    if (is_rules(path))
      copy_file(path, bytes, game->rules);
    has_new_rules |= is_rules(path);
    has_new_looks |= !is_rules(path) && !kiln_path_is_for_gui_alone(path);
  }
  g_autoptr(KilnVfs) old = game->vfs;
  game->vfs = kiln_vfs_snapshot_with(old, files);

  if (has_new_rules)
    reload_rules(game);
  game->has_new_art |= has_new_looks;
  if (has_new_looks)
    kiln_simulator_publish_whole(game->simulator);
}

gboolean kiln_game_navigate(KilnGame *game, const KilnPointerEvent *event)
{
  if (game->flight != NULL && event->action != KILN_POINTER_RELEASE)
    return TRUE;
  return kiln_navigator_handle(&game->navigator, &game->view, kiln_game_get_terrain(game), event);
}

/* The camera moves as the entity does, so the player's own panning and orbiting still hold. */
static void follow(KilnGame *game, KilnEntityId entity, double elapsed, gboolean at_once)
{
  KilnWhereabouts whereabouts;
  if (entity == 0 || !kiln_scene_locate(game->scene, entity, game->seconds, &whereabouts))
    return;
  if (entity != game->followed) {
    game->followed = entity;
    game->followed_position = kiln_view_find_ground(&game->view, kiln_game_get_terrain(game),
                                                    game->view.width / 2, game->view.height / 2);
    at_once = TRUE;
  }

  float share = at_once ? 1 : (float)(1 - exp(-FOLLOW_RATE * elapsed));
  vec3s step = glms_vec3_scale(glms_vec3_sub(whereabouts.position, game->followed_position), share);
  game->followed_position = glms_vec3_add(game->followed_position, step);
  game->view.camera.eye = glms_vec3_add(game->view.camera.eye, step);
}

static void end_flight(KilnGame *game)
{
  if (g_steal_pointer(&game->flight) != NULL)
    game->view.camera = game->before_flight;
}

/* `request` is as KilnOutput has it. FALSE if the camera is not flying. */
static gboolean fly(KilnGame *game, const char *request)
{
  if (request != NULL) {
    end_flight(game);
    game->flight = kiln_camera_paths_find(game->map->camera_paths, request);
    game->flight_start = game->seconds;
    game->before_flight = game->view.camera;
  }
  double seconds = game->seconds - game->flight_start;
  if (game->flight != NULL && seconds <= kiln_camera_path_get_seconds(game->flight) &&
      kiln_camera_path_get_camera(game->flight, seconds, &game->view.camera))
    return TRUE;
  end_flight(game);
  return FALSE;
}

gboolean kiln_game_fly(KilnGame *game, const char *name)
{
  return fly(game, name);
}

gboolean kiln_game_is_flying(const KilnGame *game)
{
  return game->flight != NULL;
}

/* These depend on what was drawn, so they never reach the simulation. */
static void hear_animations(KilnGame *game)
{
  GArray *events = kiln_scene_get_events(game->scene);
  for (guint i = 0; i < events->len; i++) {
    const KilnAnimationEvent *event = &g_array_index(events, KilnAnimationEvent, i);
    KilnSoundEvent sound = {.group = event->sound,
                            .is_positioned = TRUE,
                            .x = event->position.x,
                            .y = event->position.y,
                            .z = event->position.z};
    if (event->sound.path != NULL && game->desc.audio != NULL)
      kiln_audio_play(game->desc.audio, &sound);
    if (event->name != NULL && game->animation_events->len < MAX_UNHEARD)
      g_array_append_vals(game->animation_events, event, 1);
  }
  g_array_set_size(events, 0);
}

static void play_sounds(KilnGame *game, const KilnOutput *output, gboolean is_running)
{
  KilnAudio *audio = game->desc.audio;
  kiln_audio_listen(audio, &game->view.camera, kiln_game_get_terrain(game));
  kiln_audio_set_fog(audio, kiln_scene_get_fog(game->scene));
  for (guint i = 0; i < output->sounds->len; i++)
    kiln_audio_play(audio, &g_array_index(output->sounds, KilnSoundEvent, i));
  kiln_audio_set_paused(audio, !is_running);
}

static void start_afresh(KilnGame *game, const KilnOutput *output)
{
  if (game->desc.audio != NULL && output->is_whole)
    kiln_audio_reset(game->desc.audio, game->has_new_art ? game->vfs : NULL);
  else if (game->desc.audio != NULL)
    kiln_audio_stop_unowned(game->desc.audio);
  if (!output->is_whole || output->entered->path != game->map->path)
    show_map(game, output->entered);
  else if (game->has_new_art)
    make_scene(game);
}

/* The clock never runs backwards, as animations count from their start. */
static void advance_clock(KilnGame *game, const KilnSimulatorStatus *status, double elapsed)
{
  guint64 n_ticks = MAX(status->tick, game->shown_tick) - MIN(status->tick, game->shown_tick);
  game->seconds += status->is_running ? elapsed : (double)n_ticks * game->tick_seconds;
  game->shown_tick = status->tick;
  game->furthest_tick = MIN(MAX(game->furthest_tick, status->tick), status->extent.last_tick);
  game->is_in_past = status->tick < game->furthest_tick;
}

KilnSimulatorStatus kiln_game_update(KilnGame *game, double elapsed)
{
  KilnSimulatorStatus status;
  g_autoptr(KilnOutput) output = kiln_simulator_take_output(game->simulator, &status);
  elapsed *= game->speed;
  advance_clock(game, &status, elapsed);
  game->has_started |= status.is_at_rest || status.tick > status.extent.first_tick;
  if (output->entered != NULL)
    start_afresh(game, output);

  if (output->has_new_environment) {
    output->environment.day.since = game->seconds;
    kiln_scene_set_environment(game->scene, &output->environment);
  }

  /* When frames are slower than ticks there is nothing to smooth, and gliding would only lag. */
  gboolean glides = status.is_running && elapsed < game->tick_seconds;
  kiln_scene_apply(game->scene, output, game->seconds - elapsed,
                   glides ? game->tick_seconds + (float)elapsed : 0);
  if (!fly(game, output->camera_path))
    follow(game, output->followed, elapsed, !status.is_running);

  if (game->desc.audio != NULL)
    play_sounds(game, output, status.is_running);
  print_lines(game, output->log);
  kiln_firings_update(game->firings, output->firings, game->seconds);

  hear_animations(game);
  if (game->notices->len < MAX_UNHEARD)
    kiln_parcels_move(game->notices, output->notices);
  return status;
}
