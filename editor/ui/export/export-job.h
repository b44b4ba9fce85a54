/* An export in the background. */
#pragma once
#include "editor/export/export.h"
#include "editor/ui/session.h"

/* Lent for the length of a call. */
typedef struct {
  const KilnExportTarget *target;
  const char *output;
  const char *program; /* The exported game's, if this machine can run it as it is; otherwise NULL. */
  KilnProblems *problems;
  const GError *error; /* NULL if it was written. */
} KilnExportOutcome;

/* Exports the saved project with the choices of `desc`. `report` is called with `listener`, unless that has
 * gone by then; in that case the user is told through the session. */
gboolean kiln_export_job_start(KilnSession *session, const KilnExportTarget *target,
                               const KilnExportDesc *desc, GObject *listener,
                               void (*report)(GObject *listener, const KilnExportOutcome *));
