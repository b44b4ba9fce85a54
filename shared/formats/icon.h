/* The picture that stands for a game: in its window, on its program and beside it. */
#pragma once
#include "shared/vfs/vfs.h"

#define KILN_USUAL_ICON "art/textures/ui/icon.png"

/* What "icon" in mod.json names, or else the usual one; NULL if there is neither. Lent by `vfs`. */
const char *kiln_icon_find(KilnVfs *vfs);
