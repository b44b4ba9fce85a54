/* Places on square pages for the alpha maps of chunks, so that one call can draw a layer on many chunks. */
#pragma once
#include <glib.h>

enum {
  KILN_MASK_PAGE_SIDE = 2048
};

typedef struct {
  int page, x, y, side; /* Texels. */
  const guint8 *texels; /* Borrowed. NULL for no mask. */
  guint64 serial;       /* Tells apart the masks that a place has held. */
} KilnGroundMask;

/* All zeroes is an empty one. */
typedef struct {
  int n_pages;
  GArray *vacancies; /* KilnGroundMask. */
} KilnMaskPages;

KilnGroundMask kiln_mask_pages_add(KilnMaskPages *pages, const guint8 *texels, int side);
void kiln_mask_pages_remove(KilnMaskPages *pages, const KilnGroundMask *mask);
void kiln_mask_pages_clear(KilnMaskPages *pages);
