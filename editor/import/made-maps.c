#include "editor/import/made-maps.h"

#include "shared/base/number.h"

/* Kiln writes a terrain's attributes anew whenever it gives a map another, so only their values count. */
static void describe_terrain_size(GString *text, const KilnXml *xml, KilnNode terrain)
{
  const char *const attributes[] = {"tilesx", "tilesz", "tilesize"};
  for (gsize i = 0; i < G_N_ELEMENTS(attributes); i++) {
    double value = kiln_xml_number(xml, terrain, attributes[i], 1, NULL);
    g_string_append_printf(text, " %s", kiln_number_format(value).text);
  }
}

static void describe_element(GString *text, const KilnXml *xml, KilnNode node)
{
  g_string_append_printf(text, "<%s", kiln_xml_name(xml, node));
  const char *name = NULL, *value;
  if (kiln_xml_is(xml, node, "Terrain"))
    describe_terrain_size(text, xml, node);
  else
    while (kiln_xml_next_attribute(xml, node, &name, &value))
      g_string_append_printf(text, " %s=\"%s\"", name, value);
  g_string_append_printf(text, ">%s", kiln_xml_text(xml, node));
  KILN_XML_FOREACH (child, xml, node)
    describe_element(text, xml, child);
  g_string_append(text, "</>");
}

const char *kiln_import_digest_made(const char *path, GBytes *bytes)
{
  g_autoptr(KilnXml) xml = bytes != NULL && kiln_path_is_map(path) ? kiln_xml_parse(path, bytes, NULL) : NULL;
  if (xml == NULL)
    return kiln_import_digest(bytes);

  GString *text = g_string_new(NULL);
  KILN_XML_FOREACH (part, xml, kiln_xml_root(xml))
    if (!kiln_xml_is(xml, part, "Entities"))
      describe_element(text, xml, part);
  KILN_XML_FOREACH (entity, xml, kiln_map_get_entities(xml))
    describe_element(text, xml, entity);
  g_autoptr(GBytes) description = g_string_free_to_bytes(text);
  return kiln_import_digest(description);
}

static void add_draft(gpointer path, gpointer bytes, gpointer vfs)
{
  kiln_vfs_set_draft(vfs, path, bytes);
}

void kiln_vfs_draft_map(KilnVfs *vfs, const KilnDocument *map)
{
  if (map == NULL || map->terrain == NULL || !kiln_document_exists(map) || !kiln_document_is_dirty(map))
    return;
  g_autoptr(GHashTable) files = kiln_file_set_new();
  kiln_map_collect_whole(map, map->path, files);
  g_hash_table_foreach(files, add_draft, vfs);
}

static void draft_if_imported(gpointer path, gpointer value, gpointer vfs)
{
  const KilnDocument *document = value;
  if (document->terrain == NULL || !kiln_document_is_dirty(document))
    return;
  g_autofree char *record = kiln_import_dup_record_path(vfs, path);
  if (record != NULL)
    kiln_vfs_draft_map(vfs, document);
}

KilnImportBatch *kiln_import_batch_new_for_project(KilnProject *project)
{
  KilnImportBatch *batch = kiln_import_batch_new(project->vfs);
  g_hash_table_foreach(project->documents, draft_if_imported, batch->vfs);
  return batch;
}
