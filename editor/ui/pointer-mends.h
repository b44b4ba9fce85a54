/* Mends the ways in which GTK loses track of the pointer. */
#pragma once
#include <gtk/gtk.h>

/* In GTK 4.8 a tooltip takes clicks, and is then freed while it still holds the pointer. */
void kiln_tooltips_let_clicks_through(void);

/* A drag that is let go just after it has left a target is dropped where nothing takes it. GTK never answers
 * such a drop, so its icon stays on the screen for good. */
void kiln_windows_refuse_stray_drops(void);

/* When the widget under a drag is hidden, the targets around it are never told that the drag has left, and
 * they refuse the next. This one lets go of a drag that has ended. */
GtkDropTarget *kiln_drop_target_new(GType type, GdkDragAction actions);
