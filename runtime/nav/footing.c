#include "runtime/nav/footing.h"

#include "shared/terrain/surface.h"

typedef enum {
  TILE_OPEN,
  TILE_CLOSED,
  TILE_SHORE, /* A limit of depth may run through it. */
} TileKind;

/* Cells or tiles along one axis; none when `last` is below `first`. */
typedef struct {
  int first, last;
} Span;

typedef struct {
  const KilnTerrain *terrain;
  KilnWaters *waters;
  double sea_level;
  const KilnPassability *class;
  const KilnNavLayout *layout;
  Span wanted_rows;
  Span columns, rows;     /* The wanted cells, and those within the clearance of them. */
  KilnBitGrid impassable; /* Before clearance. It starts at the first of `rows`. */
} Survey;

/* A strip at the north or east edge that is narrower than a cell counts as off the map. */
KilnNavLayout kiln_footing_choose_layout(const KilnTerrainShape *shape, double cell_size)
{
  double width = shape->tiles_x * (double)shape->tile_size, depth = shape->tiles_z * (double)shape->tile_size;
  cell_size = MIN(cell_size, MIN(width, depth));
  cell_size = MAX(cell_size, MAX(width, depth) / KILN_NAV_MAX_CELLS);
  return kiln_nav_layout_make(MAX((int)(width / cell_size), 1), MAX((int)(depth / cell_size), 1), cell_size);
}

static double get_depth(const Survey *survey, double height)
{
  return MAX(survey->sea_level - height, 0);
}

/* The legs of each triangle are two sides of the tile, so their rises are its gradient. */
static gboolean is_too_steep(const Survey *survey, int x, int z, const int samples[4])
{
  const KilnTerrainShape *shape = &survey->terrain->shape;
  double south = samples[1] - samples[0], north = samples[3] - samples[2];
  double west = samples[2] - samples[0], east = samples[3] - samples[1];
  gboolean has_south_west_triangle = kiln_terrain_tile_corners(survey->terrain, x, z)[2] == 2;
  double beside_south = has_south_west_triangle ? west : east;
  double beside_north = has_south_west_triangle ? east : west;

  double steepest =
      MAX(south * south + beside_south * beside_south, north * north + beside_north * beside_north);
  return sqrt(steepest) * shape->height_step > survey->class->max_slope * shape->tile_size;
}

/* Such as that of things that fly. */
static gboolean needs_no_ground(const KilnPassability *class)
{
  return isinf(class->max_slope) && isinf(class->max_water_depth) && class->min_water_depth == 0;
}

static TileKind classify_tile(const Survey *survey, int x, int z)
{
  const KilnTerrainShape *shape = &survey->terrain->shape;
  const KilnPassability *class = survey->class;
  if (kiln_terrain_is_hole(survey->terrain, x, z) && !needs_no_ground(class))
    return TILE_CLOSED;

  const guint16 *south = &survey->terrain->heights[z * (shape->tiles_x + 1) + x];
  const guint16 *north = south + shape->tiles_x + 1;
  int samples[4] = {south[0], south[1], north[0], north[1]};
  int lowest = MIN(MIN(samples[0], samples[1]), MIN(samples[2], samples[3]));
  int highest = MAX(MAX(samples[0], samples[1]), MAX(samples[2], samples[3]));

  double deepest = get_depth(survey, shape->min_height + lowest * shape->height_step);
  double shallowest = get_depth(survey, shape->min_height + highest * shape->height_step);
  gboolean is_inland_water = kiln_waters_cover_tile(survey->waters, x, z);
  if (shallowest > class->max_water_depth || (deepest < class->min_water_depth && !is_inland_water))
    return TILE_CLOSED;

  /* No gradient exceeds √2 times the range, which settles most tiles. */
  gboolean may_be_steep = (highest - lowest) * shape->height_step * 1.5 > class->max_slope * shape->tile_size;
  if (may_be_steep && is_too_steep(survey, x, z, samples))
    return TILE_CLOSED;
  gboolean holds_limit = deepest > class->max_water_depth || shallowest < class->min_water_depth;
  return holds_limit || is_inland_water ? TILE_SHORE : TILE_OPEN;
}

/* The cells that overlap the tiles from `first` up to, but not including, `end`. */
static Span cover_tiles(const Survey *survey, int first, int end, Span within)
{
  const double sliver = 1e-3; /* Cells. A tile's size is a float, so edges that should meet miss a little. */
  double cells_per_tile = survey->terrain->shape.tile_size / survey->layout->cell_size;
  int first_cell = (int)(first * cells_per_tile + sliver), last_cell = (int)(end * cells_per_tile - sliver);
  return (Span){MAX(first_cell, within.first), MIN(MAX(last_cell, first_cell), within.last)};
}

/* The tiles that overlap the cells, and one more at each end. */
static Span cover_cells(const Survey *survey, Span cells, int tile_count)
{
  double tiles_per_cell = survey->layout->cell_size / survey->terrain->shape.tile_size;
  return (Span){MAX((int)(cells.first * tiles_per_cell) - 1, 0),
                MIN((int)((cells.last + 1) * tiles_per_cell) + 1, tile_count - 1)};
}

static void mark_tiles(Survey *survey, int first_x, int end_x, Span rows)
{
  Span columns = cover_tiles(survey, first_x, end_x, survey->columns);
  for (int z = rows.first; z <= rows.last && columns.first <= columns.last; z++)
    kiln_bit_grid_fill(&survey->impassable, z - survey->rows.first, columns.first, columns.last);
}

