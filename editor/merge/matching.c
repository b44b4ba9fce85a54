#include "editor/merge/matching.h"

#include "shared/base/number.h"
#include "shared/formats/map.h"

/* Elements that come in lists, so that two branches which each add one mean two. */
static const char *const list_items[] = {"sound",   "layer", "plant", "node",  "key",   "group",
                                         "variant", "prop",  "item",  "burst", "point", NULL};

gboolean kiln_values_agree(const char *first, const char *second)
{
  double a, b;
  if (first == NULL || second == NULL)
    return first == second;
  return g_str_equal(first, second) ||
         (kiln_number_parse(first, &a) && kiln_number_parse(second, &b) && a == b);
}

static void append_value(GString *out, const char *value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double number;
  g_string_append(out,
                  kiln_number_parse(value, &number) ? g_ascii_dtostr(digits, sizeof digits, number) : value);
}

/* Control characters part the fields, since XML can hold none. */
static void append_meaning(GString *out, const KilnXml *xml, KilnNode node)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (const char *name = NULL, *value; kiln_xml_next_stored_attribute(xml, node, &name, &value);)
    g_ptr_array_add(names, (gpointer)name);
  g_ptr_array_sort(names, kiln_compare_strings);

  g_string_append(out, kiln_xml_name(xml, node));
  for (guint i = 0; i < names->len; i++) {
    g_string_append_printf(out, "\1%s=", (const char *)names->pdata[i]);
    append_value(out, kiln_xml_attribute(xml, node, names->pdata[i]));
  }
  append_value(g_string_append_c(out, '\2'), kiln_xml_text(xml, node));
  KILN_XML_FOREACH (child, xml, node)
    append_meaning(g_string_append_c(out, '\3'), xml, child);
  g_string_append_c(out, '\4');
}

char *kiln_xml_dup_meaning(const KilnXml *xml, KilnNode node)
{
  GString *meaning = g_string_new(NULL);
  append_meaning(meaning, xml, node);
  return g_string_free(meaning, FALSE);
}

static gboolean append_identity(GString *kind, const KilnXml *xml, KilnNode node, const char *attribute)
{
  const char *value = kiln_xml_attribute(xml, node, attribute);
  if (value != NULL)
    append_value(g_string_append_c(kind, '\1'), value);
  return value != NULL;
}

/* Its name, and whatever tells it from its siblings. */
static char *dup_kind(const KilnXml *xml, KilnNode node)
{
  GString *kind = g_string_ascii_down(g_string_new(kiln_xml_name(xml, node)));
  const char *identities[] = {"uid", "id", "name"};
  for (gsize i = 0; i < G_N_ELEMENTS(identities); i++)
    if (append_identity(kind, xml, node, identities[i]))
      return g_string_free(kind, FALSE);

  if (kiln_xml_is(xml, node, "Row")) {
    append_identity(kind, xml, node, "z");
  } else if (kiln_xml_is(xml, node, "TileLayer")) {
    append_identity(kind, xml, node, "set");
    append_identity(kind, xml, node, "order");
  } else if (kiln_xml_is(xml, node, "Item")) {
    append_identity(kind, xml, node, "template");
  }
  return g_string_free(kind, FALSE);
}

/* The children of one kind. Each list is of KilnNode, as pointers, and last first. */
typedef struct {
  GSList *nodes[KILN_N_VERSIONS];
} Kind;

typedef struct {
  const KilnVersions *versions;
  GHashTable *by_node[KILN_N_VERSIONS]; /* KilnNode to KilnMatch. */
  GPtrArray *all;
} Matching;

static void kind_free(gpointer data)
{
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++)
    g_slist_free(((Kind *)data)->nodes[version]);
  g_free(data);
}

/* A NULL `match` starts a new one. */
static KilnMatch *join(Matching *matching, KilnMatch *match, KilnVersion version, gpointer node)
{
  if (match == NULL) {
    match = g_new0(KilnMatch, 1);
    g_ptr_array_add(matching->all, match);
  }
  match->node[version] = GPOINTER_TO_UINT(node);
  g_hash_table_insert(matching->by_node[version], node, match);
  return match;
}

static KilnMatch *find_match(const Matching *matching, KilnVersion version, KilnNode node)
{
  return g_hash_table_lookup(matching->by_node[version], GUINT_TO_POINTER(node));
}

/* Joins each unmatched one of `nodes` to the first match of the same meaning among `candidates` that lacks
 * one. */
