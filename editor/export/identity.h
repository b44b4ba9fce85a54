/* What an exported game is called and what it looks like from outside. */
#pragma once
#include "shared/vfs/vfs.h"

/* The game's title as a file name that Linux and Windows both accept: "Kings: Act 2" gives "Kings - Act 2".
 */
char *kiln_identity_dup_file_name(const char *title);

/* Fails if the game names an icon that cannot be read. */
gboolean kiln_identity_check_icon(KilnVfs *vfs, GError **error);

/* The icon as a square PNG, or NULL if the game has none. */
GBytes *kiln_identity_dup_icon(KilnVfs *vfs, int side);
