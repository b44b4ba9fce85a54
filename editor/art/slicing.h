/* Guesses how a picture is cut into frames. Pixels are four bytes each, from the top left. */
#pragma once
#include <glib.h>

typedef struct {
  int columns, rows;
} KilnSlicing;

/* For a sprite: the finest grid whose lines run through transparent gaps, and leave no strip empty. */
KilnSlicing kiln_slicing_guess_by_gaps(const guint8 *pixels, int width, int height);

/* For tiles, which have no gaps: the smallest square at whose edges the colours jump. */
KilnSlicing kiln_slicing_guess_by_seams(const guint8 *pixels, int width, int height);

/* The size of a frame that divides `length` pixels: `wanted`, or the next on from `present` past that. */
int kiln_slicing_fit_size(int length, int present, int wanted);
