#include "editor/ui/entity/painter.h"

#include <math.h>

#define PIXELS_PER_NOTCH 25.0 /* Of a touchpad. */

void kiln_painter_init(KilnPainter *painter, GtkWidget *widget, cairo_t *cr)
{
  GtkStyleContext *style = gtk_widget_get_style_context(widget);
  *painter = (KilnPainter){cr, gtk_widget_create_pango_layout(widget, NULL)};
  gtk_style_context_get_color(style, &painter->text);
  gtk_style_context_lookup_color(style, "view_bg_color", &painter->background);
  gtk_style_context_lookup_color(style, "accent_bg_color", &painter->accent);
  gtk_style_context_lookup_color(style, "accent_color", &painter->accent_text);
  gtk_style_context_lookup_color(style, "error_color", &painter->error);
  pango_layout_set_single_paragraph_mode(painter->layout, TRUE);
}

void kiln_painter_clear(KilnPainter *painter)
{
  g_clear_object(&painter->layout);
}

void kiln_painter_set_colour(KilnPainter *painter, GdkRGBA colour, float opacity)
{
  colour.alpha *= opacity;
  gdk_cairo_set_source_rgba(painter->cr, &colour);
}

void kiln_painter_enter_graph(KilnPainter *painter, KilnGraphView view)
{
  cairo_translate(painter->cr, roundf(view.origin.x), roundf(view.origin.y));
  cairo_scale(painter->cr, view.zoom, view.zoom);
}

GdkRGBA kiln_painter_blend(const KilnPainter *painter, GdkRGBA colour, float opacity)
{
  GdkRGBA ground = painter->background;
  float share = opacity * colour.alpha;
  return (GdkRGBA){glm_lerp(ground.red, colour.red, share), glm_lerp(ground.green, colour.green, share),
                   glm_lerp(ground.blue, colour.blue, share), 1};
}

void kiln_painter_fill_disc(KilnPainter *painter, vec2s centre, double radius)
{
  cairo_arc(painter->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_fill(painter->cr);
}

void kiln_painter_stroke_curve(KilnPainter *painter, KilnBezier curve, double width)
{
  const vec2s *points = curve.points;
  cairo_move_to(painter->cr, points[0].x, points[0].y);
  cairo_curve_to(painter->cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x, points[3].y);
  cairo_set_line_width(painter->cr, width);
  cairo_stroke(painter->cr);
}

static void trace_box(cairo_t *cr, graphene_rect_t box, float radius)
{
  double left = box.origin.x, top = box.origin.y, right = left + box.size.width,
         bottom = top + box.size.height;
  cairo_new_path(cr);
  if (radius == 0) {
    cairo_rectangle(cr, left, top, box.size.width, box.size.height);
    return;
  }
  cairo_arc(cr, right - radius, top + radius, radius, -G_PI / 2, 0);
  cairo_arc(cr, right - radius, bottom - radius, radius, 0, G_PI / 2);
  cairo_arc(cr, left + radius, bottom - radius, radius, G_PI / 2, G_PI);
  cairo_arc(cr, left + radius, top + radius, radius, G_PI, 3 * G_PI / 2);
  cairo_close_path(cr);
}

void kiln_painter_fill(KilnPainter *painter, graphene_rect_t box, float corner_radius)
{
  trace_box(painter->cr, box, corner_radius);
  cairo_fill(painter->cr);
}

void kiln_painter_outline(KilnPainter *painter, graphene_rect_t box, float corner_radius, float width)
{
  graphene_rect_inset(&box, width / 2, width / 2);
  trace_box(painter->cr, box, corner_radius);
  cairo_set_line_width(painter->cr, width);
  cairo_stroke(painter->cr);
}

static void set_text(PangoLayout *layout, const char *text, KilnTextStyle style, int width)
{
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  if (style & KILN_TEXT_BOLD)
    pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  if (style & KILN_TEXT_SMALL)
    pango_attr_list_insert(attributes, pango_attr_scale_new(PANGO_SCALE_SMALL));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_text(layout, text, -1);
  pango_layout_set_width(layout, width);
  PangoAlignment side = (style & KILN_TEXT_RIGHT) ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
  pango_layout_set_alignment(layout, (style & KILN_TEXT_CENTRED) ? PANGO_ALIGN_CENTER : side);
  pango_layout_set_ellipsize(layout,
                             (style & KILN_TEXT_KEEPS_END) ? PANGO_ELLIPSIZE_START : PANGO_ELLIPSIZE_END);
}

void kiln_painter_write(KilnPainter *painter, graphene_rect_t box, const char *text, KilnTextStyle style)
{
  int height;
  set_text(painter->layout, text, style, (int)(MAX(box.size.width, 1) * PANGO_SCALE));
  pango_layout_get_pixel_size(painter->layout, NULL, &height);
  cairo_move_to(painter->cr, box.origin.x, box.origin.y + roundf((box.size.height - (float)height) / 2));
  pango_cairo_show_layout(painter->cr, painter->layout);
  cairo_new_path(painter->cr);
}

float kiln_painter_measure(KilnPainter *painter, const char *text, KilnTextStyle style)
{
  int width;
  set_text(painter->layout, text, style, -1);
  pango_layout_get_pixel_size(painter->layout, &width, NULL);
  return (float)width;
}

float kiln_scroll_get_notches(GtkEventControllerScroll *controller, double down)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
  return (float)(is_wheel ? -down : -down / PIXELS_PER_NOTCH);
}
