#include "editor/ui/dial.h"

#include "editor/tools/expression.h"
#include "editor/ui/widgets.h"

struct _KilnDial {
  GtkBox parent;
  const KilnSetting *setting;
  GtkWidget *slider, *entry;
  char text[G_ASCII_DTOSTR_BUF_SIZE]; /* What the entry holds unless the user has typed. */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(KilnDial, kiln_dial, GTK_TYPE_BOX)

static double to_shown(const KilnSettingDial *dial, double stored)
{
  double shown = stored * dial->scale + dial->shift;
  gboolean is_compass = dial->to - dial->from == 360;
  return is_compass && fabs(shown) > 180.5 ? remainder(shown, 360) : shown;
}

static void emit(KilnDial *self, double shown)
{
  const KilnSettingDial *dial = &self->setting->dial;
  g_signal_emit_by_name(self, "dialled", (shown - dial->shift) / dial->scale);
}

void kiln_dial_show(KilnDial *self, double value)
{
  const KilnSettingDial *dial = &self->setting->dial;
  double shown = to_shown(dial, value), steps = pow(10, dial->decimals);
  self->is_updating = TRUE;
  gtk_range_set_value(GTK_RANGE(self->slider), shown);
  self->is_updating = FALSE;

  /* Adding zero turns a negative zero into a plain one. */
  g_autofree char *text = g_strdup_printf("%.*f", dial->decimals, round(shown * steps) / steps + 0.0);
  if (g_str_equal(text, self->text))
    return;
  g_strlcpy(self->text, text, sizeof self->text);
  gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
}

static void on_slid(KilnDial *self)
{
  if (!self->is_updating)
    emit(self, gtk_range_get_value(GTK_RANGE(self->slider)));
}

/* What is not a number gives way to the value that was there. */
void kiln_dial_flush(KilnDial *self)
{
  g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
  if (g_str_equal(typed, self->text))
    return;
  gtk_editable_set_text(GTK_EDITABLE(self->entry), self->text);
  double shown;
  if (kiln_expression_evaluate(typed, &shown))
    emit(self, shown);
  else
    gtk_widget_error_bell(self->entry);
}

KilnDial *kiln_dial_new(const KilnSetting *setting)
{
  KilnDial *self = g_object_new(KILN_TYPE_DIAL, "spacing", 4, NULL);
  const KilnSettingDial *dial = &setting->dial;
  self->setting = setting;
  self->slider = kiln_slider_new(dial->from, dial->to, pow(10, -dial->decimals));
  g_autofree char *slider_name = g_strconcat("slider-", setting->key, NULL);
  g_object_set(self->slider, "hexpand", TRUE, "round-digits", dial->decimals, "name", slider_name, NULL);
  g_signal_connect_swapped(self->slider, "value-changed", G_CALLBACK(on_slid), self);

  g_autofree char *entry_name = g_strconcat("number-", setting->key, NULL);
  self->entry = kiln_styled(g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, "xalign",
                                         1.0, "name", entry_name, NULL),
                            "numeric");
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(kiln_dial_flush), self);
  gtk_widget_add_controller(self->entry, focus);
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(kiln_dial_flush), self);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->slider), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(setting->label), -1);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(setting->label), -1);

  gtk_box_append(GTK_BOX(self), self->slider);
  gtk_box_append(GTK_BOX(self), self->entry);
  gtk_box_append(GTK_BOX(self), kiln_label_new(dial->unit != NULL ? _(dial->unit) : "", "unit dim-label"));
  return self;
}

GtkWidget *kiln_dial_get_slider(KilnDial *self)
{
  return self->slider;
}

static void kiln_dial_class_init(KilnDialClass *class)
{
  g_signal_new("dialled", KILN_TYPE_DIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_DOUBLE);
}

static void kiln_dial_init(KilnDial *self)
{
}
