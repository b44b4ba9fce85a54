#include "runtime/render/shroud.h"

#include "runtime/base/hash.h"

enum {
  SHROUD_TEXELS_PER_CELL = 2,
  SHROUD_BLUR_REACH = 2, /* Cells. */
  SHROUD_BLUR_TAPS = 2 * SHROUD_BLUR_REACH + 1,
  SHROUD_BLUR_TOTAL = 64,
  SHROUD_MARGIN = 2 * SHROUD_BLUR_REACH + 1 /* Cells; enough for the outermost texels to be unexplored. */
};

/* A bell curve one cell wide, as it falls on the cells around each of a cell's texels. */
static const int shroud_blur[SHROUD_TEXELS_PER_CELL][SHROUD_BLUR_TAPS] = {{6, 19, 25, 12, 2},
                                                                          {2, 12, 25, 19, 6}};

/* Enlarges and blurs each row of `length` bytes, and returns them as columns, so that doing it twice treats
 * both directions. A row's ends carry on for a little way into the margin, which keeps the map's rim clear.
 */
static guint8 *blur_rows_into_columns(const guint8 *rows, int length, int n_rows)
{
  const int padding = SHROUD_MARGIN + SHROUD_BLUR_REACH;
  int n_texels = (length + 2 * SHROUD_MARGIN) * SHROUD_TEXELS_PER_CELL;
  guint8 *columns = g_malloc0_n(n_texels, n_rows);
  g_autofree guint8 *padded = g_malloc0(length + 2 * padding);

  for (int row = 0; row < n_rows; row++) {
    for (int i = -SHROUD_BLUR_REACH; i < length + SHROUD_BLUR_REACH; i++)
      padded[padding + i] = rows[row * length + CLAMP(i, 0, length - 1)];
    for (int texel = 0; texel < n_texels; texel++) {
      const guint8 *cells = &padded[texel / SHROUD_TEXELS_PER_CELL];
      int sum = SHROUD_BLUR_TOTAL / 2;
      for (int tap = 0; tap < SHROUD_BLUR_TAPS; tap++)
        sum += cells[tap] * shroud_blur[texel % SHROUD_TEXELS_PER_CELL][tap];
      columns[texel * n_rows + row] = (guint8)(sum / SHROUD_BLUR_TOTAL);
    }
  }
  return columns;
}

KilnShroud kiln_shroud_from_fog(const KilnFog *fog)
{
  gsize n_cells;
  const guint8 *cells = g_bytes_get_data(fog->cells, &n_cells);
  g_autofree guint8 *levels = g_malloc0(n_cells);
  for (gsize i = 0; i < n_cells; i++)
    levels[i] = (guint8)(cells[i] * G_MAXUINT8 / KILN_VISIBLE);

  KilnShroud shroud = {
      .width = (fog->width + 2 * SHROUD_MARGIN) * SHROUD_TEXELS_PER_CELL,
      .depth = (fog->depth + 2 * SHROUD_MARGIN) * SHROUD_TEXELS_PER_CELL,
      .texel_size = fog->cell_size / SHROUD_TEXELS_PER_CELL,
      .margin = fog->cell_size * SHROUD_MARGIN,
  };
  g_autofree guint8 *columns = blur_rows_into_columns(levels, fog->width, fog->depth);
  shroud.texels = g_bytes_new_take(blur_rows_into_columns(columns, fog->depth, shroud.width),
                                   (gsize)shroud.width * shroud.depth);

  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, (const char *)cells, n_cells);
  kiln_hash_add_integer(&hash, fog->width);
  kiln_hash_add_number(&hash, fog->cell_size);
  shroud.fingerprint = hash.value;
  return shroud;
}

void kiln_shroud_clear(KilnShroud *shroud)
{
  g_bytes_unref(shroud->texels);
  *shroud = (KilnShroud){0};
}
