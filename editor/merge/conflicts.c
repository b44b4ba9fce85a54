#include "editor/merge/conflicts.h"

#include "editor/merge/disputes.h"
#include "editor/merge/markers.h"
#include "shared/base/text.h"
#include "shared/vfs/vfs-storage.h"

enum {
  MOST_SHOWN_LETTERS = 120
};

static gboolean may_have_conflicts(KilnVfs *vfs, const char *path)
{
  gboolean is_xml = kiln_path_has_extension(path, ".xml");
  g_autofree char *map_path = kiln_terrain_file_dup_map_path(path);
  if ((!is_xml && map_path == NULL) || !kiln_vfs_is_from_top(vfs, path) ||
      kiln_vfs_find_packed(vfs, path) != NULL)
    return FALSE;
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, NULL);
  if (bytes == NULL)
    return FALSE;
  g_autofree char *text = is_xml ? kiln_text_dup_string(bytes) : NULL;
  g_autoptr(GBytes) sides = is_xml ? NULL : kiln_both_sides_find(bytes);
  return is_xml ? strstr(text, KILN_XML_CONFLICT_PREFIX) != NULL : sides != NULL;
}

GPtrArray *kiln_conflicts_list_files(KilnVfs *vfs, const char *folder)
{
  GPtrArray *found = g_ptr_array_new();
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, folder, "");
  for (guint i = 0; i < paths->len; i++) {
    if (!may_have_conflicts(vfs, paths->pdata[i]))
      continue;
    g_autofree char *map_path = kiln_terrain_file_dup_map_path(paths->pdata[i]);
    const char *path = g_intern_string(map_path != NULL ? map_path : paths->pdata[i]);
    if (!g_ptr_array_find(found, path, NULL))
      g_ptr_array_add(found, (gpointer)path);
  }
  g_ptr_array_sort(found, kiln_compare_strings);
  return found;
}

static void find_marked(const KilnXml *xml, KilnNode node, GArray *found)
{
  for (const char *name = NULL, *value; kiln_xml_next_stored_attribute(xml, node, &name, &value);) {
    if (g_str_has_prefix(name, KILN_XML_CONFLICT_PREFIX)) {
      g_array_append_val(found, node);
      break;
    }
  }
  KILN_XML_FOREACH (child, xml, node)
    find_marked(xml, child, found);
}

static GArray *list_marked(const KilnDocument *document)
{
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(KilnNode));
  if (kiln_document_exists(document))
    find_marked(document->xml, kiln_xml_root(document->xml), nodes);
  return nodes;
}

static GArray *list_pages(const KilnDocument *document)
{
  return document->terrain != NULL && kiln_document_exists(document)
             ? kiln_map_terrain_list_conflicts(document->terrain)
             : g_array_new(FALSE, FALSE, sizeof(KilnTerrainConflict));
}

guint kiln_conflicts_count(const KilnDocument *document)
{
  g_autoptr(GArray) nodes = list_marked(document), pages = list_pages(document);
  return nodes->len + pages->len;
}

/* An entity of a map goes by its name or its template, and most other elements by their tag. */
static void append_name(GString *subject, const KilnXml *xml, KilnNode node)
{
  const char *name = kiln_xml_attribute(xml, node, "name"), *id = kiln_xml_attribute(xml, node, "id");
  const char *template_name = kiln_xml_text(xml, kiln_xml_child(xml, node, "Template"));
  if (kiln_map_read_id(xml, node) != 0)
    g_string_append(subject, name != NULL ? name : template_name);
  else if (name != NULL || id != NULL)
    g_string_append_printf(subject, "%s “%s”", kiln_xml_name(xml, node), name != NULL ? name : id);
  else
    g_string_append(subject, kiln_xml_name(xml, node));
}

static void append_subject(GString *subject, const KilnXml *xml, KilnNode node)
{
  KilnNode parent = kiln_xml_parent(xml, node);
  if (parent != 0 && parent != kiln_xml_root(xml) && kiln_map_read_id(xml, node) == 0) {
    append_subject(subject, xml, parent);
    g_string_append(subject, " › ");
  }
  append_name(subject, xml, node);
}

/* `label` may be NULL; so may `value`, for one that is not set. */
static void append_value(GString *side, const char *label, const char *value)
{
  g_string_append(side, side->len > 0 ? ", " : "");
  if (label != NULL)
    g_string_append_printf(side, "%s = ", label);
  g_autoptr(GRegex) space = g_regex_new("\\s+", 0, 0, NULL);
  g_autofree char *line =
      g_regex_replace_literal(space, value != NULL ? value : _("not set"), -1, 0, " ", 0, NULL);
  g_string_append(side, *line != '\0' ? line : _("nothing"));
}

/* Long texts are shown from just before where they part. */
static void append_texts(GString *mine, GString *theirs, const char *own, const char *rival)
{
  gsize shared = 0;
  while (own[shared] != '\0' && own[shared] == rival[shared])
    shared++;
  while (shared > 0 && own[shared - 1] != '\n')
    shared--;
  shared += strspn(own + shared, " ") <= strspn(rival + shared, " ") ? strspn(own + shared, " ") : 0;
  append_value(mine, NULL, own + shared);
  append_value(theirs, NULL, rival + shared);
}

