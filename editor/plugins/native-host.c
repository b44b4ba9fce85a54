/* The table of functions that native plugins call. */
#include "editor/import/converter.h"
#include "editor/plugins/native.h"
#include "editor/plugins/services.h"
#include "editor/project/installation.h"
#include "editor/tools/paint-tool.h"
#include "shared/base/number.h"

enum {
  MAX_THREADS = 64
};

static void lend(KilnPluginJob *job, gpointer data, GDestroyNotify destroy)
{
  g_ptr_array_add(job->lent, g_bytes_new_with_free_func(NULL, 0, destroy, data));
}

/* Only the first reason is kept. */
static GError **get_error(KilnPluginJob *job)
{
  return job->failure == NULL ? &job->failure : NULL;
}

static const char *get_text(KilnPluginJob *job, const char *key)
{
  return kiln_plugin_job_get_text(job, key);
}

static double get_number(KilnPluginJob *job, const char *key)
{
  KilnValue value;
  KILN_FEATURE_FOREACH_OPTION(option, job->feature)
  {
    const KilnField *field = &(*option)->field;
    if (!g_str_equal(field->key, key) || !kiln_field_parse(field, get_text(job, key), &value, NULL))
      continue;
    if (field->type == KILN_FIELD_BOOLEAN)
      return value.boolean != FALSE;
    if (field->type == KILN_FIELD_CHOICE)
      return value.choice;
  }
  return kiln_number_parse(get_text(job, key), &value.number) ? value.number : 0;
}

static int progress(KilnPluginJob *job, double fraction)
{
  return kiln_plugin_job_advance(job, fraction, NULL);
}

static int fail(KilnPluginJob *job, const char *message, const char *file, int line)
{
  KilnOrigin origin = kiln_plugin_job_locate(job, file, line);
  g_autofree char *text = g_utf8_make_valid(message, -1);
  return kiln_fail(get_error(job), origin.path, origin.line, "%s", _(text));
}

static void add_warning(KilnPluginJob *job, const char *message, const char *file, int line)
{
  kiln_plugin_job_report(job, KILN_SEVERITY_WARNING, message, file, line);
}

static void add_error(KilnPluginJob *job, const char *message, const char *file, int line)
{
  kiln_plugin_job_report(job, KILN_SEVERITY_ERROR, message, file, line);
}

static const char *const *list_files(KilnPluginJob *job, const char *folder, const char *suffix)
{
  GPtrArray *paths = kiln_vfs_list(job->vfs, folder, suffix);
  const char **list = g_new0(const char *, paths->len + 1);
  for (guint i = 0; i < paths->len; i++)
    list[i] = paths->pdata[i];
  lend(job, paths, (GDestroyNotify)g_ptr_array_unref);
  lend(job, list, g_free);
  return list;
}

/* Takes `bytes`, which may be NULL. */
static const void *lend_bytes(KilnPluginJob *job, GBytes *bytes, size_t *size)
{
  *size = bytes != NULL ? g_bytes_get_size(bytes) : 0;
  if (bytes == NULL)
    return NULL;
  g_ptr_array_add(job->lent, bytes);
  return *size > 0 ? g_bytes_get_data(bytes, NULL) : "";
}

static const void *read_file(KilnPluginJob *job, const char *path, size_t *size)
{
  return lend_bytes(job, kiln_plugin_job_read(job, path), size);
}

static int write_file(KilnPluginJob *job, const char *path, const void *data, size_t size)
{
  return kiln_plugin_job_write(job, path, data, size, get_error(job));
}

static const void *read_source(KilnPluginJob *job, const char *name, size_t *size)
{
  return lend_bytes(job, kiln_plugin_job_read_source(job, name, get_error(job)), size);
}

static void take_file(gpointer path, gpointer bytes, gpointer files)
{
  g_hash_table_replace(files, g_strdup(path), g_bytes_ref(bytes));
}

