#include "editor/ui/art/range-slider.h"

#include "editor/ui/art/drawing.h"
#include "editor/ui/widgets.h"

#include <math.h>

#define MARGIN 9.0     /* Pixels at each end of the bar. */
#define GRIP_WIDTH 6.0 /* Each grip lies outside its end, so that two at one value can be told apart. */
#define STEPS_IN_RANGE 50

enum {
  BOTH_ENDS = 2
};

struct _KilnRangeSlider {
  GtkBox parent;
  KilnNumberSlider *numbers[2];
  GtkWidget *bar;
  double min, max, ends[2];
  int held;                      /* An end, or BOTH_ENDS. */
  double grab_value, grabbed[2]; /* Under the pointer, and the ends, when the drag began. */
};

G_DEFINE_FINAL_TYPE(KilnRangeSlider, kiln_range_slider, GTK_TYPE_BOX)

static double get_length(KilnRangeSlider *self)
{
  return MAX(gtk_widget_get_width(self->bar) - 2 * MARGIN, 1);
}

static double to_pixels(KilnRangeSlider *self, double value)
{
  return MARGIN +
         (CLAMP(value, self->min, self->max) - self->min) / (self->max - self->min) * get_length(self);
}

static double to_value(KilnRangeSlider *self, double x)
{
  return self->min + (x - MARGIN) / get_length(self) * (self->max - self->min);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  KilnRangeSlider *self = data;
  double middle = floor(height / 2.0), left = round(to_pixels(self, self->ends[0]));
  double right = round(to_pixels(self, self->ends[1]));
  kiln_drawing_use_ink(self->bar, cairo, 0.15);
  kiln_drawing_trace_rounded(cairo, MARGIN, middle - 2, get_length(self), 4, 2);
  cairo_fill(cairo);
  kiln_drawing_use_accent(self->bar, cairo, 1);
  cairo_rectangle(cairo, left, middle - 3, right - left, 6);
  cairo_fill(cairo);
  kiln_drawing_use_ink(self->bar, cairo, 0.82);
  kiln_drawing_trace_rounded(cairo, left - GRIP_WIDTH, middle - 8, GRIP_WIDTH - 0.5, 16, 2.5);
  kiln_drawing_trace_rounded(cairo, right + 0.5, middle - 8, GRIP_WIDTH - 0.5, 16, 2.5);
  cairo_fill(cairo);
}

void kiln_range_slider_set_ends(KilnRangeSlider *self, const double ends[2])
{
  if (ends[0] != self->ends[0] || ends[1] != self->ends[1])
    gtk_widget_queue_draw(self->bar);
  for (int i = 0; i < 2; i++) {
    self->ends[i] = ends[i];
    kiln_number_slider_set_value(self->numbers[i], ends[i]);
  }
}

void kiln_range_slider_get_ends(KilnRangeSlider *self, double ends[2])
{
  memcpy(ends, self->ends, sizeof self->ends);
}

/* One end pushes the other along. */
static void move_end(KilnRangeSlider *self, int end, double value)
{
  double ends[] = {end == 0 ? value : fmin(self->ends[0], value),
                   end == 1 ? value : fmax(self->ends[1], value)};
  kiln_range_slider_set_ends(self, ends);
  g_signal_emit_by_name(self, "moved");
}

static double get_quantum(const KilnRangeSlider *self)
{
  return pow(10, floor(log10((self->max - self->min) / STEPS_IN_RANGE)));
}

static void shift(KilnRangeSlider *self, const double from[2], double by)
{
  by = round(by / get_quantum(self)) * get_quantum(self);
  by = CLAMP(by, fmin(self->min - from[0], 0), fmax(self->max - from[1], 0));
  kiln_range_slider_set_ends(self, (double[]){from[0] + by, from[1] + by});
  g_signal_emit_by_name(self, "moved");
}

static void drag_to(gpointer data, double x, double y)
{
  KilnRangeSlider *self = data;
  double by = to_value(self, x) - self->grab_value;
  if (self->held == BOTH_ENDS) {
    shift(self, self->grabbed, by);
    return;
  }
  double value = CLAMP(self->grabbed[self->held], self->min, self->max) + by;
  value = round(value / get_quantum(self)) * get_quantum(self);
  move_end(self, self->held, CLAMP(value, self->min, self->max));
}

/* A press on the bare track brings the whole range there. */
static void grab(gpointer data, double x, double y)
{
  KilnRangeSlider *self = data;
  double left = to_pixels(self, self->ends[0]), right = to_pixels(self, self->ends[1]);
  gboolean is_outside = x < left - GRIP_WIDTH - 2 || x > right + GRIP_WIDTH + 2;
  self->held = is_outside ? BOTH_ENDS : x <= left ? 0 : x >= right ? 1 : BOTH_ENDS;
  memcpy(self->grabbed, self->ends, sizeof self->ends);
  self->grab_value = is_outside ? (self->ends[0] + self->ends[1]) / 2 : to_value(self, x);
  if (is_outside)
    drag_to(self, x, y);
}

static gboolean on_key(KilnRangeSlider *self, guint key)
{
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  if (right != 0)
    shift(self, (double[]){self->ends[0], self->ends[1]}, right * (self->max - self->min) / STEPS_IN_RANGE);
  return right != 0;
}

static void on_typed(KilnRangeSlider *self, KilnNumberSlider *number)
{
  move_end(self, number == self->numbers[1], kiln_number_slider_get_value(number));
}

static void add_number(KilnRangeSlider *self, int end, const KilnField *field, const char *name)
{
  g_autofree char *label = g_strdup_printf(end == 0 ? _("%s, least") : _("%s, most"), _(field->label));
  g_autofree char *own_name = g_strconcat(name, end == 0 ? "-least" : "-most", NULL);
  KilnNumberSlider *number =
      kiln_number_slider_new(&(KilnField){.label = label, .unit = field->unit}, FALSE, own_name);
  gtk_widget_set_hexpand(GTK_WIDGET(number), FALSE);
  gtk_widget_set_visible(gtk_widget_get_last_child(GTK_WIDGET(number)), end == 1); /* The unit. */
  g_signal_connect_swapped(number, "moved", G_CALLBACK(on_typed), self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(number));
  self->numbers[end] = number;
}

KilnRangeSlider *kiln_range_slider_new(const KilnField *field, double least, double most, const char *name)
{
  KilnRangeSlider *self = g_object_new(KILN_TYPE_RANGE_SLIDER, NULL);
  self->min = field->min;
  self->max = field->max;
  g_autofree char *bar_name = g_strconcat(name, "-bar", NULL);
  self->bar =
      g_object_new(GTK_TYPE_DRAWING_AREA, "name", bar_name, "hexpand", TRUE, "content-width", 48, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->bar), draw, self, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, _(field->label),
                                 -1);
  kiln_drawing_take_drags(self->bar, grab, drag_to, self);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(self->bar, keys);

  add_number(self, 0, field, name);
  gtk_box_append(GTK_BOX(self), self->bar);
  add_number(self, 1, field, name);
  for (int i = 0; i < 2; i++)
    kiln_number_slider_allow(self->numbers[i], least, most);
  return self;
}

GtkWidget *kiln_range_slider_get_bar(KilnRangeSlider *self)
{
  return self->bar;
}

static void kiln_range_slider_class_init(KilnRangeSliderClass *class)
{
  g_signal_new("moved", KILN_TYPE_RANGE_SLIDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_range_slider_init(KilnRangeSlider *self)
{
}
