/* Mends the ways in which GTK loses track of the keyboard. */
#pragma once
#include <gtk/gtk.h>

/* F6 goes to where the focus last was in the next pane, even if that is in a menu that has closed since. From
 * there no key reaches the window. This moves the focus on to what opened the menu. */
void kiln_focus_keep_out_of_closed_popovers(GtkWindow *window);

/* A popover whose parent goes before the popover has reached the screen stays open unseen, and takes every
 * key and click from then on. */
void kiln_popovers_close_with_their_parents(void);

/* Takes the focus out of `area`, unless it is in `kept`, which may be NULL. GTK 4.8 holds a widget that is
 * hidden or removed with the focus in it until the next frame; and for ever, if another that holds the focus
 * goes before then. */
void kiln_focus_leave(GtkWidget *area, GtkWidget *kept);
