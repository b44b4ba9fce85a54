/* sources/KIND/NAME/import.xml: what was imported, with which options, and what came of it. */
#pragma once
#include "shared/xml/xml.h"

#define KILN_MODEL_SOURCES KILN_SOURCES_FOLDER "models/"
#define KILN_RECORD_NAME "import.xml"

#define KILN_MOST_IMPORT_HEIGHT 10000.0

/* Strings are interned. */
typedef struct {
  double height; /* Metres; 0 keeps the file's. */
  double facing; /* Degrees to turn it clockwise, seen from above. */
  gboolean is_z_up;
  const char *omitted; /* The names of the parts to leave out, one a line; or NULL. */
  const char *folder;  /* Where a texture or a sound goes, with its slash; NULL for the usual one. */
} KilnImportOptions;

/* Strings are interned. */
typedef struct {
  const char *name;   /* A source's from the record's folder; a made file's path as the converter gives it. */
  const char *path;   /* Where a made file is now. */
  const char *digest; /* Of the content as it was read, or made. */
} KilnImportedFile;

/* Strings are interned. */
typedef struct {
  const char *path, *folder; /* The record's own, and the one that holds it. */
  const char *name;          /* What the made files are called after. */
  const char *source;        /* The name of the file that was chosen. */
  KilnImportOptions options;
  double own_height;      /* Metres that a model has without a target. */
  GPtrArray *parts;       /* The names of a model's nodes that have a mesh. */
  GPtrArray *missed;      /* Names, like those of sources, under which a texture was not found. */
  GArray *sources, *made; /* KilnImportedFile. */
} KilnImportRecord;

KilnImportRecord *kiln_import_record_new(const char *path, const char *name, const char *source);
KilnImportRecord *kiln_import_record_load(KilnVfs *vfs, const char *path, GError **error);
void kiln_import_record_free(KilnImportRecord *record);
GBytes *kiln_import_record_encode(const KilnImportRecord *record);

/* NULL if it lists no such file. */
const KilnImportedFile *kiln_import_record_find_made(const KilnImportRecord *record, const char *name);

/* The paths of the project's own records. */
GPtrArray *kiln_import_list_records(KilnVfs *vfs);

/* The record that `path` is, lies beside, or was made by; or NULL. */
char *kiln_import_dup_record_path(KilnVfs *vfs, const char *path);

gboolean kiln_import_options_omit(const KilnImportOptions *options, const char *part);

/* Interned. NULL gives NULL. */
const char *kiln_import_digest(GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnImportRecord, kiln_import_record_free)
