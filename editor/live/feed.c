#include "editor/live/feed.h"

#include "editor/plugins/folder.h"

struct KilnFeed {
  KilnProject *project;
  GHashTable *changed; /* Interned paths. */
};

KilnVfs *kiln_feed_snapshot(KilnProject *project)
{
  KilnVfs *vfs = kiln_project_snapshot(project);
  kiln_vfs_pin(vfs, "simulation/");
  return vfs;
}

static void observe(const KilnChange *change, gpointer data)
{
  const KilnFeed *feed = data;
  if (change->document == NULL)
    return;
  const char *path = change->document->path;
  gboolean is_part_of_map = g_str_has_prefix(path, "maps/");
  if (!is_part_of_map && !g_str_has_prefix(path, KILN_SOURCES_FOLDER) && !g_str_has_prefix(path, "editor/") &&
      !g_str_has_prefix(path, KILN_PLUGIN_FOLDER))
    g_hash_table_add(feed->changed, (gpointer)path);
}

KilnFeed *kiln_feed_new(KilnProject *project)
{
  KilnFeed *feed = g_new(KilnFeed, 1);
  *feed = (KilnFeed){project, g_hash_table_new(NULL, NULL)};
  kiln_history_add_observer(project->history, observe, feed);
  return feed;
}

void kiln_feed_free(KilnFeed *feed)
{
  if (feed == NULL)
    return;
  kiln_history_remove_observer(feed->project->history, feed);
  g_hash_table_unref(feed->changed);
  g_free(feed);
}

/* The simulation reports a broken file of its own that has been saved, and keeps the last good one. */
static gboolean must_wait(KilnProject *project, const char *path, GBytes *bytes)
{
  const KilnDocument *document = kiln_project_find_document(project, path);
  gboolean is_unsaved = document != NULL && kiln_document_is_dirty(document);
  if (!kiln_path_has_extension(path, ".xml") || bytes == NULL)
    return is_unsaved && kiln_path_has_extension(path, ".lua");
  g_autoptr(KilnXml) xml = kiln_xml_parse(path, bytes, NULL);
  return xml == NULL && (is_unsaved || !g_str_has_prefix(path, "simulation/"));
}

gboolean kiln_feed_deliver(KilnFeed *feed, KilnShell *shell)
{
  if (kiln_history_is_editing(feed->project->history))
    return FALSE;
  g_autoptr(GHashTable) files = kiln_file_set_new();
  GHashTableIter iter;
  gpointer path;
  g_hash_table_iter_init(&iter, feed->changed);
  while (g_hash_table_iter_next(&iter, &path, NULL)) {
    g_autoptr(GBytes) bytes = kiln_vfs_read(feed->project->vfs, path, NULL);
    if (must_wait(feed->project, path, bytes))
      continue;
    g_hash_table_insert(files, g_strdup(path), g_steal_pointer(&bytes));
    g_hash_table_iter_remove(&iter);
  }
  if (g_hash_table_size(files) > 0)
    kiln_shell_reload(shell, files);
  return g_hash_table_size(files) > 0;
}
