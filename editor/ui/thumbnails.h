/* Pictures of templates, ground types and files. One is made only when its image is really on screen, on a
 * thread of its own, and is kept in the user's cache folder.
 *
 * A key is "file|PATH" for any file, or what a tool holds: a template's name, "actor|NAME.xml",
 * "prefab|NAME", "ground|NAME", a tile or a stamp. What has no look gets the icon of its kind. */
#pragma once
#include "editor/assets/kinds.h"
#include "editor/tools/listing.h"
#include "editor/ui/viewport.h"

#define KILN_TYPE_THUMBNAILS (kiln_thumbnails_get_type())
G_DECLARE_FINAL_TYPE(KilnThumbnails, kiln_thumbnails, KILN, THUMBNAILS, GObject)

/* Pictures wait while `viewport` loads a map. */
KilnThumbnails *kiln_thumbnails_new(KilnSession *session, KilnViewport *viewport);

/* Keeps `image` showing the picture for `key`, until it is given another key or NULL. */
void kiln_thumbnails_show(KilnThumbnails *self, GtkImage *image, const char *key);

/* For a list of thumbnails. It is as tall as the list, up to `max_height`, and wakes them as it scrolls. */
GtkWidget *kiln_thumbnails_scroller_new(KilnThumbnails *self, GtkWidget *list, int max_height);

/* Looks again for images that have come into sight. */
void kiln_thumbnails_wake(KilnThumbnails *self);
gboolean kiln_thumbnails_are_settled(KilnThumbnails *self);

/* Waits for the picture in hand, and makes no more. */
void kiln_thumbnails_close(KilnThumbnails *self);
