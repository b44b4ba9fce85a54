#include "shared/base/file.h"

#include "shared/base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#ifdef G_OS_WIN32
#include <windows.h>

static int open_to_read(const char *filename)
{
  return g_open(filename, O_RDONLY | O_BINARY | O_NOINHERIT, 0);
}

static gssize read_some(int descriptor, guint8 *data, gsize size, guint64 offset)
{
  OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
  DWORD count;
  gboolean has_read =
      ReadFile((HANDLE)_get_osfhandle(descriptor), data, (DWORD)MIN(size, G_MAXINT32), &count, &place);
  return has_read ? (gssize)count : -1;
}

static char *dup_real_name(const char *filename)
{
  return g_canonicalize_filename(filename, NULL);
}

#else

/* It does not wait for a pipe's writer, but does for a file server that holds a lease on the file. */
static int open_to_read(const char *filename)
{
  int descriptor = g_open(filename, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  return descriptor < 0 && errno == EWOULDBLOCK ? g_open(filename, O_RDONLY | O_CLOEXEC, 0) : descriptor;
}

static char *dup_real_name(const char *filename)
{
  return realpath(filename, NULL);
}

static gssize read_some(int descriptor, guint8 *data, gsize size, guint64 offset)
{
  return pread(descriptor, data, size, (off_t)offset);
}

#endif

gboolean kiln_file_open(KilnFile *file, const char *filename)
{
  *file = (KilnFile){open_to_read(filename)};
  struct stat status;
  if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0)
    return FALSE;
  if (!S_ISREG(status.st_mode)) {
    errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    return FALSE;
  }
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

static int get_size_limit(const char *path)
{
  const char *dot = strrchr(path, '.');
  const char *text_extensions[] = {".json", ".lua", ".glsl", ".po"};
  for (gsize i = 0; dot != NULL && i < G_N_ELEMENTS(text_extensions); i++)
    if (g_ascii_strcasecmp(dot, text_extensions[i]) == 0)
      return KILN_MAX_TEXT_BYTES;
  return dot != NULL && g_ascii_strcasecmp(dot, ".xml") == 0 ? KILN_MAX_XML_BYTES : KILN_MAX_FILE_BYTES;
}

gboolean kiln_file_check_size(const char *path, guint64 size, GError **error)
{
  int limit = get_size_limit(path);
  return size <= (guint64)limit ||
         kiln_fail(error, path, 0, _("larger than the limit of %d MiB"), limit >> 20);
}

static GBytes *read_whole(const KilnFile *file, const char *path, GError **error)
{
  if (!kiln_file_check_size(path, file->size, error))
    return NULL;
  g_autofree guint8 *data = g_malloc(file->size + 1);
  data[file->size] = '\0';
  errno = EAGAIN; /* For a file that another program shortens meanwhile. */
  if (kiln_file_read_at(file, 0, data, file->size))
    return g_bytes_new_take(g_steal_pointer(&data), file->size);
  kiln_fail_errno(error, path, _("cannot read"));
  return NULL;
}

GBytes *kiln_file_read(const char *filename, const char *path, GError **error)
{
  KilnFile file;
  GBytes *bytes = NULL;
  if (kiln_file_open(&file, filename))
    bytes = read_whole(&file, path, error);
  else
    kiln_fail_errno(error, path, _("cannot read"));
  kiln_file_close(&file);
  return bytes;
}

gboolean kiln_file_lies_within(const char *filename, const char *folder)
{
  g_autofree char *real_name = dup_real_name(filename), *real_folder = dup_real_name(folder);
  return real_name != NULL && real_folder != NULL && g_str_has_prefix(real_name, real_folder) &&
         G_IS_DIR_SEPARATOR(real_name[strlen(real_folder)]);
}
