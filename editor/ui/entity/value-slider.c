#include "editor/ui/entity/value-slider.h"

#include "editor/ui/widgets.h"
#include "shared/base/number.h"

#include <math.h>

#define WIDEST_RANGE 3600.0
#define WIDEST_SIGNED_RANGE 720.0
#define WIDEST_EVEN_RANGE 20.0 /* Beyond it, small values get most of the slider's length. */

enum {
  STEPS = 100,
  REPORT_MILLISECONDS = 60
};

struct _KilnValueSlider {
  AdwBin parent;
  GtkRange *scale; /* From 0 to 1. */
  double min, max, exponent;
  gboolean is_whole, is_updating;
  guint report_source;
  guint n_reports; /* Since the last press of a button or a key. */
  gboolean is_reporting, is_held;
};

G_DEFINE_FINAL_TYPE(KilnValueSlider, kiln_value_slider, ADW_TYPE_BIN)

gboolean kiln_value_slider_suits(const KilnField *field)
{
  gboolean is_number = field->type == KILN_FIELD_NUMBER || field->type == KILN_FIELD_INTEGER;
  return is_number && field->min < field->max &&
         field->max <= field->min + (field->min < 0 ? WIDEST_SIGNED_RANGE : WIDEST_RANGE);
}

/* Rounded to the digits that the pointer can tell apart there. */
static double get_value(KilnValueSlider *self)
{
  double position = gtk_range_get_value(self->scale), span = self->max - self->min;
  double value = self->min + span * pow(position, self->exponent);
  double step = span * self->exponent * pow(fmax(position, 0.1), self->exponent - 1) / STEPS;
  double quantum = fmax(pow(10, floor(log10(step))), self->is_whole ? 1 : 0);
  return CLAMP(round(value / quantum) * quantum, self->min, self->max);
}

static gboolean report(gpointer data)
{
  KilnValueSlider *self = data;
  self->report_source = 0;
  self->is_reporting = TRUE;
  g_signal_emit_by_name(self, "slid", kiln_number_format(get_value(self)).text);
  self->is_reporting = FALSE;
  self->n_reports++;
  return G_SOURCE_REMOVE;
}

static void on_moved(KilnValueSlider *self)
{
  if (!self->is_updating && self->report_source == 0)
    self->report_source = g_timeout_add(REPORT_MILLISECONDS, report, self);
}

/* The scale claims the press, so a gesture would never hear of it. */
static gboolean on_event(KilnValueSlider *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS)
    self->n_reports = 0;
  self->is_held |= type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL) {
    self->is_held = FALSE;
    g_signal_emit_by_name(self, "let-go");
  }
  return GDK_EVENT_PROPAGATE;
}

KilnValueSlider *kiln_value_slider_new(const KilnField *field, const char *path, const char *label)
{
  g_autofree char *name = g_strconcat("slide-", path, NULL);
  KilnValueSlider *self = g_object_new(KILN_TYPE_VALUE_SLIDER, "hexpand", TRUE, NULL);
  self->min = field->min;
  self->max = field->max;
  self->is_whole = field->type == KILN_FIELD_INTEGER;
  gboolean is_even =
      field->min < 0 || field->max - field->min <= WIDEST_EVEN_RANGE || g_strcmp0(field->unit, "%") == 0;
  self->exponent = is_even ? 1 : 3;

  /* The number beside it is the way in for the keyboard, so a click leaves the focus alone. */
  self->scale = GTK_RANGE(kiln_styled(kiln_slider_new(0, 1, 1.0 / STEPS), "value-slider"));
  g_object_set(self->scale, "name", name, "focus-on-click", FALSE, "round-digits", -1, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_swapped(self->scale, "value-changed", G_CALLBACK(on_moved), self);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scale));

  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(GTK_WIDGET(self), events);
  return self;
}

void kiln_value_slider_show(KilnValueSlider *self, const char *text)
{
  double value;
  if (!kiln_number_parse(text, &value) || self->report_source != 0)
    return;
  self->is_updating = TRUE;
  gtk_range_set_value(self->scale,
                      pow(CLAMP((value - self->min) / (self->max - self->min), 0, 1), 1 / self->exponent));
  self->is_updating = FALSE;
}

gboolean kiln_value_slider_is_held(KilnValueSlider *self)
{
  return self->is_held;
}

gboolean kiln_value_slider_is_continuing(KilnValueSlider *self)
{
  return self->is_reporting && self->n_reports > 0;
}

static void kiln_value_slider_dispose(GObject *object)
{
  g_clear_handle_id(&KILN_VALUE_SLIDER(object)->report_source, g_source_remove);
  G_OBJECT_CLASS(kiln_value_slider_parent_class)->dispose(object);
}

static void kiln_value_slider_class_init(KilnValueSliderClass *class)
{
  G_OBJECT_CLASS(class)->dispose = kiln_value_slider_dispose;
  g_signal_new("let-go", KILN_TYPE_VALUE_SLIDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("slid", KILN_TYPE_VALUE_SLIDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void kiln_value_slider_init(KilnValueSlider *self)
{
}
