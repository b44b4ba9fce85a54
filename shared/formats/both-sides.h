/* A terrain file that a merge could not settle ends in both versions of itself, which readers of the file
 * pass over: the two files, their sizes as u32, and "KILNBOTH". They differ only where the branches disagree.
 */
#pragma once
#include <glib.h>

typedef enum {
  KILN_SIDE_MINE,
  KILN_SIDE_THEIRS
} KilnMergeSide;

GBytes *kiln_both_sides_pack(GBytes *mine, GBytes *theirs);

/* The end of `file` that holds them, or NULL. */
GBytes *kiln_both_sides_find(GBytes *file);

/* NULL if `sides` is not what one of the above gave. */
GBytes *kiln_both_sides_dup_side(GBytes *sides, KilnMergeSide side);

/* Takes `file`. `sides` may be NULL. */
GBytes *kiln_both_sides_append(GBytes *file, GBytes *sides);
