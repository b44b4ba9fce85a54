/* Imports files and folders that were chosen together, and that may depend on each other. */
#pragma once
#include "editor/import/import.h"
#include "editor/project/progress.h"

/* Adds the file, or the importable ones in and below the folder, in order, to an array that frees them. */
void kiln_import_collect(KilnVfs *vfs, GPtrArray *filenames, const char *chosen);

/* Animations wait for their model, and a picture that a model has brought along is not imported again. One
 * bad file does not keep the others out: each adds its reason, as a line, to `failures`. */
void kiln_import_several(KilnImportBatch *batch, const GPtrArray *filenames, const KilnImportWishes *wishes,
                         KilnProgress progress, GString *failures);
