#include "shared/formats/tiles.h"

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

static void release_tiles(guint16 *tiles)
{
  if (tiles != NULL)
    g_atomic_rc_box_release(tiles);
}

void kiln_tile_layer_set_row(KilnTileLayer *layer, int z, const guint16 *tiles)
{
  const guint64 prime = 0x100000001B3;
  KilnTileRow *row = &layer->rows[z];
  row->length = KILN_MAX_TILE_CELLS;
  while (row->length > 0 && tiles[row->length - 1] == KILN_NO_TILE)
    row->length--;
  release_tiles(row->tiles);
  row->tiles = row->length > 0 ? g_atomic_rc_box_dup(row->length * sizeof *tiles, (guint16 *)tiles) : NULL;

  layer->digest -= row->digest;
  row->digest = 0;
  for (int x = 0; x < row->length; x++) {
    row->digest = (row->digest ^ ((guint64)(z + 1) << 16 | tiles[x])) * prime;
    row->digest ^= row->digest >> 29;
  }
  layer->digest += row->digest;
}

static void check_passability(const KilnArtReader *reader, KilnNode row, guint16 *tiles, int length)
{
  for (int x = 0; x < length; x++) {
    if (tiles[x] == KILN_NO_TILE || tiles[x] <= KILN_TILE_BLOCKED)
      continue;
    kiln_art_complain(reader, row, _("a cell of <Passability> is 1 for blocked, 0 for open, or a dot"));
    tiles[x] = KILN_NO_TILE;
  }
}

static void read_row(const KilnArtReader *reader, KilnNode node, KilnTileLayer *layer)
{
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
  if (kiln_tile_layer_is_passability(layer))
    check_passability(reader, node, tiles, length);
  layer->rows[z] = (KilnTileRow){node, kiln_xml_origin(reader->xml, node)};
  kiln_tile_layer_set_row(layer, z, tiles);
}

KilnTileLayer *kiln_tile_layer_ref(KilnTileLayer *layer)
{
  return g_atomic_rc_box_acquire(layer);
}

static void finalize_layer(gpointer data)
{
  KilnTileLayer *layer = data;
  for (int z = 0; z < KILN_MAX_TILE_CELLS; z++)
    release_tiles(layer->rows[z].tiles);
}

void kiln_tile_layer_unref(gpointer layer)
{
  g_atomic_rc_box_release_full(layer, finalize_layer);
}

KilnTileLayer *kiln_tile_layer_dup(const KilnTileLayer *layer)
{
  KilnTileLayer *copy = g_atomic_rc_box_dup(sizeof *layer, (KilnTileLayer *)layer);
  for (int z = 0; z < KILN_MAX_TILE_CELLS; z++)
    if (layer->rows[z].tiles != NULL)
      copy->rows[z].tiles = g_atomic_rc_box_acquire(layer->rows[z].tiles);
  return copy;
}

static int compare_layers(gconstpointer first, gconstpointer second)
{
  return (*(const KilnTileLayer *const *)first)->order - (*(const KilnTileLayer *const *)second)->order;
}

/* NULL if it has none, or one that is taken. */
static const char *read_name(const KilnArtReader *reader, KilnNode node, const GPtrArray *layers)
{
  const char *text = kiln_xml_attribute(reader->xml, node, "name");
  const char *name = text != NULL && *text != '\0' ? g_intern_string(text) : NULL;
  for (guint i = 0; name != NULL && i < layers->len; i++) {
    if (((const KilnTileLayer *)layers->pdata[i])->name == name) {
      kiln_art_complain(reader, node, _("another tile layer is called “%s”"), name);
      return NULL;
    }
  }
  return name;
}

/* Without a set, it is the passability. */
static KilnTileLayer *read_rows(const KilnArtReader *reader, KilnNode node, KilnReference set)
{
  KilnTileLayer *layer = g_atomic_rc_box_new0(KilnTileLayer);
  layer->node = node;
  layer->set = set;
  KILN_XML_FOREACH (row, reader->xml, node)
    read_row(reader, row, layer);
  return layer;
}

static void read_layer(const KilnArtReader *reader, KilnNode node, GPtrArray *layers)
{
  KilnReference set = kiln_xml_reference(reader->xml, node, "set", KILN_TILE_SET_FOLDER);
  if (!kiln_xml_is(reader->xml, node, "TileLayer") || set.path == NULL) {
    kiln_art_complain(reader, node, _("<TileLayers> holds only <TileLayer set=\"…\"> and one <Passability>"));
  } else if (layers->len == KILN_MAX_TILE_LAYERS) {
    kiln_art_complain(reader, node, _("a map has at most %d tile layers"), KILN_MAX_TILE_LAYERS);
  } else {
    KilnTileLayer *layer = read_rows(reader, node, set);
    layer->name = read_name(reader, node, layers);
    layer->order =
        kiln_art_read_integer(reader, node, "order", 0, -KILN_MOST_TILE_ORDER, KILN_MOST_TILE_ORDER);
    layer->is_hidden = kiln_art_read_boolean(reader, node, "hidden", FALSE);
    g_ptr_array_add(layers, layer);
  }
}

GPtrArray *kiln_map_read_tile_layers(const KilnXml *map, KilnProblems *problems)
{
  KilnArtReader reader = {map, problems};
  KilnNode section = kiln_xml_child(map, kiln_xml_root(map), "TileLayers");
  KilnNode passability = kiln_xml_child(map, section, "Passability");
  GPtrArray *layers = g_ptr_array_new_with_free_func(kiln_tile_layer_unref);
  KILN_XML_FOREACH (node, map, section)
    if (node != passability)
      read_layer(&reader, node, layers);
  g_ptr_array_sort(layers, compare_layers);

  if (passability != 0) {
    KilnTileLayer *layer = read_rows(&reader, passability, (KilnReference){0});
    layer->metres = kiln_art_read_number(&reader, passability, "size", 1, 0.01f, 1000);
    g_ptr_array_add(layers, layer);
  }
  return layers;
}

gboolean kiln_map_is_tile_layer(const KilnXml *map, KilnNode node)
{
  return kiln_xml_is(map, node, "TileLayer") || (kiln_xml_is(map, node, "Passability") &&
                                                 kiln_xml_is(map, kiln_xml_parent(map, node), "TileLayers"));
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
