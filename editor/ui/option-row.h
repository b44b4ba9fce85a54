#pragma once
#include "editor/ui/session.h"

#include <gtk/gtk.h>

/* A tool's option with its label. It follows the open map's toolbox, and hides while it does not apply. Its
 * control is named "option-KEY". Make it anew for another map, as ranges depend on the tile size. */
GtkWidget *kiln_option_row_new(KilnSession *session, const KilnOption *option, GtkSizeGroup *labels);
