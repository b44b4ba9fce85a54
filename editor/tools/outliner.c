/* Lays an outliner's tree out as rows. */
#include "editor/tools/outliner-tree.h"
#include "editor/tools/tool.h"

enum {
  LEAST_FOLDED = 4 /* Fewer of a kind get a row each. */
};

typedef KilnOutlinerItem Item;

struct KilnOutliner {
  KilnOutlinerTree tree;
  GPtrArray *rows; /* Items. */
  KilnEntityId revealed;
  guint revision;
  guint selection_revision, selection_stamp;
};

static gboolean is_searching(const KilnOutliner *outliner)
{
  return outliner->tree.words[0] != NULL;
}

static gboolean has_row(const Item *item)
{
  return item->kind != KILN_ROW_FOLD || item->tally.n_found >= LEAST_FOLDED;
}

static gboolean is_open(const KilnOutliner *outliner, const Item *item)
{
  gboolean starts_open =
      item->kind == KILN_ROW_GROUP || (item->kind == KILN_ROW_ENTITY && is_searching(outliner));
  return starts_open != item->is_toggled[is_searching(outliner)];
}

/* Returns TRUE if that changed anything. */
static gboolean set_open(const KilnOutliner *outliner, Item *item, gboolean opens)
{
  gboolean changes = is_open(outliner, item) != opens;
  item->is_toggled[is_searching(outliner)] ^= changes;
  return changes;
}

static Item *find_entity(const KilnOutliner *outliner, KilnEntityId id)
{
  return g_hash_table_lookup(outliner->tree.entities, GUINT_TO_POINTER(id));
}

static void add_rows(KilnOutliner *outliner, const Item *holder, Item *revealed)
{
  if (holder->kind == KILN_ROW_FOLD && holder->tally.n_found == holder->tally.n_entities) {
    guint start = outliner->rows->len;
    g_ptr_array_set_size(outliner->rows, (int)(start + holder->children->len));
    memcpy(outliner->rows->pdata + start, holder->children->pdata, holder->children->len * sizeof(gpointer));
    return;
  }

  for (guint i = 0; i < kiln_outliner_item_count_children(holder); i++) {
    Item *item = holder->children->pdata[i];
    if (item->tally.n_found == 0)
      continue;
    if (has_row(item))
      g_ptr_array_add(outliner->rows, item);
    if (item->children == NULL)
      continue;
    if (!has_row(item) || is_open(outliner, item))
      add_rows(outliner, item, revealed);
    else if (item->kind == KILN_ROW_FOLD && revealed != NULL && revealed->holder == item &&
             revealed->is_found)
      g_ptr_array_add(outliner->rows, revealed);
  }
}

static void lay_out(KilnOutliner *outliner)
{

  g_ptr_array_set_size(outliner->rows, 0);
  add_rows(outliner, &outliner->tree.root, find_entity(outliner, outliner->revealed));

  outliner->revision++;
}

static void count_selected(KilnOutliner *outliner)
{
  const GArray *selection = kiln_stage_get_selection(outliner->tree.stage);
  outliner->selection_revision = kiln_stage_get_selection_revision(outliner->tree.stage);
  outliner->selection_stamp++;
  outliner->revision++;
  for (guint i = 0; i < selection->len; i++) {
    Item *entity = find_entity(outliner, g_array_index(selection, KilnEntityId, i));
    for (Item *item = entity; item != NULL && entity->is_found; item = item->holder) {
      item->n_selected = item->selection_stamp == outliner->selection_stamp ? item->n_selected + 1 : 1;
      item->selection_stamp = outliner->selection_stamp;
    }
  }
}

KilnOutliner *kiln_outliner_build(KilnStage *stage)
{
  KilnOutliner *outliner = g_new0(KilnOutliner, 1);
  outliner->rows = g_ptr_array_new();

  kiln_outliner_tree_init(&outliner->tree, stage);
  lay_out(outliner);
  count_selected(outliner);
  return outliner;
}

void kiln_outliner_free(KilnOutliner *outliner)
{
  kiln_outliner_tree_clear(&outliner->tree);
  g_ptr_array_unref(outliner->rows);

  g_free(outliner);
}

static void clear_kept(gpointer state)
{
  kiln_outliner_free(*(KilnOutliner **)state);
}

KilnOutliner *kiln_toolbox_get_outliner(KilnToolbox *toolbox)
{
  static const KilnTool keeper = {.state_size = sizeof(KilnOutliner *), .clear_state = clear_kept};
  KilnOutliner **kept = kiln_toolbox_get_state(toolbox, &keeper);
  if (*kept == NULL)
    *kept = kiln_outliner_build(toolbox->stage);
  return *kept;
}

