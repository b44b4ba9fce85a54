/* One playing of a level: its world, and the record of all that has influenced it. If the level asks for a
 * timeline, it can also go back to any earlier tick. For one thread at a time.
 *
 * After going back, what was recorded happens again, until something is changed. That drops the old future.
 */
#pragma once
#include "runtime/base/profile.h"
#include "runtime/game/level.h"
#include "runtime/sim/live-edit.h"

typedef struct KilnRun KilnRun;

typedef struct {
  guint64 first_tick, last_tick; /* Of what can be gone to. */
  gsize timeline_bytes;
  guint n_reloads;
  gboolean has_newer_content; /* Than this tick had. */
  gboolean has_left_replay;   /* It has reached a replay's last tick with another hash. */
} KilnRunExtent;

/* Borrows the level, and may replace its world. */
KilnRun *kiln_run_new(KilnLevel *level);
void kiln_run_free(KilnRun *run);
void kiln_run_start(KilnRun *run);
KilnRunExtent kiln_run_get_extent(const KilnRun *run);

/* Borrowed, or NULL. */
void kiln_run_set_profile(KilnRun *run, KilnProfile *profile);

/* `posted` (KilnParcel; may be NULL) is ignored while there is a recorded future. If the content has been
 * reloaded since this tick, it is reloaded now. */
void kiln_run_tick(KilnRun *run, GArray *posted);
void kiln_run_drop_future(KilnRun *run);

/* An edit that fails is not recorded. */
gboolean kiln_run_edit(KilnRun *run, KilnLiveEdit edit, GError **error);

/* The KilnLiveEdit elements that are recorded, oldest first. After going back, those still to come are among
 * them. */
GArray *kiln_run_list_edits(const KilnRun *run);

/* Takes up those of the file set `files` that differ from the content in use. One that is broken is reported,
 * and its last good version stays; FALSE if there was one. */
gboolean kiln_run_reload(KilnRun *run, GHashTable *files);

/* As it was then, without sounds or printing. It stops short once the atomic `is_abandoned` is set. */
void kiln_run_go_to(KilnRun *run, guint64 tick, const gint *is_abandoned);

/* Adds to `output` what changed since the last call; after a jump, everything. */
void kiln_run_publish(KilnRun *run, KilnOutput *output);

/* The game as it is, or all that has led there. A replay holds no content, so it starts at the last reload.
 */
gboolean kiln_run_write(KilnRun *run, KilnRecordKind kind, const char *filename, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnRun, kiln_run_free)
