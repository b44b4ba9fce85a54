/* Pictures of templates and ground types. One is made only when its image is really on screen,
 * a little at a time, and when the view has nothing more urgent to do. */
#pragma once
#include "editor/tools/listing.h"
#include "editor/ui/viewport.h"

#define KILN_TYPE_THUMBNAILS (kiln_thumbnails_get_type())
G_DECLARE_FINAL_TYPE(KilnThumbnails, kiln_thumbnails, KILN, THUMBNAILS, GObject)

KilnThumbnails *kiln_thumbnails_new(KilnSession *session, KilnViewport *viewport);

/* Keeps `image` showing the picture for `key`, until it is given another key or NULL. */
void kiln_thumbnails_show(KilnThumbnails *self, GtkImage *image, const char *key);

/* For a list of thumbnails. It is as tall as the list, up to `max_height`, and wakes them as it scrolls. */
GtkWidget *kiln_thumbnails_scroller_new(KilnThumbnails *self, GtkWidget *list, int max_height);

/* Looks again for images that have come into sight. */
void kiln_thumbnails_wake(KilnThumbnails *self);
gboolean kiln_thumbnails_are_settled(KilnThumbnails *self);
