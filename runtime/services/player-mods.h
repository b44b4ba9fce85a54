/* The mods that a player has put in a game's mods folders, and what the player has chosen to do with them. */
#pragma once
#include "shared/base/problems.h"
#include "shared/vfs/add-ons.h"

typedef struct {
  GPtrArray *game;     /* The game's own stack of KilnMod. */
  char *own_folder;    /* In the player's data folder. */
  char *shared_folder; /* Beside an exported game's program; otherwise NULL. */
  char *settings_folder;
  GPtrArray *add_ons; /* KilnAddOn, in the order of loading. */
  JsonArray *kept;    /* The choices in mods.json. */

  char *failure;          /* Why the game has been started without them, or NULL. */
  guint n_openings;       /* Of `own_folder`, in the file manager. */
  gboolean wants_restart; /* New choices have been kept. */
} KilnPlayerMods;

/* Reads the folders and the kept choices. `archive` is an exported game's own, or NULL. */
KilnPlayerMods *kiln_player_mods_new(const GPtrArray *game, const char *archive, KilnProblems *problems);
void kiln_player_mods_free(KilnPlayerMods *mods);

/* Reads the folders again, and goes back to the kept choices. */
void kiln_player_mods_rescan(KilnPlayerMods *mods);

/* Arranges `add_ons` as they would be loaded; see kiln_add_ons_choose(). Nothing is kept. */
void kiln_player_mods_try(KilnPlayerMods *mods, JsonArray *choices);

/* Writes the arrangement down, and sets `wants_restart`. */
gboolean kiln_player_mods_keep(KilnPlayerMods *mods, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPlayerMods, kiln_player_mods_free)
