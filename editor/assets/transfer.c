#include "editor/assets/transfer.h"

#include "editor/assets/rewrite.h"
#include "editor/document/terrain-exchange.h"
#include "shared/vfs/vfs-storage.h"

/* What may lie beside a file, after its name. */
static const char *const forms[] = {"", ".cached.dds", ".cached.pmd", ".cached.psa"};

gboolean kiln_transfer_write(KilnProject *project, KilnTransaction *transaction, const char *path,
                             GBytes *bytes, GError **error)
{
  KilnDocument *document = kiln_project_get_document(project, path, error);
  if (document != NULL)
    kiln_transaction_write_file(transaction, document, bytes);
  return document != NULL;
}

static gboolean copy_if_there(KilnProject *project, KilnTransaction *transaction, const char *from,
                              const char *to, const char *ending, GError **error)
{
  g_autofree char *source = g_strconcat(from, ending, NULL), *target = g_strconcat(to, ending, NULL);
  if (!kiln_vfs_exists(project->vfs, source))
    return TRUE;
  g_autoptr(GBytes) bytes = kiln_vfs_read(project->vfs, source, error);
  return bytes != NULL && kiln_transfer_write(project, transaction, target, bytes, error);
}

static gboolean remove_if_there(KilnProject *project, KilnTransaction *transaction, const char *stem,
                                const char *ending, GError **error)
{
  g_autofree char *path = g_strconcat(stem, ending, NULL);
  if (kiln_vfs_is_from_top(project->vfs, path) && kiln_vfs_is_packed(project->vfs, path, NULL))
    return kiln_fail(error, path, 0, _("lies in an archive, which Kiln does not change"));
  return !kiln_vfs_exists(project->vfs, path) || kiln_transfer_write(project, transaction, path, NULL, error);
}

/* The map as it is now, read again under another name. */
static KilnDocument *load_copy(KilnProject *project, const KilnDocument *map, const char *to, GError **error)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  kiln_map_collect_whole(map, to, files);
  g_autoptr(KilnVfs) vfs = kiln_vfs_snapshot_with(project->vfs, files);
  return kiln_document_load_map(vfs, to, error);
}

static gboolean copy_map(KilnProject *project, KilnTransaction *transaction, const char *from, const char *to,
                         GError **error)
{
  KilnDocument *source = kiln_project_get_parsed(project, from, error);
  if (source == NULL || !kiln_map_check_terrain_is_whole(source, error))
    return FALSE;
  g_autoptr(KilnDocument) copy = load_copy(project, source, to, error);
  if (copy == NULL)
    return FALSE;

  KilnDocument *target = kiln_project_find_document(project, to);
  if (target != NULL && target->terrain == NULL)
    return kiln_fail(error, to, 0, _("was opened as text; choose another name"));
  if (target == NULL) {
    target = g_steal_pointer(&copy);
    target->is_absent = TRUE;
    kiln_project_adopt(project, target);
  }
  kiln_map_restore(transaction, target, copy);
  g_autofree char *old_stem = kiln_path_dup_without_extension(from);
  g_autofree char *new_stem = kiln_path_dup_without_extension(to);
  return copy_if_there(project, transaction, old_stem, new_stem, ".kbake", error);
}

gboolean kiln_transfer_copy(KilnProject *project, KilnTransaction *transaction, const char *from,
                            const char *to, GError **error)
{
  if (kiln_path_is_map(from))
    return copy_map(project, transaction, from, to, error);
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
    if (!copy_if_there(project, transaction, from, to, forms[i], error))
      return FALSE;
  return TRUE;
}

gboolean kiln_transfer_remove(KilnProject *project, KilnTransaction *transaction, const char *path,
                              GError **error)
{
  if (kiln_path_is_map(path)) {
    KilnDocument *map = kiln_project_get_parsed(project, path, error);
    if (map == NULL || !kiln_map_check_terrain_is_whole(map, error))
      return FALSE;
    kiln_map_remove(transaction, map);
    g_autofree char *stem = kiln_path_dup_without_extension(path);
    return remove_if_there(project, transaction, stem, ".kbake", error);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
    if (!remove_if_there(project, transaction, path, forms[i], error))
      return FALSE;
  return TRUE;
}
