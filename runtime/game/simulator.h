/* Runs a world on a thread of its own. Commands go in and copies come out; nothing else is shared. */
#pragma once
#include "runtime/sim/world.h"

typedef struct KilnSimulator KilnSimulator;

typedef struct {
  guint64 tick;
  gboolean is_at_rest; /* Paused, with no steps left to take. The members below are set only then. */
  guint64 hash;
  guint n_entities, n_script_errors;
} KilnSimulatorStatus;

/* Starts the world, paused. The thread has it until the simulator is freed. */
KilnSimulator *kiln_simulator_new(KilnWorld *world);
void kiln_simulator_free(KilnSimulator *simulator);

/* Ticks in real time, and pauses by itself on reaching `last_tick`. */
void kiln_simulator_run(KilnSimulator *simulator, guint64 last_tick);

/* Pauses, then takes that many ticks as fast as it can. */
void kiln_simulator_step(KilnSimulator *simulator, guint64 n_ticks);

/* Pauses, and abandons any steps that are left. */
void kiln_simulator_pause(KilnSimulator *simulator);
void kiln_simulator_wait_for_rest(KilnSimulator *simulator);

/* The command is applied at the start of the next tick. */
void kiln_simulator_post(KilnSimulator *simulator, KilnCommand command);

/* Everything published since the last call, with the status at that moment. */
KilnOutput *kiln_simulator_take_output(KilnSimulator *simulator, KilnSimulatorStatus *status);
