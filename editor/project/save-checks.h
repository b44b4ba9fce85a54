/* What must hold before a save writes anything. */
#pragma once
#include "editor/project/project.h"

/* The first path of the file set `files` that another program has changed, or NULL. */
char *kiln_save_dup_conflict(const KilnProject *project, GHashTable *files);

/* Fails if writing `files` would rewrite a newer Kiln's file, or leave something that Kiln could not open. */
gboolean kiln_save_check(const KilnProject *project, GHashTable *files, GError **error);

/* Whether another program has written or deleted any file that the document may be stored in. */
gboolean kiln_save_has_changed_files(const KilnProject *project, const KilnDocument *document);
