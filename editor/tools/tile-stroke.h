/* Changes to one tile layer, which can be shown before they are written to the map. */
#pragma once
#include "editor/tools/stage.h"
#include "runtime/nav/solid-tiles.h"

/* Several tiles that are laid together. Empty cells leave what is there. */
typedef struct {
  int width, depth;
  guint16 frames[]; /* Row by row from the south. */
} KilnTileBlock;

/* One choice, or else a block that repeats from a cell. */
typedef struct {
  KilnTileChoice choice;
  const KilnTileBlock *block;
  int block_x, block_z;
} KilnTilePaint;

typedef struct {
  KilnStage *stage;
  KilnTileLayer *layer; /* As it was. Its node is 0 if the map is yet to have it. */
  KilnTileSet *set;     /* NULL for the passability. */
  KilnTileGrid *grid;
} KilnTileStroke;

/* Copies the layer. NULL if its set cannot be read. */
KilnTileStroke *kiln_tile_stroke_new(KilnStage *stage, const KilnTileLayer *layer);
void kiln_tile_stroke_free(KilnTileStroke *stroke);

/* Takes back all that it has laid. */
void kiln_tile_stroke_restart(KilnTileStroke *stroke);

/* What lies off the map is left out. */
void kiln_tile_stroke_fill_rectangle(KilnTileStroke *stroke, KilnRect cells, const KilnTilePaint *paint);

/* Fills the cells that can be reached from one through their sides, and hold the same kind or frame. With
 * `solids`, they must also be as solid as that one. */
void kiln_tile_stroke_flood(KilnTileStroke *stroke, int x, int z, const KilnSolidTiles *solids,
                            const KilnTilePaint *paint);

/* The stage's KilnTileLayer as they would be with the stroke. */
GPtrArray *kiln_tile_stroke_dup_layers(const KilnTileStroke *stroke);

void kiln_tile_stroke_write(const KilnTileStroke *stroke, KilnTransaction *transaction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnTileStroke, kiln_tile_stroke_free)
