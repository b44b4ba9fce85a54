#include "editor/ui/number-slider.h"

#include "editor/tools/expression.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

#include <math.h>

#define STEPS_IN_RANGE 50.0

struct _KilnNumberSlider {
  GtkBox parent;
  GtkWidget *scale, *entry;
  double value, min, max;
  double least, most; /* That may be typed. No limits when they are equal. */
  double shown_per_unit;
  gboolean is_logarithmic, is_whole, is_updating;
};

G_DEFINE_FINAL_TYPE(KilnNumberSlider, kiln_number_slider, GTK_TYPE_BOX)

static double to_position(const KilnNumberSlider *self, double value)
{
  return self->is_logarithmic ? log2(value) : value;
}

static KilnNumberText format(const KilnNumberSlider *self)
{
  if (isnan(self->value))
    return (KilnNumberText){""};
  return kiln_number_format(round(self->value * self->shown_per_unit * 100) / 100);
}

static void show_value(KilnNumberSlider *self)
{
  self->is_updating = TRUE;
  gtk_editable_set_text(GTK_EDITABLE(self->entry), format(self).text);
  if (self->scale != NULL)
    gtk_range_set_value(GTK_RANGE(self->scale), to_position(self, fmax(self->value, self->min)));
  self->is_updating = FALSE;
}

static void enter(KilnNumberSlider *self, double value)
{
  self->value = self->is_whole ? round(value) : value;
  if (self->least < self->most)
    self->value = CLAMP(self->value, self->least, self->most);
  g_signal_emit_by_name(self, "moved");
}

/* A slider has about a hundred places, so more digits than these would only be noise. */
static double round_slid_value(const KilnNumberSlider *self, double value)
{
  double extent = self->is_logarithmic ? value : self->max - self->min;
  double quantum = pow(10, floor(log10(extent / (self->is_logarithmic ? 10 : STEPS_IN_RANGE))));
  return round(value / quantum) * quantum;
}

static void on_slid(KilnNumberSlider *self)
{
  if (self->is_updating)
    return;
  double position = gtk_range_get_value(GTK_RANGE(self->scale));
  enter(self, round_slid_value(self, self->is_logarithmic ? exp2(position) : position));
  gtk_editable_set_text(GTK_EDITABLE(self->entry), format(self).text);
}

static void on_typed(KilnNumberSlider *self)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
  double shown;
  if (g_str_equal(text, format(self).text))
    return;
  if (kiln_expression_evaluate(text, &shown))
    enter(self, shown / self->shown_per_unit);
  else
    gtk_widget_error_bell(self->entry);
  show_value(self);
  gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
}

static void add_scale(KilnNumberSlider *self, const char *label)
{
  double lowest = to_position(self, self->min), highest = to_position(self, self->max);
  double step = (highest - lowest) / STEPS_IN_RANGE;
  self->scale = kiln_slider_new(lowest, highest, self->is_whole && !self->is_logarithmic ? ceil(step) : step);
  g_object_set(self->scale, "hexpand", TRUE, "focus-on-click", FALSE, "round-digits", -1, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_swapped(self->scale, "value-changed", G_CALLBACK(on_slid), self);
  gtk_box_append(GTK_BOX(self), self->scale);
}

KilnNumberSlider *kiln_number_slider_new(const KilnField *field, gboolean is_logarithmic, const char *name)
{
  KilnNumberSlider *self = g_object_new(KILN_TYPE_NUMBER_SLIDER, "spacing", 4, NULL);
  self->min = self->least = field->min;
  self->max = self->most = field->max;
  self->value = NAN;
  self->shown_per_unit = g_strcmp0(field->unit, "%") == 0 ? 100 : 1;
  self->is_logarithmic = is_logarithmic;
  self->is_whole = field->type == KILN_FIELD_INTEGER;
  if (self->min < self->max)
    add_scale(self, _(field->label));

  self->entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "width-chars", 5, "max-width-chars", 5, "xalign",
                             1.0, "hexpand", self->scale == NULL, "enable-undo", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _(field->label),
                                 -1);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_typed), self);
  g_signal_connect_object(focus, "leave", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(self->entry, focus);
  gtk_box_append(GTK_BOX(self), self->entry);
  gtk_box_append(GTK_BOX(self),
                 kiln_styled(g_object_new(GTK_TYPE_LABEL, "label", field->unit != NULL ? _(field->unit) : "",
                                          "xalign", 0.0, NULL),
                             "unit dim-label"));
  return self;
}

void kiln_number_slider_allow(KilnNumberSlider *self, double least, double most)
{
  self->least = least;
  self->most = most;
}

double kiln_number_slider_get_value(KilnNumberSlider *self)
{
  return self->value;
}

void kiln_number_slider_set_value(KilnNumberSlider *self, double value)
{
  if (value == self->value || (isnan(value) && isnan(self->value)))
    return;
  self->value = value;
  show_value(self);
}

static gboolean kiln_number_slider_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(KILN_NUMBER_SLIDER(widget)->entry);
}

static void kiln_number_slider_class_init(KilnNumberSliderClass *class)
{
  GTK_WIDGET_CLASS(class)->grab_focus = kiln_number_slider_grab_focus;
  g_signal_new("moved", KILN_TYPE_NUMBER_SLIDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_number_slider_init(KilnNumberSlider *self)
{
}
