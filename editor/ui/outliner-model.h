/* An outliner's rows as a list whose selection is the stage's. Its items carry nothing: a row is known by its
 * position, and "refreshed" says that what any position holds may have changed. */
#pragma once
#include "editor/tools/outliner.h"
#include "editor/ui/session.h"

#define KILN_TYPE_OUTLINER_MODEL (kiln_outliner_model_get_type())
G_DECLARE_FINAL_TYPE(KilnOutlinerModel, kiln_outliner_model, KILN, OUTLINER_MODEL, GObject)

KilnOutlinerModel *kiln_outliner_model_new(KilnSession *session);
KilnSession *kiln_outliner_model_get_session(KilnOutlinerModel *self);

/* That of the session's map, or NULL. After changing it, call kiln_outliner_model_refresh(). */
KilnOutliner *kiln_outliner_model_get_outliner(KilnOutlinerModel *self);
void kiln_outliner_model_refresh(KilnOutlinerModel *self);

/* FALSE for a position that holds nothing. */
gboolean kiln_outliner_model_get_row(KilnOutlinerModel *self, guint position, KilnOutlinerRow *row);
void kiln_outliner_model_set_open(KilnOutlinerModel *self, guint position, gboolean is_open);

/* The uids that a row stands for, as a command takes them. */
char *kiln_outliner_model_dup_uids(KilnOutlinerModel *self, guint position);

/* The row that was last clicked, if the selection is still what that made it; otherwise KILN_NO_ROW. */
guint kiln_outliner_model_get_chosen(KilnOutlinerModel *self);
