/* Names for assistive technology. GTK gives none to a control that shows only an icon or a value. */
#pragma once
#include <gtk/gtk.h>

/* From now on, a control that appears without a name takes one from its tooltip, its placeholder, or the
 * label before it. */
void kiln_accessibility_start(void);

/* What is wrong with the control, or NULL. It needs an accessibility backend, such as GTK_A11Y=test. */
const char *kiln_accessibility_check(GtkWidget *widget);
