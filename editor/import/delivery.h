/* Puts made files into a project, maps among them. */
#pragma once
#include "editor/project/project.h"

/* As kiln_project_write_files(), but a map and its terrain's files become a map's document. One that has
 * unsaved edits stays as it is, which adds a line to `warnings` unless that is NULL. */
gboolean kiln_project_deliver(KilnProject *project, const char *step_name, GHashTable *files,
                              GString *warnings, GError **error);
