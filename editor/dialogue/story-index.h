/* The facts and the named entities of a whole project, to suggest them and to tell typing mistakes. */
#pragma once
#include "editor/dialogue/fact-uses.h"
#include "runtime/sim/world.h"

/* The sets are of interned names. */
typedef struct {
  KilnVfs *vfs;
  GHashTable *facts;     /* That dialogues and components' fields name. */
  GHashTable *set_facts; /* Those of them that some effect sets. */
  GHashTable *entities;
  GHashTable *script_words; /* Owned: every word of the strings in Lua, and of connections' arguments. */
} KilnStoryIndex;

/* `world` gives the descriptions. The dialogue at `left_out`, which may be NULL, is not read. */
KilnStoryIndex *kiln_story_index_new(KilnVfs *vfs, const KilnWorld *world, const char *left_out);
void kiln_story_index_free(KilnStoryIndex *index);

/* The warning for a fact that is read, or NULL if something may set it. `also_set` may be NULL. */
char *kiln_story_index_dup_doubt(const KilnStoryIndex *index, const char *fact, GHashTable *also_set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnStoryIndex, kiln_story_index_free)
