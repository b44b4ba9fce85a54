#include "editor/document/uid-places.h"

void kiln_entity_visit_uids(const KilnXml *map, KilnNode entity, KilnUidVisitor visit, gconstpointer data)
{
  visit(data, entity, "uid");
  visit(data, kiln_xml_child(map, entity, "Obstruction"), "group");
  visit(data, kiln_xml_child(map, entity, "Obstruction"), "group2");
  KILN_XML_FOREACH (inside, map, kiln_xml_child(map, entity, "Garrison"))
    visit(data, inside, "uid");
  KILN_XML_FOREACH (inside, map, kiln_xml_child(map, entity, "Turrets"))
    visit(data, inside, "uid");
}
