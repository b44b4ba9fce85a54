#include "editor/ui/art/curve-editor.h"

#include "editor/art/curve.h"
#include "editor/ui/art/colour-button.h"
#include "editor/ui/art/drawing.h"
#include "editor/ui/number-slider.h"
#include "editor/ui/widgets.h"

#include <math.h>

#define MARGIN 8.0 /* Pixels, as are the next two. */
#define REACH 10.0
#define BAND_HEIGHT 24.0
#define QUANTUM 0.01

struct _KilnCurveEditor {
  GtkBox parent;
  const KilnArtProperty *property;
  KilnKeyCurve curve;
  guint selected;
  double top; /* The value at the graph's top. */
  GtkWidget *graph, *remove;
  KilnNumberSlider *at, *number; /* A gradient has `colour` in place of `number`. */
  KilnColourButton *colour;
};

G_DEFINE_FINAL_TYPE(KilnCurveEditor, kiln_curve_editor, GTK_TYPE_BOX)

static gboolean is_gradient(const KilnCurveEditor *self)
{
  return self->property->type == KILN_ART_GRADIENT;
}

static KilnCurveKey *get_selected(const KilnCurveEditor *self)
{
  return kiln_key_curve_get(&self->curve, self->selected);
}

static graphene_size_t get_inner_size(const KilnCurveEditor *self)
{
  return GRAPHENE_SIZE_INIT((float)MAX(gtk_widget_get_width(self->graph) - 2 * MARGIN, 1),
                            (float)MAX(gtk_widget_get_height(self->graph) - 2 * MARGIN, 1));
}

static graphene_point_t locate(const KilnCurveEditor *self, KilnCurveKey key)
{
  graphene_size_t size = get_inner_size(self);
  double y = is_gradient(self) ? BAND_HEIGHT : MARGIN + (1 - key.values[0] / self->top) * size.height;
  return GRAPHENE_POINT_INIT((float)(MARGIN + key.at * size.width), (float)y);
}

static void draw_band(KilnCurveEditor *self, cairo_t *cairo, int width)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear(MARGIN, 0, width - MARGIN, 0);
  for (guint i = 0; i < self->curve.keys->len; i++) {
    const KilnCurveKey *key = kiln_key_curve_get(&self->curve, i);
    cairo_pattern_add_color_stop_rgb(gradient, key->at, key->values[0], key->values[1], key->values[2]);
  }
  cairo_set_source(cairo, gradient);
  kiln_drawing_trace_rounded(cairo, 0, 0, width, BAND_HEIGHT, 6);
  cairo_fill(cairo);
  cairo_pattern_destroy(gradient);
}

static void draw_line(KilnCurveEditor *self, cairo_t *cairo, int width, int height)
{
  const int n_columns = 4;
  cairo_set_source_rgba(cairo, 0, 0, 0, 0.22);
  kiln_drawing_trace_rounded(cairo, 0, 0, width, height, 6);
  cairo_fill(cairo);
  kiln_drawing_use_ink(self->graph, cairo, 0.08);
  for (int i = 0; i <= n_columns; i++)
    cairo_rectangle(cairo, floorf(locate(self, (KilnCurveKey){(double)i / n_columns}).x), 0, 1, height);
  for (int value = 0; value <= 1; value++)
    cairo_rectangle(cairo, 0, floorf(locate(self, (KilnCurveKey){0, {value}}).y), width, 1);
  cairo_fill(cairo);

  cairo_move_to(cairo, MARGIN, locate(self, kiln_key_curve_sample(&self->curve, -1)).y);
  for (guint i = 0; i < self->curve.keys->len; i++) {
    graphene_point_t point = locate(self, *kiln_key_curve_get(&self->curve, i));
    cairo_line_to(cairo, point.x, point.y);
  }
  cairo_line_to(cairo, width - MARGIN, locate(self, kiln_key_curve_sample(&self->curve, 1)).y);
  kiln_drawing_use_accent(self->graph, cairo, 1);
  cairo_set_line_width(cairo, 2);
  cairo_stroke_preserve(cairo);
  cairo_line_to(cairo, width - MARGIN, height - MARGIN);
  cairo_line_to(cairo, MARGIN, height - MARGIN);
  kiln_drawing_use_accent(self->graph, cairo, 0.22);
  cairo_fill(cairo);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  KilnCurveEditor *self = data;
  if (is_gradient(self))
    draw_band(self, cairo, width);
  else
    draw_line(self, cairo, width, height);

  for (guint i = 0; i < self->curve.keys->len; i++) {
    const KilnCurveKey *key = kiln_key_curve_get(&self->curve, i);
    graphene_point_t point = locate(self, *key);
    cairo_arc(cairo, point.x, point.y, (is_gradient(self) ? 5.5 : 3.5) + (i == self->selected), 0, 2 * G_PI);
    if (is_gradient(self))
      cairo_set_source_rgb(cairo, key->values[0], key->values[1], key->values[2]);
    else
      kiln_drawing_use_accent(self->graph, cairo, 1);
    cairo_fill_preserve(cairo);
    kiln_drawing_use_ink(self->graph, cairo, i == self->selected ? 1 : 0.6);
    cairo_set_line_width(cairo, i == self->selected ? 2.5 : 1.5);
    cairo_stroke(cairo);
  }
}

