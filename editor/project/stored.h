/* What the top mod's files held when Kiln last read or saved them, by which it notices other programs' work.
 */
#pragma once
#include "editor/project/project.h"

/* A table from path to checksum, where NULL stands for no file. */
GHashTable *kiln_digests_new(void);

/* Of what is on the disk now; NULL if the top mod's folder has no such file. May run on any thread. */
char *kiln_project_dup_digest(const KilnProject *project, const char *path);

/* The same, but NULL also for a file that the index lacks, since no document was read from that. */
char *kiln_project_dup_indexed_digest(const KilnProject *project, const char *path);

/* Whether the file is on the disk, or absent, as Kiln last read or saved it. FALSE if it has done neither. */
gboolean kiln_project_is_as_stored(const KilnProject *project, const char *path);

/* The first takes what is there now as read. The second takes `digest`, which may be NULL. */
void kiln_project_note_stored(KilnProject *project, const char *path);
void kiln_project_take_digest(KilnProject *project, const char *path, char *digest);

/* NULL for NULL. */
char *kiln_digest_dup_of_bytes(GBytes *bytes);

/* Whether `path` is named as the XML or the terrain of the map at `map_path` is. */
gboolean kiln_path_is_part_of_map(const char *path, const char *map_path);
