#include "editor/tools/outliner-tree.h"

#include "editor/tools/selection.h"

enum {
  MAX_WORDS = 31,

  /* Each move shifts an array, so beyond this many it is quicker to start again. */
  MAX_MOVES = 4000
};

typedef KilnOutlinerItem Item;
typedef KilnOutlinerLabel Label;

static void label_free(gpointer data)
{
  Label *label = data;
  g_free(label->text);
  g_free(label->title);
  g_free(label->sort_key);
  g_free(label->searched);
  g_free(label);
}

static void item_free(gpointer data)
{
  Item *item = data;
  g_clear_pointer(&item->children, g_ptr_array_unref);
  g_free(item->name);
  g_free(item->sort_name);
  g_free(item);
}

static guint32 find_words(const KilnOutlinerTree *tree, const char *text)
{
  guint32 found = 0;
  for (int i = 0; tree->words[i] != NULL; i++)
    found |= (guint32)(strstr(text, tree->words[i]) != NULL) << i;
  return found;
}

static Label *get_label(KilnOutlinerTree *tree, GHashTable *labels, const char *text)
{
  Label *label = g_hash_table_lookup(labels, text);
  if (label != NULL)
    return label;
  label = g_new(Label, 1);
  *label = (Label){g_strdup(text), labels == tree->templates ? kiln_template_dup_title(text) : g_strdup(text),
                   .is_scenery = g_str_has_prefix(text, KILN_SCENERY_PREFIX)};
  g_autofree char *both = g_strconcat(label->title, " ", text, NULL);
  label->sort_key = g_utf8_casefold(label->title, -1);
  label->searched = g_utf8_casefold(both, -1);
  label->words = find_words(tree, label->searched);
  g_hash_table_insert(labels, label->text, label);
  return label;
}

static gboolean is_found(const KilnOutlinerTree *tree, const Item *entity)
{
  guint32 found = entity->label->words | (entity->group != NULL ? entity->group->words : 0) |
                  (entity->name != NULL ? find_words(tree, entity->sort_name) : 0);
  for (int i = 0; tree->words[i] != NULL; i++) {
    const char *word = tree->words[i];
    if (!(found >> i & 1) && !(g_ascii_isdigit(*word) && g_ascii_strtoull(word, NULL, 10) == entity->id))
      return FALSE;
  }
  return TRUE;
}

/* "Gate 2" comes before "Gate 10". */
static int compare_naturally(const char *a, const char *b)
{
  for (gboolean is_in_number = FALSE; a != b; a++, b++) {
    if (!is_in_number && g_ascii_isdigit(*a) && g_ascii_isdigit(*b)) {
      int longer = (int)strspn(a, "0123456789") - (int)strspn(b, "0123456789");
      if (longer != 0)
        return longer;
    }
    if (*a != *b || *a == '\0')
      return (guchar)*a - (guchar)*b;
    is_in_number = g_ascii_isdigit(*a);
  }
  return 0;
}

/* Groups, then what is named, owned or a parent, then other entities, and scenery last. */
static int rank(const Item *item)
{
  if (item->kind == KILN_ROW_GROUP)
    return 0;
  if (item->name != NULL || item->is_parent || item->player > 0)
    return 1;
  return 2 + item->label->is_scenery;
}

static int compare_items(const Item *a, const Item *b)
{
  if (rank(a) != rank(b))
    return rank(a) - rank(b);
  int order = compare_naturally(a->name != NULL ? a->sort_name : a->label->sort_key,
                                b->name != NULL ? b->sort_name : b->label->sort_key);
  if (order == 0)
    order = a->player - b->player;
  if (order == 0 && a->label != b->label)
    order = strcmp(a->label->text, b->label->text);
  return order != 0 ? order : (a->id > b->id) - (a->id < b->id);
}

static int compare_pointed_items(gconstpointer first, gconstpointer second)
{
  return compare_items(*(Item *const *)first, *(Item *const *)second);
}

