/* What each kind of file is turned into. */
#pragma once
#include "editor/import/record.h"

typedef enum {
  KILN_IMPORTS_MODEL,
  KILN_IMPORTS_TEXTURE,
  KILN_IMPORTS_SOUND,
  KILN_IMPORTS_FONT,
  KILN_IMPORTS_VIDEO
} KilnImportKind;

/* Without dots, and NULL-terminated. Any other file is tried as a model. */
extern const char *const kiln_import_suffixes[];

/* Whether it has one of those suffixes. */
gboolean kiln_import_takes(const char *filename);

KilnImportKind kiln_import_get_kind(const char *filename);

/* The actor, sound group or plain copy that the record's source becomes, as the converter names it. */
char *kiln_import_dup_product(const KilnImportRecord *record);

/* A new file set, as import-protocol.h describes. A failure speaks of the file as `label`. `added` is a
 * file set of further animations for a model, as animations.h describes. */
GHashTable *kiln_import_convert(const KilnImportRecord *record, const char *filename, const char *label,
                                GHashTable *added, GString *warnings, GError **error);
