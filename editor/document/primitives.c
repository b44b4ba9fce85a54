/* The edits that a transaction is made of. */
#include "editor/document/history-private.h"
#include "shared/xml/xml-edit.h"

/* Terrain is kept for undo in squares of this many samples each way. */
enum {
  BLOCK_SIDE = 32
};

typedef struct {
  KilnEdit base;
  KilnXmlState other;
} NodeEdit;

typedef struct {
  KilnEdit base;
  KilnPlane plane;
  KilnRect rect;
  guint8 other[];
} BlockEdit;

typedef struct {
  KilnEdit base;
  GArray *other; /* KilnLayer. */
} LayersEdit;

typedef struct {
  KilnEdit base;
  GBytes *other_bytes;
  KilnXml *other_xml;
} FileEdit;

/* TRUE the first time that a transaction asks about a part of `owner`. */
static gboolean is_first_touch(KilnTransaction *transaction, gconstpointer owner, gint64 part, int x, int z)
{
  return g_hash_table_add(transaction->kept,
                          g_strdup_printf("%p %" G_GINT64_FORMAT " %d %d", owner, part, x, z));
}

static void exchange_node(KilnEdit *base)
{
  NodeEdit *edit = (NodeEdit *)base;
  KilnXmlState state = kiln_xml_get_state(base->change.document->xml, base->change.node);
  kiln_xml_set_state(base->change.document->xml, base->change.node, edit->other);
  edit->other = state;
}

/* For a node that has just changed from `before`. */
static void record_node(KilnTransaction *transaction, KilnDocument *document, KilnNode node,
                        KilnXmlState before)
{
  KilnChange change = {KILN_CHANGE_NODE, document, node};
  if (is_first_touch(transaction, document->xml, node, 0, 0))
    ((NodeEdit *)kiln_transaction_add_edit(transaction, sizeof(NodeEdit), change, exchange_node))->other =
        before;
  else
    kiln_transaction_revise(transaction, document);
  kiln_history_notify(transaction->history, change);
}

void kiln_transaction_set_text(KilnTransaction *transaction, KilnDocument *document, KilnNode node,
                               const char *text)
{
  if (g_str_equal(kiln_xml_text(document->xml, node), text))
    return;
  KilnXmlState before = kiln_xml_get_state(document->xml, node);
  kiln_xml_set_text(document->xml, node, text);
  record_node(transaction, document, node, before);
}

void kiln_transaction_set_attribute(KilnTransaction *transaction, KilnDocument *document, KilnNode node,
                                    const char *name, const char *value)
{
  if (g_strcmp0(kiln_xml_untrim(kiln_xml_attribute(document->xml, node, name)), value) == 0)
    return;
  KilnXmlState before = kiln_xml_get_state(document->xml, node);
  kiln_xml_set_attribute(document->xml, node, name, value);
  record_node(transaction, document, node, before);
}

KilnNode kiln_transaction_insert(KilnTransaction *transaction, KilnDocument *document, KilnNode parent,
                                 KilnNode previous, const char *source, GError **error)
{
  KilnNode node = kiln_xml_insert(document->xml, parent, previous, source, error);
  if (node == 0)
    return 0;
  KilnXmlState before = kiln_xml_get_state(document->xml, node);
  before.removed = TRUE;
  record_node(transaction, document, node, before);
  return node;
}

void kiln_transaction_remove(KilnTransaction *transaction, KilnDocument *document, KilnNode node)
{
  KilnXmlState before = kiln_xml_get_state(document->xml, node);
  kiln_xml_remove(document->xml, node);
  record_node(transaction, document, node, before);
}

char *kiln_transaction_take(KilnTransaction *transaction, KilnDocument *document, KilnNode node)
{
  KilnXmlState before = kiln_xml_get_state(document->xml, node);
  char *source = kiln_xml_take(document->xml, node);
  record_node(transaction, document, node, before);
  return source;
}

static gsize measure(KilnPlane plane, KilnRect rect)
{
  return (gsize)rect.width * rect.depth * kiln_plane_sample_size(plane);
}

static void exchange_block(KilnEdit *base)
{
  BlockEdit *edit = (BlockEdit *)base;
  KilnTerrain *terrain = base->change.document->terrain;
  g_autofree guint8 *current = g_malloc(measure(edit->plane, edit->rect));
  kiln_terrain_read(terrain, edit->plane, edit->rect, current);
  kiln_terrain_write(terrain, edit->plane, edit->rect, edit->other);
  memcpy(edit->other, current, measure(edit->plane, edit->rect));
}

