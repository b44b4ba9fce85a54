/* Writes a zip whose bytes depend only on what is added, and in what order: it holds no times or owners. */
#pragma once
#include <glib.h>

typedef struct KilnZipWriter KilnZipWriter;

typedef enum {
  KILN_ZIP_DEFLATED,
  KILN_ZIP_STORED,
  KILN_ZIP_PROGRAM, /* Deflated, and executable once unpacked. */
} KilnZipMode;

/* Until kiln_zip_writer_finish() succeeds, an earlier file of that name stays as it was. */
KilnZipWriter *kiln_zip_writer_new(const char *filename, GError **error);
gboolean kiln_zip_writer_add(KilnZipWriter *writer, const char *name, GBytes *bytes, KilnZipMode mode,
                             GError **error);
gboolean kiln_zip_writer_finish(KilnZipWriter *writer, GError **error);

/* Throws away an unfinished zip. */
void kiln_zip_writer_free(KilnZipWriter *writer);

/* Stored for the kinds of file that are compressed already, and otherwise deflated. */
KilnZipMode kiln_zip_mode_for(const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnZipWriter, kiln_zip_writer_free)
