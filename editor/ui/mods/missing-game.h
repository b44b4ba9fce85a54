/* Asks where a mod's game has gone. */
#pragma once
#include <adwaita.h>

/* FALSE, having shown nothing, unless the project at `location` lacks a dependency. `found` is called with
 * `location` once its mod.json has the new place. */
gboolean kiln_missing_game_ask(GtkWindow *window, const char *location,
                               void (*found)(gpointer window, const char *location));
