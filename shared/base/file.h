/* Reading files on the disk. */
#pragma once
#include "shared/base/error.h"

/* Fails if `size` is more than a file of that name may have. */
gboolean kiln_file_check_size(const char *path, guint64 size, GError **error);

/* All of an ordinary file within that limit. Errors call it `path`. A NUL follows the data. */
GBytes *kiln_file_read(const char *filename, const char *path, GError **error);

/* Whether it is below `folder` once all links are followed. FALSE if either is missing. */
gboolean kiln_file_lies_within(const char *filename, const char *folder);

/* A large file that several threads read parts of at once. */
typedef struct {
  int descriptor; /* Negative when it is not open. */
  guint64 size;
  gint64 modified_time; /* In seconds since 1970. */
} KilnFile;

/* Only an ordinary file opens. Sets errno when it fails. `file` is to be closed either way. */
gboolean kiln_file_open(KilnFile *file, const char *filename);
void kiln_file_close(KilnFile *file);

/* FALSE unless all `size` bytes could be read. */
gboolean kiln_file_read_at(const KilnFile *file, guint64 offset, guint8 *data, gsize size);
