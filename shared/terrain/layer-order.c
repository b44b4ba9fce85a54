/* Gives a terrain another list of layers. */
#include "shared/terrain/terrain.h"

/* For each present layer, the number of its alpha map among `layers`; 0 if it has none there. */
static int *dup_new_numbers(const KilnTerrain *terrain, const GArray *layers)
{
  g_autoptr(GHashTable) numbers_by_id = g_hash_table_new(NULL, NULL);
  for (guint i = 1; i < layers->len; i++)
    g_hash_table_insert(numbers_by_id, (gpointer)g_array_index(layers, KilnLayer, i).id, GUINT_TO_POINTER(i));

  int *numbers = g_new0(int, terrain->layers->len);
  for (int i = 1; i < (int)terrain->layers->len; i++)
    numbers[i] = GPOINTER_TO_INT(g_hash_table_lookup(numbers_by_id, kiln_terrain_get_layer(terrain, i)->id));
  return numbers;
}

static void renumber_unsaved_pages(KilnTerrain *terrain, const int *numbers)
{
  g_autoptr(GPtrArray) moved = g_ptr_array_new();
  KilnRect pages = kiln_rect_to_cells(kiln_terrain_plane_rect(terrain, 1), KILN_PAGE_SIDE);
  for (int layer = 1; layer < (int)terrain->layers->len; layer++) {
    if (numbers[layer] == 0)
      g_hash_table_add(terrain->dropped_ids, (gpointer)kiln_terrain_get_layer(terrain, layer)->id);
    for (int page = 0; numbers[layer] != layer && page < pages.width * pages.depth; page++) {
      int x = page % pages.width, z = page / pages.width;
      if (g_hash_table_remove(terrain->unsaved_pages, kiln_terrain_page_key(layer, x, z)) &&
          numbers[layer] != 0)
        g_ptr_array_add(moved, kiln_terrain_page_key(numbers[layer], x, z));
    }
  }
  for (guint i = 0; i < moved->len; i++)
    g_hash_table_add(terrain->unsaved_pages, moved->pdata[i]);
}

static int compare_chunk_layers(gconstpointer first, gconstpointer second)
{
  return ((const KilnChunkLayer *)first)->layer - ((const KilnChunkLayer *)second)->layer;
}

static void renumber_chunks(KilnTerrain *terrain, const int *numbers)
{
  for (int chunk = 0; chunk < terrain->chunks_x * terrain->chunks_z; chunk++) {
    GArray *held = terrain->chunks[chunk].layers;
    if (held == NULL)
      continue;
    for (guint i = 0; i < held->len; i++) {
      KilnChunkLayer *layer = &g_array_index(held, KilnChunkLayer, i);
      layer->layer = numbers[layer->layer];
    }
    g_array_sort(held, compare_chunk_layers);
  }
}

/* Adding a blank layer on top, or taking it off again, changes nothing that is drawn. */
static gboolean differs_only_on_top(const GArray *first, const GArray *second)
{
  for (guint i = 0; i < MIN(first->len, second->len); i++) {
    const KilnLayer *a = &g_array_index(first, KilnLayer, i), *b = &g_array_index(second, KilnLayer, i);
    if (a->type != b->type || a->id != b->id || a->is_hidden != b->is_hidden)
      return FALSE;
  }
  return TRUE;
}

void kiln_terrain_set_layers(KilnTerrain *terrain, const GArray *layers)
{
  gboolean looks_alike = differs_only_on_top(terrain->layers, layers);
  if (!terrain->shape.is_tiled) {
    g_autofree int *numbers = dup_new_numbers(terrain, layers);
    renumber_unsaved_pages(terrain, numbers);
    if (!looks_alike)
      renumber_chunks(terrain, numbers);
  } else if (!looks_alike) {
    /* The .pmp holds the names. */
    g_hash_table_add(terrain->unsaved_pages, kiln_terrain_page_key(KILN_PLANE_TILES, 0, 0));
  }

  for (int chunk = 0; !looks_alike && chunk < terrain->chunks_x * terrain->chunks_z; chunk++)
    terrain->chunks[chunk].paint_revision++;
  g_array_set_size(terrain->layers, 0);
  g_array_append_vals(terrain->layers, layers->data, layers->len);
}
