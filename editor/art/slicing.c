#include "editor/art/slicing.h"

#include "shared/base/limits.h"

#include <stdlib.h>

enum {
  LEAST_FRAME = 8, /* Pixels. */
  USUAL_TILE = 16,
  FAINT_ALPHA = 16
};

/* How many times the usual change from one line of pixels to the next a seam has. */
#define SEAM_CONTRAST 1.25

/* Of the widest line of a strip. */
#define TOUCHING_SHARE 0.2

/* The picture as lines of pixels: its columns, or its rows. */
typedef struct {
  const guint8 *pixels;
  int n_lines, line_length;
  gsize line_step, pixel_step; /* Bytes. */
} Lines;

static Lines get_columns(const guint8 *pixels, int width, int height)
{
  return (Lines){pixels, width, height, 4, (gsize)4 * width};
}

static Lines get_rows(const guint8 *pixels, int width, int height)
{
  return (Lines){pixels, height, width, (gsize)4 * width, 4};
}

static const guint8 *get_pixel(const Lines *lines, int line, int place)
{
  return lines->pixels + line * lines->line_step + place * lines->pixel_step;
}

/* How many pixels are painted in both of two lines, which may be the same one. */
static int count_painted(const Lines *lines, int line, int other)
{
  int count = 0;
  for (int place = 0; place < lines->line_length; place++)
    count +=
        get_pixel(lines, line, place)[3] > FAINT_ALPHA && get_pixel(lines, other, place)[3] > FAINT_ALPHA;
  return count;
}

/* Figures that fill their frames may touch the next a little, as feet do a head. */
static gboolean divides_at_gaps(const Lines *lines, const int *painted, int size)
{
  for (int start = 0; start < lines->n_lines; start += size) {
    int widest = 0;
    for (int line = start; line < start + size; line++)
      widest = MAX(widest, painted[line]);
    if (widest == 0 || (start > 0 && count_painted(lines, start - 1, start) > TOUCHING_SHARE * widest))
      return FALSE;
  }
  return TRUE;
}

static int count_strips(Lines lines)
{
  g_autofree int *painted = g_new(int, lines.n_lines);
  for (int line = 0; line < lines.n_lines; line++)
    painted[line] = count_painted(&lines, line, line);
  for (int size = LEAST_FRAME; size < lines.n_lines; size++)
    if (lines.n_lines % size == 0 && divides_at_gaps(&lines, painted, size))
      return lines.n_lines / size;
  return 1;
}

KilnSlicing kiln_slicing_guess_by_gaps(const guint8 *pixels, int width, int height)
{
  KilnSlicing guess = {count_strips(get_columns(pixels, width, height)),
                       count_strips(get_rows(pixels, width, height))};
  return guess.columns * guess.rows <= KILN_MAX_SHEET_FRAMES ? guess : (KilnSlicing){1, 1};
}

/* How much each line differs from the one before, for one of its pixels. */
static double *dup_changes(Lines lines)
{
  double *changes = g_new0(double, lines.n_lines);
  for (int line = 1; line < lines.n_lines; line++) {
    gint64 sum = 0;
    for (int place = 0; place < lines.line_length; place++) {
      const guint8 *pixel = get_pixel(&lines, line, place), *before = get_pixel(&lines, line - 1, place);
      for (int channel = 0; channel < 4; channel++)
        sum += abs(pixel[channel] - before[channel]);
    }
    changes[line] = (double)sum / lines.line_length;
  }
  return changes;
}

typedef struct {
  int n_seams, n_jumps;
} Tally;

static void tally_seams(Tally *tally, const double *changes, int n_lines, int size)
{
  double sum = 0;
  for (int line = 1; line < n_lines; line++)
    sum += changes[line];
  for (int line = size; line < n_lines; line += size) {
    tally->n_seams++;
    tally->n_jumps += changes[line] > SEAM_CONTRAST * sum / n_lines;
  }
}

/* With a size that divides the true one, no more than half of the seams are true. */
static gboolean has_seams(const double *across, int width, const double *down, int height, int size)
{
  Tally tally = {0};
  tally_seams(&tally, across, width, size);
  tally_seams(&tally, down, height, size);
  return 3 * tally.n_jumps > 2 * tally.n_seams;
}

static gboolean fits_squares(int width, int height, int size)
{
  return width % size == 0 && height % size == 0 && (width / size) * (height / size) <= KILN_MAX_SHEET_FRAMES;
}

KilnSlicing kiln_slicing_guess_by_seams(const guint8 *pixels, int width, int height)
{
  g_autofree double *across = dup_changes(get_columns(pixels, width, height));
  g_autofree double *down = dup_changes(get_rows(pixels, width, height));
  for (int size = LEAST_FRAME; size <= MIN(width, height); size++)
    if (fits_squares(width, height, size) && has_seams(across, width, down, height, size))
      return (KilnSlicing){width / size, height / size};
  return fits_squares(width, height, USUAL_TILE) ? (KilnSlicing){width / USUAL_TILE, height / USUAL_TILE}
                                                 : (KilnSlicing){1, 1};
}

int kiln_slicing_fit_size(int length, int present, int wanted)
{
  int size = CLAMP(wanted, 1, length);
  while (length % size != 0)
    size += wanted > present ? 1 : -1;
  return size;
}
