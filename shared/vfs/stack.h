/* Finds the mods that a mod depends on and puts them in order. A stack is an array of KilnMod references,
 * lowest first. */
#pragma once
#include "shared/vfs/vfs.h"

/* The last resort for the dependency `name` of `mod`. It gives a location, or NULL. */
typedef char *(*KilnModSearch)(const KilnMod *mod, const char *name);

/* Opens `location` with all that it depends on. `search` may be NULL. */
GPtrArray *kiln_stack_resolve(const char *location, KilnModSearch search, GError **error);

/* Mounts each of `add_ons` (NULL-terminated, or NULL) in turn, but after those that it depends on. */
gboolean kiln_stack_extend(GPtrArray *stack, const char *const *add_ons, GError **error);

/* The name of the first of its own dependencies that is nowhere to be found, or NULL. */
char *kiln_stack_dup_missing_name(const KilnMod *mod, KilnModSearch search);

/* Takes `stack`, whose mods from `n_own` on are add-ons that are mounted over the game. */
KilnVfs *kiln_vfs_new(GPtrArray *stack, guint n_own);

/* The highest mod that is no add-on. */
const KilnMod *kiln_vfs_get_game(KilnVfs *vfs);

/* The stack without its top mod and its drafts; NULL if that leaves nothing. */
KilnVfs *kiln_vfs_new_below_top(KilnVfs *vfs);

/* Sorted: each path that the top mod holds or that has a draft, including drafts of absence. */
GPtrArray *kiln_vfs_list_top(KilnVfs *vfs);
