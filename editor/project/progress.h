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
