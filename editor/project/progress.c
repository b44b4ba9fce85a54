#include "editor/project/progress.h"

#include "shared/base/messages.h"
#include <gio/gio.h>

static void report_part(double fraction, gpointer data)
{
  const KilnProgressPart *part = data;
  part->whole.report(part->start + fraction * (part->end - part->start), part->whole.data);
}

KilnProgress kiln_progress_for_part(KilnProgressPart *part)
{
  return (KilnProgress){part->whole.report != NULL ? report_part : NULL, part};
}

gboolean kiln_progress_may_go_on(const gint *is_cancelled, GError **error)
{
  if (is_cancelled == NULL || !g_atomic_int_get(is_cancelled))
    return TRUE;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("cancelled"));
  return FALSE;
}
