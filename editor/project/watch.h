/* Watches the folders of a stack's mods, on the main context. */
#pragma once
#include "shared/vfs/vfs.h"

typedef struct KilnWatcher KilnWatcher;

/* Gets a set of absolute names, a moment after the last of a burst of changes. Returns FALSE to be asked
 * again shortly. */
typedef gboolean (*KilnFilesChanged)(GHashTable *filenames, gpointer data);

KilnWatcher *kiln_watcher_new(KilnVfs *vfs, KilnFilesChanged changed, gpointer data);
void kiln_watcher_free(KilnWatcher *watcher);
