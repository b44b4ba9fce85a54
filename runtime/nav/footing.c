#include "runtime/nav/footing.h"

#include "shared/terrain/surface.h"

typedef enum {
  TILE_OPEN,
  TILE_CLOSED,
  TILE_SHORE, /* A limit of depth may run through it. */
} TileKind;

typedef struct {
  const KilnTerrain *terrain;
  KilnWaters *waters;
  double sea_level;
  const KilnPassability *class;
  const KilnNavLayout *layout;
  KilnBitGrid impassable; /* Before clearance. */
} Survey;

/* Cells along one axis; none when `last` is below `first`. */
typedef struct {
  int first, last;
} Span;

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
static Span cover_tiles(const Survey *survey, int first, int end, int cell_count)
{
  const double sliver = 1e-3; /* Cells. A tile's size is a float, so edges that should meet miss a little. */
  double cells_per_tile = survey->terrain->shape.tile_size / survey->layout->cell_size;
  int first_cell = (int)(first * cells_per_tile + sliver), last_cell = (int)(end * cells_per_tile - sliver);
  return (Span){first_cell, MIN(MAX(last_cell, first_cell), cell_count - 1)};
}

static void mark_tiles(Survey *survey, int first_x, int end_x, Span rows)
{
  Span columns = cover_tiles(survey, first_x, end_x, survey->layout->width);
  for (int z = rows.first; z <= rows.last && columns.first <= columns.last; z++)
    kiln_bit_grid_fill(&survey->impassable, z, columns.first, columns.last);
}

/* Each cell takes the depth at the point of the tile that is nearest to its centre. */
static void mark_shore(Survey *survey, int tile_x, int tile_z, Span rows)
{
  double tile_size = survey->terrain->shape.tile_size, cell_size = survey->layout->cell_size;
  Span columns = cover_tiles(survey, tile_x, tile_x + 1, survey->layout->width);
  for (int z = rows.first; z <= rows.last; z++) {
    for (int x = columns.first; x <= columns.last; x++) {
      double east = CLAMP((x + 0.5) * cell_size, tile_x * tile_size, (tile_x + 1) * tile_size);
      double north = CLAMP((z + 0.5) * cell_size, tile_z * tile_size, (tile_z + 1) * tile_size);
      double depth = kiln_waters_get_depth(survey->waters, east, north);
      if (depth > survey->class->max_water_depth || depth < survey->class->min_water_depth)
        kiln_bit_grid_fill(&survey->impassable, z, x, x);
    }
  }
}

static void mark_tile_row(Survey *survey, int z)
{
  int tiles_x = survey->terrain->shape.tiles_x, closed_since = 0;
  Span rows = cover_tiles(survey, z, z + 1, survey->layout->depth);
  for (int x = 0; x <= tiles_x; x++) {
    TileKind kind = x < tiles_x ? classify_tile(survey, x, z) : TILE_OPEN;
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
static void close_around_run(const KilnNavLayout *layout, const int *widths, int reach, int z, Span run,
                             KilnBitGrid *closed)
{
  for (int row = MAX(z - reach, 0); row <= MIN(z + reach, layout->depth - 1); row++) {
    int width = widths[ABS(row - z)];
    kiln_bit_grid_fill(closed, row, MAX(run.first - width, 0), MIN(run.last + width, layout->width - 1));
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

  for (int z = 0; z < survey->layout->depth; z++) {
    for (int word = 0; word < survey->layout->chunks_x; word++) {
      for (guint64 rest = kiln_bit_grid_line(&survey->impassable, z)[word]; rest != 0;) {
        guint64 run = kiln_bits_take_run(&rest);
        int west = word * KILN_WORD_BITS;
        Span span = {west + kiln_bits_lowest(run), west + kiln_bits_highest(run)};
        close_around_run(survey->layout, widths, reach, z, span, closed);
      }
    }
  }
}

static void close_edges(const KilnNavLayout *layout, int margin, KilnBitGrid *closed)
{
  for (int z = 0; z < layout->depth && margin > 0; z++) {
    if (z < margin || z >= layout->depth - margin || margin >= layout->width) {
      kiln_bit_grid_fill(closed, z, 0, layout->width - 1);
    } else {
      kiln_bit_grid_fill(closed, z, 0, margin - 1);
      kiln_bit_grid_fill(closed, z, layout->width - margin, layout->width - 1);
    }
  }
}

void kiln_footing_find_closed(const KilnTerrain *terrain, KilnWaters *waters, const KilnPassability *class,
                              const KilnNavLayout *layout, KilnBitGrid *closed)
{
  Survey survey = {terrain, waters, kiln_waters_get_sea_level(waters), class, layout};
  kiln_bit_grid_init(&survey.impassable, layout->chunks_x, layout->depth);
  for (int z = 0; z < terrain->shape.tiles_z; z++)
    mark_tile_row(&survey, z);

  double clearance = MIN(class->clearance / layout->cell_size, KILN_NAV_MAX_CELLS);
  kiln_bit_grid_init(closed, layout->chunks_x, layout->chunks_z * KILN_NAV_CHUNK);
  close_edges(layout, count_cells_within(clearance), closed);
  close_around_impassable(&survey, clearance, closed);
  kiln_bit_grid_clear(&survey.impassable);
}
