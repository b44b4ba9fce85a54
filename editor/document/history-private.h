#pragma once
#include "editor/document/history.h"

/* An edit holds whichever state the document does not. Exchanging twice changes nothing,
 * so one function is both undo and redo. */
typedef struct KilnEdit KilnEdit;
struct KilnEdit {
  KilnChange change;
  void (*exchange)(KilnEdit *edit);
  void (*clear)(KilnEdit *edit); /* May be NULL. */
  guint64 other_revision;
};

struct KilnTransaction {
  KilnHistory *history;
  char *name;
  guint serial; /* Counts commits, from 1. */
  gsize size;   /* Bytes of all its edits. */
  GPtrArray *edits;
  GHashTable *kept; /* Keys of what already has its earlier state in an edit. */
};

/* Gives a new revision to a document that has changed again where an edit of the transaction covers it. */
void kiln_transaction_revise(KilnTransaction *transaction, KilnDocument *document);

/* Adds a zeroed edit of `size` bytes, and gives the document a new revision. */
gpointer kiln_transaction_add_edit(KilnTransaction *transaction, gsize size, KilnChange change,
                                   void (*exchange)(KilnEdit *edit));