void kiln_outliner_follow(KilnOutliner *outliner)
{
  gboolean has_changed = kiln_outliner_tree_follow(&outliner->tree);
  if (has_changed)
    lay_out(outliner);
  if (has_changed || outliner->selection_revision != kiln_stage_get_selection_revision(outliner->tree.stage))
    count_selected(outliner);
}

void kiln_outliner_filter(KilnOutliner *outliner, const char *search)
{
  if (!kiln_outliner_tree_search(&outliner->tree, search))
    return;
  lay_out(outliner);
  count_selected(outliner);
}

void kiln_outliner_set_open(KilnOutliner *outliner, guint position, gboolean opens)
{
  Item *item = outliner->rows->pdata[position];
  if (!set_open(outliner, item, opens))
    return;
  const Item *revealed = find_entity(outliner, outliner->revealed);
  if (revealed != NULL && revealed->holder == item)
    outliner->revealed = 0;
  lay_out(outliner);
}

static guint find_row(const KilnOutliner *outliner, const Item *item)
{
  guint position;
  return g_ptr_array_find(outliner->rows, item, &position) ? position : KILN_NO_ROW;
}

guint kiln_outliner_reveal(KilnOutliner *outliner, KilnEntityId id)
{
  const Item *entity = find_entity(outliner, id);
  gboolean is_found = entity != NULL && entity->is_found;
  if (is_found && find_row(outliner, entity) != KILN_NO_ROW)
    return find_row(outliner, entity);
  if (!is_found && outliner->revealed == 0)
    return KILN_NO_ROW;

  outliner->revealed = is_found ? id : 0;
  for (Item *item = is_found ? entity->holder : NULL; item != NULL; item = item->holder)
    if (item->kind != KILN_ROW_FOLD)
      set_open(outliner, item, TRUE);
  lay_out(outliner);
  return is_found ? find_row(outliner, entity) : KILN_NO_ROW;
}

guint kiln_outliner_get_revision(const KilnOutliner *outliner)
{
  return outliner->revision;
}

guint kiln_outliner_count_rows(const KilnOutliner *outliner)
{
  return outliner->rows->len;
}

static void describe_holding(const KilnOutliner *outliner, const Item *item, KilnOutlinerRow *row)
{
  const KilnOutlinerTally *tally = &item->tally;
  row->count = (guint)tally->n_found;
  row->is_hidden = tally->n_hidden == tally->n_entities;
  row->is_locked = tally->n_locked == tally->n_entities;
  row->is_selected = item->selection_stamp == outliner->selection_stamp && item->n_selected == tally->n_found;
}

KilnOutlinerRow kiln_outliner_get_row(const KilnOutliner *outliner, guint position)
{
  const Item *item = outliner->rows->pdata[position];
  const Item *joined = item->kind == KILN_ROW_FOLD ? item->holder : item;
  KilnOutlinerRow row = {
      .kind = item->kind,
      .id = item->id,
      .title = item->name != NULL ? item->name : item->label->title,
      .name = item->name != NULL ? item->name : "",
      .template_name = item->kind != KILN_ROW_GROUP ? item->label->text : "",
      .player = item->player,
      .can_open = item->tally.n_found > item->is_found,
      .is_open = is_open(outliner, item),
      .is_hidden = item->is_hidden,
      .is_locked = item->is_locked,
      .joined_parent = joined->id,
      .joined_group = joined->kind == KILN_ROW_GROUP && joined->label != NULL ? joined->label->text : "",
  };
  if (item->kind == KILN_ROW_ENTITY)
    row.is_selected = kiln_stage_is_selected(outliner->tree.stage, item->id);
  else
    describe_holding(outliner, item, &row);
  for (const Item *holder = item->holder; holder != &outliner->tree.root; holder = holder->holder)
    row.depth += has_row(holder);
  return row;
}

static void gather_found(const Item *item, GArray *ids, guint most)
{
  if (item->is_found)
    g_array_append_val(ids, item->id);
  for (guint i = 0; i < kiln_outliner_item_count_children(item) && ids->len < most; i++)
    gather_found(item->children->pdata[i], ids, most);
}

void kiln_outliner_gather(const KilnOutliner *outliner, guint position, GArray *ids)
{
  const Item *item = outliner->rows->pdata[position];
  if (item->kind == KILN_ROW_ENTITY)
    g_array_append_val(ids, item->id);
  else
    gather_found(item, ids, G_MAXUINT);
}

KilnEntityId kiln_outliner_find_first(const KilnOutliner *outliner)
{
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  gather_found(&outliner->tree.root, ids, 1);
  return ids->len > 0 ? g_array_index(ids, KilnEntityId, 0) : 0;
}
