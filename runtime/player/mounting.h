/* The stack that the player plays: the game, the mods from its mods folders, and those given with --mod. */
#pragma once
#include "runtime/player/command-line.h"
#include "runtime/services/player-mods.h"

typedef struct {
  KilnVfs *vfs;
  KilnPlayerMods *mods; /* NULL for a run that reads no mods folder. */
  guint n_from_folders;
} KilnMounting;

/* Mods from the folders that cannot be loaded are named on standard error, and left out. With `omits_folders`
 * they all are, silently. */
gboolean kiln_mounting_open(KilnMounting *mounting, const char *location, const KilnPlayerOptions *options,
                            gboolean omits_folders, GError **error);
void kiln_mounting_clear(KilnMounting *mounting);
