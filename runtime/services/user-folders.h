/* Where a game keeps what belongs to its player. */
#pragma once
#include "shared/base/error.h"

/* All NULL for a run that keeps nothing. No folder is made until something is written there. */
typedef struct {
  char *settings; /* In the user's configuration folder. */
  char *data;     /* Achievements and the log. The other two are within it. */
  char *saves, *screenshots;
} KilnUserFolders;

/* `game` is the name of its mod. A playtest in the editor has folders of its own. */
KilnUserFolders kiln_user_folders_for_game(const char *game, gboolean is_playtest);
void kiln_user_folders_clear(KilnUserFolders *folders);

/* Makes the file's folder, and replaces the file whole or not at all. */
gboolean kiln_user_file_write(const char *filename, gconstpointer data, gsize size, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnUserFolders, kiln_user_folders_clear)
