#include "editor/plugins/services.h"

#include "editor/import/converter.h"
#include "shared/base/limits.h"
#include "shared/formats/import-protocol.h"

/* Stands for ".." where the project keeps a source that lay above the chosen file. */
#define ABOVE "_above"

enum {
  MAX_PROBLEMS = 10000,
  MAX_FILES = 100000
};

KilnOrigin kiln_plugin_job_locate(const KilnPluginJob *job, const char *file, int line)
{
  g_autofree char *name = file != NULL ? g_utf8_make_valid(file, -1) : NULL;
  if (job == NULL || job->label == NULL)
    return (KilnOrigin){g_intern_string(name), MAX(line, 0)};
  if (name == NULL || g_str_equal(name, kiln_plugin_job_get_text(job, "source")))
    return (KilnOrigin){g_intern_string(job->label), MAX(line, 0)};
  g_autofree char *folder = g_strndup(job->label, kiln_path_get_name(job->label) - job->label);
  return (KilnOrigin){kiln_path_intern(folder, name), MAX(line, 0)};
}

void kiln_plugin_job_report(KilnPluginJob *job, KilnSeverity severity, const char *message, const char *file,
                            int line)
{
  g_autofree char *text = g_utf8_make_valid(message, -1);
  if (kiln_problems_count_all(job->problems) < MAX_PROBLEMS)
    kiln_problems_add(job->problems, severity, kiln_plugin_job_locate(job, file, line), "%s", text);
}

gboolean kiln_plugin_job_advance(KilnPluginJob *job, double fraction, GError **error)
{
  if (job->progress.report != NULL)
    job->progress.report(fraction > 0 ? MIN(fraction, 1) : 0, job->progress.data);
  return kiln_progress_may_go_on(job->is_cancelled, error);
}

GBytes *kiln_plugin_job_read(KilnPluginJob *job, const char *path)
{
  if (!g_utf8_validate(path, -1, NULL) || !kiln_path_is_safe(path))
    return NULL;
  return kiln_vfs_read(job->vfs, path, NULL);
}

static gboolean check_room(gsize size, GError **error)
{
  return size <= KILN_MAX_FILE_BYTES ||
         kiln_fail(error, NULL, 0, _("the result is larger than the limit of %d MiB"),
                   KILN_MAX_FILE_BYTES >> 20);
}

gboolean kiln_plugin_job_write(KilnPluginJob *job, const char *path, const void *data, gsize size,
                               GError **error)
{
  if (job->feature->kind != KILN_FEATURE_IMPORTER && job->feature->kind != KILN_FEATURE_COMMAND)
    return kiln_fail(error, NULL, 0, _("only commands and importers write to the project"));
  if (g_hash_table_size(job->files) >= MAX_FILES)
    return kiln_fail(error, NULL, 0, _("a plugin may write at most %d files at once"), MAX_FILES);
  if (!kiln_plugin_check_path(path, error) || !check_room(job->written_size + size, error))
    return FALSE;
  job->written_size += size;
  g_hash_table_replace(job->files, kiln_path_normalise(path), g_bytes_new(data, size));
  return TRUE;
}

gboolean kiln_plugin_job_append(KilnPluginJob *job, const void *data, gsize size, GError **error)
{
  if (job->feature->kind != KILN_FEATURE_EXPORTER)
    return kiln_fail(error, NULL, 0, _("only an exporter has a file to add to"));
  if (!check_room(job->output->len + size, error))
    return FALSE;
  g_byte_array_append(job->output, data, (guint)size);
  return TRUE;
}

/* "a/../../b.tsx" gives "_above/b.tsx". */
static char *dup_kept_name(const char *name)
{
  g_auto(GStrv) parts = g_strsplit(name, "/", -1);
  g_autoptr(GPtrArray) kept = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (char **part = parts; *part != NULL; part++) {
    gboolean can_go_back = kept->len > 0 && !g_str_equal(kept->pdata[kept->len - 1], ABOVE);
    if (g_str_equal(*part, "..") && can_go_back)
      g_ptr_array_remove_index(kept, kept->len - 1);
    else if (g_str_equal(*part, ".."))
      g_ptr_array_add(kept, (gpointer)ABOVE);
    else if (**part != '\0' && !g_str_equal(*part, "."))
      g_ptr_array_add(kept, *part);
  }
  return g_strjoinv("/", (char **)kept->pdata);
}

static gboolean check_source_name(const KilnPluginJob *job, const char *name, GError **error)
{
  if (job->filename == NULL)
    return kiln_fail(error, NULL, 0, _("only an importer has a source to read"));
  if (!g_utf8_validate(name, -1, NULL) || *name == '\0' || g_path_is_absolute(name))
    return kiln_fail(error, job->label, 0, _("it must name other files from its own folder"));
  if (job->feature->plugin->place == KILN_PLUGIN_OF_PROJECT &&
      !g_str_equal(name, kiln_plugin_job_get_text(job, "source")))
    return kiln_fail(error, job->label, 0,
                     _("a project's plugin may read only the chosen file, and not “%s”; if you trust the "
                       "plugin, move it to your own plugin folder"),
                     name);
  return TRUE;
}

GBytes *kiln_plugin_job_read_source(KilnPluginJob *job, const char *name, GError **error)
{
  if (!check_source_name(job, name, error))
    return NULL;
  g_autofree char *normal = kiln_path_normalise_foreign(name), *kept = dup_kept_name(normal);
  g_autofree char *folder = g_path_get_dirname(job->filename);
  g_autofree char *neighbour = g_build_filename(folder, job->is_copy ? kept : name, NULL);
  gboolean is_chosen = g_str_equal(name, kiln_plugin_job_get_text(job, "source"));

  g_autoptr(GError) failure = NULL;
  GBytes *bytes = kiln_read_outside_file(is_chosen ? job->filename : neighbour, &failure);
  if (bytes == NULL)
    kiln_fail(error, kiln_plugin_job_locate(job, name, 0).path, 0, "%s", kiln_error_get_text(failure));
  else
    g_hash_table_replace(job->files, g_strconcat(KILN_IMPORT_SOURCES, kept, NULL), g_bytes_ref(bytes));
  return bytes;
}

KilnGrid *kiln_plugin_job_dup_heights(KilnPluginJob *job, const char *map, GError **error)
{
  if (map == NULL && job->heights != NULL) {
    KilnGrid *copy = kiln_grid_new(job->heights->rect, job->heights->spacing);
    memcpy(copy->values, job->heights->values, kiln_grid_count(copy) * sizeof(float));
    return copy;
  }

  const char *path = map != NULL ? map : kiln_plugin_job_get_text(job, "map");
  if (!g_utf8_validate(path, -1, NULL) || !kiln_path_is_safe(path) || !kiln_path_is_map(path)) {
    kiln_fail(error, NULL, 0, _("%s needs an open map"), _(job->feature->label));
    return NULL;
  }
  g_autoptr(KilnDocument) document = kiln_document_load_map(job->vfs, path, error);
  if (document == NULL)
    return NULL;
  return kiln_grid_new_of_heights(document->terrain,
                                  kiln_terrain_plane_rect(document->terrain, KILN_PLANE_HEIGHTS));
}
