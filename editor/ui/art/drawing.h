/* What the controls that draw themselves have in common. */
#pragma once
#include <gtk/gtk.h>

/* A focusable drawing area, whose drags with the left button reach `begin` and `update` as (data, x, y) in
 * its own pixels. */
typedef void (*KilnPointFunction)(gpointer data, double x, double y);
void kiln_drawing_take_drags(GtkWidget *area, KilnPointFunction begin, KilnPointFunction update,
                             gpointer data);

/* Each sets cairo's source. */
void kiln_drawing_use_ink(GtkWidget *widget, cairo_t *cairo, double opacity);
void kiln_drawing_use_accent(GtkWidget *widget, cairo_t *cairo, double opacity);

void kiln_drawing_trace_rounded(cairo_t *cairo, double x, double y, double width, double height,
                                double radius);

/* In a small font, with cairo's source. `align` is the share of its width that lies left of x. It stays
 * within the widget. */
void kiln_drawing_write(GtkWidget *widget, cairo_t *cairo, const char *text, double x, double top,
                        double align);
