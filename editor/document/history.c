#include "editor/document/history-private.h"

#include "editor/document/nesting.h"

typedef struct {
  KilnObserver observer;
  gpointer data;
} Observation;

struct KilnHistory {
  GPtrArray *steps;
  guint position, revision, n_commits;
  KilnTransaction *open;
  KilnTransaction *outer; /* One that has been entered; see nesting.h. */
  guint64 last_revision;
  GArray *observations;
};

static void edit_free(gpointer data)
{
  KilnEdit *edit = data;
  if (edit->clear != NULL)
    edit->clear(edit);
  g_free(edit);
}

static void transaction_free(gpointer data)
{
  KilnTransaction *transaction = data;
  g_ptr_array_unref(transaction->edits);
  g_clear_pointer(&transaction->kept, g_hash_table_unref);
  g_free(transaction->name);
  g_free(transaction);
}

KilnHistory *kiln_history_new(void)
{
  KilnHistory *history = g_new0(KilnHistory, 1);
  history->steps = g_ptr_array_new_with_free_func(transaction_free);
  history->observations = g_array_new(FALSE, FALSE, sizeof(Observation));
  return history;
}

void kiln_history_free(KilnHistory *history)
{
  g_clear_pointer(&history->open, transaction_free);
  g_ptr_array_unref(history->steps);
  g_array_unref(history->observations);
  g_free(history);
}

void kiln_history_add_observer(KilnHistory *history, KilnObserver observer, gpointer data)
{
  Observation observation = {observer, data};
  g_array_append_val(history->observations, observation);
}

void kiln_history_remove_observer(KilnHistory *history, gpointer data)
{
  for (guint i = history->observations->len; i > 0; i--)
    if (g_array_index(history->observations, Observation, i - 1).data == data)
      g_array_remove_index(history->observations, i - 1);
}

guint kiln_history_get_revision(const KilnHistory *history)
{
  return history->revision;
}

void kiln_history_notify(KilnHistory *history, KilnChange change)
{
  history->revision += change.kind != KILN_CHANGE_SETTLED;
  for (guint i = 0; i < history->observations->len; i++) {
    Observation observation = g_array_index(history->observations, Observation, i);
    observation.observer(&change, observation.data);
  }
}

