/* Writes several files so that they land whole or not at all. */
#pragma once
#include "shared/vfs/vfs.h"

/* `files` is a file set, relative to `folder`. After a failure the old files are as they were. */
gboolean kiln_commit_files(const char *folder, GHashTable *files, GError **error);

/* Undoes a commit that a crash interrupted. Call it before reading the folder. */
gboolean kiln_commit_recover(const char *folder, GError **error);
