#include "editor/recovery/reading.h"

#include "editor/recovery/terrain-records.h"
#include "shared/base/limits.h"
#include "shared/xml/xml-encoding.h"
#include "shared/xml/xml-pieces.h"

/* What the records so far say of one document. */
typedef struct {
  guint32 flags;
  KilnReader file;
  const char *encoding; /* NULL for UTF-8. */
  GString *source;
  GArray *pieces;
  KilnTerrainRecords terrain;
} Draft;

typedef struct {
  GHashTable *drafts; /* Interned path to Draft. */
  KilnReader digests;
  gint64 time;
} Reading;

static void draft_free(gpointer data)
{
  Draft *draft = data;
  g_string_free(draft->source, TRUE);
  g_array_unref(draft->pieces);
  kiln_terrain_records_clear(&draft->terrain);
  g_free(draft);
}

static Draft *ensure_draft(Reading *reading, const char *path)
{
  Draft *draft = g_hash_table_lookup(reading->drafts, path);
  if (draft == NULL) {
    draft = g_new0(Draft, 1);
    draft->source = g_string_new(NULL);
    draft->pieces = g_array_new(FALSE, FALSE, sizeof(KilnXmlSpan));
    g_hash_table_insert(reading->drafts, (gpointer)path, draft);
  }
  return draft;
}

static gboolean read_source(Draft *draft, KilnReader *payload)
{
  const char *encoding = kiln_read_string(payload);
  guint32 kept = kiln_read_u32(payload);
  if (payload->overrun || kept > draft->source->len)
    return FALSE;
  draft->encoding = *encoding != '\0' ? encoding : NULL;
  g_string_truncate(draft->source, kept);
  g_string_append_len(draft->source, (const char *)payload->data + payload->position,
                      (gssize)kiln_reader_count_left(payload));
  return TRUE;
}

static gboolean read_pieces(Draft *draft, KilnReader *payload)
{
  guint64 head = kiln_read_u32(payload), tail = kiln_read_u32(payload);
  if (head + tail > draft->pieces->len)
    return FALSE;
  g_autoptr(GArray) between = g_array_new(FALSE, FALSE, sizeof(KilnXmlSpan));
  while (kiln_reader_count_left(payload) > 0) {
    KilnXmlSpan piece = {kiln_read_u32(payload)};
    piece.length = kiln_read_u32(payload);
    g_array_append_val(between, piece);
  }
  if (head + tail < draft->pieces->len)
    g_array_remove_range(draft->pieces, head, draft->pieces->len - head - tail);
  g_array_insert_vals(draft->pieces, head, between->data, between->len);
  return !payload->overrun;
}

static gboolean read_record(Reading *reading, KilnJournalKind kind, KilnReader payload)
{
  if (kind == KILN_JOURNAL_STEP) {
    reading->time = (gint64)kiln_read_u64(&payload);
    return TRUE;
  }
  if (kind == KILN_JOURNAL_DIGESTS) {
    reading->digests = payload;
    return TRUE;
  }

  Draft *draft = ensure_draft(reading, kiln_read_string(&payload));
  if (kind == KILN_JOURNAL_DOCUMENT)
    draft->flags = kiln_read_u32(&payload);
  else if (kind == KILN_JOURNAL_FILE)
    draft->file = payload;
  else if (kind == KILN_JOURNAL_SOURCE)
    return read_source(draft, &payload);
  else if (kind == KILN_JOURNAL_PIECES)
    return read_pieces(draft, &payload);
  else if (kind >= KILN_JOURNAL_TERRAIN && kind <= KILN_JOURNAL_PAINT)
    kiln_terrain_records_add(&draft->terrain, kind, payload);
  else
    return FALSE;
  return !payload.overrun;
}

static gboolean build_map(KilnDocument *map, const Draft *draft)
{
  KilnXmlSource source = {draft->source->str, draft->source->len};
  GString *text = kiln_xml_join_pieces(source, draft->pieces, KILN_MAX_XML_BYTES);
  g_autoptr(GBytes) bytes = text != NULL ? kiln_xml_encode(text, draft->encoding) : NULL;
  map->xml = bytes != NULL ? kiln_xml_parse(map->path, bytes, NULL) : NULL;
  map->terrain = kiln_terrain_records_build(&draft->terrain, map->path);
  map->is_absent = !(draft->flags & KILN_JOURNAL_EXISTS);
  return map->xml != NULL && map->terrain != NULL && kiln_path_is_map(map->path);
}

