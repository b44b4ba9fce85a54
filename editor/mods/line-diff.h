/* The lines that differ between two texts. */
#pragma once
#include <glib.h>

typedef enum {
  KILN_LINE_KEPT,
  KILN_LINE_REMOVED,
  KILN_LINE_ADDED,
  KILN_LINE_GAP /* Stands for kept lines that are left out. It has no text. */
} KilnLineFate;

typedef struct {
  KilnLineFate fate;
  guint old_number, new_number; /* From 1; 0 where the line is not in that text. */
  char *text;
} KilnDiffLine;

/* KilnDiffLine elements: each change with a few kept lines around it. Empty if only line ends differ. */
GArray *kiln_diff_lines(const char *old_text, const char *new_text);
