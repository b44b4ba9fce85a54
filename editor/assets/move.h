/* Renames and moves files and folders, and makes everything that names them follow. */
#pragma once
#include "editor/assets/uses.h"
#include "editor/project/project.h"

typedef struct {
  char *from, *to;
  GHashTable *renames; /* Old path to new path, both interned. */
  GArray *uses;        /* KilnMention of the old paths. */
  guint n_inherited;   /* Files of a folder that stay, since they are another mod's. */
} KilnMove;

/* `from` is a file or a folder, and `to` its new path. Only the project's own files can move. This changes
 * nothing, and may run on any thread; `vfs` must hold the unsaved maps too. */
KilnMove *kiln_move_plan(KilnVfs *vfs, const char *from, const char *to, KilnProgress progress,
                         GError **error);
void kiln_move_free(KilnMove *move);

/* As one step of the history. The project must be as it was when the move was planned. */
gboolean kiln_move_apply(const KilnMove *move, KilnProject *project, GError **error);

/* What it did, in a sentence. */
char *kiln_move_dup_summary(const KilnMove *move);

/* Fails unless a file like `model` can be made at `path`. */
gboolean kiln_file_check_new_path(KilnVfs *vfs, const char *model, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnMove, kiln_move_free)
