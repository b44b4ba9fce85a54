#include "shared/formats/material.h"

static const char *get_define(const KilnXml *xml, KilnNode node)
{
  if (kiln_xml_is(xml, node, "required_texture"))
    return kiln_xml_attribute(xml, node, "define");
  if (kiln_xml_is(xml, node, "define") && kiln_xml_number(xml, node, "value", 1, NULL) != 0)
    return kiln_xml_attribute(xml, node, "name");
  return NULL;
}

gboolean kiln_material_load(KilnVfs *vfs, const char *path, KilnMaterial *material, GError **error)
{
  *material = (KilnMaterial){0};
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, "material", error);
  if (xml == NULL)
    return FALSE;

  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml)) {
    const char *define = get_define(xml, child);
    if (g_strcmp0(define, "USE_PLAYERCOLOR") == 0)
      material->alpha = KILN_ALPHA_PLAYER_COLOUR;
    else if (g_strcmp0(define, "USE_OBJECTCOLOR") == 0)
      material->alpha = KILN_ALPHA_OBJECT_COLOUR;
    else if (g_strcmp0(define, "USE_TRANSPARENT") == 0)
      material->alpha = KILN_ALPHA_OPACITY;
  }
  return TRUE;
}
