/* The one way to edit: a few primitives inside a transaction. Each takes effect at once, and the
 * transaction becomes one step of undo, however many documents it touches. */
#pragma once
#include "editor/document/document.h"

typedef struct KilnHistory KilnHistory;
typedef struct KilnTransaction KilnTransaction;

typedef enum {
  KILN_CHANGE_NODE, /* An element was set, inserted or removed. */
  KILN_CHANGE_TERRAIN,
  KILN_CHANGE_FILE,    /* The whole file was replaced. */
  KILN_CHANGE_SETTLED, /* A commit, cancel, undo, redo or save has ended. It names no document. */
} KilnChangeKind;

typedef struct {
  KilnChangeKind kind;
  KilnDocument *document;
  KilnNode node;
} KilnChange;

typedef void (*KilnObserver)(const KilnChange *change, gpointer data);

KilnHistory *kiln_history_new(void);
void kiln_history_free(KilnHistory *history);

/* Observers are told in the order they were added, and must not edit. */
void kiln_history_add_observer(KilnHistory *history, KilnObserver observer, gpointer data);
void kiln_history_remove_observer(KilnHistory *history, gpointer data);
void kiln_history_notify(KilnHistory *history, KilnChange change);

/* One at a time. `name` is what the user sees in the history. */
KilnTransaction *kiln_history_begin(KilnHistory *history, const char *name);
gboolean kiln_history_is_editing(const KilnHistory *history);

/* Both end the transaction. One that changed nothing leaves no step. */
void kiln_transaction_commit(KilnTransaction *transaction);
void kiln_transaction_cancel(KilnTransaction *transaction);

/* Commits if `has_worked` and otherwise cancels. Returns `has_worked`. */
gboolean kiln_transaction_end(KilnTransaction *transaction, gboolean has_worked);

/* The document's `xml` must be there. See xml-edit.h for the details of each. */
void kiln_transaction_set_text(KilnTransaction *transaction, KilnDocument *document, KilnNode node,
                               const char *text);
void kiln_transaction_set_attribute(KilnTransaction *transaction, KilnDocument *document, KilnNode node,
                                    const char *name, const char *value);
KilnNode kiln_transaction_insert(KilnTransaction *transaction, KilnDocument *document, KilnNode parent,
                                 KilnNode previous, const char *source, GError **error);
void kiln_transaction_remove(KilnTransaction *transaction, KilnDocument *document, KilnNode node);
char *kiln_transaction_take(KilnTransaction *transaction, KilnDocument *document, KilnNode node);

/* Undo keeps only the blocks that change, each once. */
void kiln_transaction_patch_terrain(KilnTransaction *transaction, KilnDocument *map, KilnPlane plane,
                                    KilnRect rect, const void *samples);

/* Adds a layer on top of the terrain in memory, and returns its number. */
int kiln_transaction_add_layer(KilnTransaction *transaction, KilnDocument *map, KilnLayer layer);

/* Changes the layers in memory, as kiln_terrain_set_layers() does. See layer-edit.h for whole edits. */
void kiln_transaction_set_layers(KilnTransaction *transaction, KilnDocument *map, const GArray *layers);

/* Not for maps. NULL deletes the file. */
void kiln_transaction_write_file(KilnTransaction *transaction, KilnDocument *document, GBytes *bytes);

/* Changes with every edit, undo and redo. */
guint kiln_history_get_revision(const KilnHistory *history);

/* Steps below the position are done, and those from it on are undone. */
guint kiln_history_count_steps(const KilnHistory *history);
guint kiln_history_get_position(const KilnHistory *history);
const char *kiln_history_get_name(const KilnHistory *history, guint step);

/* Bytes that the step's edits take, apart from whole files and terrains that they hold. */
gsize kiln_history_measure_step(const KilnHistory *history, guint step);

/* The document that a step touched last. */
KilnDocument *kiln_history_get_document(const KilnHistory *history, guint step);

/* Whether any step, done or undone, touches the document. */
gboolean kiln_history_has_edits(const KilnHistory *history, const KilnDocument *document);

/* How many steps were ever made, and the first done step that came after so many; failing that, the position.
 */
guint kiln_history_count_commits(const KilnHistory *history);
guint kiln_history_find_step_after(const KilnHistory *history, guint n_commits);

/* If several steps are done from `first` on, makes them one with that name. */
void kiln_history_merge(KilnHistory *history, guint first, const char *name);

/* Undoes or redoes as many steps as it takes. */
void kiln_history_go_to(KilnHistory *history, guint position);

/* Not for maps. Gives the document other content, and drops its edits from the history. */
void kiln_history_replace_file(KilnHistory *history, KilnDocument *document, GBytes *bytes);

/* Drops every edit of the document, done or undone, and the steps that this empties. The document is left
 * as it is, for the caller to replace. */
void kiln_history_forget(KilnHistory *history, const KilnDocument *document);
