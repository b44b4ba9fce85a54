#include "editor/ui/map-form.h"

#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

enum {
  FORM_WIDTH = 340,
  LABEL_WIDTH = 84,
  DIALOG_WIDTH = 1040,
  DIALOG_HEIGHT = 640
};

struct _KilnMapForm {
  GtkBox parent;
  GtkWidget *card;
};

G_DEFINE_FINAL_TYPE(KilnMapForm, kiln_map_form, GTK_TYPE_BOX)

static void emit_changed(KilnMapForm *self)
{
  g_signal_emit_by_name(self, "changed");
}

KilnMapForm *kiln_map_form_new(void)
{
  return g_object_new(KILN_TYPE_MAP_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
}

GtkWidget *kiln_map_form_add_card(KilnMapForm *self, const char *heading)
{
  self->card = kiln_card_new(heading);
  gtk_box_set_spacing(GTK_BOX(self->card), 4);
  gtk_widget_set_visible(gtk_widget_get_first_child(self->card), heading != NULL);
  gtk_box_append(GTK_BOX(self), self->card);
  return self->card;
}

void kiln_map_form_add_row(KilnMapForm *self, const char *label, GtkWidget *control)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "width-request",
                                            LABEL_WIDTH, "mnemonic-widget", control, NULL));
  gtk_widget_set_hexpand(control, TRUE);
  gtk_box_append(GTK_BOX(row), control);
  gtk_box_append(GTK_BOX(self->card), row);
}

void kiln_map_form_show_row(gpointer control, gboolean is_shown)
{
  gtk_widget_set_visible(gtk_widget_get_parent(control), is_shown);
}

KilnNumberSlider *kiln_map_form_add_number(KilnMapForm *self, const KilnField *field, gboolean is_logarithmic)
{
  KilnNumberSlider *number = kiln_number_slider_new(field, is_logarithmic, field->key);
  kiln_number_slider_set_value(number, kiln_field_read(field, NULL, NULL).number);
  gtk_widget_set_tooltip_text(GTK_WIDGET(number), _(field->help));
  g_signal_connect_object(number, "moved", G_CALLBACK(emit_changed), self, G_CONNECT_SWAPPED);
  kiln_map_form_add_row(self, _(field->label), GTK_WIDGET(number));
  return number;
}

GtkDropDown *kiln_map_form_add_choice(KilnMapForm *self, const char *label, const char *name,
                                      GtkStringList *choices)
{
  GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(choices), NULL);
  gtk_widget_set_name(drop_down, name);
  g_signal_connect_object(drop_down, "notify::selected", G_CALLBACK(emit_changed), self, G_CONNECT_SWAPPED);
  kiln_map_form_add_row(self, label, drop_down);
  return GTK_DROP_DOWN(drop_down);
}

GtkCheckButton *kiln_map_form_add_check(KilnMapForm *self, const char *label, const char *name)
{
  GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "name", name, NULL);
  g_signal_connect_object(check, "toggled", G_CALLBACK(emit_changed), self, G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(self->card), check);
  return GTK_CHECK_BUTTON(check);
}

GtkWidget *kiln_map_form_add_note(KilnMapForm *self, const char *style)
{
  GtkWidget *note = kiln_paragraph_new("", style);
  g_object_set(note, "max-width-chars", 1, "visible", FALSE, NULL);
  gtk_box_append(GTK_BOX(self->card), note);
  return note;
}

/* A number that is being typed is entered when it loses the focus. */
static void enter_typing(GtkWindow *window)
{
  gtk_window_set_focus(window, NULL);
}

GtkWidget *kiln_map_dialog_new(GtkWidget *parent, const char *title, const char *accept_label,
                               GtkWidget *picture, KilnMapForm *form, GtkWidget **accept)
{
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 16), "map-dialog dense");
  GtkWidget *column = kiln_scroller_new(GTK_WIDGET(form), GTK_POLICY_NEVER);
  g_object_set(column, "width-request", FORM_WIDTH, "hexpand", FALSE, NULL);
  g_object_set(kiln_styled(picture, "map-preview"), "hexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_box_append(GTK_BOX(box), picture);
  gtk_box_append(GTK_BOX(box), column);

  GtkWidget *window = kiln_dialog_new(parent, title, accept_label, box, accept);
  gtk_window_set_default_size(GTK_WINDOW(window), DIALOG_WIDTH, DIALOG_HEIGHT);
  g_signal_connect_swapped(*accept, "clicked", G_CALLBACK(enter_typing), window);
  return window;
}

void kiln_arguments_add_number(GStrvBuilder *arguments, const char *key, double number)
{
  g_strv_builder_add_many(arguments, key, kiln_number_format(number).text, NULL);
}

static void kiln_map_form_class_init(KilnMapFormClass *class)
{
  g_signal_new("changed", KILN_TYPE_MAP_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_map_form_init(KilnMapForm *self)
{
}
