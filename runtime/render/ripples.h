/* The picture that all waves and foam are made from. */
#pragma once
#include <glib.h>

enum {
  KILN_RIPPLES_SIDE = 256
};

/* RGBA texels that repeat without a seam: the slope along x and z and the height, each about a half, with the
 * pattern of foam in blue. The waves run mostly along x. The caller frees them. */
guint8 *kiln_ripples_new(void);
