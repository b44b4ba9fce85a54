/* Values by name that outlast a run, in one JSON file. A file that is damaged is put aside, and one from a
 * newer Kiln is read but never written. */
#pragma once
#include "shared/base/json.h"
#include "shared/base/problems.h"

typedef struct KilnLedger KilnLedger;

/* With a NULL `folder` the values last only as long as the ledger. Borrows `problems`. */
KilnLedger *kiln_ledger_open(const char *folder, const char *name, KilnProblems *problems);

/* Writes what has changed. */
void kiln_ledger_free(KilnLedger *ledger);
void kiln_ledger_flush(KilnLedger *ledger);

/* Lent, and only for reading. */
JsonObject *kiln_ledger_get_values(const KilnLedger *ledger);

/* Takes `value`; NULL removes the key. FALSE if the ledger is full. */
gboolean kiln_ledger_set(KilnLedger *ledger, const char *key, JsonNode *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnLedger, kiln_ledger_free)
