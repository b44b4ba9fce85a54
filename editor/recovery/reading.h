/* Turns a journal back into the documents that were unsaved at its last whole step. */
#pragma once
#include "editor/document/document.h"

typedef struct {
  GPtrArray *documents; /* KilnDocument, by path. Each is unsaved, and has its `digests`. */
  gint64 time;          /* Of that step, in seconds since 1970. */
} KilnUnsavedWork;

/* What follows the last whole step is passed over, since a crash can end the file anywhere. */
KilnUnsavedWork *kiln_journal_read(const char *filename, GBytes *bytes, GError **error);
void kiln_unsaved_work_free(KilnUnsavedWork *work);

/* From the file's end alone. TRUE also if that does not tell. */
gboolean kiln_journal_may_hold_work(GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnUnsavedWork, kiln_unsaved_work_free)
