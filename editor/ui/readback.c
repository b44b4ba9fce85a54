#include "editor/ui/readback.h"

#include "shared/formats/png.h"

#include <epoxy/gl.h>

typedef struct {
  GdkTexture *picture; /* The last frame, if it was read back. */
} KilnReadbackAreaPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(KilnReadbackArea, kiln_readback_area, GTK_TYPE_GL_AREA)

/* NULL where GTK's own way is quick, or the only one. */
static GdkTexture *read_back(GtkGLArea *area)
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

static gboolean kiln_readback_area_render(GtkGLArea *area, GdkGLContext *context)
{
  KilnReadbackAreaPrivate *self = kiln_readback_area_get_instance_private(KILN_READBACK_AREA(area));
  g_clear_object(&self->picture);
  self->picture = read_back(area);
  return TRUE;
}

/* The area renders within its own snapshot. */
static void kiln_readback_area_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  KilnReadbackAreaPrivate *self = kiln_readback_area_get_instance_private(KILN_READBACK_AREA(widget));
  float width = (float)gtk_widget_get_width(widget), height = (float)gtk_widget_get_height(widget);
  if (width == 0 || height == 0)
    return; /* Cairo cannot scale a picture to nothing. */
  GtkSnapshot *own = gtk_snapshot_new();
  GTK_WIDGET_CLASS(kiln_readback_area_parent_class)->snapshot(widget, own);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(own);
  if (self->picture != NULL)
    gtk_snapshot_append_texture(snapshot, self->picture, &GRAPHENE_RECT_INIT(0, 0, width, height));
  else if (node != NULL)
    gtk_snapshot_append_node(snapshot, node);
}

static void kiln_readback_area_unrealize(GtkWidget *widget)
{
  KilnReadbackAreaPrivate *self = kiln_readback_area_get_instance_private(KILN_READBACK_AREA(widget));
  g_clear_object(&self->picture);
  GTK_WIDGET_CLASS(kiln_readback_area_parent_class)->unrealize(widget);
}

static void kiln_readback_area_class_init(KilnReadbackAreaClass *class)
{
  GTK_WIDGET_CLASS(class)->snapshot = kiln_readback_area_snapshot;
  GTK_WIDGET_CLASS(class)->unrealize = kiln_readback_area_unrealize;
  GTK_GL_AREA_CLASS(class)->render = kiln_readback_area_render;
}

static void kiln_readback_area_init(KilnReadbackArea *self)
{
}