/* Where it is among the holder's children, or would go. */
static guint find_place(const Item *holder, const Item *item)
{
  guint low = 0, high = kiln_outliner_item_count_children(holder);
  if (high > 0 && compare_items(holder->children->pdata[high - 1], item) < 0)
    return high;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (compare_items(holder->children->pdata[middle], item) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void add_tally(Item *item, KilnOutlinerTally tally, int sign)
{
  for (; item != NULL; item = item->holder) {
    item->tally.n_entities += sign * tally.n_entities;
    item->tally.n_hidden += sign * tally.n_hidden;
    item->tally.n_locked += sign * tally.n_locked;
    item->tally.n_found += sign * tally.n_found;
  }
}

static void insert(Item *holder, Item *item)
{
  if (holder->children == NULL)
    holder->children = g_ptr_array_new();
  g_ptr_array_insert(holder->children, (int)find_place(holder, item), item);
  item->holder = holder;
  add_tally(holder, item->tally, 1);
}

/* The holder's fold or group that is like `pattern`, made if need be. */
static Item *ensure_holder(KilnOutlinerTree *tree, Item *holder, const Item *pattern)
{
  guint place = find_place(holder, pattern);
  if (place < kiln_outliner_item_count_children(holder) &&
      compare_items(holder->children->pdata[place], pattern) == 0)
    return holder->children->pdata[place];
  Item *item = g_memdup2(pattern, sizeof *pattern);
  g_hash_table_add(tree->holders, item);
  insert(holder, item);
  return item;
}

static Item *find_entity(const KilnOutlinerTree *tree, KilnEntityId id)
{
  return id != 0 ? g_hash_table_lookup(tree->entities, GUINT_TO_POINTER(id)) : NULL;
}

/* NULL also where a faulty map has a loop of parents, or too long a chain. */
static Item *find_parent(const KilnOutlinerTree *tree, const Item *entity)
{
  Item *parent = find_entity(tree, entity->parent);
  const Item *ancestor = parent;
  for (int depth = 1; depth <= KILN_MAX_PARENT_DEPTH && ancestor != NULL; depth++)
    ancestor = find_entity(tree, ancestor->parent);
  return ancestor == NULL ? parent : NULL;
}

static void attach(KilnOutlinerTree *tree, Item *entity)
{
  Item *holder = find_parent(tree, entity);
  if (holder == NULL && entity->group != NULL)
    holder = ensure_holder(tree, &tree->root, &(Item){KILN_ROW_GROUP, .label = entity->group});
  if (holder == NULL)
    holder = &tree->root;
  if (entity->name == NULL && !entity->is_parent)
    holder =
        ensure_holder(tree, holder, &(Item){KILN_ROW_FOLD, .label = entity->label, .player = entity->player});
  insert(holder, entity);
}

/* A fold or a group goes with its last member. */
static void detach(KilnOutlinerTree *tree, Item *item)
{
  Item *holder = g_steal_pointer(&item->holder);
  if (holder == NULL)
    return;
  g_ptr_array_remove_index(holder->children, find_place(holder, item));
  add_tally(holder, item->tally, -1);
  if (holder->children->len == 0 && g_hash_table_contains(tree->holders, holder)) {
    detach(tree, holder);
    g_hash_table_remove(tree->holders, holder);
  }
}

/* Only the members that decide its place. The name is lent by the XML. */
static Item read_entity(KilnOutlinerTree *tree, KilnEntityId id, KilnNode node)
{
  const KilnXml *xml = kiln_stage_get_map(tree->stage)->xml;
  const char *name = kiln_xml_attribute(xml, node, "name"), *group = kiln_xml_attribute(xml, node, "group");
  const GArray *children = kiln_stage_get_children(tree->stage, id);
  double player = kiln_xml_number(xml, kiln_xml_child(xml, node, "Player"), NULL, 0, NULL);
  KilnEntityId parent =
      kiln_xml_attribute(xml, node, "parent") != NULL ? kiln_stage_get_placement(tree->stage, id).parent : 0;
  return (Item){
      .id = id,
      .parent = parent != 0 && kiln_stage_find(tree->stage, parent) != 0 ? parent : 0,
      .label = get_label(tree, tree->templates, kiln_xml_text(xml, kiln_xml_child(xml, node, "Template"))),
      .group = group != NULL && *group != '\0' ? get_label(tree, tree->groups, group) : NULL,
      .name = name != NULL && *name != '\0' ? (char *)name : NULL,
      .player = player >= 0 && player <= KILN_MAX_PLAYERS ? (int)player : 0,
      .is_parent = children != NULL && children->len > 0,
  };
}

static gboolean has_same_place(const Item *a, const Item *b)
{
  return a->parent == b->parent && a->label == b->label && a->group == b->group && a->player == b->player &&
         a->is_parent == b->is_parent && g_strcmp0(a->name, b->name) == 0;
}

/* For an entity that is detached. */
static void copy_place(Item *entity, const Item *read)
{
  entity->id = read->id;
  entity->parent = read->parent;
  entity->label = read->label;
  entity->group = read->group;
  entity->player = read->player;
  entity->is_parent = read->is_parent;
  g_free(entity->name);
  g_free(entity->sort_name);
  entity->name = g_strdup(read->name);
  entity->sort_name = read->name != NULL ? g_utf8_casefold(read->name, -1) : NULL;
}

static void read_switches(KilnOutlinerTree *tree, Item *entity)
{
  add_tally(entity, (KilnOutlinerTally){0, entity->is_hidden, entity->is_locked, entity->is_found}, -1);
  entity->is_hidden = kiln_stage_is_hidden(tree->stage, entity->id) != 0;
  entity->is_locked = kiln_stage_is_locked(tree->stage, entity->id) != 0;
  entity->is_found = is_found(tree, entity);
  add_tally(entity, (KilnOutlinerTally){0, entity->is_hidden, entity->is_locked, entity->is_found}, 1);
}

static Item *add_entity(KilnOutlinerTree *tree, const Item *read)
{
  Item *entity = g_new0(Item, 1);
  entity->tally.n_entities = 1;
  copy_place(entity, read);
  read_switches(tree, entity);
  g_hash_table_insert(tree->entities, GUINT_TO_POINTER(entity->id), entity);
  return entity;
}

static void rebuild(KilnOutlinerTree *tree)
{
  g_hash_table_remove_all(tree->entities);
  g_hash_table_remove_all(tree->holders);
  g_clear_pointer(&tree->root.children, g_ptr_array_unref);
  tree->root = (Item){KILN_ROW_GROUP};
  tree->n_followed = kiln_stage_get_roster_log(tree->stage)->len;

  const KilnXml *xml = kiln_stage_get_map(tree->stage)->xml;
  g_autoptr(GPtrArray) entities = g_ptr_array_new();
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    KilnEntityId id = kiln_map_read_id(xml, node);
    if (id == 0 || kiln_stage_find(tree->stage, id) != node)
      continue;
    Item read = read_entity(tree, id, node);
    g_ptr_array_add(entities, add_entity(tree, &read));
  }

  /* In this order, each lands at the end of its holder. */
  g_ptr_array_sort(entities, compare_pointed_items);
  for (guint i = 0; i < entities->len; i++)
    attach(tree, entities->pdata[i]);
}

/* All that move are detached before any is attached, so that the tree never holds a loop. */
typedef struct {
  GArray *unread;    /* KilnEntityId. */
  GPtrArray *moving; /* Items. */
  GPtrArray *gone;   /* Items, which it owns. */
} Changes;

static void reread_relatives(KilnOutlinerTree *tree, Changes *changes, const Item *entity)
{
  const GArray *children = kiln_stage_get_children(tree->stage, entity->id);
  if (children != NULL)
    g_array_append_vals(changes->unread, children->data, children->len);
  if (entity->parent != 0)
    g_array_append_val(changes->unread, entity->parent);
}

/* It is not while it is part of a loop, which an edit to another entity may mend. */
static gboolean is_under_parent(const KilnOutlinerTree *tree, const Item *entity)
{
  const Item *holder = entity->holder->kind == KILN_ROW_FOLD ? entity->holder->holder : entity->holder;
  return entity->parent == 0 || holder == find_parent(tree, entity);
}

static void follow_entity(KilnOutlinerTree *tree, Changes *changes, KilnEntityId id)
{
  Item *entity = find_entity(tree, id);
  KilnNode node = kiln_stage_find(tree->stage, id);
  if (node == 0) {
    if (entity == NULL)
      return;
    detach(tree, entity);
    reread_relatives(tree, changes, entity);
    g_hash_table_steal(tree->entities, GUINT_TO_POINTER(id));
    g_ptr_array_add(changes->gone, entity);
    return;
  }

  Item read = read_entity(tree, id, node);
  if (entity == NULL) {
    g_ptr_array_add(changes->moving, add_entity(tree, &read));
    reread_relatives(tree, changes, &read);
    return;
  }
  if (entity->holder != NULL && entity->parent != read.parent) {
    reread_relatives(tree, changes, entity);
    reread_relatives(tree, changes, &read);
  }

  if (entity->holder != NULL && !(has_same_place(entity, &read) && is_under_parent(tree, entity))) {
    detach(tree, entity);
    copy_place(entity, &read);
    g_ptr_array_add(changes->moving, entity);
  }
  read_switches(tree, entity);
}

gboolean kiln_outliner_tree_follow(KilnOutlinerTree *tree)
{
  const GArray *log = kiln_stage_get_roster_log(tree->stage);
  if (log->len == tree->n_followed)
    return FALSE;
  g_autoptr(GArray) unread = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  g_autoptr(GPtrArray) moving = g_ptr_array_new();
  g_autoptr(GPtrArray) gone = g_ptr_array_new_with_free_func(item_free);
  g_array_append_vals(unread, &g_array_index(log, KilnEntityId, tree->n_followed),
                      log->len - tree->n_followed);
  tree->n_followed = log->len;

  for (guint i = 0; i < unread->len; i++) {
    follow_entity(tree, &(Changes){unread, moving, gone}, g_array_index(unread, KilnEntityId, i));
    if (moving->len + gone->len > MAX_MOVES) {
      rebuild(tree);
      return TRUE;
    }
  }
  for (guint i = 0; i < moving->len; i++)
    attach(tree, moving->pdata[i]);
  return TRUE;
}

static void search_label(gpointer text, gpointer label, gpointer tree)
{
  ((Label *)label)->words = find_words(tree, ((Label *)label)->searched);
}

static int search_branch(const KilnOutlinerTree *tree, Item *item)
{
  item->is_found = item->kind == KILN_ROW_ENTITY && is_found(tree, item);
  item->is_toggled[TRUE] = FALSE;
  item->tally.n_found = item->is_found;
  for (guint i = 0; i < kiln_outliner_item_count_children(item); i++)
    item->tally.n_found += search_branch(tree, item->children->pdata[i]);
  return item->tally.n_found;
}

static char **split_words(const char *search)
{
  g_autofree char *folded = g_utf8_casefold(search, -1);
  g_auto(GStrv) pieces = g_strsplit(folded, " ", -1);
  char **words = g_new0(char *, MAX_WORDS + 1);
  for (int i = 0, count = 0; pieces[i] != NULL && count < MAX_WORDS; i++)
    if (*pieces[i] != '\0')
      words[count++] = g_strdup(pieces[i]);
  return words;
}

gboolean kiln_outliner_tree_search(KilnOutlinerTree *tree, const char *search)
{
  g_auto(GStrv) words = split_words(search);
  if (g_strv_equal((const char *const *)words, (const char *const *)tree->words))
    return FALSE;
  g_strfreev(tree->words);
  tree->words = g_steal_pointer(&words);
  g_hash_table_foreach(tree->templates, search_label, tree);
  g_hash_table_foreach(tree->groups, search_label, tree);
  search_branch(tree, &tree->root);
  return TRUE;
}

void kiln_outliner_tree_init(KilnOutlinerTree *tree, KilnStage *stage)
{
  *tree = (KilnOutlinerTree){
      .stage = stage,
      .entities = g_hash_table_new_full(NULL, NULL, NULL, item_free),
      .holders = g_hash_table_new_full(NULL, NULL, item_free, NULL),
      .templates = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, label_free),
      .groups = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, label_free),
      .words = split_words(""),
  };
  rebuild(tree);
}

void kiln_outliner_tree_clear(KilnOutlinerTree *tree)
{
  g_clear_pointer(&tree->root.children, g_ptr_array_unref);
  g_hash_table_unref(tree->entities);
  g_hash_table_unref(tree->holders);
  g_hash_table_unref(tree->templates);
  g_hash_table_unref(tree->groups);
  g_strfreev(tree->words);
}
