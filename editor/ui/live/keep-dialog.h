#pragma once
#include "editor/ui/session.h"

/* Offers to carry the last game's changes over to its map. FALSE if none has a place there, or it is not
 * open. */
gboolean kiln_keep_dialog_offer(GtkWidget *parent, KilnSession *session);
