/* One component of the watched entity: its fields, and below them the rest of its state. */
#pragma once
#include "editor/ui/session.h"

/* `component` is a child of the entity's reading. */
GtkWidget *kiln_live_card_new(KilnSession *session, KilnEntityId entity, const KilnReading *component);
void kiln_live_card_update(GtkWidget *widget, const KilnReading *component);
