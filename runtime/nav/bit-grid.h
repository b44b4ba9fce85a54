/* One bit a cell, in lines of 64-bit words. A border of zeroes, one line and one word wide, may be read. */
#pragma once
#include <glib.h>

enum {
  KILN_WORD_BITS = 64
};

typedef struct {
  guint64 *memory;
  guint64 *origin; /* The first word of line 0. Its lowest bit is position 0. */
  gssize stride;   /* Words from one line to the next. */
} KilnBitGrid;

/* All zeroes. */
void kiln_bit_grid_init(KilnBitGrid *grid, int words, int lines);
void kiln_bit_grid_clear(KilnBitGrid *grid);

/* Sets positions `first` to `last` of a line. */
void kiln_bit_grid_fill(KilnBitGrid *grid, int line, int first, int last);

/* Exchanges the lines and positions of a square of bits. */
void kiln_bits_transpose(guint64 square[KILN_WORD_BITS]);

static inline guint64 *kiln_bit_grid_line(const KilnBitGrid *grid, int line)
{
  return grid->origin + line * grid->stride;
}

static inline gboolean kiln_bits_get(const guint64 *line, int position)
{
  return (line[position >> 6] >> (position & 63)) & 1;
}

/* A word with the bits from a position's place upwards, or up to and including it. */
static inline guint64 kiln_bits_from(int position)
{
  return G_MAXUINT64 << (position & 63);
}

static inline guint64 kiln_bits_up_to(int position)
{
  return G_MAXUINT64 >> (63 - (position & 63));
}

static inline gboolean kiln_bits_are_set(const guint64 *line, int first, int last)
{
  guint64 wanted = kiln_bits_from(first);
  for (int word = first >> 6; word < last >> 6; word++) {
    if ((~line[word] & wanted) != 0)
      return FALSE;
    wanted = G_MAXUINT64;
  }
  return (~line[last >> 6] & wanted & kiln_bits_up_to(last)) == 0;
}

/* Removes the lowest run of ones from a word that has one, and returns it. */
static inline guint64 kiln_bits_take_run(guint64 *word)
{
  guint64 run = *word & ~(*word + (*word & -*word));
  *word ^= run;
  return run;
}

/* Neither takes 0. */
static inline int kiln_bits_lowest(guint64 word)
{
  return __builtin_ctzll(word);
}

static inline int kiln_bits_highest(guint64 word)
{
  return 63 - __builtin_clzll(word);
}
