/* The entities that a command works on. Each function gives a new array of KilnEntityId. */
#pragma once
#include "editor/tools/stage.h"

#define KILN_ENTITIES_PARAMETER                                                                              \
  {                                                                                                          \
    .key = "entities", .type = KILN_FIELD_TEXT,                                                              \
    .help = N_("Uids or names, with commas between; with none, the selection")                               \
  }

/* Reads such a parameter. NULL, with an error, if any is not on the map or if there are none. */
GArray *kiln_entity_list_parse(KilnStage *stage, const char *text, GError **error);
char *kiln_entity_list_format(const GArray *ids);

/* Those that descend from none of the others. */
GArray *kiln_entity_list_dup_heads(KilnStage *stage, const GArray *ids);
GArray *kiln_entity_list_dup_with_descendants(KilnStage *stage, const GArray *ids);

/* Sets an attribute of each <Entity>; NULL removes it. `nodes` is from the first function, which must be
 * called before the transaction's first edit so that the stage need not catch up after each. */
GArray *kiln_entity_list_dup_nodes(KilnStage *stage, const GArray *ids);
void kiln_entity_nodes_set(KilnTransaction *transaction, KilnStage *stage, const GArray *nodes,
                           const char *attribute, const char *value);
