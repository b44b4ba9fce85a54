/* Entities as XML text, for the clipboard and for prefabs. See shared/formats/prefab.h. */
#pragma once
#include "editor/tools/stage.h"

/* The selection with its descendants. It names the map, so that pasting there can keep other parents. */
char *kiln_entities_dup_text(KilnStage *stage);

/* Takes <Entities>, or any number of bare <Entity>. Errors give the line of the text. */
KilnXml *kiln_entities_parse(const char *text, GError **error);

/* Adds the entities of a checked document to the map where it says, and selects them. Each gets a new uid,
 * and a new name if its own is taken; what refers to one of them follows. `entities` is changed on the way.
 */
void kiln_entities_insert(KilnTransaction *transaction, KilnStage *stage, KilnXml *entities);
