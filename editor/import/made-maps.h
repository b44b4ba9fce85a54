/* Maps that an importer made. They are open as documents, so neither their bytes nor the stack say whether
 * the user has changed them. */
#pragma once
#include "editor/import/import.h"
#include "editor/project/project.h"

/* As kiln_import_digest(), but for a map it goes by what the XML says and not by how that is laid out. */
const char *kiln_import_digest_made(const char *path, GBytes *bytes);

/* Stands the map, as it is being edited, in for its files. */
void kiln_vfs_draft_map(KilnVfs *vfs, const KilnDocument *map);

/* kiln_import_batch_new(), for a project whose imported maps may have unsaved edits. */
KilnImportBatch *kiln_import_batch_new_for_project(KilnProject *project);
