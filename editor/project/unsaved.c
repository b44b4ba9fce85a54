#include "editor/project/unsaved.h"

/* "maps/a.kbake" and "maps/a.terrain/…" go with "maps/a.xml"; "maps/a.b.xml" and its files do not. */
static gboolean goes_with(const char *path, const char *owner)
{
  if (owner == NULL || g_str_equal(path, owner))
    return TRUE;
  gsize stem_length = strlen(owner) - strlen("xml");
  if (!kiln_path_is_map(owner) || strncmp(path, owner, stem_length) != 0)
    return FALSE;
  const char *extension = path + stem_length;
  return extension[strcspn(extension, "./")] != '.';
}

static GPtrArray *list_documents(const KilnProject *project, const char *owner)
{
  GPtrArray *documents = g_ptr_array_new();
  GHashTableIter iter;
  gpointer path, document;
  g_hash_table_iter_init(&iter, project->documents);
  while (g_hash_table_iter_next(&iter, &path, &document))
    if (kiln_document_is_dirty(document) && goes_with(path, owner))
      g_ptr_array_add(documents, document);
  return documents;
}

GPtrArray *kiln_project_list_unsaved(const KilnProject *project, const char *path)
{
  GPtrArray *paths = list_documents(project, path);
  for (guint i = 0; i < paths->len; i++)
    paths->pdata[i] = (gpointer)((const KilnDocument *)paths->pdata[i])->path;
  g_ptr_array_sort(paths, kiln_compare_strings);
  return paths;
}

/* The document stays the same object, as panes may hold it. */
static void take_stored_content(KilnProject *project, KilnDocument *document, KilnDocument *stored)
{
  g_clear_pointer(&document->xml, kiln_xml_free);
  g_bytes_unref(document->bytes);
  document->bytes = g_steal_pointer(&stored->bytes);
  document->revision = document->saved_revision;
  kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_FILE, document});
}

/* Reads, as if there were no drafts, each document that is not a map. A map's place holds NULL. */
static GPtrArray *load_stored(KilnProject *project, const GPtrArray *documents, GError **error)
{
  g_autoptr(KilnVfs) vfs = kiln_vfs_snapshot(project->vfs);
  g_autoptr(GPtrArray) stored = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_document_free);
  for (guint i = 0; i < documents->len; i++) {
    const KilnDocument *document = documents->pdata[i];
    kiln_vfs_drop_draft(vfs, document->path);
    g_ptr_array_add(stored,
                    document->terrain == NULL ? kiln_document_load(vfs, document->path, error) : NULL);
    if (document->terrain == NULL && stored->pdata[i] == NULL)
      return NULL;
  }
  return g_steal_pointer(&stored);
}

gboolean kiln_project_discard(KilnProject *project, const char *path, GError **error)
{
  g_autoptr(GPtrArray) documents = list_documents(project, path);
  for (guint i = 0; i < documents->len; i++) {
    const KilnDocument *document = documents->pdata[i];
    if (document->was_moved_here && kiln_document_exists(document))
      return kiln_fail(error, document->path, 0,
                       _("was moved here, and would be lost. Save, or undo the move"));
  }
  g_autoptr(GPtrArray) stored = load_stored(project, documents, error);
  if (stored == NULL)
    return FALSE;

  for (guint i = 0; i < documents->len; i++) {
    KilnDocument *document = documents->pdata[i];
    kiln_history_forget(project->history, document);
    if (stored->pdata[i] != NULL) {
      take_stored_content(project, document, stored->pdata[i]);
    } else {
      kiln_project_drop_map_drafts(project, document);
      g_hash_table_remove(project->documents, document->path);
    }
  }
  kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_SETTLED});
  return TRUE;
}
