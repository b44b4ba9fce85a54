#pragma once
#include "editor/ui/session.h"

#include <gtk/gtk.h>

/* What games and scripts print, above a line for Lua over the editor's API. */
GtkWidget *kiln_console_new(KilnSession *session);
