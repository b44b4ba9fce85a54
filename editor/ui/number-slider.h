/* A slider with its number and unit. The number can be typed, also as arithmetic. It emits "moved" when the
 * user changes the value. */
#pragma once
#include "shared/schema/description.h"

#include <gtk/gtk.h>

#define KILN_TYPE_NUMBER_SLIDER (kiln_number_slider_get_type())
G_DECLARE_FINAL_TYPE(KilnNumberSlider, kiln_number_slider, KILN, NUMBER_SLIDER, GtkBox)

/* Takes the field's range, unit and label; without a range there is only the number. A unit of "%" shows 0 to
 * 1 as 0 to 100. `name` becomes the number's widget name. */
KilnNumberSlider *kiln_number_slider_new(const KilnField *field, gboolean is_logarithmic, const char *name);
double kiln_number_slider_get_value(KilnNumberSlider *self);

/* Lets typed numbers go beyond the slider's ends. */
void kiln_number_slider_allow(KilnNumberSlider *self, double least, double most);

/* Emits nothing. NAN leaves the number blank. */
void kiln_number_slider_set_value(KilnNumberSlider *self, double value);
