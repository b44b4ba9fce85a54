#include "editor/cli/plugins.h"

#include "editor/cli/cli.h"
#include "editor/plugins/job.h"
#include "editor/plugins/registry.h"
#include "runtime/game/level.h"

static const char *const place_names[] = {[KILN_PLUGIN_OF_USER] = "user",
                                          [KILN_PLUGIN_OF_SYSTEM] = "system",
                                          [KILN_PLUGIN_OF_KILN] = "kiln",
                                          [KILN_PLUGIN_OF_PROJECT] = "project"};

static void print_plugin(const KilnPlugin *plugin)
{
  const GError *failure = kiln_plugin_get_failure(plugin);
  const char *state = plugin->is_wanted ? _("enabled") : _("disabled");
  g_print("%s%s%s (%s; %s)\n", plugin->name, *plugin->version != '\0' ? " " : "", plugin->version,
          failure != NULL ? _("failed") : state, plugin->folder);
  if (*plugin->description != '\0')
    g_print("  %s\n", _(plugin->description));
  for (guint i = 0; i < plugin->features->len && failure == NULL; i++) {
    const KilnFeature *feature = plugin->features->pdata[i];
    g_print("  %-8s  %s: %s\n", kiln_feature_kind_names[feature->kind], feature->id, _(feature->label));
  }
}

static JsonObject *describe_plugin(const KilnPlugin *plugin)
{
  const GError *failure = kiln_plugin_get_failure(plugin);
  JsonObject *features = json_object_new(), *description = json_object_new();
  for (guint i = 0; i < plugin->features->len && failure == NULL; i++) {
    const KilnFeature *feature = plugin->features->pdata[i];
    json_object_set_string_member(features, feature->id, kiln_feature_kind_names[feature->kind]);
  }
  json_object_set_string_member(description, "name", plugin->name);
  json_object_set_string_member(description, "version", plugin->version);
  json_object_set_string_member(description, "place", place_names[plugin->place]);
  json_object_set_string_member(description, "folder", plugin->folder);
  json_object_set_boolean_member(description, "native", plugin->is_native);
  json_object_set_boolean_member(description, "enabled", kiln_plugin_is_enabled(plugin));
  json_object_set_object_member(description, "features", features);
  if (failure != NULL)
    json_object_set_string_member(description, "error", failure->message);
  return description;
}

static int list(KilnVfs *vfs, gboolean as_json)
{
  const GPtrArray *plugins = kiln_plugins_get(vfs);
  JsonArray *descriptions = json_array_new();
  int status = EXIT_SUCCESS;
  for (guint i = 0; i < plugins->len; i++) {
    if (as_json)
      json_array_add_object_element(descriptions, describe_plugin(plugins->pdata[i]));
    else
      print_plugin(plugins->pdata[i]);
    if (kiln_plugin_get_failure(plugins->pdata[i]) != NULL)
      status = kiln_report_failure(kiln_plugin_get_failure(plugins->pdata[i]), KILN_EXIT_INPUT);
  }

  g_autoptr(JsonObject) report = json_object_new();
  json_object_set_array_member(report, "plugins", descriptions);
  g_autofree char *text = kiln_json_format(report);
  if (as_json)
    fputs(text, stdout);
  return status;
}

static const KilnPlugin *find(KilnVfs *vfs, const char *name, GError **error)
{
  const GPtrArray *plugins = kiln_plugins_get(vfs);
  for (guint i = 0; i < plugins->len; i++)
    if (g_str_equal(((const KilnPlugin *)plugins->pdata[i])->name, name))
      return plugins->pdata[i];
  kiln_fail(error, NULL, 0, _("there is no plugin called “%s”"), name);
  return NULL;
}

/* `names` may be NULL. A plugin that is switched on must also load. */
static gboolean choose(KilnVfs *vfs, char **names, gboolean is_wanted, GError **error)
{
  for (char **name = names; name != NULL && *name != NULL; name++) {
    const KilnPlugin *plugin = find(vfs, *name, error);
    if (plugin == NULL || !kiln_plugins_set_wanted(vfs, plugin, is_wanted, error))
      return FALSE;
    plugin = find(vfs, *name, NULL);
    if (plugin != NULL && kiln_plugin_get_failure(plugin) != NULL) {
      g_propagate_error(error, g_error_copy(kiln_plugin_get_failure(plugin)));
      return FALSE;
    }
  }
  return TRUE;
}

int kiln_cli_plugins(int argc, char **argv)
{
  gboolean as_json = FALSE;
  g_auto(GStrv) enabled = NULL, disabled = NULL;
  const GOptionEntry entries[] = {
      {"enable", 0, 0, G_OPTION_ARG_STRING_ARRAY, &enabled, _("Switch a plugin on"), "NAME"},
      {"disable", 0, 0, G_OPTION_ARG_STRING_ARRAY, &disabled, _("Switch a plugin off"), "NAME"},
      {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, _("Print the list as JSON"), NULL},
      {NULL}};
  g_autoptr(GOptionContext) context =
      kiln_cli_context_new("plugins", "[PROJECT]",
                           _("Lists the plugins and what they add, or switches them on and off."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 0, 1))
    return KILN_EXIT_USAGE;

  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = argc > 1 ? kiln_project_open(argv[1], &error) : NULL;
  KilnVfs *vfs = project != NULL ? project->vfs : NULL;
  if (error != NULL || !choose(vfs, disabled, FALSE, &error) || !choose(vfs, enabled, TRUE, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  return (enabled != NULL || disabled != NULL) && !as_json ? EXIT_SUCCESS : list(vfs, as_json);
}

/* The map is the start map, unless a setting names another. */
static KilnPluginJob *prepare_export(KilnVfs *vfs, const KilnFeature *exporter, char **settings,
                                     GError **error)
{
  g_autofree char *map = kiln_level_dup_start_map(vfs, NULL);
  g_autoptr(GPtrArray) arguments = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  for (char **setting = settings; setting != NULL && *setting != NULL; setting++) {
    gsize length = strcspn(*setting, "=");
    char *text = g_strdup(*setting + length + ((*setting)[length] == '='));
    if (g_str_has_prefix(*setting, "map=")) {
      g_free(map);
      map = text;
    } else {
      g_ptr_array_add(arguments, g_strndup(*setting, length));
      g_ptr_array_add(arguments, text);
    }
  }
  GHashTable *values = kiln_feature_dup_values(exporter, vfs, (const char *const *)arguments->pdata, error);
  if (values == NULL)
    return NULL;
  KilnPluginJob *job = kiln_plugin_job_new(exporter, vfs, values);
  kiln_plugin_job_set_text(job, "map", map);
  return job;
}

int kiln_cli_export_with_plugin(const char *location, const char *target, const char *output, char **settings)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(location, &error);
  if (project == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  const KilnFeature *exporter = kiln_plugins_find_feature(project->vfs, target);
  if (exporter == NULL || exporter->kind != KILN_FEATURE_EXPORTER) {
    g_autofree char *message =
        g_strdup_printf(_("no enabled plugin has an exporter called “%s”; see kiln plugins"), target);
    return kiln_cli_wrong_call(message);
  }
  g_autoptr(KilnPluginJob) job = prepare_export(project->vfs, exporter, settings, &error);
  if (job == NULL)
    return kiln_cli_wrong_call(error->message);

  job->progress = kiln_cli_progress_begin();
  gboolean is_exported = kiln_plugin_job_export(job, output, &error);
  kiln_cli_progress_end();
  kiln_problems_print(job->problems);
  return is_exported ? EXIT_SUCCESS : kiln_report_failure(error, KILN_EXIT_INPUT);
}
