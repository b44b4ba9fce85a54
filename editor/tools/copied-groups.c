#include "editor/tools/copied-groups.h"

#include "editor/tools/wall-record.h"
#include "shared/xml/xml-edit.h"

#define JOINS "joins-group"

static GHashTable *new_text_set(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static gboolean has_groups_or_walls(const KilnXml *copies)
{
  KILN_XML_FOREACH (node, copies, kiln_xml_root(copies))
    if (kiln_xml_attribute(copies, node, "group") != NULL || kiln_wall_read_number(copies, node) != 0)
      return TRUE;
  return FALSE;
}

void kiln_copies_note_fragments(KilnStage *stage, KilnXml *copies)
{
  if (!has_groups_or_walls(copies))
    return;
  const KilnXml *map = kiln_stage_get_map(stage)->xml;
  g_autoptr(GHashTable) copied = g_hash_table_new(NULL, NULL), broken_walls = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) broken_groups = g_hash_table_new(g_str_hash, g_str_equal);
  KILN_XML_FOREACH (node, copies, kiln_xml_root(copies))
    g_hash_table_add(copied, GUINT_TO_POINTER(kiln_map_read_id(copies, node)));
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    if (g_hash_table_contains(copied, GUINT_TO_POINTER(kiln_map_read_id(map, node))))
      continue;
    const char *group = kiln_xml_attribute(map, node, "group");
    g_hash_table_add(broken_walls, GUINT_TO_POINTER(kiln_wall_read_number(map, node)));
    if (group != NULL)
      g_hash_table_add(broken_groups, (gpointer)group);
  }

  KILN_XML_FOREACH (node, copies, kiln_xml_root(copies)) {
    guint32 wall = kiln_wall_read_number(copies, node);
    if (wall != 0 && !g_hash_table_contains(broken_walls, GUINT_TO_POINTER(wall)))
      continue;
    kiln_wall_disown(copies, node);
    const char *group = kiln_xml_attribute(copies, node, "group");
    if (group != NULL && g_hash_table_contains(broken_groups, group))
      kiln_xml_set_attribute(copies, node, JOINS, "true");
  }
}

/* "Wall" and "Wall 1" both lead to the first free of "Wall 2", "Wall 3" and so on. */
static char *dup_free_name(GHashTable *taken, const char *name)
{
  const char *space = strrchr(name, ' ');
  gboolean is_numbered = space != NULL && g_ascii_string_to_unsigned(space + 1, 10, 0, G_MAXINT, NULL, NULL);
  g_autofree char *stem = is_numbered ? g_strndup(name, space - name) : g_strdup(name);
  char *candidate = g_strdup(name);
  for (guint number = 2; g_hash_table_contains(taken, candidate); number++) {
    g_free(candidate);
    candidate = g_strdup_printf("%s %u", stem, number);
  }
  return candidate;
}

void kiln_copies_rename_groups(KilnStage *stage, KilnXml *copies)
{
  if (!has_groups_or_walls(copies))
    return;
  const KilnXml *map = kiln_stage_get_map(stage)->xml;
  g_autoptr(GHashTable) taken = new_text_set();
  g_autoptr(GHashTable) successors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map))
    if (kiln_xml_attribute(map, node, "group") != NULL)
      g_hash_table_add(taken, g_strdup(kiln_xml_attribute(map, node, "group")));

  KILN_XML_FOREACH (node, copies, kiln_xml_root(copies)) {
    const char *group = kiln_xml_attribute(copies, node, "group");
    if (group == NULL || *group == '\0' || kiln_xml_attribute(copies, node, JOINS) != NULL) {
      kiln_xml_set_attribute(copies, node, JOINS, NULL);
      continue;
    }
    if (!g_hash_table_contains(successors, group)) {
      char *name = dup_free_name(taken, group);
      g_hash_table_add(taken, g_strdup(name));
      g_hash_table_insert(successors, g_strdup(group), name);
    }
    kiln_xml_set_attribute(copies, node, "group", g_hash_table_lookup(successors, group));
  }
}
