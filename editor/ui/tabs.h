/* The middle of the window: the map's tab, and one for each file open as text. */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_TABS (kiln_tabs_get_type())
G_DECLARE_FINAL_TYPE(KilnTabs, kiln_tabs, KILN, TABS, GtkBox)

KilnTabs *kiln_tabs_new(KilnSession *session, GtkWidget *map_page);
