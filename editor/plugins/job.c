#include "editor/plugins/job.h"

#include "editor/plugins/guest.h"
#include "editor/plugins/native.h"
#include "editor/plugins/registry.h"
#include "editor/project/pack.h"

static void clear_coat(gpointer coat)
{
  kiln_grid_free(((KilnPluginCoat *)coat)->weights);
}

KilnPluginJob *kiln_plugin_job_new(const KilnFeature *feature, KilnVfs *vfs, GHashTable *values)
{
  KilnPluginJob *job = g_new(KilnPluginJob, 1);
  *job =
      (KilnPluginJob){.feature = feature,
                      .vfs = kiln_vfs_ref(vfs),
                      .values = values != NULL ? values : kiln_feature_dup_values(feature, vfs, NULL, NULL),
                      .files = kiln_file_set_new(),
                      .problems = kiln_problems_new(),
                      .output = g_byte_array_new(),
                      .coats = g_array_new(FALSE, FALSE, sizeof(KilnPluginCoat))};
  g_array_set_clear_func(job->coats, clear_coat);
  return job;
}

void kiln_plugin_job_free(KilnPluginJob *job)
{
  if (job == NULL)
    return;
  kiln_vfs_unref(job->vfs);
  g_hash_table_unref(job->values);
  g_hash_table_unref(job->files);
  kiln_problems_unref(job->problems);
  g_byte_array_unref(job->output);
  kiln_grid_free(job->heights);
  kiln_grid_free(job->new_heights);
  g_array_unref(job->coats);
  g_clear_error(&job->failure);
  g_free(job);
}

void kiln_plugin_job_set_text(KilnPluginJob *job, const char *key, const char *text)
{
  g_hash_table_replace(job->values, g_strdup(key), g_strdup(text));
}

const char *kiln_plugin_job_get_text(const KilnPluginJob *job, const char *key)
{
  const char *text = g_hash_table_lookup(job->values, key);
  return text != NULL ? text : "";
}

gboolean kiln_plugin_job_run(KilnPluginJob *job, GError **error)
{
  if (job->feature->run_native != NULL)
    return kiln_native_run(job, error);
  return kiln_guest_run_job(job, error);
}

/* Problems can only lead to a file of the project. */
static void report_failure(const KilnPlugin *plugin, KilnProblems *problems)
{
  const GError *failure = kiln_plugin_get_failure(plugin);
  gboolean is_in_project = plugin->place == KILN_PLUGIN_OF_PROJECT;
  const char *reason = is_in_project ? kiln_error_get_text(failure) : failure->message;
  g_autofree char *first_line = g_strndup(reason, strcspn(reason, "\n"));
  kiln_problems_add(problems, KILN_SEVERITY_WARNING,
                    is_in_project ? kiln_error_get_origin(failure) : (KilnOrigin){0},
                    _("the plugin “%s” is disabled: %s"), plugin->name, first_line);
}

void kiln_plugins_check(KilnVfs *vfs, KilnProblems *problems, const gint *is_cancelled)
{
  g_autoptr(GPtrArray) features = kiln_plugins_list_features(vfs);
  for (guint i = 0; i < features->len; i++) {
    const KilnFeature *feature = features->pdata[i];
    if (feature->kind != KILN_FEATURE_CHECK || !kiln_plugin_is_enabled(feature->plugin))
      continue;
    g_autoptr(GError) error = NULL;
    g_autoptr(KilnPluginJob) job = kiln_plugin_job_new(feature, vfs, NULL);
    job->is_cancelled = is_cancelled;
    gboolean has_worked = kiln_plugin_job_run(job, &error);
    if (!kiln_progress_may_go_on(is_cancelled, NULL))
      return;
    kiln_problems_add_all(problems, job->problems);
    if (!has_worked && kiln_plugin_is_enabled(feature->plugin))
      kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_error_get_origin(error), "%s",
                        kiln_error_get_text(error));
  }

  const GPtrArray *plugins = kiln_plugins_get(vfs);
  for (guint i = 0; i < plugins->len; i++)
    if (kiln_plugin_get_failure(plugins->pdata[i]) != NULL)
      report_failure(plugins->pdata[i], problems);
}

gboolean kiln_plugin_job_export(KilnPluginJob *job, const char *filename, GError **error)
{
  return kiln_pack_check_destination(job->vfs, filename, error) && kiln_plugin_job_run(job, error) &&
         kiln_progress_may_go_on(job->is_cancelled, error) &&
         g_file_set_contents(filename, job->output->len > 0 ? (const char *)job->output->data : "",
                             job->output->len, error);
}
