#include "editor/document/layer-edit.h"

static KilnNode find_element(const KilnDocument *map, int layer)
{
  const char *id = kiln_terrain_get_layer(map->terrain, layer)->id;
  KILN_XML_FOREACH (child, map->xml, kiln_xml_child(map->xml, kiln_xml_root(map->xml), "Terrain"))
    if (kiln_xml_is(map->xml, child, "Layer") &&
        g_strcmp0(kiln_xml_attribute(map->xml, child, "id"), id) == 0)
      return child;
  g_return_val_if_reached(0);
}

void kiln_map_set_layer_type(KilnTransaction *transaction, KilnDocument *map, int layer, const char *type)
{
  if (g_str_equal(kiln_terrain_get_layer(map->terrain, layer)->type, type))
    return;
  if (!map->terrain->shape.is_tiled)
    kiln_transaction_set_attribute(transaction, map, find_element(map, layer), "type", type);

  g_autoptr(GArray) layers = g_array_copy(map->terrain->layers);
  g_array_index(layers, KilnLayer, layer).type = g_intern_string(type);
  kiln_transaction_set_layers(transaction, map, layers);
}

void kiln_map_set_layer_hidden(KilnTransaction *transaction, KilnDocument *map, int layer, gboolean is_hidden)
{
  if (kiln_terrain_get_layer(map->terrain, layer)->is_hidden == is_hidden)
    return;
  kiln_transaction_set_attribute(transaction, map, find_element(map, layer), "hidden",
                                 is_hidden ? "true" : NULL);

  g_autoptr(GArray) layers = g_array_copy(map->terrain->layers);
  g_array_index(layers, KilnLayer, layer).is_hidden = is_hidden;
  kiln_transaction_set_layers(transaction, map, layers);
}

void kiln_map_move_layer(KilnTransaction *transaction, KilnDocument *map, int layer, int place)
{
  g_return_if_fail(layer > 0 && place > 0);
  if (layer == place)
    return;
  KilnNode element = find_element(map, layer),
           previous = find_element(map, place > layer ? place : place - 1);
  g_autofree char *source = kiln_xml_dup_source(map->xml, element);
  kiln_transaction_insert(transaction, map, kiln_xml_parent(map->xml, element), previous, source, NULL);
  kiln_transaction_remove(transaction, map, element);

  g_autoptr(GArray) layers = g_array_copy(map->terrain->layers);
  g_array_remove_index(layers, layer);
  g_array_insert_vals(layers, place, kiln_terrain_get_layer(map->terrain, layer), 1);
  kiln_transaction_set_layers(transaction, map, layers);
}

static void clear_alpha(KilnTransaction *transaction, KilnDocument *map, int layer)
{
  const KilnTerrain *terrain = map->terrain;
  int texels = terrain->shape.texels_per_tile;
  g_autofree guint8 *zeroes = g_malloc0((gsize)KILN_CHUNK_TILES * KILN_CHUNK_TILES * texels * texels);
  for (int chunk = 0; chunk < terrain->chunks_x * terrain->chunks_z; chunk++) {
    if (kiln_chunk_get_alpha(&terrain->chunks[chunk], layer) == NULL)
      continue;
    KilnRect tiles = kiln_terrain_chunk_tiles(terrain, chunk);
    KilnRect rect = {tiles.x * texels, tiles.z * texels, tiles.width * texels, tiles.depth * texels};
    kiln_transaction_patch_terrain(transaction, map, layer, rect, zeroes);
  }
}

void kiln_map_delete_layer(KilnTransaction *transaction, KilnDocument *map, int layer)
{
  g_return_if_fail(map->terrain->layers->len > 1);
  if (layer == 0)
    kiln_map_set_layer_hidden(transaction, map, 1, FALSE);
  clear_alpha(transaction, map, MAX(layer, 1));
  kiln_transaction_remove(transaction, map, find_element(map, layer));

  g_autoptr(GArray) layers = g_array_copy(map->terrain->layers);
  g_array_remove_index(layers, layer);
  kiln_transaction_set_layers(transaction, map, layers);
}
