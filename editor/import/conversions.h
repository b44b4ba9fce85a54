/* What each kind of file is turned into. */
#pragma once
#include "editor/import/record.h"

typedef enum {
  KILN_IMPORTS_MODEL,
  KILN_IMPORTS_TEXTURE,
  KILN_IMPORTS_SOUND
} KilnImportKind;

KilnImportKind kiln_import_get_kind(const char *filename);

/* The actor, texture or sound group that the record's source becomes, as the converter names it. */
char *kiln_import_dup_product(const KilnImportRecord *record);

/* A new file set, as import-protocol.h describes. A failure speaks of the file as `label`. */
GHashTable *kiln_import_convert(const KilnImportRecord *record, const char *filename, const char *label,
                                GString *warnings, GError **error);
