/* A slider beside its number and unit. The number can also be typed, and may then lie beyond the slider's
 * ends. The signal "dialled" carries the new value as it is stored, not as it is shown. */
#pragma once
#include "shared/formats/environment-settings.h"

#include <gtk/gtk.h>

#define KILN_TYPE_DIAL (kiln_dial_get_type())
G_DECLARE_FINAL_TYPE(KilnDial, kiln_dial, KILN, DIAL, GtkBox)

KilnDial *kiln_dial_new(const KilnSetting *setting);
GtkWidget *kiln_dial_get_slider(KilnDial *self);
void kiln_dial_show(KilnDial *self, double value);

/* Takes what has been typed, as Enter would. */
void kiln_dial_flush(KilnDial *self);
