#include "editor/import/importers.h"

#include "editor/import/conversions.h"
#include "editor/import/converter.h"
#include "editor/plugins/registry.h"
#include "editor/plugins/services.h"
#include "shared/base/number.h"
#include "shared/formats/import-protocol.h"

gboolean kiln_import_is_note(const char *name)
{
  return g_str_has_prefix(name, KILN_IMPORT_SOURCES) || g_str_equal(name, KILN_IMPORT_NOTES) ||
         g_str_equal(name, KILN_IMPORT_MISSED) || g_str_equal(name, KILN_IMPORT_MOVED);
}

/* Lays the added files out in `scratch`, and names those with animations to the importer. */
static gboolean offer_added(KilnPluginJob *job, GHashTable *added, const KilnScratch *scratch, GError **error)
{
  g_autoptr(GString) filenames = g_string_new(NULL);
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(added), (GCompareFunc)strcmp);
  for (GList *path = paths; path != NULL; path = path->next) {
    if (!kiln_scratch_write(scratch, path->data, g_hash_table_lookup(added, path->data), error))
      return FALSE;
    const KilnFeature *importer = kiln_plugins_find_importer(job->vfs, path->data);
    if (importer != NULL && importer->makes_models)
      g_string_append_printf(filenames, "%s%s/%s", filenames->len > 0 ? "\n" : "", scratch,
                             (char *)path->data);
  }
  kiln_plugin_job_set_text(job, "animations", filenames->str);
  return TRUE;
}

static void list_as_source(gpointer path, gpointer bytes, gpointer files)
{
  g_hash_table_replace(files, g_strconcat(KILN_IMPORT_SOURCES, path, NULL), g_bytes_ref(bytes));
}

static gboolean run_model_importer(KilnPluginJob *job, const KilnImportOptions *chosen, GHashTable *added,
                                   GError **error)
{
  kiln_plugin_job_set_text(job, "height", kiln_number_format(chosen->height).text);
  kiln_plugin_job_set_text(job, "facing", kiln_number_format(chosen->facing).text);
  kiln_plugin_job_set_text(job, "up", chosen->is_z_up ? "z" : "y");
  kiln_plugin_job_set_text(job, "omit", chosen->omitted != NULL ? chosen->omitted : "");
  g_autoptr(KilnScratch) scratch = kiln_scratch_new(error);
  if (scratch == NULL || !offer_added(job, added, scratch, error) || !kiln_plugin_job_run(job, error))
    return FALSE;
  g_hash_table_foreach(added, list_as_source, job->files);
  return TRUE;
}

static const KilnFeature *find_importer(KilnVfs *vfs, const KilnImportRecord *record)
{
  gboolean is_model = kiln_import_get_kind(record) == KILN_IMPORTS_MODEL;
  const KilnFeature *importer = kiln_plugins_find_importer(vfs, record->source);
  if (importer != NULL && importer->makes_models == is_model)
    return importer;
  return is_model ? kiln_plugins_find_model_importer(vfs) : NULL;
}

static gboolean has_result(const KilnPluginJob *job, const KilnImportRecord *record)
{
  if (job->feature->makes_models) {
    g_autofree char *actor = kiln_import_dup_product(record);
    return g_hash_table_contains(job->files, actor) || g_hash_table_contains(job->files, KILN_IMPORT_MOVED);
  }
  g_autoptr(GList) paths = g_hash_table_get_keys(job->files);
  for (GList *path = paths; path != NULL; path = path->next)
    if (!kiln_import_is_note(path->data))
      return TRUE;
  return FALSE;
}

static void add_warnings(GString *warnings, KilnProblems *problems)
{
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    g_autofree char *line = kiln_origin_format(problem->origin, problem->text);
    g_string_append_printf(warnings, "%s\n", line);
  }
}

static KilnPluginJob *start_job(KilnVfs *vfs, const KilnImportRecord *record, const char *filename,
                                const char *label, GError **error)
{
  const KilnFeature *importer = find_importer(vfs, record);
  if (importer == NULL) {
    kiln_fail(error, label, 0, _("cannot import: no enabled plugin reads such a file"));
    return NULL;
  }
  KilnPluginJob *job = kiln_plugin_job_new(importer, vfs, NULL);
  job->filename = filename;
  job->label = label;
  job->is_copy = g_str_has_prefix(label, record->folder) && !g_str_equal(label, filename);
  kiln_plugin_job_set_text(job, "source", record->source);
  kiln_plugin_job_set_text(job, "name", record->name);
  return job;
}

GHashTable *kiln_import_convert_with_plugin(KilnVfs *vfs, const KilnImportRecord *record,
                                            const char *filename, const char *label, GHashTable *added,
                                            GString *warnings, GError **error)
{
  g_autoptr(KilnPluginJob) job = start_job(vfs, record, filename, label, error);
  if (job == NULL)
    return NULL;

  /* The project keeps the chosen file, however the plugin comes to read it. */
  g_autoptr(GBytes) source = kiln_plugin_job_read_source(job, record->source, error);
  if (source == NULL)
    return NULL;
  gboolean is_model = job->feature->makes_models;
  if (!(is_model ? run_model_importer(job, &record->options, added, error) : kiln_plugin_job_run(job, error)))
    return NULL;
  if (!has_result(job, record)) {
    kiln_fail(error, job->label, 0, _("cannot import: the plugin “%s” made nothing of it"),
              job->feature->plugin->name);
    return NULL;
  }
  add_warnings(warnings, job->problems);
  return g_hash_table_ref(job->files);
}
