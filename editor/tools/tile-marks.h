/* What the Tiles tool draws over the map. */
#pragma once
#include "runtime/nav/solid-tiles.h"
#include "runtime/render/draw-list.h"

/* A frame around some cells, each `metres` wide. The colour is 0xRRGGBBAA. */
void kiln_tile_marks_draw_frame(KilnDrawList *list, KilnRect cells, float metres, guint32 colour);

/* Tints what is solid, and marks each cell that is `painted` as blocked or open. Either may be NULL. */
void kiln_tile_marks_draw_passability(KilnDrawList *list, const KilnSolidTiles *solids,
                                      const KilnTileLayer *painted);
