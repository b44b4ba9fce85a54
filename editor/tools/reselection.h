/* Selects entities again when undo or redo brings them back. */
#pragma once
#include "editor/tools/stage.h"

typedef struct KilnReselection KilnReselection;

KilnReselection *kiln_reselection_new(KilnStage *stage);
void kiln_reselection_free(KilnReselection *self);

/* Watches those that are selected now: call it before deleting them, or after adding them. */
void kiln_reselection_watch(KilnReselection *self);
