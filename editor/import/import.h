/* Turns models, pictures and sounds into a project's files. A batch only gathers what is to be written, and
 * may be filled on any thread. After a failure it is as it was. */
#pragma once
#include "editor/import/record.h"

typedef struct {
  KilnVfs *vfs;      /* A snapshot, with `files` as drafts. */
  GHashTable *files; /* A file set. */
  GString *warnings;
  GPtrArray *products;   /* For each import, the interned path of its actor, texture or sound group. */
  GPtrArray *records;    /* And of its record. */
  GHashTable *read;      /* The absolute names of the files that were read along with a chosen one. */
  guint n_repeats;       /* Imports that took the place of an earlier one. */
  gboolean has_kept_map; /* One that the user has changed no longer follows its source. */
} KilnImportBatch;

/* Which of the options are given. The others stay as the last import of that file had them. */
typedef enum {
  KILN_IMPORT_HEIGHT = 1 << 0,
  KILN_IMPORT_FACING = 1 << 1,
  KILN_IMPORT_UP = 1 << 2,
  KILN_IMPORT_OMITTED = 1 << 3,
} KilnImportChoices;

typedef struct {
  KilnImportOptions options; /* Its folder counts only the first time, and if it suits the kind of file. */
  KilnImportChoices given;
} KilnImportWishes;

#define KILN_IMPORT_ERROR (kiln_import_error_quark())
GQuark kiln_import_error_quark(void);

enum {
  KILN_IMPORT_ERROR_NO_MODEL /* The file has only animations, and they fit no imported model. */
};

KilnImportBatch *kiln_import_batch_new(KilnVfs *vfs);
void kiln_import_batch_free(KilnImportBatch *batch);

/* What is made is called after the file, with a number if that would replace something. Only an earlier
 * import of the same file is replaced, and what the user has changed in that stays. A file with only
 * animations is added to each imported model that has its bones. */
gboolean kiln_import_file(KilnImportBatch *batch, const char *filename, const KilnImportWishes *wishes,
                          GError **error);

/* From `origin` or, if that is NULL, from the project's own copy of the source. */
gboolean kiln_import_again(KilnImportBatch *batch, const char *record_path, const char *origin,
                           const KilnImportWishes *wishes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnImportBatch, kiln_import_batch_free)
