#include "runtime/nav/regions.h"

enum {
  MAX_RUNS = KILN_NAV_CHUNK * KILN_NAV_CHUNK / 2,
  LAST = KILN_NAV_CHUNK - 1,
};

/* A region of a chunk touches a region of its neighbour. */
typedef struct {
  guint16 own, other;
} Link;

typedef struct {
  Link *links;
  int count;
} Border;

/* A run is an unbroken line of open cells in one row. They count from the west, then from the south. */
typedef struct {
  int region_count;
  int first_region; /* Its place in `islands`. */
  Border east, north;
  guint16 *region_of_run;
  guint16 first_run[KILN_NAV_CHUNK];
} Chunk;

struct KilnRegions {
  const KilnBitGrid *open;
  KilnNavLayout layout;
  Chunk *chunks;
  int *islands; /* For each region of the map, the lowest that it is connected to. */
};

KilnRegions *kiln_regions_new(const KilnBitGrid *open, KilnNavLayout layout)
{
  KilnRegions *regions = g_new0(KilnRegions, 1);
  regions->open = open;
  regions->layout = layout;
  regions->chunks = g_new0(Chunk, (gsize)layout.chunks_x * layout.chunks_z);
  return regions;
}

void kiln_regions_free(KilnRegions *regions)
{
  for (int i = 0; i < regions->layout.chunks_x * regions->layout.chunks_z; i++) {
    g_free(regions->chunks[i].region_of_run);
    g_free(regions->chunks[i].east.links);
    g_free(regions->chunks[i].north.links);
  }
  g_free(regions->chunks);
  g_free(regions->islands);
  g_free(regions);
}

/* Disjoint sets, in which a member's parent is never higher than the member. */
static int find_root(int *parents, int member)
{
  while (parents[member] != member) {
    parents[member] = parents[parents[member]];
    member = parents[member];
  }
  return member;
}

static void join(int *parents, int a, int b)
{
  int root_a = find_root(parents, a), root_b = find_root(parents, b);
  parents[MAX(root_a, root_b)] = MIN(root_a, root_b);
}

static guint64 get_row(const KilnRegions *regions, int chunk, int row)
{
  int chunks_x = regions->layout.chunks_x;
  return kiln_bit_grid_line(regions->open, chunk / chunks_x * KILN_NAV_CHUNK + row)[chunk % chunks_x];
}

/* The place, among a row's runs, of the one that covers `column`. */
static int find_run(guint64 cells, int column)
{
  guint64 starts = cells & ~(cells << 1);
  return __builtin_popcountll(starts & kiln_bits_up_to(column)) - 1;
}

static int get_region(const KilnRegions *regions, int index, int column, int row)
{
  const Chunk *chunk = &regions->chunks[index];
  return chunk->region_of_run[chunk->first_run[row] + find_run(get_row(regions, index, row), column)];
}

static void label_chunk(KilnRegions *regions, int index)
{
  Chunk *chunk = &regions->chunks[index];
  int parents[MAX_RUNS], run_count = 0;
  guint64 below = 0;
  for (int row = 0; row < KILN_NAV_CHUNK; row++) {
    guint64 cells = get_row(regions, index, row);
    chunk->first_run[row] = run_count;
    for (guint64 rest = cells; rest != 0; run_count++) {
      parents[run_count] = run_count;
      for (guint64 contacts = kiln_bits_take_run(&rest) & below; contacts != 0;) {
        int column = kiln_bits_lowest(kiln_bits_take_run(&contacts));
        join(parents, run_count, chunk->first_run[row - 1] + find_run(below, column));
      }
    }
    below = cells;
  }

  chunk->region_of_run = g_renew(guint16, chunk->region_of_run, run_count);
  chunk->region_count = 0;
  for (int run = 0; run < run_count; run++)
    chunk->region_of_run[run] =
        parents[run] == run ? chunk->region_count++ : chunk->region_of_run[parents[run]];
}

