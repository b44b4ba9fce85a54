/* One playing of a map: its simulation, its scene and its camera. A KilnShell has one at a time. */
#pragma once
#include "runtime/audio/audio.h"
#include "runtime/game/level.h"
#include "runtime/game/simulator.h"
#include "runtime/input/pointer.h"

typedef struct KilnGame KilnGame;

typedef struct {
  KilnLevel *level;                               /* Taken. */
  KilnAssets *assets;                             /* Borrowed. */
  KilnAudio *audio;                               /* Borrowed, or NULL. */
  void (*print)(const char *line, gpointer data); /* Gets what scripts print. */
  gpointer print_data;
} KilnGameDesc;

/* The game starts paused. */
KilnGame *kiln_game_new(const KilnGameDesc *desc);
void kiln_game_free(KilnGame *game);

/* To run, pause and step it. */
KilnSimulator *kiln_game_get_simulator(KilnGame *game);

/* See kiln_simulator_set_held(). TRUE if that sets it going. */
gboolean kiln_game_set_held(KilnGame *game, gboolean is_held);

/* Whether the scene has what the scripts did as the world started. */
gboolean kiln_game_has_started(const KilnGame *game);

/* Empties `commands` (KilnParcel). After a rewind, deliberate ones start a new future. */
void kiln_game_post(KilnGame *game, GArray *commands, gboolean is_deliberate);

/* KilnParcel and KilnAnimationEvent, for the GUI. Both are lent; the caller empties them. New ones are
 * refused while 100,000 wait. */
GArray *kiln_game_get_notices(KilnGame *game);
GArray *kiln_game_get_animation_events(KilnGame *game);

/* Whether it is a file that neither the rules nor the scene read. */
gboolean kiln_path_is_for_gui_alone(const char *path);

/* An update may replace these two, when the game has gone to another map. */
KilnScene *kiln_game_get_scene(KilnGame *game);
const KilnTerrain *kiln_game_get_terrain(const KilnGame *game);

const char *kiln_game_get_map_path(const KilnGame *game);

/* The KilnFiring of each connection that is still lit; see firings.h. */
const GArray *kiln_game_get_firings(const KilnGame *game);

/* The host keeps the size up to date, in the units of its pointer events. */
KilnView *kiln_game_get_view(KilnGame *game);

/* Moves the free camera. TRUE if the event was for that. */
gboolean kiln_game_navigate(KilnGame *game, const KilnPointerEvent *event);

/* Flies one of the map's camera paths, or with "" stops. FALSE if there is none of that name. */
gboolean kiln_game_fly(KilnGame *game, const char *name);
gboolean kiln_game_is_flying(const KilnGame *game);

/* Takes in what the simulation has published; `elapsed` is the real time since the last call, in seconds. */
KilnSimulatorStatus kiln_game_update(KilnGame *game, double elapsed);

/* Seconds of the game for each real one. */
void kiln_game_set_speed(KilnGame *game, double speed);
double kiln_game_get_speed(const KilnGame *game);

/* Takes up changed scripts, templates, art and sounds, and keeps its state; see kiln_run_reload(). `files` is
 * a file set. The level needs a timeline. */
void kiln_game_reload(KilnGame *game, GHashTable *files);

/* The clock to draw with. It stands still while the game is paused. */
double kiln_game_get_seconds(const KilnGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnGame, kiln_game_free)