static KilnDocument *build_document(const char *path, const Draft *draft)
{
  g_autoptr(KilnDocument) document = g_new0(KilnDocument, 1);
  document->path = path;
  document->was_moved_here = (draft->flags & KILN_JOURNAL_WAS_MOVED_HERE) != 0;

  /* No step of the history leads to either revision. */
  document->revision = G_MAXUINT64 - 1;
  document->saved_revision = G_MAXUINT64;
  document->inherited_revision = draft->flags & KILN_JOURNAL_IS_REVERTED ? document->revision : 0;
  if (!kiln_path_is_safe(path) || !g_utf8_validate(path, -1, NULL))
    return NULL;
  if (draft->flags & KILN_JOURNAL_IS_MAP)
    return build_map(document, draft) ? g_steal_pointer(&document) : NULL;
  if (!(draft->flags & KILN_JOURNAL_EXISTS))
    return g_steal_pointer(&document);
  if (draft->file.data == NULL)
    return NULL;

  /* With a NUL after it, as any file that is read has. */
  GString *content = g_string_new_len((const char *)draft->file.data + draft->file.position,
                                      (gssize)kiln_reader_count_left(&draft->file));
  document->bytes = g_string_free_to_bytes(content);
  return g_steal_pointer(&document);
}

static GHashTable *read_digests(KilnReader reader)
{
  GHashTable *digests = g_hash_table_new(g_str_hash, g_str_equal);
  while (kiln_reader_count_left(&reader) > 0) {
    const char *path = kiln_read_string(&reader), *digest = kiln_read_string(&reader);
    g_hash_table_insert(digests, (gpointer)path, *digest != '\0' ? (gpointer)digest : NULL);
  }
  return digests;
}

static KilnUnsavedWork *build_work(const Reading *reading)
{
  g_autoptr(KilnUnsavedWork) work = g_new(KilnUnsavedWork, 1);
  *work =
      (KilnUnsavedWork){g_ptr_array_new_with_free_func((GDestroyNotify)kiln_document_free), reading->time};
  g_autoptr(GHashTable) digests = read_digests(reading->digests);
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(reading->drafts), (GCompareFunc)strcmp);
  for (const GList *path = paths; path != NULL; path = path->next) {
    const Draft *draft = g_hash_table_lookup(reading->drafts, path->data);
    if (!(draft->flags & KILN_JOURNAL_IS_UNSAVED))
      continue;
    KilnDocument *document = build_document(path->data, draft);
    if (document == NULL)
      return NULL;
    document->digests = g_hash_table_ref(digests);
    g_ptr_array_add(work->documents, document);
  }
  return g_steal_pointer(&work);
}

static gsize find_end_of_last_step(KilnReader file)
{
  gsize end = file.position;
  KilnJournalKind kind;
  for (KilnReader payload; kiln_journal_next_record(&file, &kind, &payload);)
    if (kind == KILN_JOURNAL_STEP)
      end = file.position;
  return end;
}

KilnUnsavedWork *kiln_journal_read(const char *filename, GBytes *bytes, GError **error)
{
  KilnReader file = kiln_reader_for_bytes(bytes);
  guint32 version = 0;
  gboolean is_sound = kiln_read_header(&file, KILN_JOURNAL_MAGIC, &version);
  if (version > KILN_JOURNAL_FORMAT) {
    kiln_fail(error, filename, 0, _("made by a newer Kiln"));
    return NULL;
  }

  g_autoptr(GHashTable) drafts = g_hash_table_new_full(NULL, NULL, NULL, draft_free);
  Reading reading = {drafts};
  file.size = is_sound ? find_end_of_last_step(file) : 0;
  KilnJournalKind kind;
  for (KilnReader payload; is_sound && kiln_journal_next_record(&file, &kind, &payload);)
    is_sound = read_record(&reading, kind, payload);

  /* A journal gets its name only once it has a step. */
  KilnUnsavedWork *work = is_sound && file.size > KILN_JOURNAL_HEADER_SIZE ? build_work(&reading) : NULL;
  if (work == NULL)
    kiln_fail(error, filename, 0, _("damaged: its contents make no sense"));
  return work;
}

void kiln_unsaved_work_free(KilnUnsavedWork *work)
{
  g_ptr_array_unref(work->documents);
  g_free(work);
}

gboolean kiln_journal_may_hold_work(GBytes *bytes)
{
  KilnReader file = kiln_reader_for_bytes(bytes), payload;
  KilnJournalKind kind;
  kiln_read_span(&file, file.size - MIN(file.size, KILN_JOURNAL_STEP_SIZE));
  if (!kiln_journal_next_record(&file, &kind, &payload) || kind != KILN_JOURNAL_STEP)
    return TRUE;
  kiln_read_u64(&payload);
  return kiln_read_u32(&payload) > 0;
}
