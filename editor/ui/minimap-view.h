/* The minimap in the corner of the view, with the patch that the camera sees. Dragging on it moves the
 * camera. */
#pragma once
#include "editor/ui/viewport.h"

#define KILN_TYPE_MINIMAP_VIEW (kiln_minimap_view_get_type())
G_DECLARE_FINAL_TYPE(KilnMinimapView, kiln_minimap_view, KILN, MINIMAP_VIEW, GtkWidget)

KilnMinimapView *kiln_minimap_view_new(KilnSession *session, KilnViewport *viewport);
gboolean kiln_minimap_view_is_settled(KilnMinimapView *self);
