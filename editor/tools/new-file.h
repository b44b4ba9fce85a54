/* What the commands that start a file have in common. */
#pragma once
#include "editor/tools/command.h"

/* Fails unless it is letters, digits, "_" and "-", with "/" after each folder. */
gboolean kiln_new_file_check_name(const char *name, GError **error);

/* What the user typed, in lower case and with underscores for spaces. NULL if it makes no name. */
char *kiln_new_file_dup_name(const char *typed, GError **error);

/* For the name that is the call's first argument. NULL if it makes no name, or the file exists. */
char *kiln_new_file_dup_path(const KilnCall *call, const char *folder, const char *extension, GError **error);

/* Writes `files` as one step of the history. `path` is the one to show, and the call's result. */
gboolean kiln_new_file_write(KilnCall *call, GHashTable *files, const char *path, GError **error);
