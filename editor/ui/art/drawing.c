#include "editor/ui/art/drawing.h"

typedef struct {
  KilnPointFunction begin, update;
  gpointer data;
} Dragging;

static void on_drag_begin(GtkGesture *gesture, double x, double y, Dragging *dragging)
{
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture)));
  dragging->begin(dragging->data, x, y);
}

static void on_drag_update(GtkGestureDrag *gesture, double right, double down, Dragging *dragging)
{
  double x, y;
  if ((right != 0 || down != 0) && gtk_gesture_drag_get_start_point(gesture, &x, &y))
    dragging->update(dragging->data, x + right, y + down);
}

void kiln_drawing_take_drags(GtkWidget *area, KilnPointFunction begin, KilnPointFunction update,
                             gpointer data)
{
  GtkGesture *gesture = gtk_gesture_drag_new();
  Dragging *dragging = g_new(Dragging, 1);
  *dragging = (Dragging){begin, update, data};
  g_object_set_data_full(G_OBJECT(gesture), "dragging", dragging, g_free);
  g_signal_connect(gesture, "drag-begin", G_CALLBACK(on_drag_begin), dragging);
  g_signal_connect(gesture, "drag-update", G_CALLBACK(on_drag_update), dragging);
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(gesture));
  gtk_widget_set_focusable(area, TRUE);
  gtk_widget_add_css_class(area, "drawn-control");
}

static void use_named(GtkWidget *widget, cairo_t *cairo, const char *name, double opacity)
{
  GdkRGBA colour = {0.5f, 0.5f, 0.5f, 1};
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &colour);
  G_GNUC_END_IGNORE_DEPRECATIONS
  cairo_set_source_rgba(cairo, colour.red, colour.green, colour.blue, colour.alpha * opacity);
}

void kiln_drawing_use_ink(GtkWidget *widget, cairo_t *cairo, double opacity)
{
  use_named(widget, cairo, "window_fg_color", opacity);
}

void kiln_drawing_use_accent(GtkWidget *widget, cairo_t *cairo, double opacity)
{
  use_named(widget, cairo, "accent_bg_color", opacity);
}

void kiln_drawing_trace_rounded(cairo_t *cairo, double x, double y, double width, double height,
                                double radius)
{
  cairo_new_sub_path(cairo);
  cairo_arc(cairo, x + width - radius, y + radius, radius, -G_PI / 2, 0);
  cairo_arc(cairo, x + width - radius, y + height - radius, radius, 0, G_PI / 2);
  cairo_arc(cairo, x + radius, y + height - radius, radius, G_PI / 2, G_PI);
  cairo_arc(cairo, x + radius, y + radius, radius, G_PI, 3 * G_PI / 2);
  cairo_close_path(cairo);
}

void kiln_drawing_write(GtkWidget *widget, cairo_t *cairo, const char *text, double x, double top,
                        double align)
{
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_scale_new(PANGO_SCALE_SMALL));
  pango_layout_set_attributes(layout, attributes);
  int width;
  pango_layout_get_pixel_size(layout, &width, NULL);
  double left = MIN(x - width * align, gtk_widget_get_width(widget) - width);
  cairo_move_to(cairo, (int)MAX(left, 0), top);
  pango_cairo_show_layout(cairo, layout);
  cairo_new_path(cairo);
}
