#include "editor/recovery/mirror.h"

#include "editor/recovery/terrain-records.h"
#include "shared/xml/xml-pieces.h"

/* What the journal holds of one document. It outlasts a save, so that a large map is written whole only once.
 */
typedef struct {
  guint32 flags;
  gboolean is_stale, has_stale_xml;
  guint xml_serial;
  gsize source_length;
  GArray *pieces;
  KilnTerrainMirror terrain;
} Held;

struct KilnMirror {
  const KilnProject *project;
  GHashTable *held; /* Interned path to Held. */
  guint stored_revision;
  gboolean has_digests;
};

static void held_free(gpointer data)
{
  Held *held = data;
  g_array_unref(held->pieces);
  g_free(held->terrain.chunks);
  g_free(held);
}

KilnMirror *kiln_mirror_new(const KilnProject *project)
{
  KilnMirror *mirror = g_new(KilnMirror, 1);
  *mirror = (KilnMirror){project, g_hash_table_new_full(NULL, NULL, NULL, held_free)};
  return mirror;
}

void kiln_mirror_free(KilnMirror *mirror)
{
  g_hash_table_unref(mirror->held);
  g_free(mirror);
}

void kiln_mirror_forget_all(KilnMirror *mirror)
{
  g_hash_table_remove_all(mirror->held);
  mirror->has_digests = FALSE;
}

void kiln_mirror_note_change(KilnMirror *mirror, const KilnChange *change)
{
  Held *held = g_hash_table_lookup(mirror->held, change->document->path);
  if (held == NULL)
    return;
  held->is_stale = TRUE;
  held->has_stale_xml |= change->kind != KILN_CHANGE_TERRAIN;
}

static guint32 get_flags(const KilnDocument *document)
{
  if (document == NULL || !kiln_document_is_dirty(document))
    return 0;
  return KILN_JOURNAL_IS_UNSAVED | (kiln_document_exists(document) ? KILN_JOURNAL_EXISTS : 0) |
         (document->terrain != NULL ? KILN_JOURNAL_IS_MAP : 0) |
         (document->was_moved_here ? KILN_JOURNAL_WAS_MOVED_HERE : 0) |
         (kiln_document_is_reverted_map(document) ? KILN_JOURNAL_IS_REVERTED : 0);
}

static void write_flags(KilnRecordWriter *writer, const char *path, Held *held, guint32 flags)
{
  kiln_write_u32(kiln_journal_begin_record(writer, KILN_JOURNAL_DOCUMENT, path), flags);
  kiln_journal_end_record(writer, NULL);
  held->flags = flags;
}

static void write_file(KilnRecordWriter *writer, const KilnDocument *document)
{
  g_autoptr(GBytes) bytes = kiln_document_dup_bytes(document);
  if (bytes == NULL)
    return;
  g_byte_array_append(kiln_journal_begin_record(writer, KILN_JOURNAL_FILE, document->path),
                      g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  kiln_journal_end_record(writer, NULL);
}

static void write_source(KilnRecordWriter *writer, const KilnDocument *map, Held *held)
{
  KilnXmlSource source = kiln_xml_get_source(map->xml);
  gsize kept = held->xml_serial == source.serial ? held->source_length : 0;
  if (kept == source.length)
    return;
  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_SOURCE, map->path);
  kiln_write_string(payload, source.encoding != NULL ? source.encoding : "");
  kiln_write_u32(payload, kept);
  g_byte_array_append(payload, (const guint8 *)source.text + kept, source.length - kept);
  kiln_journal_end_record(writer, NULL);
  held->xml_serial = source.serial;
  held->source_length = source.length;
}

static gboolean is_same_piece(const GArray *first, guint in_first, const GArray *second, guint in_second)
{
  KilnXmlSpan a = g_array_index(first, KilnXmlSpan, in_first),
              b = g_array_index(second, KilnXmlSpan, in_second);
  return a.start == b.start && a.length == b.length;
}

