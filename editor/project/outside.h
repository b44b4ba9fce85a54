/* Taking in what other programs have done to a project's files. Unsaved edits are never lost to it. */
#pragma once
#include "editor/project/project.h"

typedef struct {
  guint n_taken;        /* Files that were read again. */
  GPtrArray *conflicts; /* Interned paths of documents that also have unsaved edits, and were left alone. */
  GPtrArray *maps;      /* Likewise of maps that are loaded and unedited, for the caller to load again. */
} KilnOutsideChanges;

/* `filenames` is a set of absolute names of files or folders that may have changed, appeared or gone.
 * What Kiln itself has saved is passed over. No transaction may be open. */
KilnOutsideChanges kiln_project_take_outside_changes(KilnProject *project, GHashTable *filenames);
void kiln_outside_changes_clear(KilnOutsideChanges *changes);

/* Makes a document other than a map what is on disk. If it has been edited, that is a step that can be
 * undone.
 */
gboolean kiln_project_read_again(KilnProject *project, const char *path, GError **error);

/* Drops a map and its edits, so that it is next read from disk; unless that could not be done. No stage may
 * have it open. The first only checks. */
gboolean kiln_project_can_read_map_again(KilnProject *project, const char *path, GError **error);
void kiln_project_forget_map(KilnProject *project, const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnOutsideChanges, kiln_outside_changes_clear)
