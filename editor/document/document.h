/* One open file. It is the truth that worlds and panes are built from. Read it freely; change it only
 * through a transaction. */
#pragma once
#include "shared/formats/map.h"

typedef struct {
  const char *path; /* Interned. */
  GBytes *bytes;    /* Out of date while there is `xml`. With neither, the file does not exist. */
  KilnXml *xml;
  KilnTerrain *terrain;               /* Maps only. */
  double shifted_east, shifted_north; /* Metres that all on a map has moved since it was loaded. */
  guint64 revision, saved_revision;
  guint64 inherited_revision; /* At which a reverted map is the same as the inherited one; or 0. */
  gboolean is_absent;         /* A map that was moved or deleted. It keeps its content, for undo. */
  gboolean was_moved_here;    /* And not saved since, so that its content is nowhere else. */
  GArray *landmarks;          /* Where to start looking for a new entity's place in a map; see map-edit.c. */
  GHashTable *digests;        /* Of the files that it was read from, until a project takes them; or NULL. */
} KilnDocument;

/* A file that does not exist gives an empty document. Both may run on any thread. */
KilnDocument *kiln_document_load(KilnVfs *vfs, const char *path, GError **error);
KilnDocument *kiln_document_load_map(KilnVfs *vfs, const char *path, GError **error);
void kiln_document_free(KilnDocument *document);

gboolean kiln_document_exists(const KilnDocument *document);
gboolean kiln_document_is_dirty(const KilnDocument *document);

/* Whether it is a map that has been made the same as the inherited one. */
gboolean kiln_document_is_reverted_map(const KilnDocument *document);

/* Every path that it may be stored under, whether or not the file exists. */
GPtrArray *kiln_document_list_files(const KilnDocument *document);

/* Parses the bytes on first use. Fails for a file from a newer Kiln. */
KilnXml *kiln_document_get_xml(KilnDocument *document, GError **error);

/* NULL for a file that does not exist. */
GBytes *kiln_document_dup_bytes(const KilnDocument *document);

/* The file as UTF-8 with "\n" line ends and no byte-order mark. Fails for a file that is not text. */
char *kiln_document_dup_text(const KilnDocument *document, GError **error);

/* The reverse: `text` in the encoding and with the line ends that the file has now. */
GBytes *kiln_document_encode_text(const KilnDocument *document, const char *text);

/* Adds to the file set `files` all that a map is stored as, if it were at `path`. */
void kiln_map_collect_whole(const KilnDocument *map, const char *path, GHashTable *files);

/* Adds to the file set `files` whatever differs from the saved state. */
void kiln_document_collect_changes(const KilnDocument *document, GHashTable *files);
void kiln_document_mark_saved(KilnDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnDocument, kiln_document_free)