static void write_pieces(KilnRecordWriter *writer, const KilnDocument *map, Held *held)
{
  g_autoptr(GArray) old = held->pieces;
  GArray *fresh = held->pieces = kiln_xml_list_pieces(map->xml);
  guint most = MIN(old->len, fresh->len), head = 0, tail = 0;
  while (head < most && is_same_piece(old, head, fresh, head))
    head++;
  while (head + tail < most && is_same_piece(old, old->len - 1 - tail, fresh, fresh->len - 1 - tail))
    tail++;

  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_PIECES, map->path);
  kiln_write_u32(payload, head);
  kiln_write_u32(payload, tail);
  for (guint i = head; i < fresh->len - tail; i++) {
    kiln_write_u32(payload, g_array_index(fresh, KilnXmlSpan, i).start);
    kiln_write_u32(payload, g_array_index(fresh, KilnXmlSpan, i).length);
  }
  kiln_journal_end_record(writer, NULL);
}

/* FALSE if the journal already has the document as it is. */
static gboolean write_unsaved_document(KilnMirror *mirror, KilnRecordWriter *writer,
                                       const KilnDocument *document)
{
  Held *held = g_hash_table_lookup(mirror->held, document->path);
  if (held == NULL) {
    held = g_new0(Held, 1);
    held->pieces = g_array_new(FALSE, FALSE, sizeof(KilnXmlSpan));
    g_hash_table_insert(mirror->held, (gpointer)document->path, held);
  }
  guint32 flags = get_flags(document);
  if (flags == held->flags && !held->is_stale)
    return FALSE;

  if (document->terrain == NULL) {
    write_file(writer, document);
  } else {
    if (held->has_stale_xml || flags != held->flags) {
      write_source(writer, document, held);
      write_pieces(writer, document, held);
    }
    kiln_journal_write_terrain(writer, document->path, document->terrain, &held->terrain);
  }
  write_flags(writer, document->path, held, flags);
  held->is_stale = held->has_stale_xml = FALSE;
  return TRUE;
}

static void write_digests(KilnMirror *mirror, KilnRecordWriter *writer)
{
  if (mirror->has_digests && mirror->stored_revision == mirror->project->stored_revision)
    return;
  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_DIGESTS, NULL);
  GHashTableIter iter;
  gpointer path, digest;
  g_hash_table_iter_init(&iter, mirror->project->stored_digests);
  while (g_hash_table_iter_next(&iter, &path, &digest)) {
    kiln_write_string(payload, path);
    kiln_write_string(payload, digest != NULL ? digest : "");
  }
  kiln_journal_end_record(writer, NULL);
  mirror->stored_revision = mirror->project->stored_revision;
  mirror->has_digests = TRUE;
}

gboolean kiln_mirror_write_step(KilnMirror *mirror, KilnRecordWriter *writer)
{
  GHashTableIter iter;
  gpointer path, value;
  gboolean has_news = FALSE;
  for (g_hash_table_iter_init(&iter, mirror->held); g_hash_table_iter_next(&iter, &path, &value);) {
    if (((Held *)value)->flags != 0 &&
        get_flags(g_hash_table_lookup(mirror->project->documents, path)) == 0) {
      write_flags(writer, path, value, 0);
      has_news = TRUE;
    }
  }

  guint n_unsaved = 0;
  for (g_hash_table_iter_init(&iter, mirror->project->documents);
       g_hash_table_iter_next(&iter, NULL, &value);) {
    if (kiln_document_is_dirty(value)) {
      has_news |= write_unsaved_document(mirror, writer, value);
      n_unsaved++;
    }
  }
  if (!has_news)
    return FALSE;

  write_digests(mirror, writer);
  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_STEP, NULL);
  kiln_write_u64(payload, g_get_real_time() / G_USEC_PER_SEC);
  kiln_write_u32(payload, n_unsaved);
  kiln_journal_end_record(writer, NULL);
  kiln_journal_flush(writer);
  return TRUE;
}
