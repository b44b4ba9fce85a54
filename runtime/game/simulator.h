/* Runs a world on a thread of its own. Commands go in and copies come out; nothing else is shared. */
#pragma once
#include "runtime/game/level.h"

typedef struct KilnSimulator KilnSimulator;

typedef struct {
  guint64 tick;
  gboolean is_at_rest; /* Paused, with no steps left to take. The members below are set only then. */
  guint64 hash;
  guint n_entities, n_script_errors;
  gboolean has_left_replay; /* It has reached a replay's last tick with another hash. */
} KilnSimulatorStatus;

/* Starts the level's world, paused. The thread has that and the level's replay until the simulator is freed.
 * A replay plays its own commands to its end; from there on, commands are added to it. */
KilnSimulator *kiln_simulator_new(KilnLevel *level);
void kiln_simulator_free(KilnSimulator *simulator);

/* Ticks in real time, and pauses by itself on reaching `last_tick`. */
void kiln_simulator_run(KilnSimulator *simulator, guint64 last_tick);

/* Pauses, then takes that many ticks as fast as it can. */
void kiln_simulator_step(KilnSimulator *simulator, guint64 n_ticks);

/* Pauses, and abandons any steps that are left. */
void kiln_simulator_pause(KilnSimulator *simulator);
void kiln_simulator_wait_for_rest(KilnSimulator *simulator);

/* A host that stops after every tick turns the hash off until the last, as it costs more than a tick. */
void kiln_simulator_set_hashing(KilnSimulator *simulator, gboolean hashes_at_rest);

/* Empties `commands` (KilnParcel). They are applied at the start of the next tick. */
void kiln_simulator_post(KilnSimulator *simulator, GArray *commands);

/* Pauses, and writes the game as it then is, or all that has led there. */
gboolean kiln_simulator_write(KilnSimulator *simulator, KilnRecordKind kind, const char *filename,
                              GError **error);

/* Everything published since the last call, with the status at that moment. */
KilnOutput *kiln_simulator_take_output(KilnSimulator *simulator, KilnSimulatorStatus *status);
