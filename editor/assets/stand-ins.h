/* Only actors can be drawn, so a mesh, a material or an emitter is shown on an actor made for it. */
#pragma once
#include "shared/vfs/vfs.h"

/* Puts that actor into `vfs` as a draft, in place of the last, and lends the key that places it. NULL for
 * other kinds of file. */
const char *kiln_stand_in_add(KilnVfs *vfs, const char *path);

/* The .kmesh of a ball 2 m across, which rests on its origin. */
GBytes *kiln_stand_in_encode_ball(void);
