/* A running game: simulation, scene, sound, camera and input. A host gives it a size, events and frames;
 * the editor's view and kiln-player are both such hosts. */
#pragma once
#include "runtime/game/level.h"
#include "runtime/game/simulator.h"
#include "runtime/input/pointer.h"

typedef struct KilnGame KilnGame;

typedef struct {
  KilnLevel *level;   /* Taken. */
  KilnAssets *assets; /* Borrowed. */
  gboolean is_silent;
  void (*print)(const char *line, gpointer data); /* Gets what scripts print. */
  gpointer print_data;
} KilnGameDesc;

/* The game starts paused. */
KilnGame *kiln_game_new(const KilnGameDesc *desc);
void kiln_game_free(KilnGame *game);

/* To run, pause and step it. */
KilnSimulator *kiln_game_get_simulator(KilnGame *game);
gboolean kiln_game_has_gui(const KilnGame *game);

/* An update may replace these two, when the game has gone to another map. */
KilnScene *kiln_game_get_scene(KilnGame *game);
const KilnTerrain *kiln_game_get_terrain(const KilnGame *game);

const char *kiln_game_get_map_path(const KilnGame *game);

/* The KilnFiring of each connection that is still lit; see firings.h. */
const GArray *kiln_game_get_firings(const KilnGame *game);

/* The host keeps the size up to date, in the units of its pointer events. */
KilnView *kiln_game_get_view(KilnGame *game);
/* TRUE if the camera has moved. */
gboolean kiln_game_handle_pointer(KilnGame *game, const KilnPointerEvent *event);

/* Takes in what the simulation has published; `elapsed` is the real time since the last call, in seconds. */
KilnSimulatorStatus kiln_game_update(KilnGame *game, double elapsed);

/* Seconds of the game for each real one. */
void kiln_game_set_speed(KilnGame *game, double speed);

/* Takes up changed scripts, templates, art and sounds, and keeps its state; see kiln_run_reload(). `files` is
 * a file set. The level needs a timeline. */
void kiln_game_reload(KilnGame *game, GHashTable *files);

/* The clock to draw with. It stands still while the game is paused. */
double kiln_game_get_seconds(const KilnGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnGame, kiln_game_free)
