/* The least and the most of something that varies, as two numbers and a bar between them. Dragging an end of
 * the bar moves that end, and dragging its middle moves both. It emits "moved" when the user changes either.
 */
#pragma once
#include "editor/ui/number-slider.h"

#define KILN_TYPE_RANGE_SLIDER (kiln_range_slider_get_type())
G_DECLARE_FINAL_TYPE(KilnRangeSlider, kiln_range_slider, KILN, RANGE_SLIDER, GtkBox)

/* The bar spans the field's range, and numbers from `least` to `most` may be typed. As widgets they are
 * NAME-least, NAME-bar and NAME-most. */
KilnRangeSlider *kiln_range_slider_new(const KilnField *field, double least, double most, const char *name);
GtkWidget *kiln_range_slider_get_bar(KilnRangeSlider *self);

void kiln_range_slider_get_ends(KilnRangeSlider *self, double ends[2]);

/* Emits nothing. */
void kiln_range_slider_set_ends(KilnRangeSlider *self, const double ends[2]);
