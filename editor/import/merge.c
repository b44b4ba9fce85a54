#include "editor/import/merge.h"

#include "editor/assets/mentions.h"
#include "shared/xml/xml-edit.h"

static gboolean has_gone(const char *path, const KilnImportRecord *before, const KilnImportRecord *after)
{
  for (guint i = 0; i < before->made->len; i++) {
    const KilnImportedFile *file = &g_array_index(before->made, KilnImportedFile, i);
    if (file->path == path)
      return kiln_import_record_find_made(after, file->name) == NULL;
  }
  return FALSE;
}

/* The variant that shows one of the imported meshes. */
static KilnNode find_home(const KilnXml *xml, const GArray *mentions, const KilnImportRecord *before)
{
  for (guint i = 0; i < mentions->len; i++) {
    const KilnMention *mention = &g_array_index(mentions, KilnMention, i);
    for (guint n = 0; n < before->made->len && kiln_xml_is(xml, mention->node, "mesh"); n++)
      if (g_array_index(before->made, KilnImportedFile, n).path == mention->target)
        return kiln_xml_parent(xml, mention->node);
  }
  return 0;
}

static void copy_element(KilnXml *xml, KilnNode variant, const KilnXml *fresh, KilnNode node)
{
  const char *list_name = kiln_xml_name(fresh, kiln_xml_parent(fresh, node));
  g_autofree char *empty_list = g_strdup_printf("<%s>\n</%s>", list_name, list_name);
  g_autofree char *source = kiln_xml_dup_source(fresh, node);
  KilnNode list = kiln_xml_child(xml, variant, list_name);
  kiln_xml_insert(xml, list != 0 ? list : kiln_xml_insert(xml, variant, 0, empty_list, NULL), 0, source,
                  NULL);
}

GBytes *kiln_import_merge_actor(KilnVfs *vfs, const char *path, GBytes *edited, GBytes *fresh,
                                const KilnImportRecord *before, const KilnImportRecord *after)
{
  g_autoptr(KilnXml) xml = kiln_xml_parse(path, edited, NULL), model = kiln_xml_parse(path, fresh, NULL);
  if (xml == NULL || model == NULL)
    return g_bytes_ref(edited);
  g_autoptr(KilnScanner) scanner = kiln_scanner_new(vfs);
  g_autoptr(GArray) kept = kiln_scanner_scan_xml(scanner, xml),
                    offered = kiln_scanner_scan_xml(scanner, model);
  KilnNode home = find_home(xml, kept, before);

  for (guint i = 0; i < kept->len; i++) {
    const KilnMention *mention = &g_array_index(kept, KilnMention, i);
    if (!has_gone(mention->target, before, after))
      continue;
    if (kiln_xml_is(xml, mention->node, "material"))
      kiln_xml_set_text(xml, mention->node,
                        kiln_xml_text(model, kiln_xml_child(model, kiln_xml_root(model), "material")));
    else
      kiln_xml_remove(xml, mention->node);
  }
  for (guint i = 0; home != 0 && i < offered->len; i++) {
    const KilnMention *mention = &g_array_index(offered, KilnMention, i);
    if (mention->attribute != NULL && kiln_import_record_find_made(before, mention->target) == NULL)
      copy_element(xml, home, model, mention->node);
  }
  return kiln_xml_serialise(xml);
}
