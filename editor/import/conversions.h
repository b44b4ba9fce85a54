/* What each kind of file is turned into. */
#pragma once
#include "editor/import/record.h"

typedef enum {
  KILN_IMPORTS_MODEL,
  KILN_IMPORTS_TEXTURE,
  KILN_IMPORTS_SOUND,
  KILN_IMPORTS_FONT,
  KILN_IMPORTS_VIDEO,
  KILN_IMPORTS_OTHER /* Whatever files a plugin makes. */
} KilnImportKind;

#define KILN_OTHER_SOURCES KILN_SOURCES_FOLDER "imports/"

/* Kiln's own and its plugins', without dots, in a new null-terminated array. Any other file is tried as a
 * model. */
GPtrArray *kiln_import_list_suffixes(KilnVfs *vfs);

/* Whether it has one of those suffixes. */
gboolean kiln_import_takes(KilnVfs *vfs, const char *filename);

KilnImportKind kiln_import_choose_kind(KilnVfs *vfs, const char *filename);

/* As it was chosen for the record's first import. */
KilnImportKind kiln_import_get_kind(const KilnImportRecord *record);

/* The actor, sound group or plain copy that the record's source becomes, as the converter names it. Of other
 * kinds, the first map or else the first file that the record lists. */
char *kiln_import_dup_product(const KilnImportRecord *record);

/* A new file set, as import-protocol.h describes. A failure speaks of the file as `label`. `added` is a
 * file set of further animations for a model, as animations.h describes. */
GHashTable *kiln_import_convert(KilnVfs *vfs, const KilnImportRecord *record, const char *filename,
                                const char *label, GHashTable *added, GString *warnings, GError **error);