static void show(KilnCurveEditor *self)
{
  self->selected = MIN(self->selected, self->curve.keys->len - 1);
  self->top = self->property->max;
  for (guint i = 0; i < self->curve.keys->len; i++)
    self->top = fmax(self->top, ceil(kiln_key_curve_get(&self->curve, i)->values[0]));
  kiln_number_slider_set_value(self->at, get_selected(self)->at);
  if (is_gradient(self))
    kiln_colour_button_set_colour(self->colour, get_selected(self)->values);
  else
    kiln_number_slider_set_value(self->number, get_selected(self)->values[0]);
  gtk_widget_set_sensitive(self->remove, self->curve.keys->len > 1);
  gtk_widget_queue_draw(self->graph);
}

static void change(KilnCurveEditor *self)
{
  show(self);
  g_signal_emit_by_name(self, "changed");
}

static double round_off(double value)
{
  return round(value / QUANTUM) * QUANTUM;
}

static void drag_to(gpointer data, double x, double y)
{
  KilnCurveEditor *self = data;
  graphene_size_t size = get_inner_size(self);
  kiln_key_curve_move(&self->curve, self->selected, round_off((x - MARGIN) / size.width));
  double height = 1 - (y - MARGIN) / size.height;
  if (!is_gradient(self))
    get_selected(self)->values[0] = round_off(CLAMP(height, 0, 1) * self->top);
  change(self);
}

/* FALSE if no key is within reach. */
static gboolean select_nearest(KilnCurveEditor *self, double x, double y)
{
  double least = REACH;
  for (guint i = 0; i < self->curve.keys->len; i++) {
    graphene_point_t point = locate(self, *kiln_key_curve_get(&self->curve, i));
    double distance = hypot(point.x - x, is_gradient(self) ? 0 : point.y - y);
    if (distance < least) {
      least = distance;
      self->selected = i;
    }
  }
  show(self);
  return least < REACH;
}

static void add_key(KilnCurveEditor *self, double at)
{
  self->selected = kiln_key_curve_add(&self->curve, round_off(at));
  for (int i = 0; i < self->curve.n_values; i++)
    get_selected(self)->values[i] = round_off(get_selected(self)->values[i]);
}

static void grab(gpointer data, double x, double y)
{
  KilnCurveEditor *self = data;
  if (select_nearest(self, x, y))
    return;
  add_key(self, (x - MARGIN) / get_inner_size(self).width);
  drag_to(self, x, y);
}

static void remove_selected(KilnCurveEditor *self)
{
  if (self->curve.keys->len <= 1)
    return;
  g_array_remove_index(self->curve.keys, self->selected);
  change(self);
}

static void on_right_click(KilnCurveEditor *self, int n_presses, double x, double y)
{
  if (select_nearest(self, x, y))
    remove_selected(self);
}

