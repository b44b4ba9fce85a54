/* Brings an imported actor that the user has edited up to date, and keeps the edits. */
#pragma once
#include "editor/import/record.h"

/* `edited` loses what names a file that `before` made and `after` does not. It gains the textures, animations
 * and props of `fresh` whose files are new. */
GBytes *kiln_import_merge_actor(KilnVfs *vfs, const char *path, GBytes *edited, GBytes *fresh,
                                const KilnImportRecord *before, const KilnImportRecord *after);
