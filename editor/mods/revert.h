/* Takes back what the project does to a file. */
#pragma once
#include "editor/project/project.h"

/* As one step of the history. An added file is removed, and any other becomes the inherited one again, which
 * the next save takes out of the project's folder. */
gboolean kiln_mod_revert(KilnProject *project, const char *path, GError **error);
