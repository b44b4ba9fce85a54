/* The three task queues of base's Agent component; see docs/agents.md. */
#pragma once
#include "runtime/base/reading.h"

#include <gtk/gtk.h>

GtkWidget *kiln_queues_card_new(void);

/* Hides the card for an entity that is no agent, or NULL. */
void kiln_queues_card_update(GtkWidget *card, const KilnReading *entity);
