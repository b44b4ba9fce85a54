#include "runtime/render/ground-masks.h"

#include "runtime/render/table.h"

/* A page holds masks of one size. */
static void add_page(KilnMaskPages *pages, int side)
{
  int across = KILN_MASK_PAGE_SIDE / side;
  for (int i = across * across - 1; i >= 0; i--) {
    KilnGroundMask place = {pages->n_pages, i % across * side, i / across * side, side};
    g_array_append_val(pages->vacancies, place);
  }
  pages->n_pages++;
}

KilnGroundMask kiln_mask_pages_add(KilnMaskPages *pages, const guint8 *texels, int side)
{
  if (pages->vacancies == NULL)
    pages->vacancies = g_array_new(FALSE, FALSE, sizeof(KilnGroundMask));
  guint end = pages->vacancies->len;
  while (end > 0 && g_array_index(pages->vacancies, KilnGroundMask, end - 1).side != side)
    end--;
  if (end == 0) {
    add_page(pages, side);
    end = pages->vacancies->len;
  }

  KilnGroundMask mask = g_array_index(pages->vacancies, KilnGroundMask, end - 1);
  g_array_remove_index(pages->vacancies, end - 1);
  mask.texels = texels;
  mask.serial = kiln_serial_next();
  return mask;
}

void kiln_mask_pages_remove(KilnMaskPages *pages, const KilnGroundMask *mask)
{
  if (mask->texels != NULL)
    g_array_append_vals(pages->vacancies, mask, 1);
}

void kiln_mask_pages_clear(KilnMaskPages *pages)
{
  g_clear_pointer(&pages->vacancies, g_array_unref);
  pages->n_pages = 0;
}
