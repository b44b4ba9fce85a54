/* Turns a project into something to hand to others. `kiln export` and the Export dialog both read the table
 * of targets. The same input gives the same bytes. It may run on any thread. */
#pragma once
#include "editor/project/progress.h"
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

#define KILN_EXPORT_ERROR (kiln_export_error_quark())
GQuark kiln_export_error_quark(void);

typedef enum {
  KILN_EXPORT_ERROR_CHECKS, /* The one failure that `ignores_errors` gets past. */
  KILN_EXPORT_ERROR_NO_KIT
} KilnExportError;

typedef struct {
  KilnVfs *vfs;        /* The saved files. */
  const char *output;  /* The folder or the file to write. */
  gboolean zips;       /* A game becomes one zip instead of a folder. */
  gboolean is_trimmed; /* A game leaves out the art and sound that nothing refers to. */
  gboolean precompiles;
  gboolean ignores_errors; /* Goes on whatever the checks find. */
  KilnProblems *problems;  /* Gets what the checks find, and as warnings what a target has to leave out. */
  KilnProgress progress;
  const gint *is_cancelled; /* An atomic flag, or NULL. */
} KilnExportDesc;

typedef struct {
  const char *name;            /* As in --target. */
  const char *label, *summary; /* Untranslated. */
  const char *extension;       /* Of the one file that it writes. NULL for a game, which is a folder. */

  /* FALSE, saying why and what to do, if this stack cannot be exported so. Quick. */
  gboolean (*is_possible)(KilnVfs *vfs, GError **error);

  /* Writes all of `desc->output`, or leaves what was there. */
  gboolean (*write)(const KilnExportDesc *desc, GError **error);
} KilnExportTarget;

/* Ends with a target that has no name. */
extern const KilnExportTarget kiln_export_targets[];
const KilnExportTarget *kiln_export_find_target(const char *name);

/* What the maker of this stack most likely wants. */
const KilnExportTarget *kiln_export_suggest_target(KilnVfs *vfs);

/* Runs the checks, and writes the target unless they find an error in what it would hold. */
gboolean kiln_export(const KilnExportTarget *target, const KilnExportDesc *desc, GError **error);

/* For a target to call between files: reports progress, and fails if the export has been cancelled. */
gboolean kiln_export_advance(const KilnExportDesc *desc, guint done, guint total, GError **error);
