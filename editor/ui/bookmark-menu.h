#pragma once
#include "editor/ui/session.h"

/* A popover that lists the map's bookmarks, to visit, add and remove them. */
GtkWidget *kiln_bookmark_menu_new(KilnSession *session);
