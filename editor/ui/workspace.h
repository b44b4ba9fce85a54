/* The window's content while a project is open. */
#pragma once
#include "editor/ui/tabs.h"
#include "editor/ui/thumbnails.h"

#define KILN_TYPE_WORKSPACE (kiln_workspace_get_type())
G_DECLARE_FINAL_TYPE(KilnWorkspace, kiln_workspace, KILN, WORKSPACE, GtkBox)

/* Takes `session`. */
KilnWorkspace *kiln_workspace_new(KilnSession *session);

/* Once it is in a window: opens the tabs that the project was left with, and `path` unless that is NULL. With
 * neither, it opens the start map. */
void kiln_workspace_start(KilnWorkspace *self, const char *path);

KilnSession *kiln_workspace_get_session(KilnWorkspace *self);
KilnViewport *kiln_workspace_get_viewport(KilnWorkspace *self);
KilnTabs *kiln_workspace_get_tabs(KilnWorkspace *self);

/* Opens the pane that has the page of that name, such as "files" or "world". */
void kiln_workspace_show_page(KilnWorkspace *self, const char *name);

/* Stores the panes and the tabs, for the next time. */
void kiln_workspace_remember(KilnWorkspace *self);

/* TRUE when nothing is loading, working or waiting to be drawn. */
gboolean kiln_workspace_is_settled(KilnWorkspace *self);
