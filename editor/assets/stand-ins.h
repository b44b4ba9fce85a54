/* Only actors can be drawn, so a mesh, a material or an emitter is shown on an actor made for it. */
#pragma once
#include "shared/vfs/vfs.h"

/* Puts that actor into `vfs` as a draft, in place of the last, and lends the key that places it. NULL for
 * other kinds of file. */
const char *kiln_stand_in_add(KilnVfs *vfs, const char *path);
