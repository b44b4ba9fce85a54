/* An animation's length, with a playhead and a marker for each of its events. Places on it are shares of the
 * length. It emits:
 *
 *   scrubbed (at)              The user has moved the playhead.
 *   marker-chosen (index)      On pressing a marker.
 *   marker-moved (index, at)   While one is dragged.
 */
#pragma once
#include "editor/art/actor-outline.h"

#include <gtk/gtk.h>

#define KILN_TYPE_SCRUBBER (kiln_scrubber_get_type())
G_DECLARE_FINAL_TYPE(KilnScrubber, kiln_scrubber, KILN, SCRUBBER, GtkDrawingArea)

/* Its widget name is "scrubber". */
KilnScrubber *kiln_scrubber_new(void);

/* Takes a reference to the KilnOutlineMarker; they may be NULL. */
void kiln_scrubber_set_markers(KilnScrubber *self, GArray *markers, gboolean are_movable);
void kiln_scrubber_set_playhead(KilnScrubber *self, double at, guint n_frames);
