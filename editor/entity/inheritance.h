/* Which templates inherit from which, and the edits that change that. Each edit is one step of the history.
 */
#pragma once
#include "editor/project/project.h"

/* The `parent` of the template's file, as it is written, such as "hoplite|template_unit"; or NULL. */
char *kiln_template_dup_parent(KilnProject *project, const char *name);

/* Each template's name to a sorted GPtrArray of the names of those that have it as a parent or a mixin. */
GHashTable *kiln_templates_dup_children(KilnProject *project);

/* Returns the new template's name, which is `typed` in lower case with underscores for spaces. */
char *kiln_template_derive(KilnProject *project, const char *parent, const char *typed, GError **error);

/* "" for none. A patch cannot say this, so an inherited template is copied into the project. Refuses a parent
 * that is missing or would make a loop. */
gboolean kiln_template_set_parent(KilnProject *project, const char *name, const char *parent, GError **error);