static void link_border(KilnRegions *regions, int index, gboolean is_north)
{
  int neighbour = index + (is_north ? regions->layout.chunks_x : 1);
  guint64 crossings = 0;
  if (is_north) {
    crossings = get_row(regions, index, LAST) & get_row(regions, neighbour, 0);
  } else {
    for (int row = 0; row < KILN_NAV_CHUNK; row++)
      crossings |= (get_row(regions, index, row) >> LAST & get_row(regions, neighbour, row)) << row;
  }

  Link links[KILN_NAV_CHUNK / 2];
  int count = 0;
  while (crossings != 0) {
    int place = kiln_bits_lowest(kiln_bits_take_run(&crossings));
    Link link = {get_region(regions, index, is_north ? place : LAST, is_north ? LAST : place),
                 get_region(regions, neighbour, is_north ? place : 0, is_north ? 0 : place)};
    if (count == 0 || link.own != links[count - 1].own || link.other != links[count - 1].other)
      links[count++] = link;
  }

  Border *border = is_north ? &regions->chunks[index].north : &regions->chunks[index].east;
  g_free(border->links);
  *border = (Border){g_memdup2(links, count * sizeof(Link)), count};
}

static void link_chunk(KilnRegions *regions, int index)
{
  const KilnNavLayout *layout = &regions->layout;
  int chunk_x = index % layout->chunks_x, chunk_z = index / layout->chunks_x;
  if (chunk_x > 0)
    link_border(regions, index - 1, FALSE);
  if (chunk_x < layout->chunks_x - 1)
    link_border(regions, index, FALSE);
  if (chunk_z > 0)
    link_border(regions, index - layout->chunks_x, TRUE);
  if (chunk_z < layout->chunks_z - 1)
    link_border(regions, index, TRUE);
}

static void join_across(KilnRegions *regions, int index, const Border *border, int neighbour)
{
  for (int i = 0; i < border->count; i++)
    join(regions->islands, regions->chunks[index].first_region + border->links[i].own,
         regions->chunks[neighbour].first_region + border->links[i].other);
}

static void find_islands(KilnRegions *regions)
{
  int chunk_count = regions->layout.chunks_x * regions->layout.chunks_z, region_count = 0;
  for (int i = 0; i < chunk_count; i++) {
    regions->chunks[i].first_region = region_count;
    region_count += regions->chunks[i].region_count;
  }

  regions->islands = g_renew(int, regions->islands, region_count);
  for (int i = 0; i < region_count; i++)
    regions->islands[i] = i;
  for (int i = 0; i < chunk_count; i++) {
    join_across(regions, i, &regions->chunks[i].east, i + 1);
    join_across(regions, i, &regions->chunks[i].north, i + regions->layout.chunks_x);
  }
  for (int i = 0; i < region_count; i++)
    regions->islands[i] = regions->islands[regions->islands[i]];
}

void kiln_regions_update(KilnRegions *regions, const GArray *chunks)
{
  for (guint i = 0; i < chunks->len; i++)
    label_chunk(regions, g_array_index(chunks, int, i));
  for (guint i = 0; i < chunks->len; i++)
    link_chunk(regions, g_array_index(chunks, int, i));
  find_islands(regions);
}

int kiln_regions_get_island(const KilnRegions *regions, KilnCell cell)
{
  int index = cell.z / KILN_NAV_CHUNK * regions->layout.chunks_x + cell.x / KILN_NAV_CHUNK;
  int region = get_region(regions, index, cell.x % KILN_NAV_CHUNK, cell.z % KILN_NAV_CHUNK);
  return regions->islands[regions->chunks[index].first_region + region];
}

gboolean kiln_regions_chunk_has_island(const KilnRegions *regions, int chunk, int island)
{
  const Chunk *own = &regions->chunks[chunk];
  for (int i = 0; i < own->region_count; i++)
    if (island == KILN_ANY_ISLAND || regions->islands[own->first_region + i] == island)
      return TRUE;
  return FALSE;
}

guint64 kiln_regions_get_island_row(const KilnRegions *regions, int chunk, int row, int island)
{
  const Chunk *own = &regions->chunks[chunk];
  guint64 rest = get_row(regions, chunk, row), cells = 0;
  if (island == KILN_ANY_ISLAND)
    return rest;

  for (int run = own->first_run[row]; rest != 0; run++) {
    guint64 run_cells = kiln_bits_take_run(&rest);
    if (regions->islands[own->first_region + own->region_of_run[run]] == island)
      cells |= run_cells;
  }
  return cells;
}
