#include "editor/check/nearest.h"

#include "shared/vfs/path.h"

enum {
  MAX_LENGTH = 255,
  LETTERS_FOR_A_SLIP = 4,
  SLIP_COST = 1000 /* More than any difference between two folders. */
};

/* Insertions, removals, replacements and swaps of neighbours, without regard to case. */
static guint count_slips(const char *first, const char *second)
{
  gsize height = MIN(strlen(first), MAX_LENGTH), width = MIN(strlen(second), MAX_LENGTH);
  guint rows[3][MAX_LENGTH + 1] = {{0}};
  for (gsize y = 0; y <= height; y++) {
    guint *row = rows[y % 3];
    const guint *above = rows[(y + 2) % 3], *two_above = rows[(y + 1) % 3];
    for (gsize x = 0; x <= width; x++) {
      if (x == 0 || y == 0) {
        row[x] = x + y;
        continue;
      }
      guint replaced = above[x - 1] + (g_ascii_tolower(first[y - 1]) != g_ascii_tolower(second[x - 1]));
      row[x] = MIN(replaced, MIN(above[x], row[x - 1]) + 1);
      if (x > 1 && y > 1 && first[y - 1] == second[x - 2] && first[y - 2] == second[x - 1])
        row[x] = MIN(row[x], two_above[x - 2] + 1);
    }
  }
  return rows[height % 3][width];
}

gboolean kiln_nearest_offer(KilnNearest *nearest, const char *candidate)
{
  g_autofree char *wanted_stem = kiln_path_dup_stem(nearest->wanted), *stem = kiln_path_dup_stem(candidate);
  gsize wanted_length = strlen(wanted_stem), length = strlen(stem);
  gsize allowed = (wanted_length + 1) / LETTERS_FOR_A_SLIP;
  if (MAX(length, wanted_length) - MIN(length, wanted_length) > allowed)
    return FALSE;
  guint slips = count_slips(wanted_stem, stem);
  if (slips > allowed)
    return FALSE;

  guint distance = slips * SLIP_COST + count_slips(nearest->wanted, candidate);
  if (nearest->best != NULL && distance >= nearest->distance)
    return FALSE;
  nearest->best = candidate;
  nearest->distance = distance;
  return TRUE;
}
