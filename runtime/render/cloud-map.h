/* The tiling pattern that all clouds are cut from. */
#pragma once
#include <glib.h>

enum {
  KILN_CLOUD_MAP_SIDE = 256
};

/* RGBA texels. Red is the density, of which every value is equally common, so that cutting at 1 − n covers
 * the share n. Green and blue are its slope along u and v, about a half. Alpha is finer billows. */
guint8 *kiln_cloud_map_new(void);
