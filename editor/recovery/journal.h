/* Keeps a project's unsaved work in a file of its own, outside the project, as each gesture ends. The file is
 * locked while the program lives, so one that can be locked is what a crash has left; see recovery.h. */
#pragma once
#include "editor/project/project.h"

#define KILN_JOURNAL_EXTENSION ".journal"

/* Of one that is being written afresh. */
#define KILN_JOURNAL_DRAFT_EXTENSION ".new"

typedef struct KilnJournal KilnJournal;

/* Where the journals of the project at `location` are kept. */
char *kiln_journal_dup_folder(const char *location);

/* Writes what is unsaved already, and follows the history from then on. */
KilnJournal *kiln_journal_new(KilnProject *project, const char *folder);

/* Removes the file: the user has saved, or chosen not to. */
void kiln_journal_free(KilnJournal *journal);

/* NULL while the file holds all that is unsaved. After a failure, each gesture tries again. */
const GError *kiln_journal_get_failure(const KilnJournal *journal);

/* Waits until the file would outlast a power cut too. FALSE if it does not hold all that is unsaved. */
gboolean kiln_journal_sync(KilnJournal *journal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnJournal, kiln_journal_free)
