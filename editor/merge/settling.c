#include "editor/merge/conflicts.h"

#include "editor/assets/rewrite.h"
#include "editor/document/terrain-exchange.h"
#include "editor/merge/disputes.h"
#include "editor/merge/markers.h"

static gboolean reorder(KilnTransaction *transaction, KilnDocument *document, KilnNode parent,
                        const char *order, GError **error)
{
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
  KILN_XML_FOREACH (child, document->xml, parent)
    g_ptr_array_add(sources, kiln_transaction_take(transaction, document, child));

  g_auto(GStrv) places = g_strsplit(order, " ", -1);
  gboolean fits = g_strv_length(places) == sources->len;
  for (guint i = 0; fits && i < sources->len; i++) {
    guint64 place;
    g_autofree char *source = g_ascii_string_to_unsigned(places[i], 10, 0, sources->len - 1, &place, NULL)
                                  ? g_steal_pointer(&sources->pdata[place])
                                  : NULL;
    fits = source != NULL && kiln_transaction_insert(transaction, document, parent, 0, source, NULL) != 0;
  }
  return fits || kiln_fail(error, document->path, kiln_xml_origin(document->xml, parent).line,
                           _("their order no longer fits, since elements have been added or removed"));
}

static gboolean take_their_mark(KilnTransaction *transaction, KilnDocument *document, KilnNode node,
                                const char *name, const char *value, GError **error)
{
  if (g_str_has_prefix(name, KILN_MARK_THEIRS) && g_ascii_isalpha(name[strlen(KILN_MARK_THEIRS)]))
    kiln_transaction_set_attribute(transaction, document, node, name + strlen(KILN_MARK_THEIRS), value);
  else if (g_str_has_prefix(name, KILN_MARK_UNSET))
    kiln_transaction_set_attribute(transaction, document, node, name + strlen(KILN_MARK_UNSET), NULL);
  else if (g_str_equal(name, KILN_MARK_TEXT))
    kiln_transaction_set_text(transaction, document, node, value);
  else if (g_str_equal(name, KILN_MARK_ORDER))
    return reorder(transaction, document, node, value, error);
  return TRUE;
}

static gboolean settle_element(KilnTransaction *transaction, KilnDocument *document, KilnNode node,
                               KilnMergeSide side, GError **error)
{
  const KilnXml *xml = document->xml;
  const char *deleter = kiln_xml_attribute(xml, node, KILN_MARK_DELETED);
  if (g_strcmp0(deleter, side == KILN_SIDE_MINE ? "ours" : "theirs") == 0 && node != kiln_xml_root(xml)) {
    kiln_transaction_remove(transaction, document, node);
    return TRUE;
  }

  /* An edit leaves the strings of the earlier attributes in place, so the walk can go on through them. */
  for (const char *name = NULL, *value; kiln_xml_next_stored_attribute(xml, node, &name, &value);) {
    if (!g_str_has_prefix(name, KILN_XML_CONFLICT_PREFIX))
      continue;
    kiln_transaction_set_attribute(transaction, document, node, name, NULL);
    if (side == KILN_SIDE_THEIRS &&
        !take_their_mark(transaction, document, node, name, kiln_xml_untrim(value), error))
      return FALSE;
  }
  return TRUE;
}

static char *dup_terrain_meaning(const KilnDocument *document)
{
  const KilnXml *xml = document->xml;
  KilnNode terrain = document->terrain != NULL ? kiln_xml_child(xml, kiln_xml_root(xml), "Terrain") : 0;
  GString *meaning = g_string_new(NULL);
  for (KilnNode node = terrain; node != 0;
       node = node == terrain ? kiln_xml_first_child(xml, node) : kiln_xml_next(xml, node))
    for (const char *name = NULL, *value; kiln_xml_next_attribute(xml, node, &name, &value);)
      g_string_append_printf(meaning, "%s=%s\n", name, value);
  return g_string_free(meaning, FALSE);
}

/* The terrain in memory was made from what <Terrain> said before. */
static gboolean follow_terrain_element(KilnTransaction *transaction, KilnProject *project, KilnDocument *map,
                                       GError **error)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  kiln_map_collect_whole(map, map->path, files);
  g_autoptr(KilnVfs) vfs = kiln_vfs_snapshot_with(project->vfs, files);
  KilnTerrain *terrain =
      kiln_map_check_terrain_is_readable(map, error) ? kiln_map_terrain_load(vfs, map->xml, error) : NULL;
  if (terrain != NULL)
    kiln_map_replace_terrain(transaction, map, terrain);
  return terrain != NULL;
}

gboolean kiln_conflicts_settle(KilnTransaction *transaction, KilnProject *project, KilnDocument *document,
                               const KilnConflict *conflicts, guint count, KilnMergeSide side, GError **error)
{
  g_autofree char *before = dup_terrain_meaning(document);

  /* From the last, so that an element's children are settled before it moves them, and pages before layers.
   */
  for (guint i = count; i > 0; i--) {
    const KilnConflict *conflict = &conflicts[i - 1];
    if (conflict->node != 0 ? !settle_element(transaction, document, conflict->node, side, error)
                            : !kiln_dispute_settle(transaction, document, &conflict->page, side, error))
      return FALSE;
  }
  g_autofree char *after = dup_terrain_meaning(document);
  return g_str_equal(before, after) || follow_terrain_element(transaction, project, document, error);
}

int kiln_conflicts_settle_all(KilnProject *project, const char *path, KilnMergeSide side, GError **error)
{
  g_autoptr(KilnVfs) unsaved = kiln_project_snapshot(project);
  g_autoptr(GPtrArray) paths = kiln_conflicts_list_files(unsaved, "");
  KilnTransaction *transaction =
      kiln_history_begin(project->history, side == KILN_SIDE_MINE ? _("Keep Mine") : _("Take Theirs"));
  int count = 0;
  for (guint i = 0; i < paths->len && count >= 0; i++) {
    if (path != NULL && !g_str_equal(path, paths->pdata[i]))
      continue;
    KilnDocument *document = kiln_project_get_parsed(project, paths->pdata[i], error);
    g_autoptr(GArray) conflicts = document != NULL ? kiln_conflicts_list(document) : NULL;
    gboolean is_settled = conflicts != NULL &&
                          kiln_conflicts_settle(transaction, project, document,
                                                (KilnConflict *)conflicts->data, conflicts->len, side, error);
    count = is_settled ? count + (int)conflicts->len : -1;
  }
  kiln_transaction_end(transaction, count >= 0);
  return count;
}
