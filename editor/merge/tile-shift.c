#include "editor/merge/tile-shift.h"

#include "shared/base/number.h"
#include "shared/formats/tiles.h"
#include "shared/xml/xml-edit.h"

typedef struct {
  GPtrArray *base, *shifted; /* KilnTileLayer. */
  double east, north;        /* Metres. */
  double terrain_size;       /* Of the ground's tiles, which a tile set's mostly equal. */
} Evidence;

typedef struct {
  int east, north; /* Cells. */
  int n_fitting;   /* Tiles of the base that are found so far away. */
} Step;

static Evidence evidence_init(const KilnXml *base, const KilnXml *shifted, double east, double north)
{
  KilnNode terrain = kiln_xml_child(base, kiln_xml_root(base), "Terrain");
  return (Evidence){kiln_map_read_tile_layers(base, NULL), kiln_map_read_tile_layers(shifted, NULL), east,
                    north, kiln_xml_number(base, terrain, "tilesize", 1, NULL)};
}

static void evidence_clear(Evidence *evidence)
{
  g_ptr_array_unref(evidence->base);
  g_ptr_array_unref(evidence->shifted);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Evidence, evidence_clear)

static int count_fitting(const KilnTileLayer *before, const KilnTileLayer *after, Step step)
{
  int count = 0;
  for (int z = 0; z < KILN_MAX_TILE_CELLS; z++)
    for (int x = 0; x < before->rows[z].length; x++)
      count += before->rows[z].tiles[x] != KILN_NO_TILE &&
               before->rows[z].tiles[x] == kiln_tile_layer_get(after, x + step.east, z + step.north);
  return count;
}

/* For the layers of one set, if its cells were of that size. A size of 0 stands for no shift at all. */
static Step try_size(const Evidence *evidence, const char *set, double metres)
{
  const double most = KILN_MAX_TILE_CELLS;
  Step step = {0};
  if (metres > 0)
    step = (Step){(int)round(CLAMP(evidence->east / metres, -most, most)),
                  (int)round(CLAMP(evidence->north / metres, -most, most))};
  for (guint i = 0; i < evidence->base->len; i++) {
    for (guint n = 0; n < evidence->shifted->len; n++) {
      const KilnTileLayer *before = evidence->base->pdata[i], *after = evidence->shifted->pdata[n];
      if (before->set.path == set && after->set.path == set && before->name == after->name &&
          (before->name != NULL || before->order == after->order))
        step.n_fitting += count_fitting(before, after, step);
    }
  }
  return step;
}

static Step find_step(const Evidence *evidence, const KilnTileLayer *layer)
{
  if (kiln_tile_layer_is_passability(layer))
    return try_size(evidence, NULL, layer->metres);
  const double other_sizes[] = {1, 0.5, 2, 0.25, 4};
  Step best = try_size(evidence, layer->set.path, evidence->terrain_size);
  for (gsize i = 0; i < G_N_ELEMENTS(other_sizes); i++) {
    Step step = try_size(evidence, layer->set.path, other_sizes[i]);
    if (step.n_fitting > best.n_fitting)
      best = step;
  }
  return best;
}

gboolean kiln_merge_have_tiles_shifted(const KilnXml *base, const KilnXml *shifted, double east, double north)
{
  g_auto(Evidence) evidence = evidence_init(base, shifted, east, north);
  int n_moved = 0, n_stayed = 0, n_tiles = 0;
  g_autoptr(GHashTable) sets = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < evidence.base->len; i++) {
    const KilnTileLayer *layer = evidence.base->pdata[i];
    n_tiles += count_fitting(layer, layer, (Step){0});
    if (!g_hash_table_add(sets, (gpointer)layer->set.path))
      continue;
    n_moved += find_step(&evidence, layer).n_fitting;
    n_stayed += try_size(&evidence, layer->set.path, 0).n_fitting;
  }
  return n_moved > n_stayed && 2 * n_moved > n_tiles;
}

static void shift_row(KilnXml *map, const KilnTileLayer *layer, int z, Step step)
{
  guint16 tiles[KILN_MAX_TILE_CELLS];
  for (int x = 0; x < KILN_MAX_TILE_CELLS; x++)
    tiles[x] = kiln_tile_layer_get(layer, x - step.east, z);
  int start;
  g_autofree char *text = kiln_tile_row_format(tiles, &start);
  KilnNode row = layer->rows[z].node;
  if (*text == '\0' || z + step.north < 0 || z + step.north >= KILN_MAX_TILE_CELLS) {
    kiln_xml_remove(map, row);
    return;
  }
  kiln_xml_set_attribute(map, row, "z", kiln_number_format(z + step.north).text);
  kiln_xml_set_attribute(map, row, "x", start > 0 ? kiln_number_format(start).text : NULL);
  kiln_xml_set_text(map, row, text);
}

static void shift_layers(const Evidence *evidence, KilnXml *map)
{
  g_autoptr(GPtrArray) layers = kiln_map_read_tile_layers(map, NULL);
  for (guint i = 0; i < layers->len; i++) {
    const KilnTileLayer *layer = layers->pdata[i];
    Step step = find_step(evidence, layer);
    for (int z = 0; z < KILN_MAX_TILE_CELLS; z++)
      if (layer->rows[z].node != 0)
        shift_row(map, layer, z, step);
  }
}

void kiln_merge_shift_tiles(KilnXml *base, const KilnXml *shifted, KilnXml *other, double east, double north)
{
  g_auto(Evidence) evidence = evidence_init(base, shifted, east, north);
  shift_layers(&evidence, other);
  shift_layers(&evidence, base);
}
