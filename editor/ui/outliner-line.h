/* One row of the outliner on screen: its arrow, its title, its lock and eye, and dragging it onto another. */
#pragma once
#include "editor/ui/outliner-model.h"

#define KILN_TYPE_OUTLINER_LINE (kiln_outliner_line_get_type())
G_DECLARE_FINAL_TYPE(KilnOutlinerLine, kiln_outliner_line, KILN, OUTLINER_LINE, GtkBox)

/* It shows whatever row `item` is at. */
GtkWidget *kiln_outliner_line_new(KilnOutlinerModel *model, GtkListItem *item);
guint kiln_outliner_line_get_position(KilnOutlinerLine *self);

/* Lets rows be dropped on `widget`. Unless that is a line, they move to the top level. */
void kiln_outliner_accept_drops(GtkWidget *widget, KilnOutlinerModel *model);
