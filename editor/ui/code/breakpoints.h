/* A script's breakpoints in the margin of its view, and the line at which it has stopped. */
#pragma once
#include "editor/ui/session.h"

#include <gtksourceview/gtksource.h>

void kiln_breakpoints_attach(GtkSourceView *view, KilnSession *session, const char *path);
