#include "runtime/render/landscape.h"

#include "runtime/render/culling.h"
#include "shared/formats/terrain-type.h"
#include "shared/terrain/surface.h"

typedef struct {
  KilnDrawLandscape drawn;
  GHashTable *terrain_types;
  GHashTable *layers; /* Interned type name to KilnDrawLayer. */
} Landscape;

static void init(gpointer self, const KilnContributorContext *context)
{
  Landscape *landscape = self;
  landscape->layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  landscape->drawn.layers = g_array_new(FALSE, FALSE, sizeof(KilnDrawLayer));
  for (int i = 0; i < KILN_N_PASSES; i++)
    landscape->drawn.chunks[i] = g_array_new(FALSE, FALSE, sizeof(int));
}

static void clear(gpointer self)
{
  Landscape *landscape = self;
  g_clear_pointer(&landscape->terrain_types, g_hash_table_unref);
  g_hash_table_unref(landscape->layers);
  g_array_unref(landscape->drawn.layers);
  for (int i = 0; i < KILN_N_PASSES; i++)
    g_array_unref(landscape->drawn.chunks[i]);
}

static const KilnDrawLayer *get_layer(Landscape *landscape, const KilnSceneDesc *desc, const KilnLayer *layer)
{
  KilnDrawLayer *drawn = g_hash_table_lookup(landscape->layers, layer->type);
  if (drawn != NULL)
    return drawn;
  if (landscape->terrain_types == NULL)
    landscape->terrain_types = kiln_terrain_types_index(desc->vfs);

  KilnTerrainType type;
  g_autoptr(GError) error = NULL;
  drawn = g_new(KilnDrawLayer, 1);
  if (kiln_terrain_type_load(desc->vfs, landscape->terrain_types, layer->type, &type, &error)) {
    *drawn = (KilnDrawLayer){kiln_assets_get(desc->assets, KILN_ASSET_TEXTURE, type.texture), type.size,
                             type.angle};
  } else {
    kiln_problems_add_error(desc->problems, error, layer->origin);
    *drawn =
        (KilnDrawLayer){kiln_assets_get_placeholder(desc->assets), 4 * desc->terrain->shape.tile_size, 0};
  }
  g_hash_table_insert(landscape->layers, (gpointer)layer->type, drawn);
  return drawn;
}

static void add(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  Landscape *landscape = self;
  KilnDrawLandscape *drawn = &landscape->drawn;
  const KilnTerrain *terrain = list->terrain;
  if (terrain == NULL)
    return;

  g_array_set_size(drawn->layers, 0);
  for (guint i = 0; i < terrain->layers->len; i++)
    g_array_append_vals(
        drawn->layers, get_layer(landscape, context->desc, &g_array_index(terrain->layers, KilnLayer, i)), 1);
  for (int pass = 0; pass < KILN_N_PASSES; pass++)
    g_array_set_size(drawn->chunks[pass], 0);
  for (int chunk = 0; chunk < terrain->chunks_x * terrain->chunks_z; chunk++) {
    KilnPasses passes = kiln_draw_list_find_box_passes(list, kiln_terrain_chunk_bounds(terrain, chunk));
    for (int pass = 0; pass < KILN_N_PASSES; pass++)
      if (passes & (1U << pass))
        g_array_append_val(drawn->chunks[pass], chunk);
  }
  drawn->stride = 1;
  list->parts.landscape = drawn;
}

const KilnContributor kiln_landscape_contributor = {sizeof(Landscape), init, clear, .add = add};
