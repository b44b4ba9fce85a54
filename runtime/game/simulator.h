/* Runs a world on a thread of its own. Requests go in and copies come out; nothing else is shared. */
#pragma once
#include "runtime/game/run.h"
#include "runtime/sim/inspection.h"

typedef struct KilnSimulator KilnSimulator;

typedef struct {
  guint64 tick;
  KilnRunExtent extent;
  guint n_refused_reloads;
  gboolean is_running; /* In real time. */
  gboolean is_at_rest; /* Paused, with nothing left to do. The members below are set only then. */
  guint64 hash;
  guint n_entities, n_script_errors;
} KilnSimulatorStatus;

/* Starts the level's world, paused. The thread has that and the level's replay until the simulator is freed.
 * A replay plays its own commands to its end; from there on, commands are added to it. */
KilnSimulator *kiln_simulator_new(KilnLevel *level);
void kiln_simulator_free(KilnSimulator *simulator);

/* Ticks in real time, and pauses by itself on reaching `last_tick`. */
void kiln_simulator_run(KilnSimulator *simulator, guint64 last_tick);

/* While it is held, as under a menu, it takes no ticks in real time. It goes on afterwards if it was running.
 */
void kiln_simulator_set_held(KilnSimulator *simulator, gboolean is_held);

/* Waits for the tick in progress, and lends the world for reading. Nothing else happens until it is given
 * back, so nothing may wait for the simulator meanwhile. NULL if a script has stopped at a breakpoint. */
KilnWorld *kiln_simulator_borrow_world(KilnSimulator *simulator);
void kiln_simulator_return_world(KilnSimulator *simulator);

/* Seconds of the game for each real one. */
void kiln_simulator_set_speed(KilnSimulator *simulator, double speed);

/* Pauses, then takes that many ticks as fast as it can. */
void kiln_simulator_step(KilnSimulator *simulator, guint64 n_ticks);

/* Pauses, and abandons any steps that are left. A tick that has begun is finished. */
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

/* The rest is for an editor. Requests are carried out in order and between ticks, also while the game is
 * paused; run.h says what each does. The reason for refusing an edit is printed. */

void kiln_simulator_edit(KilnSimulator *simulator, KilnLiveEdit edit);
void kiln_simulator_drop_future(KilnSimulator *simulator);

/* Takes a reference to the file set, which must not change afterwards. Needs a timeline. */
void kiln_simulator_reload(KilnSimulator *simulator, GHashTable *files);

/* Pauses there. Needs a timeline. */
void kiln_simulator_go_to(KilnSimulator *simulator, guint64 tick);

/* Has the next output hold everything, for a new scene. */
void kiln_simulator_publish_whole(KilnSimulator *simulator);

/* Pauses, and gives the KilnLiveEdit elements that are recorded. */
GArray *kiln_simulator_list_edits(KilnSimulator *simulator);

/* What to report on, a few times a second and on coming to rest. */
typedef struct {
  KilnEntityId entity; /* Or 0. */
  const char *search;  /* Interned: for kiln_world_search(). Or NULL. */
  gboolean profiles;
} KilnInterest;

typedef struct {
  KilnInterest interest; /* That it answers. */
  KilnReading *entity;   /* NULL if there is none such. */
  GArray *found;         /* KilnRosterLine, or NULL. */
  KilnProfile *profile;  /* Of the ticks since the last report that was taken. */
} KilnReport;

void kiln_simulator_set_interest(KilnSimulator *simulator, KilnInterest interest);

/* NULL if there is no new one. */
KilnReport *kiln_simulator_take_report(KilnSimulator *simulator);
void kiln_report_free(KilnReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnReport, kiln_report_free)
