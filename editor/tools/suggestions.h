/* What the inspector offers for a field that also takes any text. */
#pragma once
#include "editor/tools/subject.h"

/* Both are interned. */
typedef struct {
  const char *text;
  const char *detail; /* Its help, or the component or template that it comes from; may be NULL. */
} KilnSuggestion;

gboolean kiln_value_names_entity(const char *path, const KilnField *field);

/* TRUE for a connection's message, target, action and arguments. */
gboolean kiln_value_has_suggestions(const char *path);

/* Both give KilnSuggestion elements. The second lists the map's named entities, by name; `stage` may be NULL.
 */
GArray *kiln_suggest_values(KilnSubject subject, const char *path);
GArray *kiln_suggest_entities(KilnStage *stage, KilnEntityId except);
