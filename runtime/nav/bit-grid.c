#include "runtime/nav/bit-grid.h"

void kiln_bit_grid_init(KilnBitGrid *grid, int words, int lines)
{
  grid->stride = words + 2;
  grid->memory = g_new0(guint64, grid->stride * (lines + 2));
  grid->origin = grid->memory + grid->stride + 1;
}

void kiln_bit_grid_clear(KilnBitGrid *grid)
{
  g_clear_pointer(&grid->memory, g_free);
}

void kiln_bit_grid_fill(KilnBitGrid *grid, int line, int first, int last)
{
  guint64 *words = kiln_bit_grid_line(grid, line);
  guint64 wanted = kiln_bits_from(first);
  for (int word = first >> 6; word < last >> 6; word++) {
    words[word] |= wanted;
    wanted = G_MAXUINT64;
  }
  words[last >> 6] |= wanted & kiln_bits_up_to(last);
}

/* Swaps the two off-diagonal quarters of the square, then of each of its quarters, and so on. */
void kiln_bits_transpose(guint64 square[KILN_WORD_BITS])
{
  guint64 low_halves = G_MAXUINT32;
  for (int half = KILN_WORD_BITS / 2; half > 0; half /= 2) {
    for (int block = 0; block < KILN_WORD_BITS; block += 2 * half) {
      for (int line = block; line < block + half; line++) {
        guint64 difference = ((square[line] >> half) ^ square[line + half]) & low_halves;
        square[line] ^= difference << half;
        square[line + half] ^= difference;
      }
    }
    low_halves ^= low_halves << (half / 2);
  }
}
