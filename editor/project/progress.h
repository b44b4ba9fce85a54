#pragma once
#include <glib.h>

/* How long work tells its caller how far it is. `report` may be NULL, and runs on the working thread. */
typedef struct {
  void (*report)(double fraction, gpointer data);
  gpointer data;
} KilnProgress;

static inline void kiln_progress_report(KilnProgress progress, guint done, guint total)
{
  if (progress.report != NULL)
    progress.report((double)done / MAX(total, 1), progress.data);
}

/* A step of longer work, which fills `whole` from `start` to `end`. */
typedef struct {
  KilnProgress whole;
  double start, end;
} KilnProgressPart;

/* The result lasts as long as `part`. */
KilnProgress kiln_progress_for_part(KilnProgressPart *part);

/* Fails with G_IO_ERROR_CANCELLED once the atomic flag, which may be NULL, is set. */
gboolean kiln_progress_may_go_on(const gint *is_cancelled, GError **error);
