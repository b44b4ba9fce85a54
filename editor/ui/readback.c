#include "editor/ui/readback.h"

#include "shared/formats/png.h"

#include <epoxy/gl.h>

GdkTexture *kiln_readback_take(GtkGLArea *area)
{
  GtkWidget *widget = GTK_WIDGET(area);
  if (!GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget))))
    return NULL;

  int width = gtk_widget_get_width(widget) * gtk_widget_get_scale_factor(widget);
  int height = gtk_widget_get_height(widget) * gtk_widget_get_scale_factor(widget);
  gsize stride = (gsize)width * 4, size = stride * (gsize)height;
  g_autofree guint8 *rows = g_malloc(size);
  gtk_gl_area_attach_buffers(area);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rows);
  g_autoptr(GBytes) pixels = g_bytes_new_take(kiln_rows_dup_flipped(rows, stride, size), size);
  return gdk_memory_texture_new(width, height, GDK_MEMORY_R8G8B8A8, pixels, stride);
}

void kiln_readback_show(GtkGLArea *area, GdkTexture *picture, GtkSnapshot *snapshot)
{
  float width = (float)gtk_widget_get_width(GTK_WIDGET(area));
  float height = (float)gtk_widget_get_height(GTK_WIDGET(area));
  gtk_snapshot_append_texture(snapshot, picture, &GRAPHENE_RECT_INIT(0, 0, width, height));
}
