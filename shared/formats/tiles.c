#include "shared/formats/tiles.h"

#define MOST_ORDER 1000

KilnTileSet *kiln_tile_set_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_art_load(vfs, path, "tileset", error);
  if (xml == NULL)
    return NULL;
  KilnArtReader reader = {xml, problems};
  KilnNode root = kiln_xml_root(xml);
  kiln_art_check_children(&reader, (const char *const[]){"size", NULL},
                          (const char *const[]){"animation", NULL});

  KilnSheet sheet = kiln_art_read_sheet(&reader, 1);
  if (sheet.texture.path == NULL)
    kiln_art_complain(&reader, root, _("a tile set needs a <texture>"));
  int n_tiles = kiln_sheet_count_frames(&sheet);
  KilnTileSet *set = g_malloc(sizeof *set + n_tiles * sizeof set->animations[0]);
  set->sheet = sheet;
  set->metres = kiln_art_read_number(&reader, kiln_xml_child(xml, root, "size"), "width", 1, 0.01f, 1000);
  for (int i = 0; i < n_tiles; i++)
    set->animations[i] = (KilnTileAnimation){1, 0};

  KILN_XML_FOREACH (node, xml, root) {
    if (!kiln_xml_is(xml, node, "animation"))
      continue;
    int first = kiln_art_read_integer(&reader, node, "first", 0, 0, n_tiles - 1);
    set->animations[first].n_frames =
        (guint16)kiln_art_read_integer(&reader, node, "frames", 1, 1, n_tiles - first);
    set->animations[first].rate = kiln_art_read_number(&reader, node, "rate", 4, 0.01f, KILN_MAX_FRAME_RATE);
  }
  return set;
}

/* FALSE unless the word is a dot or a number. */
static gboolean parse_tile(const char *word, gsize length, guint16 *tile)
{
  if (length == 1 && *word == '.')
    return TRUE;
  int number = 0;
  for (gsize i = 0; i < length; i++) {
    number = 10 * number + word[i] - '0';
    if (!g_ascii_isdigit(word[i]) || number >= KILN_MAX_SHEET_FRAMES)
      return FALSE;
  }
  *tile = (guint16)number;
  return TRUE;
}

int kiln_tile_row_read(const KilnArtReader *reader, KilnNode row, guint16 *tiles)
{
  const char *space = " \t\r\n";
  for (int x = 0; x < KILN_MAX_TILE_CELLS; x++)
    tiles[x] = KILN_NO_TILE;

  int x = kiln_art_read_integer(reader, row, "x", 0, 0, KILN_MAX_TILE_CELLS - 1), length = 0;
  for (const char *word = kiln_xml_text(reader->xml, row); *word != '\0'; x++) {
    if (x == KILN_MAX_TILE_CELLS) {
      kiln_art_complain(reader, row, _("a row has at most %d tiles"), KILN_MAX_TILE_CELLS);
      break;
    }
    gsize size = strcspn(word, space);
    if (!parse_tile(word, size, &tiles[x]))
      kiln_art_complain(reader, row, _("“%.*s” is neither a tile's number nor a dot"), (int)size, word);
    if (tiles[x] != KILN_NO_TILE)
      length = x + 1;
    word += size + strspn(word + size, space);
  }
  return length;
}

char *kiln_tile_row_format(const guint16 *tiles, int *x)
{
  int end = KILN_MAX_TILE_CELLS;
  while (end > 0 && tiles[end - 1] == KILN_NO_TILE)
    end--;
  *x = 0;
  while (*x < end && tiles[*x] == KILN_NO_TILE)
    ++*x;

  GString *text = g_string_new(NULL);
  for (int i = *x; i < end; i++) {
    if (i > *x)
      g_string_append_c(text, ' ');
    if (tiles[i] == KILN_NO_TILE)
      g_string_append_c(text, '.');
    else
      g_string_append_printf(text, "%d", tiles[i]);
  }
  return g_string_free(text, FALSE);
}

static void read_row(const KilnArtReader *reader, KilnNode node, KilnTileLayer *layer)
{
  const guint64 prime = 0x100000001B3;
  if (!kiln_xml_is(reader->xml, node, "Row") || kiln_xml_attribute(reader->xml, node, "z") == NULL) {
    kiln_art_complain(reader, node, _("a tile layer holds only <Row z=\"…\">"));
    return;
  }
  int z = kiln_art_read_integer(reader, node, "z", -1, 0, KILN_MAX_TILE_CELLS - 1);
  if (z < 0)
    return;
  if (layer->rows[z].node != 0) {
    kiln_art_complain(reader, node, _("the layer already has a row %d"), z);
    return;
  }

  guint16 tiles[KILN_MAX_TILE_CELLS];
  int length = kiln_tile_row_read(reader, node, tiles);
  layer->rows[z] = (KilnTileRow){node, kiln_xml_origin(reader->xml, node), length,
                                 g_memdup2(tiles, length * sizeof tiles[0])};
  for (int x = 0; x < length; x++)
    layer->digest = (layer->digest ^ ((guint64)(z + 1) << 16 | tiles[x])) * prime;
}

static void layer_free(gpointer data)
{
  KilnTileLayer *layer = data;
  for (int z = 0; z < KILN_MAX_TILE_CELLS; z++)
    g_free(layer->rows[z].tiles);
  g_free(layer);
}

static int compare_layers(gconstpointer first, gconstpointer second)
{
  return (*(const KilnTileLayer *const *)first)->order - (*(const KilnTileLayer *const *)second)->order;
}

GPtrArray *kiln_map_read_tile_layers(const KilnXml *map, KilnProblems *problems)
{
  KilnArtReader reader = {map, problems};
  GPtrArray *layers = g_ptr_array_new_with_free_func(layer_free);
  KILN_XML_FOREACH (node, map, kiln_xml_child(map, kiln_xml_root(map), "TileLayers")) {
    KilnReference set = kiln_xml_reference(map, node, "set", KILN_TILE_SET_FOLDER);
    if (!kiln_xml_is(map, node, "TileLayer") || set.path == NULL) {
      kiln_art_complain(&reader, node, _("<TileLayers> holds only <TileLayer set=\"…\">"));
    } else if (layers->len == KILN_MAX_TILE_LAYERS) {
      kiln_art_complain(&reader, node, _("a map has at most %d tile layers"), KILN_MAX_TILE_LAYERS);
    } else {
      KilnTileLayer *layer = g_new0(KilnTileLayer, 1);
      layer->node = node;
      layer->set = set;
      layer->order = kiln_art_read_integer(&reader, node, "order", 0, -MOST_ORDER, MOST_ORDER);
      KILN_XML_FOREACH (row, map, node)
        read_row(&reader, row, layer);
      g_ptr_array_add(layers, layer);
    }
  }
  g_ptr_array_sort(layers, compare_layers);
  return layers;
}

void kiln_tile_layer_check(const KilnTileLayer *layer, const KilnTileSet *set, KilnProblems *problems)
{
  int n_tiles = kiln_sheet_count_frames(&set->sheet);
  for (int z = 0; z < KILN_MAX_TILE_CELLS; z++) {
    const KilnTileRow *row = &layer->rows[z];
    int x = 0;
    while (x < row->length && (row->tiles[x] == KILN_NO_TILE || row->tiles[x] < n_tiles))
      x++;
    if (x < row->length)
      kiln_problems_add(problems, KILN_SEVERITY_ERROR, row->origin, _("%s has no tile %d; its last is %d"),
                        layer->set.path, row->tiles[x], n_tiles - 1);
  }
}
