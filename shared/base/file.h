/* A large file that several threads read parts of at once. */
#pragma once
#include <glib.h>

typedef struct {
  int descriptor; /* Negative when it is not open. */
  guint64 size;
  gint64 modified_time; /* In seconds since 1970. */
} KilnFile;

/* Sets errno when it fails. `file` is to be closed either way. */
gboolean kiln_file_open(KilnFile *file, const char *filename);
void kiln_file_close(KilnFile *file);

/* FALSE unless all `size` bytes could be read. */
gboolean kiln_file_read_at(const KilnFile *file, guint64 offset, guint8 *data, gsize size);
