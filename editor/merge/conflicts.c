#include "editor/merge/conflicts.h"

#include "editor/merge/disputes.h"
#include "editor/merge/wording.h"
#include "shared/base/text.h"
#include "shared/vfs/vfs-storage.h"

static gboolean may_have_conflicts(KilnVfs *vfs, const char *path)
{
  gboolean is_xml = kiln_path_has_extension(path, ".xml");
  g_autofree char *map_path = kiln_terrain_file_dup_map_path(path);
  if ((!is_xml && map_path == NULL) || !kiln_vfs_is_from_top(vfs, path) ||
      kiln_vfs_is_packed(vfs, path, NULL))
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

static KilnConflict describe_element(const KilnXml *xml, KilnNode node)
{
  KilnConflict conflict = {kiln_xml_origin(xml, node), node, .subject = kiln_conflict_dup_subject(xml, node)};
  kiln_conflict_word_sides(xml, node, conflict.sides);
  return conflict;
}

static char *dup_page_side(KilnPlane plane, double mean)
{
  if (plane == KILN_PLANE_HEIGHTS || (plane == KILN_PLANE_TILES && !isnan(mean)))
    return g_strdup_printf(_("%.1f m high on average"), mean);
  return plane == KILN_PLANE_TILES ? g_strdup(_("paint of its own"))
                                   : g_strdup_printf(_("%.0f%% covered"), 100 * mean);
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
  KilnDispute dispute = kiln_dispute_measure(map->terrain, &page);
  gboolean both_fit = dispute.fits[KILN_SIDE_MINE] && dispute.fits[KILN_SIDE_THEIRS];
  KilnBox box = conflict.region = dispute.region;
  conflict.subject = both_fit ? g_strdup_printf(_("%s, from %.0f, %.0f to %.0f, %.0f"), what, box.min.x,
                                                box.min.z, box.max.x, box.max.z)
                              : g_strdup_printf(_("%s, on a map that one branch resized"), what);
  for (KilnMergeSide side = KILN_SIDE_MINE; side <= KILN_SIDE_THEIRS; side++) {
    if (both_fit)
      conflict.sides[side] = dup_page_side(page.plane, dispute.means[side]);
    else
      conflict.sides[side] =
          g_strdup(dispute.fits[side] ? _("resized") : _("of another size, and cannot be kept"));
  }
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
