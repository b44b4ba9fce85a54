/* PNG through libpng, for the data that must keep every bit: heights and alpha maps. */
#pragma once
#include <glib.h>

/* The value is the size of a pixel in bytes. 16-bit samples are in the machine's byte order. */
typedef enum {
  KILN_PNG_GREY8 = 1,
  KILN_PNG_GREY16 = 2,
  KILN_PNG_RGBA = 4
} KilnPngLayout;

/* The same rows in the opposite order: pictures start at the top, terrain and OpenGL at the bottom. */
guint8 *kiln_rows_dup_flipped(const guint8 *rows, gsize stride, gsize size);

GBytes *kiln_png_encode(KilnPngLayout layout, int width, int height, const void *pixels);

typedef struct {
  guint32 width, height;
  int bit_depth;    /* Of one channel, or of an index into the palette. */
  gboolean is_grey; /* And without alpha. */
} KilnPngHeader;

/* FALSE for what does not start like a PNG. */
gboolean kiln_png_read_header(GBytes *bytes, KilnPngHeader *header);

/* Reads any kind of PNG of exactly this size as grey, with no gamma correction. */
gboolean kiln_png_decode_grey(const char *path, GBytes *bytes, KilnPngLayout layout, int width, int height,
                              void *pixels, GError **error);
