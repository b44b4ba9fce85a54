/* Where a map's tiles, and the passability painted over them, leave no way through. */
#pragma once
#include "runtime/nav/area.h"
#include "shared/formats/tile-grid.h"

/* Its cells are as small as the smallest that can be solid. */
struct KilnSolidTiles {
  GPtrArray *grids; /* The KilnTileGrid that have a say, passability last. */
  double metres;
  int width, depth;
  guint8 *cells; /* Whether each is solid, row by row from the south. */
};

/* Borrows the KilnTileGrid, of which any may be NULL. Gives NULL if none of them can ever be solid. */
KilnSolidTiles *kiln_solid_tiles_new(KilnTileGrid *const *grids, guint n_grids);
void kiln_solid_tiles_free(KilnSolidTiles *solids);

/* After one cell of a grid has changed. Gives the cells to look at again, or none if all are as they were. */
KilnRect kiln_solid_tiles_update(KilnSolidTiles *solids, const KilnTileGrid *grid, int x, int z);

/* The cells that lie within `reach` metres of a point along both axes. */
KilnRect kiln_solid_tiles_find_near(const KilnSolidTiles *solids, KilnPoint point, double reach);

static inline gboolean kiln_solid_tiles_get(const KilnSolidTiles *solids, int x, int z)
{
  return solids->cells[z * solids->width + x];
}

/* `solids` may be NULL. Nothing off the map is solid. */
gboolean kiln_solid_tiles_cover(const KilnSolidTiles *solids, KilnPoint point);

/* The chunks of a layout in which those cells can close any. */
KilnRect kiln_solid_tiles_find_chunks(const KilnSolidTiles *solids, KilnRect cells,
                                      const KilnNavLayout *layout, double clearance);

/* Clears the bit of each cell of a chunk that overlaps a solid one, or has its centre within `clearance`. */
void kiln_solid_tiles_close_cells(const KilnSolidTiles *solids, const KilnNavLayout *layout, int chunk,
                                  double clearance, guint64 rows[KILN_NAV_CHUNK]);
