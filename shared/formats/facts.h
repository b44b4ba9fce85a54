/* Conditions and effects: the two small languages in which dialogues and components speak of a game's facts,
 * which are whole numbers with names. docs/games/stories.md describes both. Nothing is allocated while the
 * functions of a KilnFacts run, so those may leave by a long jump. */
#pragma once
#include "shared/base/error.h"

/* Values are kept within this, either side of 0. */
#define KILN_MOST_FACT 1000000000

/* `name` points into the text that is being read, and does not end with a NUL. Either function may be NULL;
 * without `get` every fact is 0. */
typedef struct {
  int (*get)(const char *name, gsize length, gpointer data);
  void (*set)(const char *name, gsize length, int value, gpointer data);
  gpointer data;
} KilnFacts;

/* Such as "met_maud and items/coins >= 10". An empty one holds. Every fact that it names is asked for, even
 * once the result is known. `facts` and `holds` may be NULL. The error has no place. */
gboolean kiln_condition_test(const char *text, const KilnFacts *facts, gboolean *holds, GError **error);

/* Such as "met_maud, items/coins -= 10". If any is malformed, none is applied. `facts` may be NULL. */
gboolean kiln_effects_apply(const char *text, const KilnFacts *facts, GError **error);
