#include "shared/base/file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#ifdef G_OS_WIN32
#include <windows.h>

#define OPEN_FLAGS (O_RDONLY | O_BINARY | O_NOINHERIT)

static gssize read_some(int descriptor, guint8 *data, gsize size, guint64 offset)
{
  OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
  DWORD count;
  gboolean has_read =
      ReadFile((HANDLE)_get_osfhandle(descriptor), data, (DWORD)MIN(size, G_MAXINT32), &count, &place);
  return has_read ? (gssize)count : -1;
}

#else

#define OPEN_FLAGS (O_RDONLY | O_CLOEXEC)

static gssize read_some(int descriptor, guint8 *data, gsize size, guint64 offset)
{
  return pread(descriptor, data, size, (off_t)offset);
}

#endif

gboolean kiln_file_open(KilnFile *file, const char *filename)
{
  *file = (KilnFile){g_open(filename, OPEN_FLAGS, 0)};
  struct stat status;
  if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0)
    return FALSE;
  file->size = status.st_size;
  file->modified_time = status.st_mtime;
  return TRUE;
}

void kiln_file_close(KilnFile *file)
{
  if (file->descriptor >= 0)
    close(file->descriptor);
  file->descriptor = -1;
}

gboolean kiln_file_read_at(const KilnFile *file, guint64 offset, guint8 *data, gsize size)
{
  for (gsize done = 0; done < size;) {
    gssize count = read_some(file->descriptor, data + done, size - done, offset + done);
    if (count <= 0)
      return FALSE;
    done += count;
  }
  return TRUE;
}
