/* What the dialogs about a whole map are built from: a picture on the left, and cards of labelled rows. */
#pragma once
#include "editor/ui/number-slider.h"

#define KILN_TYPE_MAP_FORM (kiln_map_form_get_type())
G_DECLARE_FINAL_TYPE(KilnMapForm, kiln_map_form, KILN, MAP_FORM, GtkBox)

/* It emits "changed" when the user changes one of its numbers or choices. */
KilnMapForm *kiln_map_form_new(void);

/* A row goes into the latest card. Hide it with kiln_map_form_show_row(). */
GtkWidget *kiln_map_form_add_card(KilnMapForm *self, const char *heading);
void kiln_map_form_add_row(KilnMapForm *self, const char *label, GtkWidget *control);
void kiln_map_form_show_row(gpointer control, gboolean is_shown);

/* The field's key is the widget's name, and its initial value is shown. */
KilnNumberSlider *kiln_map_form_add_number(KilnMapForm *self, const KilnField *field,
                                           gboolean is_logarithmic);

/* Takes `choices`. */
GtkDropDown *kiln_map_form_add_choice(KilnMapForm *self, const char *label, const char *name,
                                      GtkStringList *choices);
GtkCheckButton *kiln_map_form_add_check(KilnMapForm *self, const char *label, const char *name);

/* A paragraph that starts hidden; see kiln_label_set_or_hide(). */
GtkWidget *kiln_map_form_add_note(KilnMapForm *self, const char *style);

/* Like kiln_dialog_new(), with the picture beside the form. */
GtkWidget *kiln_map_dialog_new(GtkWidget *parent, const char *title, const char *accept_label,
                               GtkWidget *picture, KilnMapForm *form, GtkWidget **accept);

/* Appends a key and a number to the arguments of kiln_session_run_command(). */
void kiln_arguments_add_number(GStrvBuilder *arguments, const char *key, double number);
