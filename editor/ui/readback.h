/* GTK's cairo renderer converts each pixel of a GL area through floats, which can take longer than drawing
 * it. It has a quick way for a picture in memory whose alpha is not premultiplied. */
#pragma once
#include <gtk/gtk.h>

/* For the end of the area's "render". NULL where GTK's own way is quick, or the only one. */
GdkTexture *kiln_readback_take(GtkGLArea *area);

/* Fills the area with such a picture. */
void kiln_readback_show(GtkGLArea *area, GdkTexture *picture, GtkSnapshot *snapshot);
