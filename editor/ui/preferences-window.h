#pragma once
#include <gtk/gtk.h>

void kiln_preferences_window_show(GtkWindow *parent);

/* Light, dark or as the system is, whichever the user chose. */
void kiln_theme_apply(void);
