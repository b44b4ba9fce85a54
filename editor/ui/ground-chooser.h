/* A row for one of the Scatter tool's lists of ground. Its button opens a tick for each of the map's layers.
 */
#pragma once
#include "editor/ui/session.h"

/* `nothing` is shown for an empty list, and must outlive the row. */
GtkWidget *kiln_ground_chooser_new(KilnSession *session, const KilnOption *option, const char *nothing,
                                   GtkSizeGroup *labels);
