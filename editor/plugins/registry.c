#include "editor/plugins/registry.h"

#include "editor/plugins/loading.h"
#include "editor/project/installation.h"

#define USERS_GROUP "Plugins"

static GMutex lock;
static GHashTable *current; /* A project's interned location, or "", to its array of plugins. */
static GSList *retired;     /* Earlier tables, whose plugins may still be in use. */
static gint n_reloads;

char *kiln_plugins_dup_user_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "kiln", "plugins", NULL);
}

static char *dup_choices_filename(void)
{
  return g_build_filename(g_get_user_config_dir(), "kiln", "plugins.ini", NULL);
}

static GKeyFile *load_choices(void)
{
  g_autofree char *filename = dup_choices_filename();
  GKeyFile *choices = g_key_file_new();
  g_key_file_load_from_file(choices, filename, G_KEY_FILE_KEEP_COMMENTS, NULL);
  return choices;
}

static char *dup_group(KilnVfs *vfs, const KilnPlugin *plugin)
{
  if (plugin->place != KILN_PLUGIN_OF_PROJECT)
    return g_strdup(USERS_GROUP);
  return g_uri_escape_string(kiln_vfs_get_top(vfs)->location, "/ ", FALSE);
}

static gboolean is_wanted(GKeyFile *choices, KilnVfs *vfs, const KilnPlugin *plugin)
{
  g_autofree char *group = dup_group(vfs, plugin);
  g_autofree char *choice = g_key_file_get_value(choices, group, plugin->name, NULL);
  return g_strcmp0(choice, "false") != 0;
}

static gboolean is_taken(const GPtrArray *plugins, const char *name)
{
  for (guint i = 0; i < plugins->len; i++)
    if (g_str_equal(((const KilnPlugin *)plugins->pdata[i])->name, name))
      return TRUE;
  return FALSE;
}

typedef struct {
  KilnVfs *vfs;
  GKeyFile *choices;
  GPtrArray *plugins;
} Search;

/* A plugin is known by its folder's name. One of the user's hides one of the system's. A project's hides
 * nothing, since opening a project must not change what the user's own tools do. */
static void consider(Search *search, KilnPluginPlace place, const char *folder)
{
  g_autofree char *name = g_filename_display_basename(folder);
  gboolean is_hidden = is_taken(search->plugins, name);
  if (is_hidden && place != KILN_PLUGIN_OF_PROJECT)
    return;

  KilnPlugin *plugin = g_new(KilnPlugin, 1);
  *plugin = (KilnPlugin){.name = g_intern_string(name),
                         .label = g_intern_string(name),
                         .description = "",
                         .version = "",
                         .place = place,
                         .folder = g_intern_string(folder),
                         .scripts = kiln_file_set_new(),
                         .features = g_ptr_array_new()};
  plugin->is_wanted = is_wanted(search->choices, search->vfs, plugin);
  g_ptr_array_add(search->plugins, plugin);

  g_autoptr(GError) error = NULL;
  if (is_hidden)
    kiln_fail(&error, folder, 0, _("another plugin is already called “%s”"), name);
  else
    kiln_plugin_load(plugin, search->vfs, &error);
  if (error != NULL && plugin->is_wanted)
    plugin->failure = g_steal_pointer(&error);
}

static void search_folder(Search *search, KilnPluginPlace place, const char *parent)
{
  g_autoptr(GDir) listing = g_dir_open(parent, 0, NULL);
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *manifest = g_build_filename(parent, name, KILN_PLUGIN_MANIFEST, NULL);
    if (g_file_test(manifest, G_FILE_TEST_EXISTS))
      g_ptr_array_add(folders, g_build_filename(parent, name, NULL));
  }
  g_ptr_array_sort(folders, kiln_compare_strings);
  for (guint i = 0; i < folders->len; i++)
    consider(search, place, folders->pdata[i]);
}

static void search_project(Search *search)
{
  g_autoptr(GPtrArray) manifests = kiln_vfs_list(search->vfs, KILN_PLUGIN_FOLDER, "/" KILN_PLUGIN_MANIFEST);
  for (guint i = 0; i < manifests->len; i++) {
    g_autofree char *folder = g_path_get_dirname(manifests->pdata[i]);
    gboolean is_right_below = strrchr(folder, '/') == folder + strlen(KILN_PLUGIN_FOLDER) - 1;
    if (is_right_below && kiln_vfs_is_from_top(search->vfs, manifests->pdata[i]))
      consider(search, KILN_PLUGIN_OF_PROJECT, folder);
  }
}

