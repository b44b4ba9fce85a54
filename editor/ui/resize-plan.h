/* A plan of a resize: the old map, with its entities, inside the outline of the new one. It emits
 * "dragged" (east, north) with the tiles by which the user has just moved the old map. */
#pragma once
#include "editor/tools/resize.h"

#include <gtk/gtk.h>

#define KILN_TYPE_RESIZE_PLAN (kiln_resize_plan_get_type())
G_DECLARE_FINAL_TYPE(KilnResizePlan, kiln_resize_plan, KILN, RESIZE_PLAN, GtkDrawingArea)

KilnResizePlan *kiln_resize_plan_new(KilnStage *stage);

/* Returns how many entities would fall off. */
guint kiln_resize_plan_show(KilnResizePlan *self, const KilnResize *resize);
