#include "editor/project/watch.h"

#include <gio/gio.h>

enum {
  QUIET_MILLISECONDS = 15, /* Long enough for an editor that moves the old file away before it writes. */
  RETRY_MILLISECONDS = 200,
  MAX_DEPTH = 32
};

struct KilnWatcher {
  KilnFilesChanged changed;
  gpointer data;
  GHashTable *monitors; /* A folder's absolute name to its GFileMonitor. */
  GHashTable *filenames;
  guint source;
};

static gboolean report(gpointer data)
{
  KilnWatcher *watcher = data;
  watcher->source = 0;
  if (watcher->changed(watcher->filenames, watcher->data))
    g_hash_table_remove_all(watcher->filenames);
  else
    watcher->source = g_timeout_add(RETRY_MILLISECONDS, report, watcher);
  return G_SOURCE_REMOVE;
}

/* Version control, Kiln's own working files, and the backups of text editors. */
static gboolean is_clutter(const char *name)
{
  return name[0] == '.' || name[0] == '#' || g_str_has_suffix(name, "~");
}

static void watch_folder(KilnWatcher *watcher, const char *folder, int depth, gboolean is_new);

static gboolean is_within(gpointer folder, gpointer monitor, gpointer gone)
{
  gsize length = strlen(gone);
  return strncmp(folder, gone, length) == 0 && strchr("/", ((const char *)folder)[length]) != NULL;
}

static void note(KilnWatcher *watcher, GFile *file, gboolean has_gone)
{
  g_autofree char *filename = g_file_get_path(file), *name = g_file_get_basename(file);
  if (is_clutter(name))
    return;
  if (has_gone && g_hash_table_contains(watcher->monitors, filename))
    g_hash_table_foreach_remove(watcher->monitors, is_within, filename);
  watch_folder(watcher, filename, 0, TRUE);
  g_hash_table_add(watcher->filenames, g_steal_pointer(&filename));
  g_clear_handle_id(&watcher->source, g_source_remove);
  watcher->source = g_timeout_add(QUIET_MILLISECONDS, report, watcher);
}

/* A file that is being written is left until its writer has closed it. */
static void on_event(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                     KilnWatcher *watcher)
{
  gboolean has_gone = event == G_FILE_MONITOR_EVENT_DELETED || event == G_FILE_MONITOR_EVENT_MOVED_OUT ||
                      event == G_FILE_MONITOR_EVENT_RENAMED;
  if (has_gone || event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_MOVED_IN)
    note(watcher, file, has_gone);
  if (event == G_FILE_MONITOR_EVENT_RENAMED)
    note(watcher, other, FALSE);
}

/* Does nothing for a file. What a new folder already holds counts as changed. */
static void watch_folder(KilnWatcher *watcher, const char *folder, int depth, gboolean is_new)
{
  if (depth == MAX_DEPTH || g_hash_table_contains(watcher->monitors, folder) ||
      !g_file_test(folder, G_FILE_TEST_IS_DIR))
    return;
  g_autoptr(GFile) file = g_file_new_for_path(folder);
  GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
  if (monitor == NULL)
    return;
  g_signal_connect(monitor, "changed", G_CALLBACK(on_event), watcher);
  g_hash_table_insert(watcher->monitors, g_strdup(folder), monitor);

  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    if (is_clutter(name) || g_file_test(child, G_FILE_TEST_IS_SYMLINK))
      continue;
    watch_folder(watcher, child, depth + 1, is_new);
    if (is_new)
      g_hash_table_add(watcher->filenames, g_steal_pointer(&child));
  }
}

static void end_monitor(gpointer monitor)
{
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

KilnWatcher *kiln_watcher_new(KilnVfs *vfs, KilnFilesChanged changed, gpointer data)
{
  KilnWatcher *watcher = g_new(KilnWatcher, 1);
  *watcher = (KilnWatcher){changed, data, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, end_monitor),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++)
    if (kiln_vfs_get_mod(vfs, i)->archive == NULL)
      watch_folder(watcher, kiln_vfs_get_mod(vfs, i)->location, 0, FALSE);
  return watcher;
}

void kiln_watcher_free(KilnWatcher *watcher)
{
  if (watcher == NULL)
    return;
  g_clear_handle_id(&watcher->source, g_source_remove);
  g_hash_table_unref(watcher->monitors);
  g_hash_table_unref(watcher->filenames);
  g_free(watcher);
}