KilnTransaction *kiln_history_begin(KilnHistory *history, const char *name)
{
  g_return_val_if_fail(history->open == NULL, NULL);
  history->open = g_new(KilnTransaction, 1);
  *history->open = (KilnTransaction){.history = history,
                                     .name = g_strdup(name),
                                     .edits = g_ptr_array_new_with_free_func(edit_free),
                                     .kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  return history->open;
}

gboolean kiln_history_is_editing(const KilnHistory *history)
{
  return history->open != NULL;
}

void kiln_transaction_revise(KilnTransaction *transaction, KilnDocument *document)
{
  document->revision = ++transaction->history->last_revision;
}

gpointer kiln_transaction_add_edit(KilnTransaction *transaction, gsize size, KilnChange change,
                                   void (*exchange)(KilnEdit *edit))
{
  KilnEdit *edit = g_malloc0(size);
  *edit = (KilnEdit){.change = change, .exchange = exchange, .other_revision = change.document->revision};
  kiln_transaction_revise(transaction, change.document);
  g_ptr_array_add(transaction->edits, edit);
  transaction->size += size;
  return edit;
}

static void exchange_all(KilnTransaction *transaction, gboolean backwards)
{
  for (guint i = 0; i < transaction->edits->len; i++) {
    KilnEdit *edit = transaction->edits->pdata[backwards ? transaction->edits->len - 1 - i : i];
    guint64 revision = edit->change.document->revision;
    edit->change.document->revision = edit->other_revision;
    edit->other_revision = revision;
    edit->exchange(edit);
    kiln_history_notify(transaction->history, edit->change);
  }
}

void kiln_transaction_enter(KilnTransaction *outer)
{
  KilnHistory *history = outer->history;
  g_return_if_fail(history->open == outer && history->outer == NULL);
  history->outer = g_steal_pointer(&history->open);
}

void kiln_transaction_leave(KilnTransaction *outer)
{
  KilnHistory *history = outer->history;
  g_return_if_fail(history->outer == outer && history->open == NULL);
  history->open = g_steal_pointer(&history->outer);
}

/* What the outer transaction has kept no longer covers what it may change next. */
static void join_outer(KilnTransaction *transaction)
{
  KilnHistory *history = transaction->history;
  g_ptr_array_extend_and_steal(history->outer->edits, transaction->edits);
  transaction->edits = g_ptr_array_new();
  history->outer->size += transaction->size;
  g_hash_table_remove_all(history->outer->kept);
  g_clear_pointer(&history->open, transaction_free);
}

void kiln_transaction_commit(KilnTransaction *transaction)
{
  if (transaction->edits->len == 0) {
    kiln_transaction_cancel(transaction);
    return;
  }
  if (transaction->history->outer != NULL) {
    join_outer(transaction);
    return;
  }

  KilnHistory *history = transaction->history;
  g_clear_pointer(&transaction->kept, g_hash_table_unref);
  transaction->serial = ++history->n_commits;
  g_ptr_array_set_size(history->steps, (int)history->position++);
  g_ptr_array_add(history->steps, g_steal_pointer(&history->open));
  history->revision++;
  kiln_history_notify(history, (KilnChange){KILN_CHANGE_SETTLED});
}

void kiln_transaction_cancel(KilnTransaction *transaction)
{
  KilnHistory *history = transaction->history;
  exchange_all(transaction, TRUE);
  g_clear_pointer(&history->open, transaction_free);
  if (history->outer == NULL)
    kiln_history_notify(history, (KilnChange){KILN_CHANGE_SETTLED});
}

gboolean kiln_transaction_end(KilnTransaction *transaction, gboolean has_worked)
{
  if (has_worked)
    kiln_transaction_commit(transaction);
  else
    kiln_transaction_cancel(transaction);
  return has_worked;
}

guint kiln_history_count_steps(const KilnHistory *history)
{
  return history->steps->len;
}

guint kiln_history_get_position(const KilnHistory *history)
{
  return history->position;
}

const char *kiln_history_get_name(const KilnHistory *history, guint step)
{
  return ((const KilnTransaction *)history->steps->pdata[step])->name;
}

gsize kiln_history_measure_step(const KilnHistory *history, guint step)
{
  return ((const KilnTransaction *)history->steps->pdata[step])->size;
}

KilnDocument *kiln_history_get_document(const KilnHistory *history, guint step)
{
  const GPtrArray *edits = ((const KilnTransaction *)history->steps->pdata[step])->edits;
  return ((const KilnEdit *)edits->pdata[edits->len - 1])->change.document;
}

guint kiln_history_count_commits(const KilnHistory *history)
{
  return history->n_commits;
}

guint kiln_history_find_step_after(const KilnHistory *history, guint n_commits)
{
  guint step = history->position;
  while (step > 0 && ((const KilnTransaction *)history->steps->pdata[step - 1])->serial > n_commits)
    step--;
  return step;
}

void kiln_history_merge(KilnHistory *history, guint first, const char *name)
{
  if (first + 1 >= history->position)
    return;
  KilnTransaction *merged = history->steps->pdata[first];
  for (guint step = first + 1; step < history->position; step++) {
    KilnTransaction *later = history->steps->pdata[step];
    g_ptr_array_extend_and_steal(merged->edits, later->edits);
    later->edits = g_ptr_array_new();
    merged->size += later->size;
  }
  g_free(merged->name);
  merged->name = g_strdup(name);
  g_ptr_array_remove_range(history->steps, first + 1, history->position - first - 1);
  history->position = first + 1;
  history->revision++;
  kiln_history_notify(history, (KilnChange){KILN_CHANGE_SETTLED});
}

void kiln_history_go_to(KilnHistory *history, guint position)
{
  g_return_if_fail(history->open == NULL && position <= history->steps->len);
  while (history->position > position)
    exchange_all(history->steps->pdata[--history->position], TRUE);
  while (history->position < position)
    exchange_all(history->steps->pdata[history->position++], FALSE);
  kiln_history_notify(history, (KilnChange){KILN_CHANGE_SETTLED});
}

void kiln_history_replace_file(KilnHistory *history, KilnDocument *document, GBytes *bytes)
{
  g_return_if_fail(history->open == NULL && document->terrain == NULL);
  kiln_history_forget(history, document);
  g_clear_pointer(&document->xml, kiln_xml_free);
  g_bytes_unref(document->bytes);
  document->bytes = bytes != NULL ? g_bytes_ref(bytes) : NULL;
  document->revision = ++history->last_revision;
  kiln_history_notify(history, (KilnChange){KILN_CHANGE_FILE, document});
}

gboolean kiln_history_has_edits(const KilnHistory *history, const KilnDocument *document)
{
  for (guint step = 0; step < history->steps->len; step++) {
    const GPtrArray *edits = ((const KilnTransaction *)history->steps->pdata[step])->edits;
    for (guint i = 0; i < edits->len; i++)
      if (((const KilnEdit *)edits->pdata[i])->change.document == document)
        return TRUE;
  }
  return FALSE;
}

/* No edit depends on those of another document, so the rest of each step still holds. */
void kiln_history_forget(KilnHistory *history, const KilnDocument *document)
{
  g_return_if_fail(history->open == NULL);
  for (guint step = history->steps->len; step > 0; step--) {
    GPtrArray *edits = ((KilnTransaction *)history->steps->pdata[step - 1])->edits;
    for (guint i = edits->len; i > 0; i--)
      if (((const KilnEdit *)edits->pdata[i - 1])->change.document == document)
        g_ptr_array_remove_index(edits, i - 1);
    if (edits->len > 0)
      continue;
    g_ptr_array_remove_index(history->steps, step - 1);
    history->position -= step <= history->position;
  }
  history->revision++;
}
