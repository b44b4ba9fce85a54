/* Paths inside a mod stack: relative, with "/" between names, case-sensitive, in Unicode form NFC. */
#pragma once
#include <glib.h>

/* What content was made from. It is neither packed nor copied into new projects. */
#define KILN_SOURCES_FOLDER "sources/"

/* Turns backslashes into slashes and composes accents. The first also puts an extension that Kiln knows in
 * lower case, except among the sources, which name one another. */
char *kiln_path_normalise(const char *path);
char *kiln_path_normalise_foreign(const char *path);

/* Whether it is "mod.json", however the extension is written. */
gboolean kiln_path_is_manifest(const char *path);

/* FALSE for a path that could leave the folder it is joined to. */
gboolean kiln_path_is_safe(const char *path);

/* Whether some name in it starts with a dot. A mod has no such files. */
gboolean kiln_path_is_hidden(const char *path);

/* `extension` includes its dot; case is ignored. */
gboolean kiln_path_has_extension(const char *path, const char *extension);

/* Lends the part after the last slash. */
const char *kiln_path_get_name(const char *path);

/* "maps/a.b.xml" gives "maps/a.b" and "a.b". */
char *kiln_path_dup_without_extension(const char *path);
char *kiln_path_dup_stem(const char *path);

/* `folder` (with its final slash) followed by `name`, normalised and interned. NULL when `name` is NULL or
 * empty. */
const char *kiln_path_intern(const char *folder, const char *name);

/* A folder as it was written, normalised, interned and ending in a slash. "" stays as it is. */
const char *kiln_path_intern_folder(const char *written);

/* A file or mod name made from any text: letters, digits, "-" and "_", in lower case. */
char *kiln_path_dup_identifier(const char *text);

/* Orders the strings of a GPtrArray bytewise. */
int kiln_compare_strings(gconstpointer first, gconstpointer second);
