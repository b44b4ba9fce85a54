/* New Map from Script: choose a script and a seed, see the result, and keep it as a map. */
#pragma once
#include "editor/ui/session.h"

void kiln_generate_dialog_show(GtkWidget *parent, KilnSession *session);
