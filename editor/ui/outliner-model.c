#include "editor/ui/outliner-model.h"

#include "editor/tools/catalogue.h"
#include "editor/tools/entity-list.h"

struct _KilnOutlinerModel {
  GObject parent;
  KilnSession *session;
  guint n_rows; /* As last announced. */
  guint stage_serial, revision;
  guint chosen, chosen_selection_revision;
};

static void implement_list(GListModelInterface *list);
static void implement_selection(GtkSelectionModelInterface *selection);

G_DEFINE_FINAL_TYPE_WITH_CODE(KilnOutlinerModel, kiln_outliner_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, implement_list)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL, implement_selection))

KilnSession *kiln_outliner_model_get_session(KilnOutlinerModel *self)
{
  return self->session;
}

KilnOutliner *kiln_outliner_model_get_outliner(KilnOutlinerModel *self)
{
  KilnToolbox *toolbox = kiln_session_get_state(self->session)->toolbox;
  return toolbox != NULL ? kiln_toolbox_get_outliner(toolbox) : NULL;
}

static guint count_rows(KilnOutlinerModel *self)
{
  const KilnOutliner *outliner = kiln_outliner_model_get_outliner(self);
  return outliner != NULL ? kiln_outliner_count_rows(outliner) : 0;
}

void kiln_outliner_model_refresh(KilnOutlinerModel *self)
{
  const KilnOutliner *outliner = kiln_outliner_model_get_outliner(self);
  guint serial = kiln_session_get_state(self->session)->stage_serial;
  guint revision = outliner != NULL ? kiln_outliner_get_revision(outliner) : 0;
  if (serial == self->stage_serial && revision == self->revision)
    return;
  if (serial != self->stage_serial)
    self->chosen = KILN_NO_ROW;
  self->stage_serial = serial;
  self->revision = revision;

  guint before = self->n_rows, kept = MIN(before, count_rows(self));
  self->n_rows = count_rows(self);
  if (self->n_rows != before)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept, self->n_rows - kept);
  if (kept > 0)
    gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, kept);
  g_signal_emit_by_name(self, "refreshed");
}

gboolean kiln_outliner_model_get_row(KilnOutlinerModel *self, guint position, KilnOutlinerRow *row)
{
  if (position >= count_rows(self))
    return FALSE;
  *row = kiln_outliner_get_row(kiln_outliner_model_get_outliner(self), position);
  return TRUE;
}

void kiln_outliner_model_set_open(KilnOutlinerModel *self, guint position, gboolean is_open)
{
  if (position >= count_rows(self))
    return;
  kiln_outliner_set_open(kiln_outliner_model_get_outliner(self), position, is_open);
  if (self->chosen > position)
    self->chosen = KILN_NO_ROW;
  kiln_outliner_model_refresh(self);
}

char *kiln_outliner_model_dup_uids(KilnOutlinerModel *self, guint position)
{
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  kiln_outliner_gather(kiln_outliner_model_get_outliner(self), position, ids);
  return kiln_entity_list_format(ids);
}

guint kiln_outliner_model_get_chosen(KilnOutlinerModel *self)
{
  KilnStage *stage = kiln_session_get_state(self->session)->stage;
  gboolean holds =
      stage != NULL && kiln_stage_get_selection_revision(stage) == self->chosen_selection_revision;
  return holds ? self->chosen : KILN_NO_ROW;
}

static GType get_item_type(GListModel *list)
{
  return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *list)
{
  return KILN_OUTLINER_MODEL(list)->n_rows;
}

static gpointer get_item(GListModel *list, guint position)
{
  return position < get_n_items(list) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void implement_list(GListModelInterface *list)
{
  list->get_item_type = get_item_type;
  list->get_n_items = get_n_items;
  list->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
  KilnOutlinerRow row;
  return kiln_outliner_model_get_row(KILN_OUTLINER_MODEL(model), position, &row) && row.is_selected;
}

static void gather(KilnOutlinerModel *self, const GtkBitset *positions, GArray *ids)
{
  GtkBitsetIter iter;
  guint position;
  for (gboolean has_more = gtk_bitset_iter_init_first(&iter, positions, &position);
       has_more && position < count_rows(self); has_more = gtk_bitset_iter_next(&iter, &position))
    kiln_outliner_gather(kiln_outliner_model_get_outliner(self), position, ids);
}

/* Appends what is selected now, without what the rows stand for. */
static void gather_untouched(KilnOutlinerModel *self, const GtkBitset *rows, GArray *ids)
{
  g_autoptr(GArray) touched = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  g_autoptr(GHashTable) is_touched = g_hash_table_new(NULL, NULL);
  gather(self, rows, touched);
  for (guint i = 0; i < touched->len; i++)
    g_hash_table_add(is_touched, GUINT_TO_POINTER(g_array_index(touched, KilnEntityId, i)));

  const GArray *selection = kiln_stage_get_selection(kiln_session_get_state(self->session)->stage);
  for (guint i = 0; i < selection->len; i++)
    if (!g_hash_table_contains(is_touched, GUINT_TO_POINTER(g_array_index(selection, KilnEntityId, i))))
      g_array_append_val(ids, g_array_index(selection, KilnEntityId, i));
}

/* A mask of all rows also drops what is selected in closed branches. */
static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  KilnOutlinerModel *self = KILN_OUTLINER_MODEL(model);
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->stage == NULL)
    return FALSE;
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  if (gtk_bitset_get_size(mask) < self->n_rows)
    gather_untouched(self, mask, ids);
  g_autoptr(GtkBitset) added = gtk_bitset_copy(selected);
  gtk_bitset_intersect(added, mask);
  gather(self, added, ids);
  if (!kiln_session_prepare_command(self->session))
    return FALSE;

  kiln_toolbox_set_tool(state->toolbox, &kiln_select_tool);
  kiln_stage_set_selection(state->stage, (const KilnEntityId *)ids->data, ids->len);
  self->chosen = gtk_bitset_is_empty(added) ? gtk_bitset_get_minimum(mask) : gtk_bitset_get_maximum(added);
  self->chosen_selection_revision = kiln_stage_get_selection_revision(state->stage);
  kiln_session_touch(self->session);
  return TRUE;
}

static void implement_selection(GtkSelectionModelInterface *selection)
{
  selection->is_selected = is_selected;
  selection->set_selection = set_selection;
}

KilnOutlinerModel *kiln_outliner_model_new(KilnSession *session)
{
  KilnOutlinerModel *self = g_object_new(KILN_TYPE_OUTLINER_MODEL, NULL);
  self->session = session;
  return self;
}

static void kiln_outliner_model_class_init(KilnOutlinerModelClass *class)
{
  g_signal_new("refreshed", KILN_TYPE_OUTLINER_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_outliner_model_init(KilnOutlinerModel *self)
{
  self->chosen = KILN_NO_ROW;
}