static void describe_mark(const KilnXml *xml, KilnNode node, const char *name, const char *value,
                          GString *mine, GString *theirs)
{
  gboolean is_unset = g_str_has_prefix(name, KILN_MARK_UNSET);
  if (is_unset || g_str_has_prefix(name, KILN_MARK_THEIRS)) {
    const char *attribute = name + strlen(is_unset ? KILN_MARK_UNSET : KILN_MARK_THEIRS);
    append_value(mine, attribute, kiln_xml_attribute(xml, node, attribute));
    append_value(theirs, attribute, is_unset ? NULL : value);
  } else if (g_str_equal(name, KILN_MARK_TEXT)) {
    append_texts(mine, theirs, kiln_xml_text(xml, node), value);
  } else if (g_str_equal(name, KILN_MARK_DELETED)) {
    append_value(g_str_equal(value, "ours") ? mine : theirs, NULL, _("deleted"));
    append_value(g_str_equal(value, "ours") ? theirs : mine, NULL, _("changed"));
  } else if (g_str_equal(name, KILN_MARK_ORDER)) {
    append_value(mine, NULL, _("this order"));
    append_value(theirs, NULL, _("another order"));
  }
}

/* Takes `side`. */
static char *shorten(GString *side)
{
  if (g_utf8_strlen(side->str, -1) > MOST_SHOWN_LETTERS)
    g_string_append(
        g_string_truncate(side, g_utf8_offset_to_pointer(side->str, MOST_SHOWN_LETTERS) - side->str), "…");
  return g_string_free(side, FALSE);
}

static KilnConflict describe_element(const KilnXml *xml, KilnNode node)
{
  GString *subject = g_string_new(NULL), *mine = g_string_new(NULL), *theirs = g_string_new(NULL);
  append_subject(subject, xml, node);
  for (const char *name = NULL, *value; kiln_xml_next_stored_attribute(xml, node, &name, &value);)
    describe_mark(xml, node, name, value, mine, theirs);
  return (KilnConflict){kiln_xml_origin(xml, node), node, .subject = g_string_free(subject, FALSE),
                        .sides = {shorten(mine), shorten(theirs)}};
}

static KilnConflict describe_page(const KilnDocument *map, KilnTerrainConflict page)
{
  KilnConflict conflict = {{map->path, 0}, .page = page};
  g_autofree char *what =
      page.plane > 0
          ? g_strdup_printf(_("Paint of %s"), kiln_terrain_get_layer(map->terrain, page.plane)->type)
      : page.plane == KILN_PLANE_HEIGHTS ? g_strdup(_("Heights"))
      : page.plane == KILN_PLANE_HOLES   ? g_strdup(_("Holes"))
                                         : g_strdup(_("Terrain"));
  if (kiln_dispute_measure(map->terrain, &page, &conflict.region)) {
    KilnBox box = conflict.region;
    conflict.subject = g_strdup_printf(_("%s, from %.0f, %.0f to %.0f, %.0f"), what, box.min.x, box.min.z,
                                       box.max.x, box.max.z);
  } else {
    conflict.subject = g_strdup_printf(_("%s, on a map that one branch resized"), what);
  }
  conflict.sides[KILN_SIDE_MINE] = g_strdup(_("as it is now"));
  conflict.sides[KILN_SIDE_THEIRS] = g_strdup(_("as they left it"));
  return conflict;
}

static void conflict_clear(gpointer data)
{
  KilnConflict *conflict = data;
  g_free(conflict->subject);
  g_free(conflict->sides[KILN_SIDE_MINE]);
  g_free(conflict->sides[KILN_SIDE_THEIRS]);
}

GArray *kiln_conflicts_list(const KilnDocument *document)
{
  GArray *conflicts = g_array_new(FALSE, FALSE, sizeof(KilnConflict));
  g_array_set_clear_func(conflicts, conflict_clear);
  g_autoptr(GArray) nodes = list_marked(document), pages = list_pages(document);
  for (guint i = 0; i < nodes->len; i++) {
    KilnConflict conflict = describe_element(document->xml, g_array_index(nodes, KilnNode, i));
    g_array_append_val(conflicts, conflict);
  }
  for (guint i = 0; i < pages->len; i++) {
    KilnConflict conflict = describe_page(document, g_array_index(pages, KilnTerrainConflict, i));
    g_array_append_val(conflicts, conflict);
  }
  return conflicts;
}

void kiln_conflicts_report(const KilnDocument *document, KilnProblems *problems)
{
  g_autoptr(GArray) conflicts = kiln_conflicts_list(document);
  for (guint i = 0; i < conflicts->len; i++) {
    const KilnConflict *conflict = &g_array_index(conflicts, KilnConflict, i);
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, conflict->origin,
                      _("merge conflict in %s (mine: %s; theirs: %s)"), conflict->subject,
                      conflict->sides[KILN_SIDE_MINE], conflict->sides[KILN_SIDE_THEIRS]);
  }
}
