#include "runtime/nav/area.h"

#include "runtime/nav/regions.h"

KilnNavLayout kiln_nav_layout_make(int width, int depth, double cell_size)
{
  return (KilnNavLayout){cell_size, width, depth, (width + KILN_NAV_CHUNK - 1) / KILN_NAV_CHUNK,
                         (depth + KILN_NAV_CHUNK - 1) / KILN_NAV_CHUNK};
}

static void init_lines(KilnNavLines *lines, int chunks_along, int chunks_across)
{
  int count = chunks_across * KILN_NAV_CHUNK;
  kiln_bit_grid_init(&lines->open, chunks_along, count);
  kiln_bit_grid_init(&lines->open_bands, chunks_along, count / KILN_NAV_BAND);
  kiln_bit_grid_init(&lines->plain_up, chunks_along, count);
  kiln_bit_grid_init(&lines->plain_down, chunks_along, count);
}

static void clear_lines(KilnNavLines *lines)
{
  kiln_bit_grid_clear(&lines->open);
  kiln_bit_grid_clear(&lines->open_bands);
  kiln_bit_grid_clear(&lines->plain_up);
  kiln_bit_grid_clear(&lines->plain_down);
}

KilnNavArea *kiln_nav_area_new(KilnNavLayout layout)
{
  KilnNavArea *area = g_new0(KilnNavArea, 1);
  area->layout = layout;
  area->cells_per_metre = 1 / layout.cell_size;
  init_lines(&area->rows, layout.chunks_x, layout.chunks_z);
  init_lines(&area->columns, layout.chunks_z, layout.chunks_x);
  area->regions = kiln_regions_new(&area->rows.open, layout);
  area->changed_chunks = g_array_new(FALSE, FALSE, sizeof(int));
  return area;
}

void kiln_nav_area_free(KilnNavArea *area)
{
  if (area == NULL)
    return;
  g_array_unref(area->changed_chunks);
  kiln_regions_free(area->regions);
  clear_lines(&area->rows);
  clear_lines(&area->columns);
  g_free(area);
}

double kiln_nav_area_get_cell_size(const KilnNavArea *area)
{
  return area->layout.cell_size;
}

static void write_square(KilnNavLines *lines, int word, int first_line, const guint64 *square)
{
  for (int band = 0; band < KILN_NAV_CHUNK; band += KILN_NAV_BAND) {
    guint64 open_throughout = G_MAXUINT64;
    for (int i = band; i < band + KILN_NAV_BAND; i++) {
      kiln_bit_grid_line(&lines->open, first_line + i)[word] = square[i];
      open_throughout &= square[i];
    }
    kiln_bit_grid_line(&lines->open_bands, (first_line + band) / KILN_NAV_BAND)[word] = open_throughout;
  }
}

void kiln_nav_area_set_chunk(KilnNavArea *area, int chunk, const guint64 rows[KILN_NAV_CHUNK])
{
  const KilnNavLayout *layout = &area->layout;
  int chunk_x = chunk % layout->chunks_x, chunk_z = chunk / layout->chunks_x;
  int south = chunk_z * KILN_NAV_CHUNK;
  guint64 on_map = chunk_x == layout->chunks_x - 1 ? kiln_bits_up_to(layout->width - 1) : G_MAXUINT64;

  guint64 square[KILN_NAV_CHUNK], difference = 0;
  for (int i = 0; i < KILN_NAV_CHUNK; i++) {
    square[i] = south + i < layout->depth ? rows[i] & on_map : 0;
    difference |= square[i] ^ kiln_bit_grid_line(&area->rows.open, south + i)[chunk_x];
  }
  if (difference == 0)
    return;

  write_square(&area->rows, chunk_x, south, square);
  kiln_bits_transpose(square);
  write_square(&area->columns, chunk_z, chunk_x * KILN_NAV_CHUNK, square);
  g_array_append_val(area->changed_chunks, chunk);
}

/* Open cells that follow a closed one, going up or down the line. */
static guint64 find_wall_ends_up(const guint64 *word)
{
  return word[0] & ~(word[0] << 1 | word[-1] >> 63);
}

static guint64 find_wall_ends_down(const guint64 *word)
{
  return word[0] & ~(word[0] >> 1 | word[1] << 63);
}

/* A cell's plainness depends on its eight neighbours, so a chunk's border is redone with it. */
static void mark_plain_cells(KilnNavLines *lines, int chunk_along, int chunk_across, int chunks_along,
                             int line_count)
{
  int first_line = MAX(chunk_across * KILN_NAV_CHUNK - 1, 0);
  int last_line = MIN((chunk_across + 1) * KILN_NAV_CHUNK, line_count - 1);
  int first_word = MAX(chunk_along - 1, 0), last_word = MIN(chunk_along + 1, chunks_along - 1);

  for (int line = first_line; line <= last_line; line++) {
    for (int word = first_word; word <= last_word; word++) {
      const guint64 *own = kiln_bit_grid_line(&lines->open, line) + word;
      const guint64 *before = own - lines->open.stride, *after = own + lines->open.stride;
      kiln_bit_grid_line(&lines->plain_up, line)[word] =
          *own & ~(find_wall_ends_up(before) | find_wall_ends_up(after));
      kiln_bit_grid_line(&lines->plain_down, line)[word] =
          *own & ~(find_wall_ends_down(before) | find_wall_ends_down(after));
    }
  }
}

void kiln_nav_area_commit(KilnNavArea *area)
{
  const KilnNavLayout *layout = &area->layout;
  if (area->changed_chunks->len == 0)
    return;

  for (guint i = 0; i < area->changed_chunks->len; i++) {
    int chunk = g_array_index(area->changed_chunks, int, i);
    int chunk_x = chunk % layout->chunks_x, chunk_z = chunk / layout->chunks_x;
    mark_plain_cells(&area->rows, chunk_x, chunk_z, layout->chunks_x, layout->depth);
    mark_plain_cells(&area->columns, chunk_z, chunk_x, layout->chunks_z, layout->width);
  }
  kiln_regions_update(area->regions, area->changed_chunks);
  g_array_set_size(area->changed_chunks, 0);
}
