#include "shared/formats/prefab.h"

char *kiln_prefab_dup_path(const char *name)
{
  return g_strconcat(KILN_PREFAB_FOLDER, name + strlen(KILN_PREFAB_PREFIX), ".xml", NULL);
}

char *kiln_prefab_dup_name(const char *path)
{
  if (!g_str_has_prefix(path, KILN_PREFAB_FOLDER) || !kiln_path_has_extension(path, ".xml"))
    return NULL;
  g_autofree char *stem = kiln_path_dup_without_extension(path + strlen(KILN_PREFAB_FOLDER));
  return g_strconcat(KILN_PREFAB_PREFIX, stem, NULL);
}

static gboolean check_entity(const KilnXml *xml, KilnNode node, KilnProblems *problems, GError **error)
{
  KilnOrigin origin = kiln_xml_origin(xml, node);
  if (!kiln_xml_is(xml, node, "Entity"))
    return kiln_fail(error, origin.path, origin.line, _("expected <Entity>, and found <%s>"),
                     kiln_xml_name(xml, node));
  if (*kiln_map_read_placement(xml, node, problems).template_name == '\0')
    return kiln_fail(error, origin.path, origin.line, _("an entity needs a <Template>"));
  if (kiln_problems_count_all(problems) == 0)
    return TRUE;

  g_autoptr(GArray) found = kiln_problems_dup_list(problems);
  const KilnProblem *first = &g_array_index(found, KilnProblem, 0);
  return kiln_fail(error, first->origin.path, first->origin.line, "%s", first->text);
}

gboolean kiln_prefab_check(const KilnXml *xml, GError **error)
{
  if (!kiln_xml_expect_root(xml, "Entities", error) ||
      !kiln_xml_expect_version(xml, "kiln", KILN_MAP_FORMAT, error))
    return FALSE;
  KilnOrigin origin = kiln_xml_origin(xml, kiln_xml_root(xml));
  if (kiln_xml_first_child(xml, kiln_xml_root(xml)) == 0)
    return kiln_fail(error, origin.path, origin.line, _("there are no entities in it"));

  g_autoptr(KilnProblems) problems = kiln_problems_new();
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    if (!check_entity(xml, node, problems, error))
      return FALSE;
  return TRUE;
}

KilnXml *kiln_prefab_load(KilnVfs *vfs, const char *name, GError **error)
{
  g_autofree char *path = kiln_prefab_dup_path(name);
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, "Entities", error);
  return xml != NULL && kiln_prefab_check(xml, error) ? g_steal_pointer(&xml) : NULL;
}

GArray *kiln_prefab_list_placements(const KilnXml *xml)
{
  GArray *placements = g_array_new(FALSE, FALSE, sizeof(KilnPlacement));
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
    KilnPlacement placement = kiln_map_read_placement(xml, node, NULL);
    g_array_append_val(placements, placement);
  }
  return placements;
}
