#include "editor/tools/tile-layers.h"

KilnTileLayer *kiln_tile_layers_get(KilnStage *stage, guint number)
{
  return kiln_stage_get_tile_layers(stage)->pdata[number];
}

KilnTileLayer *kiln_tile_layers_get_passability(KilnStage *stage)
{
  const GPtrArray *layers = kiln_stage_get_tile_layers(stage);
  KilnTileLayer *last = layers->len > 0 ? layers->pdata[layers->len - 1] : NULL;
  return last != NULL && kiln_tile_layer_is_passability(last) ? last : NULL;
}

guint kiln_tile_layers_count(KilnStage *stage)
{
  return kiln_stage_get_tile_layers(stage)->len - (kiln_tile_layers_get_passability(stage) != NULL);
}

const char *kiln_tile_layers_get_key(KilnStage *stage, const KilnTileLayer *layer)
{
  guint number = 0;
  if (layer->name != NULL)
    return layer->name;
  g_ptr_array_find(kiln_stage_get_tile_layers(stage), layer, &number);
  g_autofree char *key = g_strdup_printf("#%u", number + 1);
  return g_intern_string(key);
}

KilnTileLayer *kiln_tile_layers_find(KilnStage *stage, const char *key)
{
  for (guint i = 0; key != NULL && i < kiln_tile_layers_count(stage); i++)
    if (g_str_equal(kiln_tile_layers_get_key(stage, kiln_tile_layers_get(stage, i)), key))
      return kiln_tile_layers_get(stage, i);
  return NULL;
}

const char *kiln_tile_layers_make_name(KilnStage *stage, const char *stem)
{
  g_autoptr(GString) name = g_string_new(stem);
  for (int number = 2; kiln_tile_layers_find(stage, name->str) != NULL; number++)
    g_string_printf(name, "%s_%d", stem, number);
  return g_intern_string(name->str);
}

KilnTileGrid *kiln_tile_layers_new_grid(KilnStage *stage, const KilnTileLayer *layer, const KilnTileSet *set)
{
  const KilnTerrainShape *shape = &kiln_stage_get_map(stage)->terrain->shape;
  return kiln_tile_grid_new(layer, set, shape->tiles_x * (double)shape->tile_size,
                            shape->tiles_z * (double)shape->tile_size);
}
