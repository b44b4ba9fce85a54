/* kiln-import-model FILE NAME OUT: converts a model or a sound into files laid out under OUT as in a mod. It
 * is a process of its own so that a file which crashes Assimp costs nothing. See import-protocol.h. */
#include "plugins/model-import/importer.h"
#include "shared/base/error.h"
#include "shared/base/number.h"
#include "shared/formats/import-protocol.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <glib/gstdio.h>
#include <sys/resource.h>

/* A damaged file can send Assimp round in circles. */
enum {
  MAX_CPU_SECONDS = 300
};

typedef struct {
  char *filename, *folder;
  const char *name;
  KilnModelOptions options;
  char *skeletons; /* The folder of Pyrogenesis's, to convert as it does; or NULL. */
  gboolean wants_clip;
  GHashTable *files;
} Job;

static gboolean add_source(const Job *job, const char *name, GError **error)
{
  g_autofree char *filename = g_build_filename(job->folder, name, NULL);
  char *data;
  gsize size;
  if (!g_file_get_contents(filename, &data, &size, error))
    return FALSE;
  g_hash_table_replace(job->files, g_strconcat(KILN_IMPORT_SOURCES, name, NULL),
                       g_bytes_new_take(data, size));
  return TRUE;
}

static void add_notes(const Job *job, const KilnRig *rig, float height)
{
  GString *notes = g_string_new(kiln_number_format(height).text);
  for (guint i = 0; i < rig->nodes->len; i++) {
    const struct aiNode *node = kiln_rig_get_node(rig, i)->source;
    if (node->mNumMeshes > 0)
      g_string_append_printf(notes, "\n%s", node->mName.data);
  }
  g_hash_table_replace(job->files, g_strdup(KILN_IMPORT_NOTES), g_string_free_to_bytes(notes));
}

static gboolean convert_model(const Job *job, KilnRig *rig, GError **error)
{
  add_notes(job, rig, kiln_rig_apply_options(rig, &job->options));
  if (!kiln_rig_choose_bones(rig, error) ||
      !kiln_model_add_files(rig, job->name, job->folder, job->files, error))
    return FALSE;
  g_autoptr(GList) sources = kiln_sources_list();
  for (GList *source = sources; source != NULL; source = source->next)
    if (!add_source(job, source->data, error))
      return FALSE;
  return TRUE;
}

static gboolean convert_as_pyrogenesis(const Job *job, KilnRig *rig, GError **error)
{
  if (!kiln_rig_adopt_pyrogenesis(rig, job->skeletons, error))
    return FALSE;
  if (job->wants_clip && rig->bones->len == 0)
    return kiln_fail(error, NULL, 0, _("an animation needs a skeleton"));
  g_autoptr(KilnClip) clip = job->wants_clip ? kiln_rig_build_clip(rig, 0, rig->scene->mNumAnimations) : NULL;
  g_autoptr(KilnMesh) mesh = job->wants_clip ? NULL : kiln_rig_build_mesh(rig, KILN_ALL_MATERIALS);
  if (clip == NULL && mesh == NULL)
    return kiln_fail(error, NULL, 0, _("the model has no triangles"));
  if (mesh != NULL && !kiln_mesh_finish(mesh, NULL, error))
    return FALSE;
  g_hash_table_replace(job->files, g_strdup(job->name),
                       clip != NULL ? kiln_clip_encode(clip) : kiln_mesh_encode(mesh));
  return TRUE;
}

static gboolean convert_scene(const Job *job, GError **error)
{
  const guint steps = aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_JoinIdenticalVertices |
                      aiProcess_GenNormals | aiProcess_LimitBoneWeights | aiProcess_ValidateDataStructure |
                      aiProcess_GlobalScale;
  struct aiPropertyStore *settings = aiCreatePropertyStore();
  aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, TRUE);
  aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, job->skeletons != NULL);
  const struct aiScene *scene =
      aiImportFileExWithProperties(job->filename, steps, kiln_sources_open(job->folder), settings);
  aiReleasePropertyStore(settings);
  if (scene == NULL || scene->mRootNode == NULL)
    return kiln_fail(error, NULL, 0, "%s", aiGetErrorString());

  KilnRig rig = kiln_rig_read(scene);
  gboolean done =
      job->skeletons != NULL ? convert_as_pyrogenesis(job, &rig, error) : convert_model(job, &rig, error);
  kiln_rig_clear(&rig);
  aiReleaseImport(scene);
  return done;
}

static gboolean convert_sound(const Job *job, GError **error)
{
  g_autofree char *name = g_path_get_basename(job->filename),
                  *source = g_strconcat(KILN_IMPORT_SOURCES, name, NULL);
  GBytes *ogg =
      add_source(job, name, error) ? kiln_sound_encode(g_hash_table_lookup(job->files, source), error) : NULL;
  if (ogg != NULL)
    g_hash_table_replace(job->files, g_strconcat(job->name, ".ogg", NULL), ogg);
  return ogg != NULL;
}

/* Prints each path as it is written. */
static gboolean write_files(GHashTable *files, const char *folder, GError **error)
{
  GHashTableIter iter;
  gpointer path, bytes;
  g_hash_table_iter_init(&iter, files);
  while (g_hash_table_iter_next(&iter, &path, &bytes)) {
    g_autofree char *filename = g_build_filename(folder, path, NULL);
    g_autofree char *parent = g_path_get_dirname(filename);
    g_mkdir_with_parents(parent, 0700);
    if (!g_file_set_contents_full(filename, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                  G_FILE_SET_CONTENTS_NONE, 0600, error))
      return FALSE;
    printf("%s\n", (const char *)path);
  }
  return TRUE;
}

int main(int argc, char **argv)
{
  kiln_locale_init();
  setrlimit(RLIMIT_CPU, &(struct rlimit){MAX_CPU_SECONDS, MAX_CPU_SECONDS});
  g_autoptr(GHashTable) files = kiln_file_set_new();
  Job job = {.files = files};
  const GOptionEntry entries[] = {{"height", 0, 0, G_OPTION_ARG_DOUBLE, &job.options.height},
                                  {"facing", 0, 0, G_OPTION_ARG_DOUBLE, &job.options.facing},
                                  {"z-up", 0, 0, G_OPTION_ARG_NONE, &job.options.is_z_up},
                                  {"omit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &job.options.omitted},
                                  {"skeletons", 0, 0, G_OPTION_ARG_FILENAME, &job.skeletons},
                                  {"clip", 0, 0, G_OPTION_ARG_NONE, &job.wants_clip},
                                  {NULL}};
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_add_main_entries(context, entries, NULL);
  if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 4) {
    g_printerr("%s\n", _("This helper is run by `kiln import`."));
    return 2;
  }

  g_autofree char *filename = g_canonicalize_filename(argv[1], NULL), *folder = g_path_get_dirname(filename);
  job.filename = filename;
  job.folder = folder;
  job.name = argv[2];
  g_autoptr(GError) error = NULL;
  gboolean done =
      kiln_path_has_extension(filename, ".wav") ? convert_sound(&job, &error) : convert_scene(&job, &error);
  g_strfreev(job.options.omitted);
  g_free(job.skeletons);
  if (done && write_files(files, argv[3], &error))
    return EXIT_SUCCESS;
  g_printerr("%s\n", error->message);
  return EXIT_FAILURE;
}
