#pragma once
#include "editor/ui/session.h"

/* Offers to carry the KilnLiveEdit elements over to the current map, if any has a place there. */
void kiln_keep_dialog_offer(GtkWidget *parent, KilnSession *session, const GArray *edits);
