#include "editor/project/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

gboolean kiln_disk_write_all(int descriptor, gconstpointer data, gsize size)
{
  for (gsize done = 0; done < size;) {
    gssize count = write(descriptor, (const guint8 *)data + done, size - done);
    if (count < 0 && errno != EINTR)
      return FALSE;
    done += MAX(count, 0);
  }
  return TRUE;
}

static void close_keeping_errno(int descriptor)
{
  int reason = errno;
  close(descriptor);
  errno = reason;
}

gboolean kiln_disk_create(const char *filename, GBytes *bytes, int mode)
{
  int descriptor = g_open(filename, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (descriptor < 0)
    return FALSE;
  gboolean is_whole =
      kiln_disk_write_all(descriptor, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) &&
      fsync(descriptor) == 0;
  close_keeping_errno(descriptor);
  return is_whole;
}

gboolean kiln_disk_sync_folder(const char *folder)
{
  int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC | O_DIRECTORY, 0);
  if (descriptor < 0)
    return TRUE;
  gboolean is_synced = fsync(descriptor) == 0 || (errno != EIO && errno != ENOSPC && errno != EDQUOT);
  close_keeping_errno(descriptor);
  return is_synced;
}

/* Where there are no locks at all, working unlocked is better than not working. */
static int lock(const char *filename, int operation)
{
  int descriptor = g_open(filename, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  while (descriptor >= 0 && flock(descriptor, operation) != 0) {
    if (errno == EWOULDBLOCK) {
      close_keeping_errno(descriptor);
      return -1;
    }
    if (errno != EINTR)
      break;
  }
  return descriptor;
}

int kiln_disk_lock(const char *filename)
{
  return lock(filename, LOCK_EX);
}

int kiln_disk_try_lock(const char *filename)
{
  return lock(filename, LOCK_EX | LOCK_NB);
}

void kiln_disk_remove_tree(const char *filename)
{
  if (g_unlink(filename) == 0 || g_file_test(filename, G_FILE_TEST_IS_SYMLINK))
    return;
  g_autoptr(GDir) listing = g_dir_open(filename, 0, NULL);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *inner = g_build_filename(filename, name, NULL);
    kiln_disk_remove_tree(inner);
  }
  g_rmdir(filename);
}