static void join_alike(Matching *matching, const Kind *kind, KilnVersion version, KilnVersion candidates)
{
  g_autoptr(GHashTable) waiting =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
  for (const GSList *item = kind->nodes[candidates]; item != NULL; item = item->next) {
    KilnMatch *match = g_hash_table_lookup(matching->by_node[candidates], item->data);
    if (match == NULL || match->node[version] != 0 ||
        (candidates != KILN_BASE && match->node[KILN_BASE] != 0))
      continue;
    g_autofree char *meaning =
        kiln_xml_dup_meaning(matching->versions->xml[candidates], match->node[candidates]);
    if (!g_hash_table_contains(waiting, meaning))
      g_hash_table_insert(waiting, g_strdup(meaning), g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(waiting, meaning), match);
  }
  for (const GSList *item = kind->nodes[version]; item != NULL; item = item->next) {
    if (g_hash_table_contains(matching->by_node[version], item->data))
      continue;
    g_autofree char *meaning =
        kiln_xml_dup_meaning(matching->versions->xml[version], GPOINTER_TO_UINT(item->data));
    GQueue *alike = g_hash_table_lookup(waiting, meaning);
    if (alike != NULL && alike->length > 0)
      join(matching, g_queue_pop_head(alike), version, item->data);
  }
}

/* One that stands where one of the base has gone is that one, changed. */
static void join_by_place(Matching *matching, const Kind *kind, KilnVersion version)
{
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  for (GSList *item = kind->nodes[KILN_BASE]; item != NULL; item = item->next)
    g_hash_table_insert(places, item->data, item);

  const GSList *expected = kind->nodes[KILN_BASE];
  for (const GSList *item = kind->nodes[version]; item != NULL; item = item->next) {
    KilnMatch *match = g_hash_table_lookup(matching->by_node[version], item->data);
    KilnMatch *there =
        expected != NULL ? g_hash_table_lookup(matching->by_node[KILN_BASE], expected->data) : NULL;
    if (match == NULL && there != NULL && there->node[version] == 0)
      match = join(matching, there, version, item->data);
    if (match != NULL)
      expected = ((GSList *)g_hash_table_lookup(places, GUINT_TO_POINTER(match->node[KILN_BASE])))->next;
  }
}

static void join_rest_as_new(Matching *matching, const Kind *kind, KilnVersion version)
{
  for (const GSList *item = kind->nodes[version]; item != NULL; item = item->next)
    if (!g_hash_table_contains(matching->by_node[version], item->data))
      join(matching, NULL, version, item->data);
}

static void match_kind(gpointer name, gpointer data, gpointer matching)
{
  Kind *kind = data;
  gboolean is_list = g_strv_contains(list_items, name);
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++) {
    kind->nodes[version] = g_slist_reverse(kind->nodes[version]);
    is_list |= kind->nodes[version] != NULL && kind->nodes[version]->next != NULL;
  }
  if (!is_list) {
    KilnMatch *match = NULL;
    for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++)
      if (kind->nodes[version] != NULL)
        match = join(matching, match, version, kind->nodes[version]->data);
    return;
  }

  join_rest_as_new(matching, kind, KILN_BASE);
  for (KilnVersion version = KILN_OURS; version <= KILN_THEIRS; version++) {
    join_alike(matching, kind, version, KILN_BASE);
    join_by_place(matching, kind, version);
  }
  join_rest_as_new(matching, kind, KILN_OURS);
  join_alike(matching, kind, KILN_THEIRS, KILN_OURS);
  join_rest_as_new(matching, kind, KILN_THEIRS);
}

static void match_all(Matching *matching, KilnMatch parent)
{
  g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, kind_free);
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++) {
    const KilnXml *xml = matching->versions->xml[version];
    KILN_XML_FOREACH (child, xml, parent.node[version]) {
      g_autofree char *name = dup_kind(xml, child);
      Kind *kind = g_hash_table_lookup(kinds, name);
      if (kind == NULL) {
        kind = g_new0(Kind, 1);
        g_hash_table_insert(kinds, g_steal_pointer(&name), kind);
      }
      kind->nodes[version] = g_slist_prepend(kind->nodes[version], GUINT_TO_POINTER(child));
    }
  }
  g_hash_table_foreach(kinds, match_kind, matching);
}

/* Among the children that all three versions have. A document numbers its elements in their order. */
static gboolean is_reordered(const Matching *matching, KilnMatch parent, KilnVersion version,
                             KilnVersion against)
{
  KilnNode last = 0;
  KILN_XML_FOREACH (child, matching->versions->xml[version], parent.node[version]) {
    const KilnMatch *match = find_match(matching, version, child);
    if (match->node[KILN_BASE] == 0 || match->node[KILN_OURS] == 0 || match->node[KILN_THEIRS] == 0)
      continue;
    if (match->node[against] < last)
      return TRUE;
    last = match->node[against];
  }
  return FALSE;
}

