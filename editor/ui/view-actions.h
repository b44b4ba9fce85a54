/* The actions that give a view command its argument: a bookmark's key, or a passability class. */
#pragma once
#include "editor/ui/session.h"

void kiln_view_actions_install(GActionMap *actions, KilnSession *session);

/* A GtkMenuButtonCreatePopupFunc: the overlays, with the passability classes that the project has now. */
void kiln_view_actions_fill_overlay_menu(GtkMenuButton *button, gpointer session);
