/* New maps: looking at one, and adding it to the project. */
#pragma once
#include "editor/project/project.h"

/* Fails unless `map_path` is a good name for a new map. */
gboolean kiln_generate_check_path(const KilnProject *project, const char *map_path, GError **error);

/* Writes the file set of the new map `map_path`, whole or not at all, and never over another file.
 * Like creating a project, it is on disk at once and is no step of the history. */
gboolean kiln_generate_add_map(KilnProject *project, const char *map_path, GHashTable *files, GError **error);

/* The whole map seen from the south, as premultiplied RGBA. It makes a GL context of its own, so call it on
 * a thread that has none. */
GBytes *kiln_generate_dup_overview(KilnVfs *vfs, const char *map_path, GHashTable *files, int width,
                                   int height, GError **error);
