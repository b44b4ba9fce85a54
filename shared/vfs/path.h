/* Paths inside a mod stack: relative, with "/" between names, case-sensitive, in Unicode form NFC. */
#pragma once
#include <glib.h>

/* Turns backslashes into slashes and composes accents. */
char *kiln_path_normalise(const char *path);

/* FALSE for a path that could leave the folder it is joined to. */
gboolean kiln_path_is_safe(const char *path);

/* `extension` includes its dot; case is ignored. */
gboolean kiln_path_has_extension(const char *path, const char *extension);

/* Lends the part after the last slash. */
const char *kiln_path_get_name(const char *path);

/* "maps/a.b.xml" gives "maps/a.b" and "a.b". */
char *kiln_path_dup_without_extension(const char *path);
char *kiln_path_dup_stem(const char *path);

/* `folder` (with its final slash) followed by `name`, interned. NULL when `name` is NULL or empty. */
const char *kiln_path_intern(const char *folder, const char *name);

/* A file or mod name made from any text: letters, digits, "-" and "_", in lower case. */
char *kiln_path_dup_identifier(const char *text);

/* Orders the strings of a GPtrArray bytewise. */
int kiln_compare_strings(gconstpointer first, gconstpointer second);
