/* Looks: whole sets of a map's light, sky, weather, water and grading, kept under a name. */
#pragma once
#include "editor/project/project.h"

#define KILN_LOOK_FOLDER "editor/looks/"

/* The names of the stack's looks, sorted. */
GPtrArray *kiln_looks_list(KilnVfs *vfs);

/* "golden_hour" gives "Golden Hour". */
char *kiln_look_dup_label(const char *name);

/* `name` is a look's, or the path of a map to copy from. */
gboolean kiln_look_load(KilnProject *project, const char *name, KilnEnvironment *look, GError **error);

/* Whether the map has a sea, and its level, are no part of its look. */
void kiln_map_write_look(KilnTransaction *transaction, KilnDocument *map, const KilnEnvironment *look);

/* One step of the history. `name` is an identifier. */
gboolean kiln_look_save(KilnProject *project, const KilnDocument *map, const char *name, GError **error);

/* Reports what is wrong with any of the stack's looks. */
void kiln_looks_check(KilnVfs *vfs, KilnProblems *problems);
