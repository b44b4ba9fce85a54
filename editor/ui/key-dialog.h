/* Asks for an action's new keys, and before taking them from another action. */
#pragma once
#include "editor/ui/keymap.h"

void kiln_key_dialog_show(GtkWindow *parent, const KilnActionInfo *info);

/* Asks only if another action has the default keys by now. */
void kiln_key_dialog_reset(GtkWindow *parent, const KilnActionInfo *info);
