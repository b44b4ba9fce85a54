/* Finds the art and sound that a game never asks for. */
#pragma once
#include "shared/vfs/vfs.h"

/* A set of stored paths. Maps, templates, scripts, pages and data always stay, and so does all that they
 * name, in whole or in part, and all that matches a pattern of "keep" in mod.json. When in doubt a file
 * stays. */
GHashTable *kiln_unreferenced_find(KilnVfs *vfs);
