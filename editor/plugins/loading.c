#include "editor/plugins/loading.h"

#include "editor/import/converter.h"
#include "editor/plugins/guest.h"
#include "editor/plugins/native.h"
#include "shared/base/json.h"

enum {
  MAX_FOLDER_DEPTH = 4
};

static GBytes *read_file(const KilnPlugin *plugin, KilnVfs *vfs, const char *path, GError **error)
{
  return plugin->place == KILN_PLUGIN_OF_PROJECT ? kiln_vfs_read(vfs, path, error)
                                                 : kiln_read_outside_file(path, error);
}

static void list_scripts(GPtrArray *filenames, const char *folder, int depth)
{
  g_autoptr(GDir) listing = depth < MAX_FOLDER_DEPTH ? g_dir_open(folder, 0, NULL) : NULL;
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    if (name[0] == '.')
      continue;
    if (kiln_path_has_extension(name, ".lua"))
      g_ptr_array_add(filenames, g_steal_pointer(&child));
    else
      list_scripts(filenames, child, depth + 1);
  }
}

/* They are read once, so that every run sees the code that declared the features. */
static gboolean read_scripts(KilnPlugin *plugin, KilnVfs *vfs, GError **error)
{
  g_autofree char *prefix = g_strconcat(plugin->folder, "/", NULL);
  gboolean is_in_project = plugin->place == KILN_PLUGIN_OF_PROJECT;
  g_autoptr(GPtrArray) paths =
      is_in_project ? kiln_vfs_list(vfs, prefix, ".lua") : g_ptr_array_new_with_free_func(g_free);
  if (!is_in_project)
    list_scripts(paths, plugin->folder, 0);
  for (guint i = 0; i < paths->len; i++) {
    GBytes *bytes = read_file(plugin, vfs, paths->pdata[i], error);
    if (bytes == NULL)
      return FALSE;
    g_hash_table_replace(plugin->scripts, g_strdup((const char *)paths->pdata[i] + strlen(prefix)), bytes);
  }
  return g_hash_table_contains(plugin->scripts, KILN_MAIN_SCRIPT) ||
         kiln_fail(error, kiln_path_intern(prefix, KILN_MAIN_SCRIPT), 0, _("no such file"));
}

static const char *intern_member(JsonObject *manifest, const char *key, const char *fallback)
{
  const char *text = kiln_json_get_string(manifest, key, "");
  return g_intern_string(*text != '\0' ? text : fallback);
}

static gboolean read_manifest(KilnPlugin *plugin, JsonObject *manifest, const char *path, GError **error)
{
  plugin->label = intern_member(manifest, "label", plugin->name);
  plugin->description = intern_member(manifest, "description", "");
  plugin->version = intern_member(manifest, "version", "");
  plugin->is_native = json_object_has_member(manifest, "library");

  double api = kiln_json_get_number(manifest, "api", 0);
  if (!kiln_plugin_name_is_valid(plugin->name))
    return kiln_fail(error, path, 0, _("a plugin's name must be lower-case letters, digits and hyphens"));
  if (!g_str_equal(kiln_json_get_string(manifest, "name", ""), plugin->name))
    return kiln_fail(error, path, 0, _("“name” must be that of the folder, “%s”"), plugin->name);
  if (api < 1)
    return kiln_fail(error, path, 0, _("“api” must be a number; this Kiln has version %d"), KILN_PLUGIN_API);
  if (api > KILN_PLUGIN_API)
    return kiln_fail(error, path, 0, _("it needs version %g of the plugin API, and this Kiln has version %d"),
                     api, KILN_PLUGIN_API);
  if (plugin->is_native && plugin->place == KILN_PLUGIN_OF_PROJECT)
    return kiln_fail(error, path, 0,
                     _("a native plugin is never loaded from a project; if you trust it, move it to your "
                       "own plugin folder"));
  return TRUE;
}

gboolean kiln_plugin_load(KilnPlugin *plugin, KilnVfs *vfs, GError **error)
{
  g_autofree char *path = g_strconcat(plugin->folder, "/" KILN_PLUGIN_MANIFEST, NULL);
  g_autoptr(GBytes) bytes = read_file(plugin, vfs, path, error);
  g_autoptr(JsonObject) manifest =
      bytes != NULL
          ? kiln_json_parse_object(path, 1, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)
          : NULL;
  if (manifest == NULL || !read_manifest(plugin, manifest, path, error))
    return FALSE;
  if (!plugin->is_wanted)
    return TRUE;
  if (plugin->is_native)
    return kiln_native_load(plugin, kiln_json_get_string(manifest, "library", ""), error);
  return read_scripts(plugin, vfs, error) && kiln_guest_declare(plugin, error);
}
