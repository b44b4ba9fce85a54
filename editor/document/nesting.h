/* Transactions within a transaction, for running whole commands as parts of one gesture. */
#pragma once
#include "editor/document/history.h"

/* Between these two, other transactions may begin. What they commit joins `outer`, and is no step of its own.
 * `outer` must be the open transaction, and still takes edits. Nothing may be saved, undone or redone. */
void kiln_transaction_enter(KilnTransaction *outer);
void kiln_transaction_leave(KilnTransaction *outer);
