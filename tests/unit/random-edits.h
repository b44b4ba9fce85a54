/* Seeded edits, drawn from the descriptions of every tool and command. */
#pragma once
#include "tests/unit/editing.h"

/* Makes the island a small, level and empty map, which is quick to edit. */
void use_small_map(Fixture *fixture);

void select_at_random(Fixture *fixture, GRand *random);

/* With a tool or one of `commands`. It may change nothing. */
void edit_at_random(Fixture *fixture, GRand *random, const GPtrArray *commands);

/* Sums of these are independent of the order in which the parts are added. */
guint hash_part(const char *name, gconstpointer data, gsize size);

/* The map, and the templates and patches of the project itself. */
guint hash_documents(Fixture *fixture);
