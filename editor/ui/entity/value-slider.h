/* The slider beside a number that has a range. It emits "slid" (text) a few times a second while it moves,
 * and "let-go". */
#pragma once
#include "shared/schema/description.h"

#include <adwaita.h>

#define KILN_TYPE_VALUE_SLIDER (kiln_value_slider_get_type())
G_DECLARE_FINAL_TYPE(KilnValueSlider, kiln_value_slider, KILN, VALUE_SLIDER, AdwBin)

/* FALSE for a range that only keeps out nonsense, and is too wide to slide over. */
gboolean kiln_value_slider_suits(const KilnField *field);

/* Its widget name is "slide-PATH". */
KilnValueSlider *kiln_value_slider_new(const KilnField *field, const char *path, const char *label);
void kiln_value_slider_show(KilnValueSlider *self, const char *text);
gboolean kiln_value_slider_is_held(KilnValueSlider *self);

/* During "slid": TRUE if the same drag has given a value before. */
gboolean kiln_value_slider_is_continuing(KilnValueSlider *self);
