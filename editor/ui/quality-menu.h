/* The view's popover of presets and of the renderer's switches. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_quality_menu_new(KilnSession *session);
