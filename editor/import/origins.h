/* Remembers which file outside the project each import came from, and finds the imports whose source has
 * changed. The outside names are kept in the user's cache folder, since they mean nothing on another machine.
 */
#pragma once
#include "editor/import/record.h"

/* NULL forgets it. */
void kiln_import_remember_origin(KilnVfs *vfs, const char *record_path, const char *filename);

/* Whether the file is another than the one that the record came from, although it has the same name. With the
 * same content, or with no origin remembered, it is taken to be the same. */
gboolean kiln_import_is_namesake(KilnVfs *vfs, const KilnImportRecord *record, const char *filename);

/* Of the source under sources/. */
gboolean kiln_import_has_changed_copy(KilnVfs *vfs, const KilnImportRecord *record);

/* Strings are interned. */
typedef struct {
  const char *record_path;
  const char *origin; /* The outside file to import; NULL if it is the project's copy that has changed. */
  const char *digest; /* Of each source that has changed, with a space after each. */
} KilnStaleImport;

/* Whether the sources, where they have changed, are as they were for `earlier`, an import of the same. */
gboolean kiln_stale_import_repeats(const KilnStaleImport *stale, const KilnImportRecord *earlier);

/* KilnStaleImport elements. May run on any thread. */
GArray *kiln_import_list_stale(KilnVfs *vfs);