static GPtrArray *find_all(KilnVfs *vfs)
{
  g_autoptr(GKeyFile) choices = load_choices();
  Search search = {vfs, choices, g_ptr_array_new()};
  g_autofree char *users = kiln_plugins_dup_user_folder(), *shipped = kiln_installation_dup_data("plugins");
  search_folder(&search, KILN_PLUGIN_OF_USER, users);

  /* Before the system's, among which may be those of another Kiln. */
  search_folder(&search, KILN_PLUGIN_OF_KILN, shipped);
  for (const char *const *root = g_get_system_data_dirs(); *root != NULL; root++) {
    g_autofree char *folder = g_build_filename(*root, "kiln", "plugins", NULL);
    if (g_path_is_absolute(folder))
      search_folder(&search, KILN_PLUGIN_OF_SYSTEM, folder);
  }
  if (vfs != NULL)
    search_project(&search);
  return search.plugins;
}

const GPtrArray *kiln_plugins_get(KilnVfs *vfs)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  const char *key = g_intern_string(vfs != NULL ? kiln_vfs_get_top(vfs)->location : "");
  if (current == NULL)
    current = g_hash_table_new(NULL, NULL);
  if (!g_hash_table_contains(current, key))
    g_hash_table_insert(current, (gpointer)key, find_all(vfs));
  return g_hash_table_lookup(current, key);
}

void kiln_plugins_reload(void)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  retired = g_slist_prepend(retired, g_steal_pointer(&current));
  g_atomic_int_inc(&n_reloads);
}

gboolean kiln_plugins_set_wanted(KilnVfs *vfs, const KilnPlugin *plugin, gboolean wanted, GError **error)
{
  if (!kiln_plugin_name_is_valid(plugin->name))
    return kiln_fail(error, plugin->folder, 0,
                     _("a plugin's name must be lower-case letters, digits and hyphens"));
  g_autoptr(GKeyFile) choices = load_choices();
  g_autofree char *group = dup_group(vfs, plugin), *filename = dup_choices_filename();
  g_autofree char *folder = g_path_get_dirname(filename);
  g_key_file_set_boolean(choices, group, plugin->name, wanted);
  g_mkdir_with_parents(folder, 0700);
  if (!g_key_file_save_to_file(choices, filename, error))
    return FALSE;
  kiln_plugins_reload();
  return TRUE;
}

guint kiln_plugins_get_revision(void)
{
  return g_atomic_int_get(&n_reloads) + kiln_plugin_count_failures();
}

GPtrArray *kiln_plugins_list_features(KilnVfs *vfs)
{
  const GPtrArray *plugins = kiln_plugins_get(vfs);
  GPtrArray *features = g_ptr_array_new();
  for (guint i = 0; i < plugins->len; i++) {
    const KilnPlugin *plugin = plugins->pdata[i];
    if (kiln_plugin_is_enabled(plugin))
      g_ptr_array_extend(features, plugin->features, NULL, NULL);
  }
  return features;
}

static const KilnFeature *find(KilnVfs *vfs, gboolean (*suits)(const KilnFeature *feature, const char *text),
                               const char *text)
{
  g_autoptr(GPtrArray) features = kiln_plugins_list_features(vfs);
  for (guint i = 0; i < features->len; i++)
    if (suits(features->pdata[i], text))
      return features->pdata[i];
  return NULL;
}

static gboolean has_id(const KilnFeature *feature, const char *id)
{
  return g_str_equal(feature->id, id);
}

static gboolean imports(const KilnFeature *feature, const char *extension)
{
  return feature->kind == KILN_FEATURE_IMPORTER &&
         g_strv_contains((const char *const *)feature->extensions->pdata, extension);
}

static gboolean imports_models(const KilnFeature *feature, const char *unused)
{
  return feature->makes_models;
}

const KilnFeature *kiln_plugins_find_feature(KilnVfs *vfs, const char *id)
{
  return find(vfs, has_id, id);
}

const KilnFeature *kiln_plugins_find_importer(KilnVfs *vfs, const char *filename)
{
  const char *dot = strrchr(kiln_path_get_name(filename), '.');
  g_autofree char *extension = dot != NULL ? g_ascii_strdown(dot + 1, -1) : NULL;
  return extension != NULL ? find(vfs, imports, extension) : NULL;
}

const KilnFeature *kiln_plugins_find_model_importer(KilnVfs *vfs)
{
  return find(vfs, imports_models, NULL);
}
