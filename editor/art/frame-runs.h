/* The frames that an <animation>, a <kind> or a <solid> of a sprite or a tile set takes up. */
#pragma once
#include "editor/art/address.h"
#include "shared/formats/tile-grid.h"

typedef struct {
  int first, count;
} KilnFrameRun;

KilnFrameRun kiln_frame_run_read(const KilnXml *xml, KilnNode node);

/* A kind takes the pattern that has so many frames, unless it is auto-tiled and the run is too short to say.
 */
void kiln_frame_run_write(KilnArtEdit edit, KilnNode node, KilnFrameRun run);

/* Adds an element of that name, itself with a new name if it needs one. Returns its index among them. */
guint kiln_frame_run_add(KilnArtEdit edit, const char *element, KilnFrameRun run);

/* The KILN_JOINS bits that the frame at an offset of an auto-tiled kind is drawn for. */
guint kiln_tile_kind_find_joins(const KilnTileKind *kind, int offset);

/* A cell of a patch of one kind. `rows` run from the top, end with NULL, and have a "#" where it lies. */
guint16 kiln_tile_kind_sample(const KilnTileKind *kind, const char *const *rows, int column, int row);
