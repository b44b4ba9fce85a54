/* What the inspector offers for a field that also takes any text. */
#pragma once
#include "editor/tools/subject.h"

/* Both are interned. */
typedef struct {
  const char *text;
  const char *source; /* The component or template that it comes from; may be NULL. */
} KilnSuggestion;

/* TRUE for a connection's message, target and action. */
gboolean kiln_value_has_suggestions(const char *path);

/* Both give KilnSuggestion elements. The second lists the map's named entities, by name. */
GArray *kiln_suggest_values(KilnSubject subject, const char *path);
GArray *kiln_suggest_entities(KilnStage *stage, KilnEntityId except);
