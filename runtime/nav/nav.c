/* Keeps an area for each passability class that has been asked for, and knows which chunks are out of date.
 */
#include "runtime/nav/nav.h"

#include "runtime/nav/footing.h"
#include "runtime/nav/obstacles.h"
#include "runtime/nav/solid-tiles.h"

typedef struct {
  const KilnPassability *class;
  KilnNavArea *area; /* NULL, like the rest, until it is asked for. */
  KilnBitGrid closed_by_terrain;
  gboolean is_surveyed; /* That grid is up to date. */
  GArray *stale_chunks; /* int. */
  guint8 *is_stale;     /* For each chunk. */
} Layer;

struct KilnNav {
  const KilnTerrain *terrain;
  KilnWaters *waters;
  KilnNavLayout layout;
  KilnObstacles *obstacles;
  const KilnSolidTiles *solid_tiles; /* May be NULL. */
  Layer *layers;
  int layer_count;
};

KilnNav *kiln_nav_new(const KilnTerrain *terrain, KilnWaters *waters, const KilnPassabilities *passabilities)
{
  KilnNav *nav = g_new0(KilnNav, 1);
  nav->terrain = terrain;
  nav->waters = waters;
  nav->layout = kiln_footing_choose_layout(&terrain->shape, passabilities->cell_size);
  nav->layer_count = (int)passabilities->classes->len;
  nav->layers = g_new0(Layer, nav->layer_count);

  double max_clearance = 0;
  for (int i = 0; i < nav->layer_count; i++) {
    const KilnPassability *class = &g_array_index(passabilities->classes, KilnPassability, i);
    nav->layers[i].class = class;
    if (class->heeds_obstacles)
      max_clearance = MAX(max_clearance, class->clearance);
  }
  nav->obstacles = kiln_obstacles_new(nav->layout, max_clearance);
  return nav;
}

void kiln_nav_free(KilnNav *nav)
{
  if (nav == NULL)
    return;
  for (int i = 0; i < nav->layer_count; i++) {
    Layer *layer = &nav->layers[i];
    kiln_nav_area_free(layer->area);
    kiln_bit_grid_clear(&layer->closed_by_terrain);
    g_clear_pointer(&layer->stale_chunks, g_array_unref);
    g_free(layer->is_stale);
  }
  kiln_obstacles_free(nav->obstacles);
  g_free(nav->layers);
  g_free(nav);
}

static void mark_stale(const KilnNav *nav, Layer *layer, KilnRect chunks)
{
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++) {
    for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
      int chunk = z * nav->layout.chunks_x + x;
      if (!layer->is_stale[chunk])
        g_array_append_val(layer->stale_chunks, chunk);
      layer->is_stale[chunk] = TRUE;
    }
  }
}

static void note_change(KilnNav *nav, const KilnObstacle *obstacle)
{
  for (int i = 0; i < nav->layer_count; i++) {
    Layer *layer = &nav->layers[i];
    if (layer->area != NULL && layer->class->heeds_obstacles)
      mark_stale(nav, layer, kiln_obstacles_find_chunks(nav->obstacles, obstacle, layer->class->clearance));
  }
}

void kiln_nav_add_obstacle(KilnNav *nav, const KilnObstacle *obstacle)
{
  kiln_obstacles_add(nav->obstacles, obstacle);
  note_change(nav, obstacle);
}

void kiln_nav_remove_obstacle(KilnNav *nav, const KilnObstacle *obstacle)
{
  kiln_obstacles_remove(nav->obstacles, obstacle);
  note_change(nav, obstacle);
}

void kiln_nav_set_solid_tiles(KilnNav *nav, const KilnSolidTiles *solids)
{
  nav->solid_tiles = solids;
}

void kiln_nav_note_solid_tiles(KilnNav *nav, KilnRect cells)
{
  for (int i = 0; i < nav->layer_count; i++) {
    Layer *layer = &nav->layers[i];
    if (layer->area != NULL && layer->class->heeds_obstacles)
      mark_stale(
          nav, layer,
          kiln_solid_tiles_find_chunks(nav->solid_tiles, cells, &nav->layout, layer->class->clearance));
  }
}

void kiln_nav_note_new_water(KilnNav *nav)
{
  for (int i = 0; i < nav->layer_count; i++)
    nav->layers[i].is_surveyed = FALSE;
}

static void start_layer(const KilnNav *nav, Layer *layer)
{
  const KilnNavLayout *layout = &nav->layout;
  layer->area = kiln_nav_area_new(*layout);
  layer->stale_chunks = g_array_new(FALSE, FALSE, sizeof(int));
  layer->is_stale = g_new0(guint8, (gsize)layout->chunks_x * layout->chunks_z);
}

static void survey_layer(const KilnNav *nav, Layer *layer)
{
  const KilnNavLayout *layout = &nav->layout;
  kiln_bit_grid_clear(&layer->closed_by_terrain);
  KilnRect chunks = {0, 0, layout->chunks_x, layout->chunks_z};
  kiln_footing_find_closed(nav->terrain, nav->waters, layer->class, layout, chunks,
                           &layer->closed_by_terrain);
  layer->is_surveyed = TRUE;
  mark_stale(nav, layer, chunks);
}

static void refresh_chunk(const KilnNav *nav, Layer *layer, int chunk)
{
  int word = chunk % nav->layout.chunks_x, south = chunk / nav->layout.chunks_x * KILN_NAV_CHUNK;
  guint64 rows[KILN_NAV_CHUNK];
  for (int i = 0; i < KILN_NAV_CHUNK; i++)
    rows[i] = ~kiln_bit_grid_line(&layer->closed_by_terrain, south + i)[word];
  if (layer->class->heeds_obstacles)
    kiln_obstacles_close_cells(nav->obstacles, chunk, layer->class, rows);
  if (layer->class->heeds_obstacles && nav->solid_tiles != NULL)
    kiln_solid_tiles_close_cells(nav->solid_tiles, &nav->layout, chunk, layer->class->clearance, rows);

  kiln_nav_area_set_chunk(layer->area, chunk, rows);
  layer->is_stale[chunk] = FALSE;
}

const KilnNavArea *kiln_nav_get_area(KilnNav *nav, int passability)
{
  g_return_val_if_fail(passability >= 0 && passability < nav->layer_count, NULL);

  Layer *layer = &nav->layers[passability];
  if (layer->area == NULL)
    start_layer(nav, layer);
  if (!layer->is_surveyed)
    survey_layer(nav, layer);
  if (layer->stale_chunks->len > 0) {
    for (guint i = 0; i < layer->stale_chunks->len; i++)
      refresh_chunk(nav, layer, g_array_index(layer->stale_chunks, int, i));
    g_array_set_size(layer->stale_chunks, 0);
    kiln_nav_area_commit(layer->area);
  }
  return layer->area;
}
