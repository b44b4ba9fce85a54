#include "runtime/canvas/pixels.h"

#include "runtime/render/table.h"

KilnPixels *kiln_pixels_new(int width, int height)
{
  g_return_val_if_fail(width > 0 && height > 0, NULL);
  KilnPixels *pixels = g_atomic_rc_box_new(KilnPixels);
  *pixels = (KilnPixels){width, height, g_malloc0_n((gsize)width * height, 4), .id = kiln_serial_next()};
  return pixels;
}

KilnPixels *kiln_pixels_ref(KilnPixels *pixels)
{
  return g_atomic_rc_box_acquire(pixels);
}

static void clear_pixels(gpointer data)
{
  KilnPixels *pixels = data;
  g_free(pixels->rgba);
}

void kiln_pixels_unref(KilnPixels *pixels)
{
  if (pixels != NULL)
    g_atomic_rc_box_release_full(pixels, clear_pixels);
}
