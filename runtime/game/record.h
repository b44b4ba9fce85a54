/* Saved games and replays. Both are a start, which says what game this is and how it began, and then either
 * the state that it reached or the commands that led there. Neither holds code. */
#pragma once
#include "runtime/sim/world.h"

typedef enum {
  KILN_RECORD_SAVE,
  KILN_RECORD_REPLAY
} KilnRecordKind;

typedef struct {
  const char *map_path; /* Interned. */
  guint64 seed;
  GBytes *state; /* A world to restore; NULL to start the map afresh. */

  GArray *commands;      /* KilnParcel. The rest is for a replay. */
  GArray *command_ticks; /* guint64 for each: the tick that it was given for. */
  guint64 last_tick, last_hash;
} KilnRecord;

KilnRecord *kiln_record_new(const char *map_path, guint64 seed);
void kiln_record_free(KilnRecord *record);

/* A save of the world as it is now. */
KilnRecord *kiln_record_new_save(KilnWorld *world);

/* The file is replaced whole or not at all. It names the content of `vfs`. */
gboolean kiln_record_write(const KilnRecord *record, KilnRecordKind kind, KilnVfs *vfs, const char *filename,
                           GError **error);

/* Content that differs from what the file names is a warning in `problems`. */
KilnRecord *kiln_record_read(const char *filename, KilnRecordKind kind, KilnVfs *vfs, KilnProblems *problems,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnRecord, kiln_record_free)
