/* Where a text names facts. */
#pragma once
#include "shared/formats/dialogue.h"
#include "shared/schema/description.h"

typedef struct {
  guint start, length; /* Bytes of the text. */
  gboolean is_set;
} KilnFactUse;

/* KilnFactUse elements, in order. With no syntax the text is a line, and has its facts in braces. A malformed
 * condition gives those before its fault, and malformed effects none. */
GArray *kiln_fact_uses_find(const char *text, KilnFieldSyntax syntax);

typedef enum {
  KILN_FACTS_READ = 1,
  KILN_FACTS_SET = 2,
  KILN_FACTS_ALL = KILN_FACTS_READ | KILN_FACTS_SET
} KilnFactRoles;

/* Each adds interned names to the set `names`. */
void kiln_facts_collect(const char *text, KilnFieldSyntax syntax, KilnFactRoles roles, GHashTable *names);
void kiln_step_collect_facts(const KilnStep *step, KilnFactRoles roles, GHashTable *names);
void kiln_dialogue_collect_facts(const KilnDialogue *dialogue, KilnFactRoles roles, GHashTable *names);

/* The members of a set of strings, sorted. */
GPtrArray *kiln_names_list(GHashTable *names);

/* Fails, saying why, if it is malformed. */
gboolean kiln_facts_check_syntax(const char *text, KilnFieldSyntax syntax, GError **error);
