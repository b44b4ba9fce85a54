/* The Plugins window: it lists them, switches them on and off, and shows why one has failed. */
#pragma once
#include "editor/ui/session.h"

void kiln_plugin_manager_show(GtkWidget *parent, KilnSession *session);
