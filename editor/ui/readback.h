/* A GL area that is quick under GTK's cairo renderer too. That converts each pixel of an area through floats,
 * which can take longer than drawing it, but has a quick way for a picture in memory whose alpha is not
 * premultiplied. A subclass chains up at the end of its "render". */
#pragma once
#include <gtk/gtk.h>

#define KILN_TYPE_READBACK_AREA (kiln_readback_area_get_type())
G_DECLARE_DERIVABLE_TYPE(KilnReadbackArea, kiln_readback_area, KILN, READBACK_AREA, GtkGLArea)

struct _KilnReadbackAreaClass {
  GtkGLAreaClass parent;
};
