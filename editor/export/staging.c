#include "editor/export/staging.h"

#include "editor/project/disk.h"

#include <unistd.h>

static void remove_abandoned(const char *parent)
{
  g_autoptr(GDir) listing = g_dir_open(parent, 0, NULL);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *folder = g_build_filename(parent, name, NULL);
    int lock = g_str_has_prefix(name, KILN_STAGING_PREFIX) ? kiln_disk_try_lock(folder) : -1;
    if (lock >= 0) {
      kiln_disk_remove_tree(folder);
      close(lock);
    }
  }
}

KilnStaging *kiln_staging_new(const char *parent)
{
  g_autofree char *folder = g_build_filename(parent, KILN_STAGING_PREFIX "XXXXXX", NULL);
  remove_abandoned(parent);
  if (g_mkdtemp(folder) == NULL)
    return NULL;
  KilnStaging *staging = g_new(KilnStaging, 1);
  staging->lock = kiln_disk_lock(folder);
  staging->folder = g_steal_pointer(&folder);
  if (g_file_test(staging->folder, G_FILE_TEST_IS_DIR))
    return staging;

  /* Another Kiln took it for abandoned in the instant before it was locked. */
  kiln_staging_free(staging);
  return kiln_staging_new(parent);
}

void kiln_staging_free(KilnStaging *staging)
{
  kiln_disk_remove_tree(staging->folder);
  if (staging->lock >= 0)
    close(staging->lock);
  g_free(staging->folder);
  g_free(staging);
}
