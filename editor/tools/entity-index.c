#include "editor/tools/entity-index.h"

#define CELL_METRES 8.0

/* Cells beyond this many each way are counted with the outermost. */
enum {
  CELL_BITS = 15,
  LAST_CELL = (1 << CELL_BITS) - 1
};

struct KilnEntityIndex {
  GHashTable *by_id; /* Owns the entries. */
  GHashTable *by_node;
  GHashTable *by_name, *by_parent, *by_cell; /* To arrays of KilnEntityId that are never empty. */
};

KilnEntityIndex *kiln_entity_index_new(void)
{
  KilnEntityIndex *index = g_new(KilnEntityIndex, 1);
  *index = (KilnEntityIndex){
      .by_id = g_hash_table_new_full(NULL, NULL, NULL, g_free),
      .by_node = g_hash_table_new(NULL, NULL),
      .by_name = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref),
      .by_parent = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
      .by_cell = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
  };
  return index;
}

void kiln_entity_index_free(KilnEntityIndex *index)
{
  g_hash_table_unref(index->by_id);
  g_hash_table_unref(index->by_node);
  g_hash_table_unref(index->by_name);
  g_hash_table_unref(index->by_parent);
  g_hash_table_unref(index->by_cell);
  g_free(index);
}

static int to_cell(double metres)
{
  return (int)CLAMP(metres / CELL_METRES, 0, LAST_CELL);
}

static gpointer get_cell_key(int x, int z)
{
  return GINT_TO_POINTER(z << CELL_BITS | x);
}

static void enlist(GHashTable *lists, gconstpointer key, KilnEntityId id)
{
  GArray *list = g_hash_table_lookup(lists, key);
  if (list == NULL) {
    list = g_array_new(FALSE, FALSE, sizeof id);
    g_hash_table_insert(lists, (gpointer)key, list);
  }
  g_array_append_val(list, id);
}

static void delist(GHashTable *lists, gconstpointer key, KilnEntityId id)
{
  GArray *list = g_hash_table_lookup(lists, key);
  guint place = 0;
  while (g_array_index(list, KilnEntityId, place) != id)
    place++;
  g_array_remove_index_fast(list, place);
  if (list->len == 0)
    g_hash_table_remove(lists, key);
}

static gboolean has_flag(const KilnXml *map, KilnNode entity, const char *name)
{
  return kiln_xml_boolean(map, entity, name, FALSE, NULL);
}

static guint hash_row(const KilnXml *map, const KilnPlacement *placement, const KilnIndexEntry *entry)
{
  const char *group = kiln_xml_attribute(map, placement->node, "group");
  const guint parts[] = {g_str_hash(placement->name),
                         g_str_hash(placement->template_name),
                         g_str_hash(group != NULL ? group : ""),
                         placement->player,
                         placement->parent,
                         entry->is_hidden,
                         entry->is_locked};
  const guint fnv_prime = 16777619;
  guint hash = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    hash = (hash ^ parts[i]) * fnv_prime;
  return hash;
}

const KilnIndexEntry *kiln_entity_index_add(KilnEntityIndex *index, const KilnXml *map,
                                            const KilnPlacement *placement)
{
  KilnIndexEntry *entry = g_new(KilnIndexEntry, 1);
  *entry = (KilnIndexEntry){
      .id = placement->id,
      .parent = placement->parent,
      .node = placement->node,
      .name = placement->name,
      .x = (float)placement->x,
      .z = (float)placement->z,
      .is_hidden = has_flag(map, placement->node, "hidden"),
      .is_locked = has_flag(map, placement->node, "locked"),
  };
  entry->row_hash = hash_row(map, placement, entry);

  g_hash_table_insert(index->by_id, GUINT_TO_POINTER(entry->id), entry);
  g_hash_table_insert(index->by_node, GUINT_TO_POINTER(entry->node), entry);
  enlist(index->by_cell, get_cell_key(to_cell(entry->x), to_cell(entry->z)), entry->id);
  if (*entry->name != '\0')
    enlist(index->by_name, entry->name, entry->id);
  if (entry->parent != 0)
    enlist(index->by_parent, GUINT_TO_POINTER(entry->parent), entry->id);
  return entry;
}

void kiln_entity_index_remove(KilnEntityIndex *index, KilnEntityId id)
{
  const KilnIndexEntry *entry = kiln_entity_index_find(index, id);
  delist(index->by_cell, get_cell_key(to_cell(entry->x), to_cell(entry->z)), id);
  if (*entry->name != '\0')
    delist(index->by_name, entry->name, id);
  if (entry->parent != 0)
    delist(index->by_parent, GUINT_TO_POINTER(entry->parent), id);
  g_hash_table_remove(index->by_node, GUINT_TO_POINTER(entry->node));
  g_hash_table_remove(index->by_id, GUINT_TO_POINTER(id));
}

guint kiln_entity_index_count(const KilnEntityIndex *index)
{
  return g_hash_table_size(index->by_id);
}

const KilnIndexEntry *kiln_entity_index_find(const KilnEntityIndex *index, KilnEntityId id)
{
  return g_hash_table_lookup(index->by_id, GUINT_TO_POINTER(id));
}

const KilnIndexEntry *kiln_entity_index_find_node(const KilnEntityIndex *index, KilnNode node)
{
  return g_hash_table_lookup(index->by_node, GUINT_TO_POINTER(node));
}

const GArray *kiln_entity_index_get_named(const KilnEntityIndex *index, const char *name)
{
  return g_hash_table_lookup(index->by_name, name);
}

const GArray *kiln_entity_index_get_children(const KilnEntityIndex *index, KilnEntityId parent)
{
  return g_hash_table_lookup(index->by_parent, GUINT_TO_POINTER(parent));
}

typedef struct {
  const KilnEntityIndex *index;
  float west, south, east, north;
  GArray *found;
} Search;

static void search_cell(gpointer key, gpointer cell, gpointer data)
{
  Search *search = data;
  const GArray *ids = cell;
  for (guint i = 0; ids != NULL && i < ids->len; i++) {
    const KilnIndexEntry *entry = kiln_entity_index_find(search->index, g_array_index(ids, KilnEntityId, i));
    if (entry->x >= search->west && entry->x <= search->east && entry->z >= search->south &&
        entry->z <= search->north)
      g_array_append_val(search->found, entry->id);
  }
}

static int compare_ids(gconstpointer first, gconstpointer second)
{
  KilnEntityId a = *(const KilnEntityId *)first, b = *(const KilnEntityId *)second;
  return (a > b) - (a < b);
}

GArray *kiln_entity_index_find_within(const KilnEntityIndex *index, double west, double south, double east,
                                      double north)
{
  Search search = {index,       (float)west,  (float)south,
                   (float)east, (float)north, g_array_new(FALSE, FALSE, sizeof(KilnEntityId))};
  gint64 n_cells = (gint64)(to_cell(east) - to_cell(west) + 1) * (to_cell(north) - to_cell(south) + 1);
  if (n_cells > g_hash_table_size(index->by_cell)) {
    g_hash_table_foreach(index->by_cell, search_cell, &search);
  } else {
    for (int z = to_cell(south); z <= to_cell(north); z++)
      for (int x = to_cell(west); x <= to_cell(east); x++)
        search_cell(NULL, g_hash_table_lookup(index->by_cell, get_cell_key(x, z)), &search);
  }
  g_array_sort(search.found, compare_ids);
  return search.found;
}
