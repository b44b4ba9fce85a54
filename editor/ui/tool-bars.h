/* The bars that sit on the view, made from the tools' descriptions. */
#pragma once
#include "editor/ui/session.h"

#include <gtk/gtk.h>

/* One button for each tool, named "tool-NAME". */
GtkWidget *kiln_tool_bar_new(KilnSession *session);

/* The modes of the tool in hand, named "TOOL-MODE", and those of its commands that are enabled. */
GtkWidget *kiln_mode_bar_new(KilnSession *session);
