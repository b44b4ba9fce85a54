/* The entries of a component that holds any number, such as connections. An entry's path is like
 * "Locators/Muzzle", and its values are set like any other. Each change is one step of the history. */
#pragma once
#include "editor/tools/subject.h"

/* What one entry of the component is called, such as "Locator". Not yet translated. */
const char *kiln_entry_get_noun(const char *component);

/* The path of the element whose children are the entries. */
char *kiln_entry_dup_group_path(const KilnDescription *description);

/* The path that a new entry would get. */
char *kiln_entry_dup_free_path(KilnSubject subject, const char *component);

gboolean kiln_entry_add(KilnSubject subject, const char *component, GError **error);

/* An inherited entry is disabled at the subject's level. */
gboolean kiln_entry_remove(KilnSubject subject, const char *path, GError **error);
gboolean kiln_entry_rename(KilnSubject subject, const char *path, const char *name, GError **error);
