#include "editor/project/create.h"

#include "editor/merge/git.h"
#include "editor/mods/games.h"
#include "editor/project/commit.h"
#include "editor/project/installation.h"
#include "editor/project/project.h"
#include "shared/base/error.h"

#include <glib/gstdio.h>

/* Its name must differ from those of the mods in `below`. */
static JsonObject *manifest_new(const char *folder, KilnVfs *below, guint n_below)
{
  g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
  g_autofree char *label = g_filename_display_basename(absolute);
  g_autofree char *identifier =
      kiln_vfs_is_pyrogenesis(below) ? kiln_0ad_dup_plain_name(label) : kiln_path_dup_identifier(label);
  g_autoptr(GString) name = g_string_new(identifier);
  for (guint i = 0; i < n_below; i++)
    if (g_str_equal(kiln_vfs_get_mod(below, i)->name, name->str))
      g_string_append(name, "_mod");

  JsonObject *manifest = json_object_new();
  json_object_set_string_member(manifest, "name", name->str);
  json_object_set_string_member(manifest, "version", "0.1.0");
  json_object_set_string_member(manifest, "label", label);
  json_object_set_string_member(manifest, "description", "");
  return manifest;
}

static gboolean is_empty_folder(const char *folder)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  if (listing == NULL)
    return FALSE;
  for (const char *name; (name = g_dir_read_name(listing)) != NULL;)
    if (name[0] != '.')
      return FALSE;
  return TRUE;
}

static gboolean write_project(const char *folder, JsonObject *manifest, GHashTable *files, GError **error)
{
  if (g_mkdir_with_parents(folder, 0777) != 0 && !g_file_test(folder, G_FILE_TEST_EXISTS))
    return kiln_fail_errno(error, folder, _("cannot create the folder"));

  /* An earlier attempt that was cut short is undone first. */
  g_autoptr(KilnCommit) commit = kiln_commit_begin(folder, error);
  if (commit == NULL)
    return FALSE;
  if (!is_empty_folder(folder))
    return kiln_fail(error, folder, 0, _("already exists and is not an empty folder"));
  kiln_git_add_missing_files(folder, files);
  char *text = kiln_json_format(manifest);
  g_hash_table_replace(files, g_strdup("mod.json"), g_bytes_new_take(text, strlen(text)));
  return kiln_commit_write(commit, files, error);
}

static gboolean copy_mod(const KilnMod *mod, const char *prefix, GHashTable *files, GError **error)
{
  g_autoptr(GPtrArray) paths = kiln_mod_list(mod);
  for (guint i = 0; i < paths->len; i++) {
    if (g_str_has_prefix(paths->pdata[i], KILN_SOURCES_FOLDER))
      continue;
    GBytes *bytes = kiln_mod_read(mod, paths->pdata[i], error);
    if (bytes == NULL)
      return FALSE;
    g_hash_table_replace(files, g_strconcat(prefix, paths->pdata[i], NULL), bytes);
  }
  return TRUE;
}

gboolean kiln_create_from_template(const char *folder, const char *template_name, GError **error)
{
  g_autoptr(GPtrArray) known = kiln_installation_list_templates();
  if (!g_ptr_array_find_with_equal_func(known, template_name, g_str_equal, NULL)) {
    g_ptr_array_add(known, NULL);
    g_autofree char *listed = g_strjoinv(", ", (char **)known->pdata);
    return kiln_fail(error, NULL, 0, _("there is no template “%s”; choose from: %s"), template_name, listed);
  }

  g_autofree char *location = kiln_installation_dup_template(template_name);
  g_autoptr(KilnVfs) vfs = kiln_vfs_open(location, NULL, error);
  if (vfs == NULL)
    return FALSE;

  const KilnMod *top = kiln_vfs_get_top(vfs);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++) {
    g_autofree char *prefix = kiln_vfs_dup_embedded_prefix(vfs, i);
    if (!copy_mod(kiln_vfs_get_mod(vfs, i), prefix, files, error))
      return FALSE;
  }

  g_autoptr(JsonObject) manifest = manifest_new(folder, vfs, kiln_vfs_count_mods(vfs) - 1);
  json_object_set_member(manifest, "dependencies", json_object_dup_member(top->manifest, "dependencies"));
  json_object_set_object_member(manifest, "kiln", json_object_ref(top->settings));
  return write_project(folder, manifest, files, error);
}

gboolean kiln_create_mod_of(const char *folder, const char *game, GError **error)
{
  g_autoptr(KilnVfs) vfs = kiln_project_open_stack(game, error);
  if (vfs == NULL)
    return FALSE;
  const KilnMod *top = kiln_vfs_get_top(vfs);
  g_autofree char *dependency = g_strconcat(top->name, ">=", top->version, NULL);
  JsonArray *dependencies = json_array_new();
  json_array_add_string_element(dependencies, dependency);
  JsonObject *locations = json_object_new(), *settings = json_object_new();
  json_object_set_string_member(locations, top->name, top->location);
  json_object_set_int_member(settings, "format", KILN_MOD_FORMAT);
  json_object_set_string_member(settings, "mod_of", top->name);
  json_object_set_object_member(settings, "locations", locations);

  g_autoptr(JsonObject) manifest = manifest_new(folder, vfs, kiln_vfs_count_mods(vfs));
  json_object_set_array_member(manifest, "dependencies", dependencies);
  json_object_set_object_member(manifest, "kiln", settings);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  return write_project(folder, manifest, files, error);
}
