/* New projects. `folder` must be absent or empty, and gives the project its name. */
#pragma once
#include <glib.h>

/* Copies the template, and the mods it depends on, so that a later Kiln changes nothing in the game. */
gboolean kiln_create_from_template(const char *folder, const char *template_name, GError **error);

/* Copies nothing: `game`, a mod folder or an archive, is mounted where it lies. */
gboolean kiln_create_mod_of(const char *folder, const char *game, GError **error);
