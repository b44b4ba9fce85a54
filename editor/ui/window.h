/* Shows the welcome page or one project, and asks before unsaved work is dropped. */
#pragma once
#include "editor/ui/workspace.h"

#define KILN_TYPE_WINDOW (kiln_window_get_type())
G_DECLARE_FINAL_TYPE(KilnWindow, kiln_window, KILN, WINDOW, AdwApplicationWindow)

KilnWindow *kiln_window_new(GtkApplication *application);

/* `path` may be NULL. */
void kiln_window_open_project(KilnWindow *self, const char *location, const char *path);

/* NULL on the welcome page. */
KilnWorkspace *kiln_window_get_workspace(KilnWindow *self);
