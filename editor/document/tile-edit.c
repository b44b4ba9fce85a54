#include "editor/document/tile-edit.h"

#include "editor/document/map-edit.h"
#include "shared/base/number.h"

static char *dup_source(const KilnTileLayer *layer)
{
  if (kiln_tile_layer_is_passability(layer))
    return g_strdup_printf("<Passability size=\"%s\"/>", kiln_number_format(layer->metres).text);
  return g_markup_printf_escaped("<TileLayer name=\"%s\" set=\"%s\" order=\"%d\"/>", layer->name,
                                 kiln_tile_layer_get_set_name(layer), layer->order);
}

KilnNode kiln_map_add_tile_layer(KilnTransaction *transaction, KilnDocument *map, const KilnTileLayer *layer)
{
  KilnNode root = kiln_xml_root(map->xml);
  KilnNode section =
      kiln_ensure_child(transaction, map, root, kiln_xml_child(map->xml, root, "Terrain"), "TileLayers");
  g_autofree char *source = dup_source(layer);
  return kiln_transaction_insert(transaction, map, section, 0, source, NULL);
}

void kiln_map_remove_tile_layer(KilnTransaction *transaction, KilnDocument *map, KilnNode layer)
{
  KilnNode section = kiln_xml_parent(map->xml, layer);
  kiln_transaction_remove(transaction, map, layer);
  if (kiln_xml_first_child(map->xml, section) == 0)
    kiln_transaction_remove(transaction, map, section);
}

/* A layer while its rows are written, from the north, so that the file looks like the map. */
typedef struct {
  KilnTransaction *transaction;
  KilnDocument *map;
  KilnNode layer;
  KilnNode rows[KILN_MAX_TILE_CELLS];
  KilnNode previous; /* The nearest row to the north, or 0. */
} Writer;

/* Of two for one z, the first counts. */
static void note_row(Writer *writer, KilnNode row)
{
  double z = kiln_xml_number(writer->map->xml, row, "z", -1, NULL);
  if (z >= 0 && z < KILN_MAX_TILE_CELLS && z == floor(z) && writer->rows[(int)z] == 0)
    writer->rows[(int)z] = row;
}

static KilnNode insert_after(const Writer *writer, KilnNode previous, const char *source)
{
  return kiln_transaction_insert(writer->transaction, writer->map, writer->layer, previous, source, NULL);
}

static KilnNode add_row(Writer *writer, int z)
{
  g_autofree char *source = g_strdup_printf("<Row z=\"%d\"/>", z);
  KilnNode first = kiln_xml_first_child(writer->map->xml, writer->layer);
  if (writer->previous != 0 || first == 0)
    return insert_after(writer, writer->previous, source);

  /* Nothing can be inserted before a first child, so that one moves behind the new row. */
  g_autofree char *first_source = kiln_xml_dup_source(writer->map->xml, first);
  KilnNode added = insert_after(writer, first, source), moved = insert_after(writer, added, first_source);
  kiln_transaction_remove(writer->transaction, writer->map, first);
  for (int other = 0; other < KILN_MAX_TILE_CELLS; other++)
    if (writer->rows[other] == first)
      writer->rows[other] = moved;
  return added;
}

static void write_row(Writer *writer, int z, const guint16 *tiles)
{
  guint16 old[KILN_MAX_TILE_CELLS];
  kiln_tile_row_read(&(KilnArtReader){writer->map->xml, NULL}, writer->rows[z], old);
  if (memcmp(old, tiles, sizeof old) == 0)
    return;

  int start;
  g_autofree char *text = kiln_tile_row_format(tiles, &start);
  if (*text == '\0') {
    kiln_transaction_remove(writer->transaction, writer->map, writer->rows[z]);
    writer->rows[z] = 0;
    return;
  }
  if (writer->rows[z] == 0)
    writer->rows[z] = add_row(writer, z);
  kiln_transaction_set_attribute(writer->transaction, writer->map, writer->rows[z], "x",
                                 start > 0 ? kiln_number_format(start).text : NULL);
  kiln_transaction_set_text(writer->transaction, writer->map, writer->rows[z], text);
}

void kiln_map_write_tiles(KilnTransaction *transaction, KilnDocument *map, KilnNode layer,
                          const KilnTileGrid *grid)
{
  Writer writer = {transaction, map, layer};
  KILN_XML_FOREACH (row, map->xml, layer)
    note_row(&writer, row);
  for (int z = KILN_MAX_TILE_CELLS - 1; z >= 0; z--) {
    if (grid->changed_rows[z])
      write_row(&writer, z, grid->tiles[z]);
    if (writer.rows[z] != 0)
      writer.previous = writer.rows[z];
  }
}
