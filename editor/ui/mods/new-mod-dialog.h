/* Asks for a game, a starter and a name, and makes the mod. */
#pragma once
#include <adwaita.h>

/* The mod goes into `parent_folder` unless the user picks another. `created` gets its folder. */
void kiln_new_mod_dialog_show(GtkWidget *owner, const char *parent_folder,
                              void (*created)(gpointer owner, const char *folder));
