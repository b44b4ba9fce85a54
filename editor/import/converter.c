#include "editor/import/converter.h"

#include "editor/project/disk.h"
#include "editor/project/installation.h"
#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/json.h"
#include "shared/base/limits.h"
#include "shared/formats/collada.h"
#include "shared/xml/xml.h"

#include <glib/gstdio.h>

KilnScratch *kiln_scratch_new(GError **error)
{
  return g_dir_make_tmp("kiln-import-XXXXXX", error);
}

void kiln_scratch_free(KilnScratch *folder)
{
  kiln_disk_remove_tree(folder);
  g_free(folder);
}

gboolean kiln_scratch_write(const KilnScratch *folder, const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *filename = g_build_filename(folder, path, NULL), *parent = g_path_get_dirname(filename);
  g_mkdir_with_parents(parent, 0700);
  return g_file_set_contents_full(filename, g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "",
                                  (gssize)g_bytes_get_size(bytes), G_FILE_SET_CONTENTS_NONE, 0600, error);
}

gboolean kiln_scratch_copy(const KilnScratch *folder, const char *within, KilnVfs *vfs, const char *prefix,
                           GError **error)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, prefix, "");
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *path = g_strconcat(within, (const char *)paths->pdata[i] + strlen(prefix), NULL);
    g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, paths->pdata[i], error);
    if (bytes == NULL || !kiln_scratch_write(folder, path, bytes, error))
      return FALSE;
  }
  return TRUE;
}

GBytes *kiln_read_outside_file(const char *filename, GError **error)
{
  if (g_file_test(filename, G_FILE_TEST_IS_REGULAR))
    return kiln_file_read(filename, filename, error);
  kiln_fail(error, filename, 0, _("no such file"));
  return NULL;
}

static GHashTable *collect_results(const KilnScratch *scratch, const char *listing, GError **error)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_auto(GStrv) paths = g_strsplit(listing, "\n", -1);
  for (char **path = paths; *path != NULL && kiln_path_is_safe(*path); path++) {
    g_autofree char *filename = g_build_filename(scratch, *path, NULL);
    GBytes *bytes = kiln_read_outside_file(filename, error);
    if (bytes == NULL)
      return NULL;
    g_hash_table_replace(files, kiln_path_normalise(*path), bytes);
  }
  return g_steal_pointer(&files);
}

/* Assimp gives no line for a file that is not well formed. NULL if it is, or is of neither kind. */
static GError *find_syntax_error(const char *filename, const char *label)
{
  gboolean is_xml = kiln_path_has_extension(filename, ".dae");
  g_autoptr(GBytes) bytes =
      is_xml || kiln_path_has_extension(filename, ".gltf") ? kiln_read_outside_file(filename, NULL) : NULL;
  GError *error = NULL;
  if (bytes != NULL && is_xml) {
    kiln_xml_free(kiln_xml_parse(label, bytes, &error));
  } else if (bytes != NULL) {
    JsonObject *object =
        kiln_json_parse_object(label, 1, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
    g_clear_pointer(&object, json_object_unref);
  }
  return error;
}

static void explain_failure(const char *filename, const char *label, const char *said, GError **error)
{
  g_autoptr(GError) syntax = find_syntax_error(filename, label);
  if (syntax != NULL)
    kiln_fail(error, label, kiln_error_get_origin(syntax).line, _("cannot import: %s"),
              kiln_error_get_text(syntax));
  else
    kiln_fail(error, label, 0, _("cannot import: %s"),
              *said != '\0' ? said : _("the file crashed the converter"));
}

GHashTable *kiln_converter_run_program(const char *program, const char *filename, const char *label,
                                       const char *name, const char *const *options, GString *warnings,
                                       GError **error)
{
  g_autoptr(KilnScratch) scratch = kiln_scratch_new(error);
  if (scratch == NULL)
    return NULL;
  g_autofree char *absolute = g_canonicalize_filename(filename, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add(builder, program);
  if (options != NULL)
    g_strv_builder_addv(builder, (const char **)options);
  g_strv_builder_add_many(builder, "--", absolute, name, scratch, NULL);
  g_auto(GStrv) arguments = g_strv_builder_end(builder);

  g_autofree char *listing = NULL, *messages = NULL;
  int status;
  if (!g_spawn_sync(NULL, arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &listing, &messages, &status, error))
    return NULL;
  g_autofree char *said = g_strstrip(g_utf8_make_valid(messages, -1));
  if (!g_spawn_check_wait_status(status, NULL)) {
    explain_failure(filename, label, said, error);
    return NULL;
  }
  if (warnings != NULL)
    g_string_append(warnings, said);
  return collect_results(scratch, listing, error);
}

GHashTable *kiln_converter_run(const char *filename, const char *label, const char *name,
                               const char *const *options, GError **error)
{
  g_autofree char *program = kiln_installation_dup_program("kiln-import-model");
  return kiln_converter_run_program(program, filename, label, name, options, NULL, error);
}

GBytes *kiln_converter_convert_collada(KilnVfs *vfs, const char *path, GBytes *source,
                                       KilnConversion conversion, GError **error)
{
  const char *name = "converted";
  g_autoptr(KilnScratch) scratch = kiln_scratch_new(error);
  if (scratch == NULL || !kiln_scratch_write(scratch, "model/source.dae", source, error) ||
      !kiln_scratch_copy(scratch, "skeletons/", vfs, KILN_SKELETON_FOLDER, error))
    return NULL;
  g_autofree char *filename = g_build_filename(scratch, "model", "source.dae", NULL);
  g_autofree char *skeletons = g_strconcat("--skeletons=", scratch, "/skeletons", NULL);
  const char *options[] = {skeletons, conversion == KILN_CONVERT_TO_CLIP ? "--clip" : NULL, NULL};
  g_autoptr(GHashTable) files = kiln_converter_run(filename, path, name, options, error);
  return files != NULL ? g_bytes_ref(g_hash_table_lookup(files, name)) : NULL;
}
