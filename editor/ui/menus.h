/* The menus of designers, whose commands are not in the keymap. */
#pragma once
#include <gio/gio.h>

/* To the menu's last section, or to a new one. `keys` may be NULL. */
void kiln_menu_append_command(GMenu *menu, const char *label, const char *action, const char *keys,
                              gboolean starts_section);
