/* Drawing with Cairo in the theme's colours, for the table and the graphs. */
#pragma once
#include "editor/graph/geometry.h"

#include <gtk/gtk.h>

typedef struct {
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA text, background, accent, accent_text, error;
} KilnPainter;

typedef enum {
  KILN_TEXT_PLAIN = 0,
  KILN_TEXT_BOLD = 1,
  KILN_TEXT_SMALL = 2,
  KILN_TEXT_RIGHT = 4,
  KILN_TEXT_KEEPS_END = 8, /* What does not fit is left out at the start. */
  KILN_TEXT_CENTRED = 16
} KilnTextStyle;

void kiln_painter_init(KilnPainter *painter, GtkWidget *widget, cairo_t *cr);
void kiln_painter_clear(KilnPainter *painter);

/* What is drawn from now on is in the graph's places. */
void kiln_painter_enter_graph(KilnPainter *painter, KilnGraphView view);

/* The opaque colour that it would give over the background. */
GdkRGBA kiln_painter_blend(const KilnPainter *painter, GdkRGBA colour, float opacity);

/* Each draws in the colour that was last set. */
void kiln_painter_set_colour(KilnPainter *painter, GdkRGBA colour, float opacity);
void kiln_painter_fill(KilnPainter *painter, graphene_rect_t box, float corner_radius);
void kiln_painter_outline(KilnPainter *painter, graphene_rect_t box, float corner_radius, float width);
void kiln_painter_fill_disc(KilnPainter *painter, vec2s centre, double radius);
void kiln_painter_stroke_curve(KilnPainter *painter, KilnBezier curve, double width);

/* One line, in the middle of the box's height. */
void kiln_painter_write(KilnPainter *painter, graphene_rect_t box, const char *text, KilnTextStyle style);
float kiln_painter_measure(KilnPainter *painter, const char *text, KilnTextStyle style);

/* How many notches of the wheel a scroll is worth, upwards. */
float kiln_scroll_get_notches(GtkEventControllerScroll *controller, double down);

static inline graphene_rect_t kiln_box_at(double x, double y, double width, double height)
{
  return (graphene_rect_t){{(float)x, (float)y}, {(float)width, (float)height}};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnPainter, kiln_painter_clear)
