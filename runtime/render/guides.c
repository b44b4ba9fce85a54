#include "runtime/render/guides.h"

#include "runtime/base/hash.h"

/* guides.frag unpacks in the same way. */
static int get_shift(int x, int z)
{
  return 2 * (x % 2) + 4 * (z % 2);
}

void kiln_cell_block_close(KilnCellBlock *block, int x, int z, KilnCellState state)
{
  block->texels[z / 2][x / 2] |= (guint8)(state << get_shift(x, z));
}

KilnCellState kiln_cell_block_get(const KilnCellBlock *block, int x, int z)
{
  return (block->texels[z / 2][x / 2] >> get_shift(x, z)) & 3;
}

void kiln_cell_map_touch(KilnCellMap *map, KilnCellBlock *block)
{
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, (const char *)block->texels, sizeof block->texels);
  if (block->revision == hash.value)
    return;
  block->revision = hash.value;
  map->revision++;
}

void kiln_draw_list_add_guides(KilnDrawList *list, const KilnDrawGuides *guides)
{
  if (!guides->shows_grid && !guides->shows_wireframe && guides->cells == NULL)
    return;
  list->parts.guides = guides;

  KilnHash hash = {list->fingerprint};
  kiln_hash_add_integer(&hash, guides->shows_grid);
  kiln_hash_add_number(&hash, guides->grid_size);
  kiln_hash_add_integer(&hash, guides->shows_wireframe);
  kiln_hash_add_integer(&hash, guides->cells != NULL ? guides->cells->revision + 1 : 0);
  list->fingerprint = hash.value;
}