/* Left and right choose a key, and Insert adds one after it. */
static gboolean on_key(KilnCurveEditor *self, guint key)
{
  if (key == GDK_KEY_Left || key == GDK_KEY_Right) {
    self->selected = key == GDK_KEY_Right ? self->selected + 1 : MAX(self->selected, 1) - 1;
    show(self);
  } else if (key == GDK_KEY_Insert) {
    gboolean is_last = self->selected + 1 == self->curve.keys->len;
    add_key(self, (get_selected(self)->at + (is_last ? 1 : get_selected(self)[1].at)) / 2);
    change(self);
  } else if (key == GDK_KEY_Delete) {
    remove_selected(self);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static void on_time_typed(KilnCurveEditor *self)
{
  kiln_key_curve_move(&self->curve, self->selected, kiln_number_slider_get_value(self->at));
  change(self);
}

static void on_value_chosen(KilnCurveEditor *self)
{
  double *values = get_selected(self)->values;
  if (is_gradient(self))
    kiln_colour_button_get_colour(self->colour, values);
  else
    values[0] = kiln_number_slider_get_value(self->number);
  for (int i = 0; is_gradient(self) && i < 3; i++)
    values[i] = round_off(values[i]);
  change(self);
}

static GtkWidget *build_value(KilnCurveEditor *self, KilnArtPage *page, const char *name)
{
  const KilnArtProperty *property = self->property;
  if (is_gradient(self)) {
    self->colour = kiln_colour_button_new(page, name, _("The key's colour"), NULL);
    g_signal_connect_swapped(self->colour, "chosen", G_CALLBACK(on_value_chosen), self);
    return GTK_WIDGET(self->colour);
  }
  double least, most;
  kiln_property_get_limits(property, &least, &most);
  self->number = kiln_number_slider_new(&(KilnField){.label = N_("The key's value"), .unit = property->unit},
                                        FALSE, name);
  kiln_number_slider_allow(self->number, least, most);
  g_signal_connect_swapped(self->number, "moved", G_CALLBACK(on_value_chosen), self);
  return GTK_WIDGET(self->number);
}

static GtkWidget *build_key_line(KilnCurveEditor *self, KilnArtPage *page, const char *name)
{
  g_autofree char *at_name = g_strconcat(name, "-at", NULL), *value_name = g_strconcat(name, "-value", NULL);
  self->at = kiln_number_slider_new(&(KilnField){.label = N_("The key's age"), .unit = "%"}, FALSE, at_name);
  kiln_number_slider_allow(self->at, 0, 1);
  gtk_widget_set_hexpand(GTK_WIDGET(self->at), FALSE);
  g_signal_connect_swapped(self->at, "moved", G_CALLBACK(on_time_typed), self);
  self->remove = kiln_icon_button_new("list-remove-symbolic", _("Remove the Key"));
  g_signal_connect_swapped(self->remove, "clicked", G_CALLBACK(remove_selected), self);

  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(line), kiln_styled(gtk_label_new(_("Key at")), "dim-label"));
  gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->at));
  gtk_box_append(GTK_BOX(line), build_value(self, page, value_name));
  gtk_box_append(GTK_BOX(line), self->remove);
  return line;
}

KilnCurveEditor *kiln_curve_editor_new(KilnArtPage *page, const KilnArtProperty *property, const char *name)
{
  KilnCurveEditor *self =
      g_object_new(KILN_TYPE_CURVE_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->property = property;
  self->graph =
      g_object_new(GTK_TYPE_DRAWING_AREA, "name", name, "content-height", is_gradient(self) ? 33 : 76, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->graph), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(property->label), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->graph), draw, self, NULL);
  kiln_drawing_take_drags(self->graph, grab, drag_to, self);
  kiln_art_page_watch_gestures(page, self->graph);

  GtkGesture *click = gtk_gesture_click_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_right_click), self);
  gtk_widget_add_controller(self->graph, GTK_EVENT_CONTROLLER(click));
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(self->graph, keys);

  gtk_box_append(GTK_BOX(self), self->graph);
  gtk_box_append(GTK_BOX(self), build_key_line(self, page, name));
  kiln_curve_editor_set_text(self, property->initial);
  return self;
}

char *kiln_curve_editor_dup_text(KilnCurveEditor *self)
{
  return kiln_key_curve_dup_text(&self->curve);
}

void kiln_curve_editor_set_text(KilnCurveEditor *self, const char *text)
{
  kiln_key_curve_clear(&self->curve);
  self->curve = kiln_key_curve_parse(text, is_gradient(self) ? 3 : 1);
  show(self);
}

static void kiln_curve_editor_finalize(GObject *object)
{
  kiln_key_curve_clear(&KILN_CURVE_EDITOR(object)->curve);
  G_OBJECT_CLASS(kiln_curve_editor_parent_class)->finalize(object);
}

static void kiln_curve_editor_class_init(KilnCurveEditorClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_curve_editor_finalize;
  g_signal_new("changed", KILN_TYPE_CURVE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_curve_editor_init(KilnCurveEditor *self)
{
}
