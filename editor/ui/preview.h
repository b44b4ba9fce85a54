/* A scene of its own in a designer's tab, drawn by the runtime. The left and right buttons orbit, the middle
 * one (or Shift) pans, and the wheel zooms; so do the arrow keys, + and -. It emits:
 *
 *   advance (seconds)  Before each frame while it runs, with the real time since the last. A handler may
 *                      set another scene, or the clock.
 *   overlay (list)     After the scene has filled the KilnDrawList, for lines on top; see overlay.h.
 *   drawn              After each frame. Labels must not change during it.
 *   clicked (x, y)     For the left button, if it did not drag.
 */
#pragma once
#include "editor/ui/readback.h"
#include "editor/ui/session.h"

#define KILN_TYPE_PREVIEW (kiln_preview_get_type())
G_DECLARE_FINAL_TYPE(KilnPreview, kiln_preview, KILN, PREVIEW, KilnReadbackArea)

/* Its widget name is "preview"; `label` is for screen readers. */
KilnPreview *kiln_preview_new(KilnSession *session, const char *label);

/* Borrowed, and made with the project's assets. Set NULL or another before freeing it. */
void kiln_preview_set_scene(KilnPreview *self, KilnScene *scene);
void kiln_preview_redraw(KilnPreview *self);

/* Draws with these too, whatever quality the user has chosen for maps. */
void kiln_preview_require_effects(KilnPreview *self, KilnEffects effects);

/* A running preview draws all the time while it is in sight, and its clock goes. */
void kiln_preview_set_running(KilnPreview *self, gboolean is_running);
double kiln_preview_get_seconds(KilnPreview *self);
void kiln_preview_set_seconds(KilnPreview *self, double seconds);

/* Its size is the widget's. */
KilnView *kiln_preview_get_view(KilnPreview *self);

/* Orbits `centre` from now on, from as far as shows that sphere. The second keeps the distance. */
void kiln_preview_frame(KilnPreview *self, vec3s centre, float radius);
void kiln_preview_follow(KilnPreview *self, vec3s centre);

/* Orbits the middle of the box, from as near as shows all of it. */
void kiln_preview_frame_box(KilnPreview *self, KilnBox box);
