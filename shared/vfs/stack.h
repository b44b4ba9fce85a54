/* Finds the mods that a mod depends on and puts them in order. */
#pragma once
#include "shared/vfs/mod.h"

/* Opens `location`, then each of `add_ons` (NULL-terminated, or NULL), with all their dependencies.
 * The result holds KilnMod references, lowest first. */
GPtrArray *kiln_stack_resolve(const char *location, const char *const *add_ons, GError **error);
