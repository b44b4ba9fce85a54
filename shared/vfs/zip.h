/* A zip read in place through its central directory. Reading is safe from any thread. */
#pragma once
#include <glib.h>

typedef struct KilnZip KilnZip;

typedef struct {
  char *name; /* With slashes and composed accents, and safe to join to a folder. */
  guint64 header_offset, packed_size, size;
  guint32 checksum;
  guint16 method;
  gboolean is_link;
} KilnZipEntry;

KilnZip *kiln_zip_open(const char *filename, GError **error);
KilnZip *kiln_zip_ref(KilnZip *zip);
void kiln_zip_unref(KilnZip *zip);

/* Files only, not folders. */
const KilnZipEntry *kiln_zip_get_entries(const KilnZip *zip, guint *count);

/* Seconds since 1970. */
gint64 kiln_zip_get_modified_time(const KilnZip *zip);

GBytes *kiln_zip_read(KilnZip *zip, const KilnZipEntry *entry, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnZip, kiln_zip_unref)
