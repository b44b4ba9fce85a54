/* Entities outside a map: a prefab's file, and the clipboard. Both are an <Entities> like a map's own. */
#pragma once
#include "shared/formats/map.h"

#define KILN_PREFAB_FOLDER "simulation/prefabs/"

/* Among the things that can be placed, a name that starts with this stands for a prefab. */
#define KILN_PREFAB_PREFIX "prefab|"

/* Both fail, giving the line, unless there are entities and each has a template and a usable place. The
 * first takes the name with its prefix. */
KilnXml *kiln_prefab_load(KilnVfs *vfs, const char *name, GError **error);
gboolean kiln_prefab_check(const KilnXml *xml, GError **error);

/* A new array with the KilnPlacement of each entity. */
GArray *kiln_prefab_list_placements(const KilnXml *xml);

/* These two are of the name with its prefix. The second gives NULL for any other file. */
char *kiln_prefab_dup_path(const char *name);
char *kiln_prefab_dup_name(const char *path);
