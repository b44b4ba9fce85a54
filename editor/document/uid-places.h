/* Where an entity of a map holds a uid in a way that Pyrogenesis knows too. */
#pragma once
#include "shared/xml/xml.h"

/* `node` may be 0, and may lack the attribute. */
typedef void (*KilnUidVisitor)(gconstpointer data, KilnNode node, const char *attribute);

/* Its own, those of its obstruction's groups, and those of the entities that it holds. */
void kiln_entity_visit_uids(const KilnXml *map, KilnNode entity, KilnUidVisitor visit, gconstpointer data);
