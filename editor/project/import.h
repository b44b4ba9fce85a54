#pragma once
#include "shared/vfs/vfs.h"

/* Converts a model in a child process, and adds what it makes to the file set `files`. The project is not
 * touched. The converter's warnings, if any, are added to `warnings`. May run on any thread. */
gboolean kiln_import_model(const char *filename, GHashTable *files, GString *warnings, GError **error);

/* The actor that importing `filename` makes, relative to art/actors/. */
char *kiln_import_dup_actor_name(const char *filename);