/* Each cell takes the depth at the point of the tile that is nearest to its centre. */
static void mark_shore(Survey *survey, int tile_x, int tile_z, Span rows)
{
  double tile_size = survey->terrain->shape.tile_size, cell_size = survey->layout->cell_size;
  Span columns = cover_tiles(survey, tile_x, tile_x + 1, survey->columns);
  for (int z = rows.first; z <= rows.last; z++) {
    for (int x = columns.first; x <= columns.last; x++) {
      double east = CLAMP((x + 0.5) * cell_size, tile_x * tile_size, (tile_x + 1) * tile_size);
      double north = CLAMP((z + 0.5) * cell_size, tile_z * tile_size, (tile_z + 1) * tile_size);
      double depth = kiln_waters_get_depth(survey->waters, east, north);
      if (depth > survey->class->max_water_depth || depth < survey->class->min_water_depth)
        kiln_bit_grid_fill(&survey->impassable, z - survey->rows.first, x, x);
    }
  }
}

static void mark_tile_row(Survey *survey, int z)
{
  Span tiles = cover_cells(survey, survey->columns, survey->terrain->shape.tiles_x);
  Span rows = cover_tiles(survey, z, z + 1, survey->rows);
  int closed_since = tiles.first;
  for (int x = tiles.first; x <= tiles.last + 1; x++) {
    TileKind kind = x <= tiles.last ? classify_tile(survey, x, z) : TILE_OPEN;
    if (kind == TILE_CLOSED)
      continue;
    if (closed_since < x)
      mark_tiles(survey, closed_since, x, rows);
    if (kind == TILE_SHORE)
      mark_shore(survey, x, z, rows);
    closed_since = x + 1;
  }
}

/* How many cells beside an impassable one have their centres nearer to it than `distance` cells. */
static int count_cells_within(double distance)
{
  return MAX((int)ceil(distance - 0.5), 0);
}

/* `widths` holds how far the clearance reaches sideways, for each distance in rows up to `reach`. */
static void close_around_run(const Survey *survey, const int *widths, int reach, int z, Span run,
                             KilnBitGrid *closed)
{
  Span wanted = survey->wanted_rows;
  for (int row = MAX(z - reach, wanted.first); row <= MIN(z + reach, wanted.last); row++) {
    int width = widths[ABS(row - z)];
    kiln_bit_grid_fill(closed, row - wanted.first, MAX(run.first - width, 0),
                       MIN(run.last + width, survey->layout->width - 1));
  }
}

static void close_around_impassable(const Survey *survey, double clearance, KilnBitGrid *closed)
{
  int reach = count_cells_within(clearance);
  g_autofree int *widths = g_new0(int, reach + 1);
  for (int rows = 0; rows <= reach; rows++) {
    double gap = MAX(rows - 0.5, 0);
    widths[rows] = count_cells_within(sqrt(clearance * clearance - gap * gap));
  }

  for (int z = survey->rows.first; z <= survey->rows.last; z++) {
    const guint64 *line = kiln_bit_grid_line(&survey->impassable, z - survey->rows.first);
    for (int word = 0; word < survey->layout->chunks_x; word++) {
      for (guint64 rest = line[word]; rest != 0;) {
        guint64 run = kiln_bits_take_run(&rest);
        int west = word * KILN_WORD_BITS;
        Span span = {west + kiln_bits_lowest(run), west + kiln_bits_highest(run)};
        close_around_run(survey, widths, reach, z, span, closed);
      }
    }
  }
}

static void close_edges(const Survey *survey, int margin, KilnBitGrid *closed)
{
  const KilnNavLayout *layout = survey->layout;
  for (int z = survey->wanted_rows.first; z <= survey->wanted_rows.last && margin > 0; z++) {
    int line = z - survey->wanted_rows.first;
    if (z < margin || z >= layout->depth - margin || margin >= layout->width) {
      kiln_bit_grid_fill(closed, line, 0, layout->width - 1);
    } else {
      kiln_bit_grid_fill(closed, line, 0, margin - 1);
      kiln_bit_grid_fill(closed, line, layout->width - margin, layout->width - 1);
    }
  }
}

/* The cells of `count` chunks, and `margin` more at each end. */
static Span cover_chunks(int first, int count, int margin, int cell_count)
{
  return (Span){MAX(first * KILN_NAV_CHUNK - margin, 0),
                MIN((first + count) * KILN_NAV_CHUNK + margin, cell_count) - 1};
}

void kiln_footing_find_closed(const KilnTerrain *terrain, KilnWaters *waters, const KilnPassability *class,
                              const KilnNavLayout *layout, KilnRect chunks, KilnBitGrid *closed)
{
  double clearance = MIN(class->clearance / layout->cell_size, KILN_NAV_MAX_CELLS);
  int reach = count_cells_within(clearance);
  Survey survey = {terrain,
                   waters,
                   kiln_waters_get_sea_level(waters),
                   class,
                   layout,
                   .wanted_rows = cover_chunks(chunks.z, chunks.depth, 0, layout->depth),
                   .columns = cover_chunks(chunks.x, chunks.width, reach, layout->width),
                   .rows = cover_chunks(chunks.z, chunks.depth, reach, layout->depth)};
  kiln_bit_grid_init(&survey.impassable, layout->chunks_x, survey.rows.last - survey.rows.first + 1);
  Span tile_rows = cover_cells(&survey, survey.rows, terrain->shape.tiles_z);
  for (int z = tile_rows.first; z <= tile_rows.last; z++)
    mark_tile_row(&survey, z);

  kiln_bit_grid_init(closed, layout->chunks_x, chunks.depth * KILN_NAV_CHUNK);
  close_edges(&survey, reach, closed);
  close_around_impassable(&survey, clearance, closed);
  kiln_bit_grid_clear(&survey.impassable);
}
