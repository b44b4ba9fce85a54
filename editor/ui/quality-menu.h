/* The view's popover of presets and of the renderer's switches. */
#pragma once
#include "editor/ui/session.h"

/* Turns one of the view's effects over, and remembers that. */
void kiln_quality_switch_effect(KilnSession *session, KilnEffects effect);

GtkWidget *kiln_quality_menu_new(KilnSession *session);
