#pragma once
#include "shared/vfs/vfs.h"

/* Converts a model in a child process, and adds what it makes to the file set `files`. The project is not
 * touched. The converter's warnings, if any, are added to `warnings`. May run on any thread. */
gboolean kiln_import_model(const char *filename, const char *name, GHashTable *files, GString *warnings,
                           GError **error);

/* What to call the model: after its file, with a number if that would replace something in the stack or in
 * `files`. Only an earlier import of a file with the same name is replaced. */
char *kiln_import_dup_name(KilnVfs *vfs, GHashTable *files, const char *filename);
