/* Finds the game that a mod is made of. */
#pragma once
#include "shared/vfs/mod.h"

/* What 0 A.D.'s own mod.json calls it. */
#define KILN_0AD_NAME "0ad"

/* An identifier that is all ASCII, as 0 A.D. wants of a mod's name. */
char *kiln_0ad_dup_plain_name(const char *text);

/* The folder or archive to mount for `given`: a mod folder or its mod.json, an archive, an exported game's
 * folder or program, 0 A.D.'s folder, or where there is no such file the name of a template or "0ad". */
char *kiln_game_locate(const char *given, GError **error);

/* A KilnModSearch for what this machine has installed: the templates, and 0 A.D. */
char *kiln_game_find_installed(const KilnMod *mod, const char *name);

/* Writes into the mod.json in `folder` that its dependency `name` is now at `given`, if that is so. */
gboolean kiln_game_relocate(const char *folder, const char *name, const char *given, GError **error);
