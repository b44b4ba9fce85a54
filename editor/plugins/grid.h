/* A value for each vertex in a rectangle of a terrain. Plugins read and change the ground through these. */
#pragma once
#include "editor/document/history.h"

typedef struct {
  KilnRect rect; /* Of vertices. */
  float spacing; /* Metres. */
  float *values; /* Row by row from the south. */
} KilnGrid;

/* The values are zero. */
KilnGrid *kiln_grid_new(KilnRect rect, float spacing);
void kiln_grid_free(KilnGrid *grid);

static inline gsize kiln_grid_count(const KilnGrid *grid)
{
  return (gsize)grid->rect.width * grid->rect.depth;
}

/* In metres, and in degrees. `rect` lies within the terrain. */
KilnGrid *kiln_grid_new_of_heights(const KilnTerrain *terrain, KilnRect rect);
KilnGrid *kiln_grid_new_of_slopes(const KilnTerrain *terrain, KilnRect rect);

/* Heights beyond what the map can store are cut off. A value that is not a number changes nothing. */
void kiln_grid_set_heights(const KilnGrid *metres, KilnTransaction *transaction, KilnDocument *map);

/* Paints the tiles between the grid's vertices, so grids that share an edge leave no seam. The map gets a
 * layer of that ground if it needs one. */
void kiln_grid_paint(const KilnGrid *weights, const char *ground, KilnTransaction *transaction,
                     KilnDocument *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnGrid, kiln_grid_free)
