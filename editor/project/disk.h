/* Writing that must outlast a crash. Each function leaves the reason for a failure in errno. */
#pragma once
#include <glib.h>

gboolean kiln_disk_write_all(int descriptor, gconstpointer data, gsize size);

/* Creates the file, which must not exist, and returns once it is on the disk. */
gboolean kiln_disk_create(const char *filename, GBytes *bytes, int mode);

/* Succeeds on a file system that cannot do it, and for a folder that is not there. */
gboolean kiln_disk_sync_folder(const char *folder);

/* A descriptor that holds the file's or folder's lock until it is closed or the process ends; or -1. The
 * first waits for the lock, and the second fails if it is taken. */
int kiln_disk_lock(const char *filename);
int kiln_disk_try_lock(const char *filename);

/* Removes a file, or a folder with all that is in it. Links are not followed. */
void kiln_disk_remove_tree(const char *filename);
