/* Random maps: Lua scripts that turn a seed into an ordinary map. Each run has a Lua state of its own. */
#pragma once
#include "shared/vfs/vfs.h"

/* Scripts here are offered to the user. Those in its subfolders are not, so modules can lie there. */
#define KILN_MAP_SCRIPT_FOLDER "maps/random/"

/* maps/…/NAME.lua */
gboolean kiln_path_is_map_script(const char *path);

/* Paths of the scripts that are offered, sorted. */
GPtrArray *kiln_mapgen_list(KilnVfs *vfs);

/* Runs only the script's top level, and checks what it returns. `label` and `help` may be NULL. Any thread.
 */
gboolean kiln_mapgen_describe(KilnVfs *vfs, const char *script_path, char **label, char **help,
                              GError **error);

/* Runs the script, and returns a file set holding the map `map_path` and its terrain pages; a page with
 * nothing on it is NULL there. `log` (may be NULL) gets what the script prints. Any thread. */
GHashTable *kiln_mapgen_run(KilnVfs *vfs, const char *script_path, guint64 seed, const char *map_path,
                            GPtrArray *log, GError **error);
