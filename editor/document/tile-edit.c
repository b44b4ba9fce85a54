#include "editor/document/tile-edit.h"

#include "editor/document/map-edit.h"
#include "shared/base/number.h"

static KilnNode get_layers(const KilnXml *xml)
{
  return kiln_xml_child(xml, kiln_xml_root(xml), "TileLayers");
}

KilnNode kiln_map_find_tile_layer(const KilnDocument *map, const char *set, int order)
{
  KilnNode found = 0;
  KILN_XML_FOREACH (node, map->xml, get_layers(map->xml))
    if (g_strcmp0(kiln_xml_attribute(map->xml, node, "set"), set) == 0 &&
        kiln_xml_number(map->xml, node, "order", 0, NULL) == order)
      found = node;
  return found;
}

KilnNode kiln_map_ensure_tile_layer(KilnTransaction *transaction, KilnDocument *map, const char *set,
                                    int order)
{
  KilnNode found = kiln_map_find_tile_layer(map, set, order), root = kiln_xml_root(map->xml);
  int n_layers = 0;
  KILN_XML_FOREACH (node, map->xml, get_layers(map->xml))
    n_layers++;
  if (found != 0 || n_layers >= KILN_MAX_TILE_LAYERS)
    return found;

  KilnNode layers =
      kiln_ensure_child(transaction, map, root, kiln_xml_child(map->xml, root, "Terrain"), "TileLayers");
  g_autofree char *source = g_markup_printf_escaped("<TileLayer set=\"%s\" order=\"%d\"/>", set, order);
  return kiln_transaction_insert(transaction, map, layers, 0, source, NULL);
}

static KilnNode find_row(const KilnXml *xml, KilnNode layer, int z)
{
  KILN_XML_FOREACH (row, xml, layer)
    if (kiln_xml_number(xml, row, "z", -1, NULL) == z)
      return row;
  return 0;
}

/* Rows stand north first, so that the file looks like the map. */
static KilnNode add_row(KilnTransaction *transaction, KilnDocument *map, KilnNode layer, int z)
{
  const KilnXml *xml = map->xml;
  KilnNode previous = 0, first = kiln_xml_first_child(xml, layer);
  KILN_XML_FOREACH (row, xml, layer)
    if (kiln_xml_number(xml, row, "z", -1, NULL) > z)
      previous = row;

  g_autofree char *source = g_strdup_printf("<Row z=\"%d\"/>", z);
  KilnNode added =
      kiln_transaction_insert(transaction, map, layer, previous != 0 ? previous : first, source, NULL);
  if (previous == 0 && first != 0) {
    /* Nothing can be inserted before a first child, so that one moves behind the new row. */
    g_autofree char *moved = kiln_xml_dup_source(xml, first);
    kiln_transaction_insert(transaction, map, layer, added, moved, NULL);
    kiln_transaction_remove(transaction, map, first);
  }
  return added;
}

static void fill_row(KilnTransaction *transaction, KilnDocument *map, KilnNode layer, KilnRect cells,
                     guint16 tile)
{
  KilnNode row = find_row(map->xml, layer, cells.z);
  guint16 tiles[KILN_MAX_TILE_CELLS];
  kiln_tile_row_read(&(KilnArtReader){map->xml, NULL}, row, tiles);
  gboolean changes = FALSE;
  for (int x = cells.x; x < cells.x + cells.width; x++) {
    changes |= tiles[x] != tile;
    tiles[x] = tile;
  }
  if (!changes)
    return;

  int start;
  g_autofree char *text = kiln_tile_row_format(tiles, &start);
  if (*text == '\0') {
    kiln_transaction_remove(transaction, map, row);
    return;
  }
  if (row == 0)
    row = add_row(transaction, map, layer, cells.z);
  kiln_transaction_set_attribute(transaction, map, row, "x",
                                 start > 0 ? kiln_number_format(start).text : NULL);
  kiln_transaction_set_text(transaction, map, row, text);
}

void kiln_map_fill_tiles(KilnTransaction *transaction, KilnDocument *map, KilnNode layer, KilnRect cells,
                         guint16 tile)
{
  cells = kiln_rect_intersect(cells, (KilnRect){0, 0, KILN_MAX_TILE_CELLS, KILN_MAX_TILE_CELLS});
  for (int z = cells.z + cells.depth - 1; z >= cells.z; z--)
    fill_row(transaction, map, layer, (KilnRect){cells.x, z, cells.width, 1}, tile);
}
