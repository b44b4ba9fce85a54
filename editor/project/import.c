#include "editor/project/import.h"

#include "editor/project/installation.h"
#include "shared/formats/actor.h"

#include <glib/gstdio.h>

static gboolean may_use(KilnVfs *vfs, GHashTable *files, const char *name, const char *filename)
{
  g_autofree char *source =
      g_strconcat(KILN_SOURCES_FOLDER "models/", name, "/", kiln_path_get_name(filename), NULL);
  g_autofree char *actor = g_strconcat(KILN_ACTOR_FOLDER, name, ".xml", NULL);
  g_autofree char *mesh = g_strconcat("art/meshes/", name, ".kmesh", NULL);
  g_autofree char *texture_prefix = g_strconcat("art/textures/skins/", name, ".", NULL);
  g_autoptr(GPtrArray) textures = kiln_vfs_list(vfs, texture_prefix, "");
  if (g_hash_table_contains(files, actor))
    return FALSE;
  return kiln_vfs_exists(vfs, source) ||
         !(kiln_vfs_exists(vfs, actor) || kiln_vfs_exists(vfs, mesh) || textures->len > 0);
}

char *kiln_import_dup_name(KilnVfs *vfs, GHashTable *files, const char *filename)
{
  g_autofree char *stem = kiln_path_dup_stem(filename), *plain = kiln_path_dup_identifier(stem);
  char *name = g_strdup(plain);
  for (int number = 2; !may_use(vfs, files, name, filename); number++) {
    g_free(name);
    name = g_strdup_printf("%s_%d", plain, number);
  }
  return name;
}

static void remove_tree(const char *folder)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    if (g_unlink(child) != 0)
      remove_tree(child);
  }
  g_rmdir(folder);
}

static gboolean collect_results(const char *scratch, const char *listing, GHashTable *files, GError **error)
{
  g_auto(GStrv) paths = g_strsplit(listing, "\n", -1);
  for (char **path = paths; *path != NULL && kiln_path_is_safe(*path); path++) {
    g_autofree char *filename = g_build_filename(scratch, *path, NULL);
    char *data;
    gsize size;
    if (!g_file_get_contents(filename, &data, &size, error))
      return FALSE;
    g_hash_table_replace(files, g_strdup(*path), g_bytes_new_take(data, size));
  }
  return TRUE;
}

static gboolean convert(const char *filename, const char *name, const char *scratch, GHashTable *files,
                        GString *warnings, GError **error)
{
  g_autofree char *program = kiln_installation_dup_program("kiln-import-model");

  g_autofree char *listing = NULL, *messages = NULL;
  const char *arguments[] = {program, filename, name, scratch, NULL};
  int status;
  if (!g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &listing, &messages, &status,
                    error))
    return FALSE;

  g_autofree char *said = g_strstrip(g_utf8_make_valid(messages, -1));
  if (!g_spawn_check_wait_status(status, NULL))
    return kiln_fail(error, filename, 0, _("cannot import: %s"),
                     *said != '\0' ? said : _("the file crashed the converter"));
  if (*said != '\0')
    g_string_append_printf(warnings, "%s: %s\n", filename, said);
  return collect_results(scratch, listing, files, error);
}

gboolean kiln_import_model(const char *filename, const char *name, GHashTable *files, GString *warnings,
                           GError **error)
{
  if (!g_file_test(filename, G_FILE_TEST_IS_REGULAR))
    return kiln_fail(error, filename, 0, _("no such file"));
  g_autofree char *scratch = g_dir_make_tmp("kiln-import-XXXXXX", error);
  if (scratch == NULL)
    return FALSE;
  gboolean done = convert(filename, name, scratch, files, warnings, error);
  remove_tree(scratch);
  return done;
}
