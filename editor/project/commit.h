/* Writes several files so that they land whole or not at all. */
#pragma once
#include "shared/vfs/vfs.h"

typedef struct KilnCommit KilnCommit;

/* Waits until no other Kiln is writing in `folder`, and keeps them all out until the commit is freed. It also
 * undoes a commit that a crash interrupted. */
KilnCommit *kiln_commit_begin(const char *folder, GError **error);
void kiln_commit_free(KilnCommit *commit);

/* `files` is a file set, relative to the folder. After a failure the old files are as they were. The second
 * spells each path as the mod in that folder has it on the disk. */
gboolean kiln_commit_write(KilnCommit *commit, GHashTable *files, GError **error);
gboolean kiln_commit_write_into_mod(KilnCommit *commit, const KilnMod *mod, GHashTable *files,
                                    GError **error);

/* Begins one and writes nothing. Call it before reading the folder. */
gboolean kiln_commit_recover(const char *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnCommit, kiln_commit_free)
