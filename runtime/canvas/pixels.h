/* A picture in memory that may change: a minimap, a frame of video, a page of glyphs. */
#pragma once
#include <glib.h>

typedef struct {
  int width, height;
  guint8 *rgba;   /* Premultiplied, top row first. */
  guint64 id;     /* No other picture of this run has it. */
  guint64 serial; /* Add one after writing to `rgba`. */
} KilnPixels;

/* Transparent at first. */
KilnPixels *kiln_pixels_new(int width, int height);
KilnPixels *kiln_pixels_ref(KilnPixels *pixels);
void kiln_pixels_unref(KilnPixels *pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPixels, kiln_pixels_unref)