/* Whether two grids of samples that cover `rect` differ within `part`. */
static gboolean differ_within(const guint8 *first, const guint8 *second, KilnPlane plane, KilnRect rect,
                              KilnRect part)
{
  gsize size = kiln_plane_sample_size(plane);
  for (int z = part.z; z < part.z + part.depth; z++) {
    gsize offset = ((gsize)(z - rect.z) * rect.width + part.x - rect.x) * size;
    if (memcmp(first + offset, second + offset, part.width * size) != 0)
      return TRUE;
  }
  return FALSE;
}

void kiln_transaction_patch_terrain(KilnTransaction *transaction, KilnDocument *map, KilnPlane plane,
                                    KilnRect rect, const void *samples)
{
  if (measure(plane, rect) == 0)
    return;
  g_autofree guint8 *current = g_malloc(measure(plane, rect));
  kiln_terrain_read(map->terrain, plane, rect, current);
  if (memcmp(current, samples, measure(plane, rect)) == 0)
    return;

  KilnChange change = {KILN_CHANGE_TERRAIN, map, 0};
  KilnRect blocks = kiln_rect_to_cells(rect, BLOCK_SIDE), all = kiln_terrain_plane_rect(map->terrain, plane);
  for (int z = blocks.z; z < blocks.z + blocks.depth; z++) {
    for (int x = blocks.x; x < blocks.x + blocks.width; x++) {
      KilnRect block =
          kiln_rect_intersect(all, (KilnRect){x * BLOCK_SIDE, z * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE});
      if (!differ_within(current, samples, plane, rect, kiln_rect_intersect(rect, block)) ||
          !is_first_touch(transaction, map->terrain, plane, x, z))
        continue;
      BlockEdit *edit = kiln_transaction_add_edit(transaction, sizeof *edit + measure(plane, block), change,
                                                  exchange_block);
      edit->plane = plane;
      edit->rect = block;
      kiln_terrain_read(map->terrain, plane, block, edit->other);
    }
  }
  kiln_terrain_write(map->terrain, plane, rect, samples);
  kiln_history_notify(transaction->history, change);
}

static void exchange_layers(KilnEdit *base)
{
  LayersEdit *edit = (LayersEdit *)base;
  KilnTerrain *terrain = base->change.document->terrain;
  g_autoptr(GArray) wanted = edit->other;
  edit->other = g_array_copy(terrain->layers);
  kiln_terrain_set_layers(terrain, wanted);
}

static void clear_layers(KilnEdit *base)
{
  g_array_unref(((LayersEdit *)base)->other);
}

void kiln_transaction_set_layers(KilnTransaction *transaction, KilnDocument *map, const GArray *layers)
{
  LayersEdit *edit = kiln_transaction_add_edit(transaction, sizeof *edit,
                                               (KilnChange){KILN_CHANGE_TERRAIN, map, 0}, exchange_layers);
  edit->base.clear = clear_layers;
  edit->other = g_array_copy((GArray *)layers);
  exchange_layers(&edit->base);

  /* Blocks are known by their layer's number, which may now be another's. */
  g_hash_table_remove_all(transaction->kept);
  kiln_history_notify(transaction->history, edit->base.change);
}

int kiln_transaction_add_layer(KilnTransaction *transaction, KilnDocument *map, KilnLayer layer)
{
  g_autoptr(GArray) layers = g_array_copy(map->terrain->layers);
  layer.type = g_intern_string(layer.type);
  layer.id = g_intern_string(layer.id);
  g_array_append_val(layers, layer);
  kiln_transaction_set_layers(transaction, map, layers);
  return (int)layers->len - 1;
}

static void exchange_file(KilnEdit *base)
{
  FileEdit *edit = (FileEdit *)base;
  KilnDocument *document = base->change.document, current = *document;
  document->bytes = edit->other_bytes;
  document->xml = edit->other_xml;
  edit->other_bytes = current.bytes;
  edit->other_xml = current.xml;
}

static void clear_file(KilnEdit *base)
{
  g_bytes_unref(((FileEdit *)base)->other_bytes);
  kiln_xml_free(((FileEdit *)base)->other_xml);
}

void kiln_transaction_write_file(KilnTransaction *transaction, KilnDocument *document, GBytes *bytes)
{
  g_return_if_fail(document->terrain == NULL);
  g_autoptr(GBytes) current = kiln_document_dup_bytes(document);
  if (current == bytes || (current != NULL && bytes != NULL && g_bytes_equal(current, bytes)))
    return;

  FileEdit *edit = kiln_transaction_add_edit(transaction, sizeof *edit,
                                             (KilnChange){KILN_CHANGE_FILE, document, 0}, exchange_file);
  edit->base.clear = clear_file;
  edit->other_bytes = bytes != NULL ? g_bytes_ref(bytes) : NULL;
  exchange_file(&edit->base);
  kiln_history_notify(transaction->history, edit->base.change);
}
