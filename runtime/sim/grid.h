/* Finds entities by where they are. Each level's cells are four times as wide as the last's, and an entity
 * lies in one cell of the first level that suits its size. The order within a cell depends on history, so
 * callers break ties by serial. */
#pragma once
#include "runtime/base/vectors.h"
#include "runtime/sim/entity.h"

enum {
  KILN_GRID_LEVELS = 4
};

typedef struct {
  KilnPoint at;
  KilnEntity *entity;
  float reach; /* Metres that it extends from `at`. */
  int player;
} KilnGridEntry;

typedef struct KilnGridCell {
  KilnGridEntry *entries;
  guint count, capacity;
} KilnGridCell;

typedef struct {
  KilnGridCell *cells; /* NULL until something enters. What is off the map lies in the cells at its edge. */
  int width, depth;
  double cell_size;
  double reach; /* The most that any entry has had. */
} KilnGridLevel;

typedef struct {
  KilnGridKind kind;
  KilnGridLevel levels[KILN_GRID_LEVELS];
  guint count;
} KilnGrid;

/* A large map gets larger cells than were asked for. */
KilnGrid kiln_grid_init(KilnGridKind kind, KilnPoint map_size, double cell_size);
void kiln_grid_clear(KilnGrid *grid);

/* Adds the entry's entity, or moves it. */
void kiln_grid_put(KilnGrid *grid, KilnGridEntry entry);
void kiln_grid_remove(KilnGrid *grid, KilnEntity *entity);

/* NULL if the entity is not in the grid. */
static inline const KilnGridEntry *kiln_grid_get(const KilnGrid *grid, const KilnEntity *entity)
{
  KilnGridPlace place = entity->places[grid->kind];
  return place.cell != NULL ? &place.cell->entries[place.index] : NULL;
}

static inline int kiln_grid_column(const KilnGridLevel *level, double x)
{
  double column = x / level->cell_size;
  return (int)CLAMP(column, 0, level->width - 1);
}

static inline int kiln_grid_row(const KilnGridLevel *level, double z)
{
  double row = z / level->cell_size;
  return (int)CLAMP(row, 0, level->depth - 1);
}

/* Visits every entry that may touch a rectangle, and some more. The grid must not change meanwhile. */
typedef struct {
  const KilnGridEntry *next, *end;
  const KilnGrid *grid;
  KilnPoint min, max;
  int level, column, row, first_column, last_column, last_row;
} KilnGridScan;

/* The rectangle spans `a` and `b`, and `margin` around them. */
KilnGridScan kiln_grid_scan(const KilnGrid *grid, KilnPoint a, KilnPoint b, double margin);
gboolean kiln_grid_scan_advance(KilnGridScan *scan);

/* NULL at the end. */
static inline const KilnGridEntry *kiln_grid_next(KilnGridScan *scan)
{
  return scan->next != scan->end || kiln_grid_scan_advance(scan) ? scan->next++ : NULL;
}

#define KILN_GRID_FOREACH(entry, scan)                                                                       \
  for (const KilnGridEntry *(entry); ((entry) = kiln_grid_next(&(scan))) != NULL;)
