/* Unsaved work that a crash has left in a journal. */
#pragma once
#include "editor/recovery/journal.h"
#include "editor/recovery/reading.h"

/* While it lives, no other Kiln is offered the same journal. */
typedef struct {
  char *filename;
  KilnUnsavedWork *work; /* NULL if the journal cannot be read. */
  GError *failure;       /* Then why. */
  guint n_others;        /* Older journals that are waiting too. */
  int lock;
} KilnRecovery;

/* Quick, and may be wrong only by saying TRUE. */
gboolean kiln_recovery_is_waiting(const char *folder);

/* The newest journal in `folder` whose work differs from the project's files, or NULL. Those that hold no
 * such work are removed. `project` must have no document open. May run on any thread. */
KilnRecovery *kiln_recovery_find(const KilnProject *project, const char *folder);

/* Makes the work the project's unsaved documents. The journal stays until it is discarded. */
void kiln_recovery_apply(KilnRecovery *recovery, KilnProject *project);
void kiln_recovery_discard(KilnRecovery *recovery);

/* A journal that was not discarded is offered again. */
void kiln_recovery_free(KilnRecovery *recovery);

/* The local date and time of the work's last gesture. */
char *kiln_recovery_dup_time(const KilnRecovery *recovery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnRecovery, kiln_recovery_free)
