/* What a mod.json asks of other mods. */
#pragma once
#include "shared/vfs/mod.h"

typedef struct {
  char *name;      /* Empty for an entry that is no text. */
  char *condition; /* Empty, or like ">=1.2". */
} KilnDependency;

/* KilnDependency elements, in the manifest's order. */
GArray *kiln_mod_list_dependencies(const KilnMod *mod);
gboolean kiln_dependency_accepts(const KilnDependency *dependency, const char *version);

/* -1, 0 or 1, by the numbers between the dots. */
int kiln_compare_versions(const char *first, const char *second);

/* The name of the game that it is a mod of, or NULL for a game or a library. */
const char *kiln_mod_get_game_name(const KilnMod *mod);

/* The KilnMod of that name among `mods`, or NULL. */
KilnMod *kiln_mods_find(const GPtrArray *mods, const char *name);

/* Such as "a → b → a", for the KilnMod elements of `chain` from `first` on. */
char *kiln_mods_dup_circle(const GPtrArray *chain, const KilnMod *first);
