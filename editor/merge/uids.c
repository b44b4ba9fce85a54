#include "editor/merge/uids.h"

#include "editor/document/uid-places.h"
#include "editor/merge/markers.h"
#include "editor/merge/matching.h"
#include "shared/base/number.h"
#include "shared/formats/map.h"
#include "shared/xml/xml-edit.h"

typedef struct {
  KilnXml *xml;
  GHashTable *successors; /* An old uid to the new one. */
} Renumbering;

/* A uid to its element. */
static GHashTable *index_entities(const KilnXml *map, guint32 *highest)
{
  GHashTable *index = g_hash_table_new(NULL, NULL);
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    guint32 id = kiln_map_read_id(map, node);
    if (id != 0)
      g_hash_table_insert(index, GUINT_TO_POINTER(id), GUINT_TO_POINTER(node));
    *highest = MAX(*highest, id);
  }
  return index;
}

static KilnNode find_entity(GHashTable *index, guint32 id)
{
  return GPOINTER_TO_UINT(g_hash_table_lookup(index, GUINT_TO_POINTER(id)));
}

static gboolean mean_the_same(const KilnXml *first, KilnNode in_first, const KilnXml *second,
                              KilnNode in_second)
{
  g_autofree char *a = kiln_xml_dup_meaning(first, in_first), *b = kiln_xml_dup_meaning(second, in_second);
  return g_str_equal(a, b);
}

/* Random uids meet only when both branches took the entity from a third, so then it takes another template.
 */
static gboolean are_different_entities(const KilnXml *ours, KilnNode mine, const KilnXml *theirs,
                                       KilnNode other)
{
  KilnNode terrain = kiln_xml_child(ours, kiln_xml_root(ours), "Terrain");
  if (terrain == 0 || kiln_xml_attribute(ours, terrain, "patches") != NULL)
    return !mean_the_same(ours, mine, theirs, other);
  return !mean_the_same(ours, kiln_xml_child(ours, mine, "Template"), theirs,
                        kiln_xml_child(theirs, other, "Template"));
}

/* 0 unless `text` is a uid that has changed. */
static guint32 find_successor(const Renumbering *renumbering, const char *text)
{
  guint64 id;
  if (text == NULL || !g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT32, &id, NULL))
    return 0;
  return GPOINTER_TO_UINT(g_hash_table_lookup(renumbering->successors, GUINT_TO_POINTER(id)));
}

/* Writes the new uid for the one in `text`, if there is one, to that attribute. */
static void follow(const Renumbering *renumbering, KilnNode node, const char *text, const char *attribute)
{
  guint32 successor = find_successor(renumbering, text);
  if (successor != 0)
    kiln_xml_set_attribute(renumbering->xml, node, attribute, kiln_number_format(successor).text);
}

static void follow_attribute(gconstpointer data, KilnNode node, const char *attribute)
{
  const Renumbering *renumbering = data;
  follow(renumbering, node, kiln_xml_attribute(renumbering->xml, node, attribute), attribute);
}

static void follow_components(const Renumbering *renumbering, KilnNode components)
{
  const KilnXml *xml = renumbering->xml;
  KILN_XML_FOREACH (component, xml, components) {
    KILN_XML_FOREACH (field, xml, component) {
      /* Only a component's description tells a uid from any other number, so the user is asked. */
      if (kiln_xml_is(xml, component, "Connections"))
        follow_attribute(renumbering, field, "target");
      else
        follow(renumbering, field, kiln_xml_text(xml, field), KILN_MARK_TEXT);
    }
  }
}

static void renumber_entity(const Renumbering *renumbering, KilnNode entity)
{
  KilnXml *xml = renumbering->xml;

  /* Without a seed, the uid chooses its variants. */
  gboolean is_changing = find_successor(renumbering, kiln_xml_attribute(xml, entity, "uid")) != 0;
  if (is_changing && kiln_xml_child(xml, entity, "Actor") == 0) {
    g_autofree char *seed =
        g_strdup_printf("<Actor seed=\"%u\"/>", kiln_map_read_placement(xml, entity, NULL).seed);
    kiln_xml_insert(xml, entity, 0, seed, NULL);
  }
  kiln_entity_visit_uids(xml, entity, follow_attribute, renumbering);
  follow_attribute(renumbering, entity, "parent");
  follow_components(renumbering, kiln_xml_child(xml, entity, "Components"));
}

gboolean kiln_merge_part_uids(const KilnXml *base, const KilnXml *ours, KilnXml *theirs)
{
  guint32 highest = 0;
  g_autoptr(GHashTable) in_base = index_entities(base, &highest), in_ours = index_entities(ours, &highest);
  g_hash_table_unref(index_entities(theirs, &highest));
  g_autoptr(GHashTable) successors = g_hash_table_new(NULL, NULL);
  KILN_XML_FOREACH (node, theirs, kiln_map_get_entities(theirs)) {
    guint32 id = kiln_map_read_id(theirs, node);
    KilnNode mine = find_entity(in_ours, id);
    if (mine != 0 && find_entity(in_base, id) == 0 && are_different_entities(ours, mine, theirs, node))
      g_hash_table_insert(successors, GUINT_TO_POINTER(id), GUINT_TO_POINTER(++highest));
  }
  if (g_hash_table_size(successors) == 0)
    return FALSE;

  /* What their branch left as it was cannot name an entity that is new there. */
  KILN_XML_FOREACH (node, theirs, kiln_map_get_entities(theirs))
    if (!mean_the_same(base, find_entity(in_base, kiln_map_read_id(theirs, node)), theirs, node))
      renumber_entity(&(Renumbering){theirs, successors}, node);
  return TRUE;
}
