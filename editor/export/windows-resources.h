/* What Windows shows of a program: its icon, title and version; and its manifest. */
#pragma once
#include "shared/vfs/vfs.h"

/* KilnPeResource elements, in order, for the game whose program is the file `program_name`. */
GArray *kiln_windows_resources_new(KilnVfs *vfs, const char *program_name);
