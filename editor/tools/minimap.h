/* A small picture of a whole map from above, with north up. It follows edits a block at a time. */
#pragma once
#include "editor/tools/toolbox.h"

typedef struct KilnMinimap KilnMinimap;

/* The toolbox keeps it. */
KilnMinimap *kiln_minimap_get(KilnToolbox *toolbox);

/* Works until the picture is up to date, which gives TRUE, or until `deadline` in monotonic microseconds. */
gboolean kiln_minimap_update(KilnMinimap *minimap, gint64 deadline);

/* Changes with the picture; 0 until there is one. */
guint kiln_minimap_get_revision(const KilnMinimap *minimap);

/* Red, green and blue bytes, with the top row first. */
GBytes *kiln_minimap_dup_pixels(const KilnMinimap *minimap, int *width, int *height);
