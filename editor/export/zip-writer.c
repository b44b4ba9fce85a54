#include "editor/export/zip-writer.h"

#include "editor/export/staging.h"
#include "editor/project/disk.h"
#include "shared/base/error.h"
#include "shared/vfs/path.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct KilnZipWriter {
  struct archive *zip;
  char *filename;
  KilnStaging *staging;
  char *draft;
  int descriptor;
};

static gboolean fail_writing(KilnZipWriter *writer, GError **error)
{
  int reason = archive_errno(writer->zip);
  return kiln_fail(error, writer->filename, 0, _("cannot write: %s"),
                   reason > 0 ? g_strerror(reason) : archive_error_string(writer->zip));
}

KilnZipWriter *kiln_zip_writer_new(const char *filename, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(filename);
  g_autoptr(KilnStaging) staging = kiln_staging_new(folder);
  g_autofree char *draft = staging != NULL ? g_build_filename(staging->folder, "archive", NULL) : NULL;
  int descriptor = draft != NULL ? g_open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666) : -1;
  if (descriptor < 0) {
    kiln_fail_errno(error, filename, _("cannot write"));
    return NULL;
  }

  g_autoptr(KilnZipWriter) writer = g_new(KilnZipWriter, 1);
  *writer = (KilnZipWriter){archive_write_new(), g_strdup(filename), g_steal_pointer(&staging),
                            g_steal_pointer(&draft), descriptor};
  archive_write_set_format_zip(writer->zip);
  archive_write_set_bytes_per_block(writer->zip, 1 << 20);
  archive_write_set_bytes_in_last_block(writer->zip, 1);
  if (archive_write_open_fd(writer->zip, descriptor) != ARCHIVE_OK) {
    fail_writing(writer, error);
    return NULL;
  }
  return g_steal_pointer(&writer);
}

gboolean kiln_zip_writer_add(KilnZipWriter *writer, const char *name, GBytes *bytes, KilnZipMode mode,
                             GError **error)
{
  gsize size = g_bytes_get_size(bytes);
  struct archive_entry *entry = archive_entry_new();
  archive_entry_set_pathname_utf8(entry, name);
  archive_entry_set_mode(entry, AE_IFREG | (mode == KILN_ZIP_PROGRAM ? 0755 : 0644));
  archive_entry_set_size(entry, (la_int64_t)size);
  if (mode == KILN_ZIP_STORED)
    archive_write_zip_set_compression_store(writer->zip);
  else
    archive_write_zip_set_compression_deflate(writer->zip);

  gboolean is_written = archive_write_header(writer->zip, entry) >= ARCHIVE_WARN;
  if (is_written && size > 0)
    is_written = archive_write_data(writer->zip, g_bytes_get_data(bytes, NULL), size) == (la_ssize_t)size;
  archive_entry_free(entry);
  return (is_written && archive_write_finish_entry(writer->zip) >= ARCHIVE_WARN) ||
         fail_writing(writer, error);
}

gboolean kiln_zip_writer_finish(KilnZipWriter *writer, GError **error)
{
  if (archive_write_close(writer->zip) != ARCHIVE_OK)
    return fail_writing(writer, error);
  if (fsync(writer->descriptor) != 0 || g_rename(writer->draft, writer->filename) != 0)
    return kiln_fail_errno(error, writer->filename, _("cannot write"));
  g_autofree char *folder = g_path_get_dirname(writer->filename);
  kiln_disk_sync_folder(folder);
  return TRUE;
}

void kiln_zip_writer_free(KilnZipWriter *writer)
{
  archive_write_free(writer->zip);
  close(writer->descriptor);
  kiln_staging_free(writer->staging);
  g_free(writer->draft);
  g_free(writer->filename);
  g_free(writer);
}

KilnZipMode kiln_zip_mode_for(const char *name)
{
  const char *extensions[] = {".png", ".jpg", ".dds", ".ogg", ".ogv", ".kiln"};
  for (gsize i = 0; i < G_N_ELEMENTS(extensions); i++)
    if (kiln_path_has_extension(name, extensions[i]))
      return KILN_ZIP_STORED;
  return KILN_ZIP_DEFLATED;
}
