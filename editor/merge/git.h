/* What makes git merge a project's files with `kiln merge`. */
#pragma once
#include <glib.h>

#define KILN_GIT_ATTRIBUTES ".gitattributes"
#define KILN_GIT_IGNORE ".gitignore"

/* Adds to the file set `files` a .gitattributes and a .gitignore for `folder`. One that is there already
 * keeps its lines, and is added only if it lacks some of Kiln's. */
void kiln_git_add_missing_files(const char *folder, GHashTable *files);

/* Writes those, and names the driver in the settings of the repository that holds `folder`. */
gboolean kiln_git_register(const char *folder, GError **error);

/* Whether the clone that holds the current directory is in the middle of a rebase. */
gboolean kiln_git_is_rebasing(void);
