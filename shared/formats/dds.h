#pragma once
#include "shared/formats/image.h"

KilnImage *kiln_dds_decode(const char *path, GBytes *bytes, GError **error);

/* For thumbnails, and for drivers that lack S3TC. */
GBytes *kiln_dds_decompress(KilnPixelFormat format, const KilnImageLevel *level);
