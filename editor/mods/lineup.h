/* The project's stack together with the other mods of its game, in the order in which the game would load
 * them. Any thread. */
#pragma once
#include "shared/vfs/vfs.h"

typedef struct {
  GPtrArray *mods; /* KilnMod, lowest first. The stack's own are the same objects as in it. */
  guint n_game;    /* The first so many are the game, which all the others lie on. 0 if the project is one. */
} KilnLineup;

/* Other mods are those in the game's mods folders that its player has switched on, those beside the project,
 * and the locations in `further` (NULL-terminated, or NULL). It fails only for one of the last. */
KilnLineup *kiln_lineup_new(KilnVfs *vfs, const char *const *further, GError **error);
void kiln_lineup_free(KilnLineup *lineup);

/* Whether the mod at `later` was made on top of the one at `earlier`, and so overrides it on purpose. */
gboolean kiln_lineup_builds_on(const KilnLineup *lineup, guint later, guint earlier);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnLineup, kiln_lineup_free)
