/* One search field over commands, entities, assets and files. It lies over the panes while it is open. */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_COMMAND_PALETTE (kiln_command_palette_get_type())
G_DECLARE_FINAL_TYPE(KilnCommandPalette, kiln_command_palette, KILN, COMMAND_PALETTE, GtkBox)

KilnCommandPalette *kiln_command_palette_new(KilnSession *session);

/* `actions` is the "project." group, which tells what is enabled. */
void kiln_command_palette_toggle(KilnCommandPalette *self, GActionGroup *actions);
gboolean kiln_command_palette_is_settled(KilnCommandPalette *self);
