#include "editor/tools/tile-solids.h"

#include "editor/tools/tile-layers.h"
#include "runtime/base/hash.h"

void kiln_tile_solids_clear(KilnTileSolids *known)
{
  kiln_solid_tiles_free(known->solids);
  *known = (KilnTileSolids){0};
}

static gboolean can_be_solid(KilnStage *stage, const KilnTileLayer *layer)
{
  const KilnTileSet *set = kiln_stage_get_tile_set(stage, layer->set);
  return set != NULL ? set->has_solids : kiln_tile_layer_is_passability(layer);
}

static guint64 sign(KilnStage *stage, const GPtrArray *layers)
{
  KilnHash hash = {0};
  for (guint i = 0; i < layers->len; i++) {
    const KilnTileLayer *layer = layers->pdata[i];
    if (!can_be_solid(stage, layer))
      continue;
    kiln_hash_add_integer(&hash, kiln_stage_get_project(stage)->content_revision);
    kiln_hash_add_integer(&hash, kiln_stage_get_map(stage)->terrain->serial);
    kiln_hash_add_integer(&hash, GPOINTER_TO_SIZE(kiln_stage_get_tile_set(stage, layer->set)));
    kiln_hash_add_number(&hash, layer->metres);
    kiln_hash_add_integer(&hash, layer->digest);
  }
  return hash.value;
}

gboolean kiln_tile_solids_update(KilnTileSolids *known, KilnStage *stage, const GPtrArray *layers)
{
  guint64 signature = sign(stage, layers);
  if (signature == known->signature)
    return FALSE;

  g_autoptr(GPtrArray) grids = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < layers->len; i++) {
    const KilnTileLayer *layer = layers->pdata[i];
    if (can_be_solid(stage, layer))
      g_ptr_array_add(grids,
                      kiln_tile_layers_new_grid(stage, layer, kiln_stage_get_tile_set(stage, layer->set)));
  }
  kiln_tile_solids_clear(known);
  *known = (KilnTileSolids){kiln_solid_tiles_new((KilnTileGrid **)grids->pdata, grids->len), signature};

  /* It only borrowed them. */
  if (known->solids != NULL)
    g_ptr_array_set_size(known->solids->grids, 0);
  return TRUE;
}
