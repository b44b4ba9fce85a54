/* Stands in for a Linux kit: the player that was built with this editor, and this system's libraries. */
#pragma once
#include "editor/export/bundle.h"

gboolean kiln_system_player_exists(void);

/* Adds the libraries and their licences, and gives the player. A missing licence is a warning. */
GBytes *kiln_system_player_gather(KilnBundle *bundle, KilnProblems *problems, GError **error);
