#include "runtime/sim/grid.h"

enum {
  MAX_CELLS_A_SIDE = 512,
  LEVEL_GROWTH = 4
};

KilnGrid kiln_grid_init(KilnGridKind kind, KilnPoint map_size, double cell_size)
{
  KilnGrid grid = {.kind = kind};
  cell_size = fmax(cell_size, fmax(map_size.x, map_size.z) / MAX_CELLS_A_SIDE);
  for (int i = 0; i < KILN_GRID_LEVELS; i++) {
    grid.levels[i] = (KilnGridLevel){NULL, (int)ceil(map_size.x / cell_size),
                                     (int)ceil(map_size.z / cell_size), cell_size, 0};
    cell_size *= LEVEL_GROWTH;
  }
  return grid;
}

void kiln_grid_clear(KilnGrid *grid)
{
  for (KilnGridLevel *level = grid->levels; level < grid->levels + KILN_GRID_LEVELS; level++) {
    for (int i = 0; level->cells != NULL && i < level->width * level->depth; i++)
      g_free(level->cells[i].entries);
    g_clear_pointer(&level->cells, g_free);
  }
}

void kiln_grid_remove(KilnGrid *grid, KilnEntity *entity)
{
  KilnGridPlace place = entity->places[grid->kind];
  if (place.cell == NULL)
    return;
  KilnGridEntry last = place.cell->entries[--place.cell->count];
  place.cell->entries[place.index] = last;
  last.entity->places[grid->kind].index = place.index;
  entity->places[grid->kind].cell = NULL;
  grid->count--;
}

static KilnGridCell *find_cell(KilnGrid *grid, const KilnGridEntry *entry)
{
  KilnGridLevel *level = grid->levels;
  while (level < grid->levels + KILN_GRID_LEVELS - 1 && entry->reach > level->cell_size / 2)
    level++;
  if (level->cells == NULL)
    level->cells = g_new0(KilnGridCell, (gsize)level->width * level->depth);
  level->reach = MAX(level->reach, entry->reach);
  return &level->cells[kiln_grid_row(level, entry->at.z) * level->width +
                       kiln_grid_column(level, entry->at.x)];
}

void kiln_grid_put(KilnGrid *grid, KilnGridEntry entry)
{
  KilnGridCell *cell = find_cell(grid, &entry);
  KilnGridPlace *place = &entry.entity->places[grid->kind];
  if (place->cell != cell) {
    kiln_grid_remove(grid, entry.entity);
    if (cell->count == cell->capacity) {
      cell->capacity = MAX(2 * cell->capacity, 4);
      cell->entries = g_renew(KilnGridEntry, cell->entries, cell->capacity);
    }
    *place = (KilnGridPlace){cell, cell->count++};
    grid->count++;
  }
  cell->entries[place->index] = entry;
}

KilnGridScan kiln_grid_scan(const KilnGrid *grid, KilnPoint a, KilnPoint b, double margin)
{
  return (KilnGridScan){.grid = grid,
                        .min = {MIN(a.x, b.x) - margin, MIN(a.z, b.z) - margin},
                        .max = {MAX(a.x, b.x) + margin, MAX(a.z, b.z) + margin},
                        .level = -1,
                        .last_row = -1};
}

static gboolean start_next_level(KilnGridScan *scan)
{
  do
    scan->level++;
  while (scan->level < KILN_GRID_LEVELS && scan->grid->levels[scan->level].cells == NULL);
  if (scan->level >= KILN_GRID_LEVELS)
    return FALSE;

  const KilnGridLevel *level = &scan->grid->levels[scan->level];
  scan->column = scan->first_column = kiln_grid_column(level, scan->min.x - level->reach);
  scan->last_column = kiln_grid_column(level, scan->max.x + level->reach);
  scan->row = kiln_grid_row(level, scan->min.z - level->reach);
  scan->last_row = kiln_grid_row(level, scan->max.z + level->reach);
  return TRUE;
}

gboolean kiln_grid_scan_advance(KilnGridScan *scan)
{
  while (scan->row <= scan->last_row || start_next_level(scan)) {
    const KilnGridLevel *level = &scan->grid->levels[scan->level];
    const KilnGridCell *cell = &level->cells[scan->row * level->width + scan->column];
    if (scan->column++ == scan->last_column) {
      scan->column = scan->first_column;
      scan->row++;
    }
    if (cell->count > 0) {
      scan->next = cell->entries;
      scan->end = cell->entries + cell->count;
      return TRUE;
    }
  }
  return FALSE;
}
