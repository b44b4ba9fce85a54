/* A swatch that opens a colour chooser. It emits "chosen" all the while the user moves through colours. */
#pragma once
#include "editor/ui/art/art-page.h"

#define KILN_TYPE_COLOUR_BUTTON (kiln_colour_button_get_type())
G_DECLARE_FINAL_TYPE(KilnColourButton, kiln_colour_button, KILN, COLOUR_BUTTON, GtkBox)

/* `label` is for screen readers. `unset_label` shows while there is no colour; it may be NULL. */
KilnColourButton *kiln_colour_button_new(KilnArtPage *page, const char *name, const char *label,
                                         const char *unset_label);

/* From now on its colours have a fourth number, which is alpha. */
void kiln_colour_button_use_alpha(KilnColourButton *self);

/* Red, green and blue from 0 to 1. The second emits nothing, and takes NULL for none. */
void kiln_colour_button_get_colour(KilnColourButton *self, double *colour);
void kiln_colour_button_set_colour(KilnColourButton *self, const double *colour);
