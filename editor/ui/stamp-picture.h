/* A stamp's thumbnail: its relief, lit from the north-west. */
#pragma once
#include "shared/vfs/vfs.h"

#include <gtk/gtk.h>

/* Names a stamp where a thumbnail's key is expected. */
#define KILN_STAMP_PREFIX "stamp|"

/* One that cannot be read is shown as level ground. */
GdkTexture *kiln_stamp_picture_new(KilnVfs *vfs, const char *name, int side);
