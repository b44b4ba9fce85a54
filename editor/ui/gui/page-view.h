/* Draws an easel. The wheel zooms, and the middle button pans. It emits:
 *
 *   paint (painting)  For each frame, to fill the KilnPainting.
 *   pointer (event)   A KilnPointerEvent of the left or the right button, in the easel's pixels.
 *   left              The pointer has gone elsewhere.
 */
#pragma once
#include "editor/gui/easel.h"
#include "editor/ui/readback.h"
#include "editor/ui/session.h"

#define KILN_TYPE_PAGE_VIEW (kiln_page_view_get_type())
G_DECLARE_FINAL_TYPE(KilnPageView, kiln_page_view, KILN, PAGE_VIEW, KilnReadbackArea)

/* Its widget name is "page-view". The easel must last until the view is disposed of. */
KilnPageView *kiln_page_view_new(KilnSession *session, KilnEasel *easel);
void kiln_page_view_redraw(KilnPageView *self);
KilnEasel *kiln_page_view_get_easel(KilnPageView *self);

/* While it runs, the page's clock goes, and the wheel is the page's. */
void kiln_page_view_set_running(KilnPageView *self, gboolean is_running);

/* For tests: the page's widgets, as kiln_page_describe() gives them. */
JsonArray *kiln_page_view_describe(KilnPageView *self);
