/* A kit is the player, built for one system, with its libraries and their licences. See docs/games/kits.md.
 */
#pragma once
#include "editor/export/bundle.h"

/* The folder of a kit that suits this Kiln. Otherwise NULL, saying how to get one. */
char *kiln_kit_find(const char *target, GError **error);

/* Adds all of the kit but its player, which is the result. */
GBytes *kiln_kit_gather(const char *folder, KilnBundle *bundle, GError **error);
