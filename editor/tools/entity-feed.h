/* Tells a reader which of a map's entities to read: each of them once, and then those that change. The reader
 * takes them at its own pace, so that a large map never holds up the window. */
#pragma once
#include "editor/tools/stage.h"

typedef struct KilnEntityFeed KilnEntityFeed;

KilnEntityFeed *kiln_entity_feed_new(KilnStage *stage);
void kiln_entity_feed_free(KilnEntityFeed *feed);

/* An <Entity> element, which may have been removed; 0 when the reader is up to date. */
KilnNode kiln_entity_feed_take(KilnEntityFeed *feed);

/* Gives every entity again. */
void kiln_entity_feed_rewind(KilnEntityFeed *feed);
