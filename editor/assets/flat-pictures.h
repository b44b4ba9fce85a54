#pragma once
#include "shared/formats/image.h"

/* The texture at `path`, scaled to fit a square, as premultiplied RGBA. No pixel is less opaque than
 * `least_opacity`. A NULL path, or one that cannot be read, gives the chequer of broken things. */
KilnImage *kiln_flat_picture_new(KilnVfs *vfs, const char *path, float least_opacity, int side);
