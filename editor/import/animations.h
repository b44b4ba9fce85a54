/* Files that hold animations and no mesh. Each is kept among the sources of the models that it fits, and is
 * converted with them. */
#pragma once
#include "editor/import/record.h"

/* Within a record's folder. */
#define KILN_ADDED_ANIMATIONS "added-animations/"

/* The paths of the records of the models that have most of the nodes in `moved`, which has one a line. */
GPtrArray *kiln_import_find_models_for(KilnVfs *vfs, GBytes *moved);

/* A file set of what has been added to that model, named from its record's folder. */
GHashTable *kiln_import_read_added(KilnVfs *vfs, const KilnImportRecord *record);
