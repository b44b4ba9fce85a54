#include "shared/formats/terrain-type.h"

#include "shared/base/maths.h"

enum {
  DEFAULT_SIZE_METRES = 32,
  DEFAULT_ANGLE_DEGREES = 45
};

GHashTable *kiln_terrain_types_index(KilnVfs *vfs)
{
  GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "art/terrains/", ".xml");
  for (guint i = 0; i < paths->len; i++)
    if (!g_str_equal(kiln_path_get_name(paths->pdata[i]), "terrains.xml"))
      g_hash_table_replace(index, kiln_path_dup_stem(paths->pdata[i]), g_strdup(paths->pdata[i]));
  return index;
}

gboolean kiln_terrain_type_load(KilnVfs *vfs, GHashTable *index, const char *name, KilnTerrainType *type,
                                GError **error)
{
  *type = (KilnTerrainType){.size = DEFAULT_SIZE_METRES};
  const char *path = g_hash_table_lookup(index, name);
  if (path == NULL)
    return kiln_fail(error, NULL, 0, _("no ground type “%s” under art/terrains/"), name);
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, "terrain", error);
  if (xml == NULL)
    return FALSE;

  KilnNode root = kiln_xml_root(xml);
  KILN_XML_FOREACH (texture, xml, kiln_xml_child(xml, root, "textures"))
    if (g_strcmp0(kiln_xml_attribute(xml, texture, "name"), "baseTex") == 0)
      type->texture = kiln_xml_reference(xml, texture, "file", "art/textures/terrain/");
  if (type->texture.path == NULL)
    return kiln_fail(error, path, kiln_xml_origin(xml, root).line, _("no texture called baseTex"));

  KilnNode properties = kiln_xml_child(xml, root, "props");
  g_autoptr(KilnProblems) flaws = kiln_problems_new();
  float size = (float)kiln_xml_number(xml, properties, "size", DEFAULT_SIZE_METRES, flaws);
  float angle = (float)kiln_xml_number(xml, properties, "angle", DEFAULT_ANGLE_DEGREES, flaws);
  if (size <= 0 || kiln_problems_count(flaws, KILN_SEVERITY_ERROR) > 0)
    return kiln_fail(error, path, kiln_xml_origin(xml, properties).line,
                     _("size and angle must be numbers such as 1.5, and size above 0"));
  type->size = size;
  type->angle = glm_rad(angle);
  return TRUE;
}