static int run_converter(KilnPluginJob *job, const char *program, const char *const *options)
{
  if (job->filename == NULL)
    return kiln_fail(get_error(job), NULL, 0, _("only an importer has a source to read"));
  g_autofree char *beside = g_build_filename(job->feature->plugin->folder, program, NULL);
  g_autofree char *installed = kiln_installation_dup_program(program);
  g_autoptr(GString) said = g_string_new(NULL);
  g_autoptr(GHashTable) files =
      kiln_converter_run_program(g_file_test(beside, G_FILE_TEST_EXISTS) ? beside : installed, job->filename,
                                 job->label, get_text(job, "name"), options, said, get_error(job));
  if (files == NULL)
    return FALSE;
  if (said->len > 0)
    add_warning(job, said->str, NULL, 0);
  g_hash_table_foreach(files, take_file, job->files);
  return TRUE;
}

static int append(KilnPluginJob *job, const void *data, size_t size)
{
  return kiln_plugin_job_append(job, data, size, get_error(job));
}

static KilnPluginGrid *get_heights(KilnPluginJob *job, const char *map)
{
  KilnGrid *grid = kiln_plugin_job_dup_heights(job, map, get_error(job));
  if (grid == NULL)
    return NULL;
  KilnPluginGrid *shown = g_new(KilnPluginGrid, 1);
  *shown = (KilnPluginGrid){grid->rect.width, grid->rect.depth, grid->spacing, grid->values};
  lend(job, grid, (GDestroyNotify)kiln_grid_free);
  lend(job, shown, g_free);
  return shown;
}

static KilnGrid *dup_grid(KilnPluginJob *job, const float *values)
{
  if (job->heights == NULL) {
    kiln_fail(get_error(job), NULL, 0, _("only a command on an open map changes the ground"));
    return NULL;
  }
  KilnGrid *grid = kiln_grid_new(job->heights->rect, job->heights->spacing);
  memcpy(grid->values, values, kiln_grid_count(grid) * sizeof(float));
  return grid;
}

static int set_heights(KilnPluginJob *job, const float *metres)
{
  kiln_grid_free(job->new_heights);
  job->new_heights = dup_grid(job, metres);
  return job->new_heights != NULL;
}

static int paint(KilnPluginJob *job, const char *ground, const float *weights)
{
  if (!kiln_paint_check_ground(job->vfs, ground, get_error(job)))
    return FALSE;
  KilnPluginCoat coat = {g_intern_string(ground), dup_grid(job, weights)};
  if (coat.weights != NULL)
    g_array_append_val(job->coats, coat);
  return coat.weights != NULL;
}

typedef struct {
  void (*work)(int index, void *data);
  void *data;
  int count;
  gint n_taken; /* Atomic. */
} Share;

static gpointer take_share(gpointer data)
{
  Share *share = data;
  for (int i; (i = g_atomic_int_add(&share->n_taken, 1)) < share->count;)
    share->work(i, share->data);
  return NULL;
}

static void for_each(KilnPluginJob *job, int count, int threads, void (*work)(int index, void *data),
                     void *data)
{
  Share share = {work, data, count};
  GThread *helpers[MAX_THREADS];
  int n_helpers = MIN(MIN(threads > 0 ? threads : (int)g_get_num_processors(), count), MAX_THREADS) - 1;
  for (int i = 0; i < n_helpers; i++)
    helpers[i] = g_thread_new("plugin", take_share, &share);
  take_share(&share);
  for (int i = 0; i < n_helpers; i++)
    g_thread_join(helpers[i]);
}

static const KilnPluginHost host = {
    .size = sizeof(KilnPluginHost),
    .get_text = get_text,
    .get_number = get_number,
    .progress = progress,
    .fail = fail,
    .warn = add_warning,
    .error = add_error,
    .files = list_files,
    .read = read_file,
    .write = write_file,
    .read_source = read_source,
    .run_converter = run_converter,
    .append = append,
    .heights = get_heights,
    .set_heights = set_heights,
    .paint = paint,
    .for_each = for_each,
};

gboolean kiln_native_run(KilnPluginJob *job, GError **error)
{
  g_autoptr(GPtrArray) lent = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  job->lent = lent;
  gboolean has_worked = job->feature->run_native(&host, job) != 0;
  job->lent = NULL;
  if (!kiln_progress_may_go_on(job->is_cancelled, error))
    return FALSE;
  if (has_worked)
    return TRUE;
  if (job->failure == NULL)
    return kiln_fail(error, job->label, 0, _("%s failed, and gave no reason"), _(job->feature->label));
  g_propagate_error(error, g_steal_pointer(&job->failure));
  return FALSE;
}