/* Adds the children that only `other` has, from `node` up to the next that both branches have. */
static void add_run(GPtrArray *order, const Matching *matching, KilnVersion other, KilnNode node)
{
  KilnVersion leader = other == KILN_OURS ? KILN_THEIRS : KILN_OURS;
  for (; node != 0 && find_match(matching, other, node)->node[leader] == 0;
       node = kiln_xml_next(matching->versions->xml[other], node))
    g_ptr_array_add(order, find_match(matching, other, node));
}

/* The first of the children that `other` has added at the very end, or 0. */
static KilnNode find_appended(const Matching *matching, KilnMatch parent, KilnVersion other)
{
  KilnVersion leader = other == KILN_OURS ? KILN_THEIRS : KILN_OURS;
  KilnNode first = 0;
  KILN_XML_FOREACH (child, matching->versions->xml[other], parent.node[other]) {
    if (find_match(matching, other, child)->node[leader] != 0)
      first = 0;
    else if (first == 0)
      first = child;
  }
  return first;
}

/* In the order of `leader`, with each child that only the other branch has after the one it follows there.
 * What was last stays last, as a new top layer must. */
static GPtrArray *list_in_order(const Matching *matching, KilnMatch parent, KilnVersion leader)
{
  KilnVersion other = leader == KILN_OURS ? KILN_THEIRS : KILN_OURS;
  const KilnXml *other_xml = matching->versions->xml[other];
  GPtrArray *order = g_ptr_array_new();
  KilnNode waiting = kiln_xml_first_child(other_xml, parent.node[other]);
  KilnNode appended = find_appended(matching, parent, other);
  KILN_XML_FOREACH (child, matching->versions->xml[leader], parent.node[leader]) {
    KilnMatch *match = find_match(matching, leader, child);
    if (match->node[other] != 0) {
      add_run(order, matching, other, waiting != appended ? waiting : 0);
      waiting = kiln_xml_next(other_xml, match->node[other]);
    }
    g_ptr_array_add(order, match);
  }
  add_run(order, matching, other, waiting != appended ? waiting : 0);
  add_run(order, matching, other, appended);
  return order;
}

static gboolean is_in_order_of_uids(const KilnXml *xml, KilnNode parent)
{
  guint32 last = 0;
  KILN_XML_FOREACH (child, xml, parent) {
    guint32 id = kiln_map_read_id(xml, child);
    if (id <= last)
      return FALSE;
    last = id;
  }
  return TRUE;
}

static guint32 get_uid(const KilnVersions *versions, const KilnMatch *match)
{
  KilnVersion version = match->node[KILN_OURS] != 0 ? KILN_OURS : KILN_THEIRS;
  return kiln_map_read_id(versions->xml[version], match->node[version]);
}

static int compare_uids(gconstpointer first, gconstpointer second, gpointer versions)
{
  guint32 a = get_uid(versions, *(KilnMatch *const *)first),
          b = get_uid(versions, *(KilnMatch *const *)second);
  return (a > b) - (a < b);
}

KilnChildren kiln_match_children(const KilnVersions *versions, KilnMatch parent)
{
  g_autoptr(GHashTable) base = g_hash_table_new(NULL, NULL), ours = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) theirs = g_hash_table_new(NULL, NULL);
  Matching matching = {versions, {base, ours, theirs}, g_ptr_array_new_with_free_func(g_free)};
  match_all(&matching, parent);

  gboolean we_reordered = is_reordered(&matching, parent, KILN_OURS, KILN_BASE);
  gboolean they_reordered = is_reordered(&matching, parent, KILN_THEIRS, KILN_BASE);
  KilnChildren children = {
      .all = matching.all,
      .matches = list_in_order(&matching, parent, they_reordered && !we_reordered ? KILN_THEIRS : KILN_OURS)};
  if (!kiln_xml_is(versions->xml[KILN_OURS], parent.node[KILN_OURS], "Entities")) {
    if (we_reordered && they_reordered && is_reordered(&matching, parent, KILN_OURS, KILN_THEIRS))
      children.their_order = list_in_order(&matching, parent, KILN_THEIRS);
  } else if (is_in_order_of_uids(versions->xml[KILN_OURS], parent.node[KILN_OURS]) &&
             is_in_order_of_uids(versions->xml[KILN_THEIRS], parent.node[KILN_THEIRS])) {
    g_ptr_array_sort_with_data(children.matches, compare_uids, (gpointer)versions);
  }
  return children;
}

void kiln_children_clear(KilnChildren *children)
{
  g_ptr_array_unref(children->matches);
  g_clear_pointer(&children->their_order, g_ptr_array_unref);
  g_ptr_array_unref(children->all);
}
