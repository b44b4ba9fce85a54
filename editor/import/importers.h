/* Hands a file to the plugin that imports it. */
#pragma once
#include "editor/import/record.h"

/* As kiln_import_convert(). */
GHashTable *kiln_import_convert_with_plugin(KilnVfs *vfs, const KilnImportRecord *record,
                                            const char *filename, const char *label, GHashTable *added,
                                            GString *warnings, GError **error);

/* Whether one of an importer's results is about the import, and not a file for the project. */
gboolean kiln_import_is_note(const char *name);
