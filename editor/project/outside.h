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

/* Makes a document other than a map what is on disk. With unsaved edits, that is a step that can be undone.
 * Otherwise the file's earlier steps go, lest undo quietly take back the other program's work. */
gboolean kiln_project_read_again(KilnProject *project, const char *path, GError **error);

/* The document then counts as unsaved whatever is undone, since no step leads to what is on disk. */
void kiln_project_keep_own_version(KilnProject *project, const char *path);

/* To be asked before a loaded map is forgotten in favour of the one on disk. */
gboolean kiln_project_can_read_map_again(KilnProject *project, const char *path, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnOutsideChanges, kiln_outside_changes_clear)
