#include "editor/document/document.h"

#include "editor/document/newer.h"
#include "editor/document/terrain-exchange.h"
#include "shared/base/text.h"
#include "shared/xml/xml-encoding.h"

KilnDocument *kiln_document_load(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(KilnDocument) document = g_new0(KilnDocument, 1);
  document->path = g_intern_string(path);
  if (!kiln_vfs_exists(vfs, path))
    return g_steal_pointer(&document);
  document->bytes = kiln_vfs_read(vfs, path, error);
  return document->bytes != NULL ? g_steal_pointer(&document) : NULL;
}

KilnDocument *kiln_document_load_map(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(KilnDocument) document = g_new0(KilnDocument, 1);
  document->path = g_intern_string(path);
  document->xml = kiln_map_load(vfs, path, error);
  if (document->xml != NULL)
    document->terrain = kiln_map_terrain_load(vfs, document->xml, error);
  return document->terrain != NULL ? g_steal_pointer(&document) : NULL;
}

void kiln_document_free(KilnDocument *document)
{
  if (document == NULL)
    return;
  g_bytes_unref(document->bytes);
  kiln_xml_free(document->xml);
  kiln_terrain_free(document->terrain);
  g_clear_pointer(&document->landmarks, g_array_unref);
  g_clear_pointer(&document->digests, g_hash_table_unref);
  g_free(document);
}

gboolean kiln_document_exists(const KilnDocument *document)
{
  return !document->is_absent && (document->bytes != NULL || document->xml != NULL);
}

gboolean kiln_document_is_dirty(const KilnDocument *document)
{
  return document->revision != document->saved_revision;
}

gboolean kiln_document_is_reverted_map(const KilnDocument *document)
{
  return document->inherited_revision != 0 && document->inherited_revision == document->revision;
}

GPtrArray *kiln_document_list_files(const KilnDocument *document)
{
  GPtrArray *paths = document->terrain != NULL
                         ? kiln_map_terrain_list_files(document->terrain, document->path)
                         : g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(paths, g_strdup(document->path));
  return paths;
}

KilnXml *kiln_document_get_xml(KilnDocument *document, GError **error)
{
  if (!kiln_document_exists(document)) {
    kiln_fail(error, document->path, 0, _("no such file"));
    return NULL;
  }
  if (document->xml != NULL)
    return document->xml;
  document->xml = kiln_xml_parse(document->path, document->bytes, error);
  if (document->xml != NULL && !kiln_xml_check_not_newer(document->xml, error))
    g_clear_pointer(&document->xml, kiln_xml_free);
  return document->xml;
}

GBytes *kiln_document_dup_bytes(const KilnDocument *document)
{
  if (document->is_absent)
    return NULL;
  if (document->xml != NULL)
    return kiln_xml_serialise(document->xml);
  return document->bytes != NULL ? g_bytes_ref(document->bytes) : NULL;
}

static GString *decode(const KilnDocument *document, char **encoding, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_document_dup_bytes(document);
  return bytes != NULL ? kiln_xml_decode(document->path, bytes, encoding, error) : g_string_new(NULL);
}

char *kiln_document_dup_text(const KilnDocument *document, GError **error)
{
  g_autofree char *encoding = NULL;
  g_autoptr(GString) text = decode(document, &encoding, error);
  if (text == NULL)
    return NULL;
  if (!g_utf8_validate_len(text->str, text->len, NULL)) {
    kiln_fail(error, document->path, 0, _("not UTF-8 text"));
    return NULL;
  }
  kiln_string_replace(text, "\r\n", "\n");
  return g_strdup(text->str +
                  (g_str_has_prefix(text->str, KILN_BYTE_ORDER_MARK) ? strlen(KILN_BYTE_ORDER_MARK) : 0));
}

GBytes *kiln_document_encode_text(const KilnDocument *document, const char *text)
{
  g_autofree char *encoding = NULL;
  g_autoptr(GString) current = decode(document, &encoding, NULL);
  GString *result = g_string_new(text);
  if (current != NULL && strstr(current->str, "\r\n") != NULL)
    kiln_string_replace(result, "\n", "\r\n");
  if (current != NULL && g_str_has_prefix(current->str, KILN_BYTE_ORDER_MARK))
    g_string_prepend(result, KILN_BYTE_ORDER_MARK);
  return kiln_xml_encode(result, encoding);
}

void kiln_map_collect_whole(const KilnDocument *map, const char *path, GHashTable *files)
{
  g_hash_table_replace(files, g_strdup(path), kiln_document_dup_bytes(map));
  if (map->is_absent) {
    g_autoptr(GPtrArray) paths = kiln_map_terrain_list_files(map->terrain, path);
    for (guint i = 0; i < paths->len; i++)
      g_hash_table_replace(files, g_strdup(paths->pdata[i]), NULL);
    return;
  }

  /* A shallow copy, so that the map's own record of unsaved pages stays as it is. */
  g_autoptr(GHashTable) pages = g_hash_table_new(NULL, NULL);
  KilnTerrain whole = *map->terrain;
  whole.unsaved_pages = pages;
  kiln_map_mark_terrain_unsaved(&whole);
  kiln_map_terrain_collect_changes(&whole, path, files);
}

void kiln_document_collect_changes(const KilnDocument *document, GHashTable *files)
{
  if (!kiln_document_is_dirty(document))
    return;
  if (document->is_absent) {
    kiln_map_collect_whole(document, document->path, files);
    return;
  }
  g_hash_table_replace(files, g_strdup(document->path), kiln_document_dup_bytes(document));
  if (document->terrain != NULL)
    kiln_map_terrain_collect_changes(document->terrain, document->path, files);
}

void kiln_document_mark_saved(KilnDocument *document)
{
  document->saved_revision = document->revision;
  document->was_moved_here = FALSE;
  if (document->terrain != NULL) {
    g_hash_table_remove_all(document->terrain->unsaved_pages);
    g_hash_table_remove_all(document->terrain->dropped_ids);
  }
}
