/* Puts made files into a project, maps among them. */
#pragma once
#include "editor/project/project.h"

/* As kiln_project_write_files(), but a map and its terrain's files become a map's document. */
gboolean kiln_project_deliver(KilnProject *project, const char *step_name, GHashTable *files, GError **error);
