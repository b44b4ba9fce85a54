/* The file that a new Lua component starts as. */
#pragma once
#include "editor/tools/command.h"

/* Fails for a name that is malformed or taken. `*path` is set on success. */
GBytes *kiln_starter_component_new(KilnVfs *vfs, const char *name, char **path, GError **error);
