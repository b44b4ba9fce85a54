/* The files of a project that differ from what is stored. A map takes with it the files that are named
 * after it, such as its baked light. */
#pragma once
#include "editor/project/project.h"

/* Sorted, interned paths: of that file, or of the whole project if `path` is NULL. */
GPtrArray *kiln_project_list_unsaved(const KilnProject *project, const char *path);

/* Goes back to the stored file, and takes its edits out of the history. The edits of other files stay, and
 * can still be undone. No stage may have a discarded map open. After a failure nothing has changed. */
gboolean kiln_project_discard(KilnProject *project, const char *path, GError **error);
