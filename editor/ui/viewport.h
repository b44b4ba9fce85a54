/* The picture of the map, or of the game while it plays. It draws only when something has changed,
 * and at a lower resolution while interaction would otherwise be slow. It emits "drawn" after each frame,
 * and "pointer-moved". */
#pragma once
#include "editor/ui/session.h"
#include "runtime/gl/renderer.h"

#define KILN_TYPE_VIEWPORT (kiln_viewport_get_type())
G_DECLARE_FINAL_TYPE(KilnViewport, kiln_viewport, KILN, VIEWPORT, GtkGLArea)

KilnViewport *kiln_viewport_new(KilnSession *session);

/* From 0 to 1 while the first view of a map loads; negative otherwise. */
double kiln_viewport_get_progress(KilnViewport *self);

/* TRUE once the picture is whole, sharp and up to date. */
gboolean kiln_viewport_is_settled(KilnViewport *self);

/* Redraws after the user moved something. */
void kiln_viewport_interact(KilnViewport *self);

/* The game's view while playing, else the stage's; NULL with no map. Its size is the widget's. */
KilnView *kiln_viewport_get_view(KilnViewport *self);

/* What the held keys ask of the camera. Each is -1, 0 or 1. */
typedef struct {
  int slide_right, slide_forward;
  int fly_right, fly_up, fly_forward;
} KilnSteering;

/* Moves the camera until called again with zeroes. */
void kiln_viewport_steer(KilnViewport *self, KilnSteering steering);
