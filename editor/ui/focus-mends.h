/* Mends the ways in which GTK loses track of the keyboard. */
#pragma once
#include <gtk/gtk.h>

/* F6 goes to where the focus last was in the next pane, even if that is in a menu that has closed since. From
 * there no key reaches the window. This moves the focus on to what opened the menu. */
void kiln_focus_keep_out_of_closed_popovers(GtkWindow *window);

/* Takes the focus out of `area`, unless it is in `kept`, which may be NULL. GTK 4.8 holds a widget that is
 * hidden or removed with the focus in it until the next frame; and for ever, if another that holds the focus
 * goes before then. */
void kiln_focus_leave(GtkWidget *area, GtkWidget *kept);
