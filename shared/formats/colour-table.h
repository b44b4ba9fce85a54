/* A colour look-up table, stored as a picture N pixels tall and N × N wide: N squares side by side, with red
 * rising to the right in each, green rising downwards, and blue rising from square to square. */
#pragma once
#include "shared/vfs/vfs.h"

typedef struct {
  int side;
  guint8 *texels; /* RGBA. Red varies fastest, and then green. */
} KilnColourTable;

KilnColourTable *kiln_colour_table_load(KilnVfs *vfs, const char *path, GError **error);
void kiln_colour_table_free(KilnColourTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnColourTable, kiln_colour_table_free)
