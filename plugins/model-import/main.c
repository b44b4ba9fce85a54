/* kiln-import-model FILE NAME OUT: converts a model or a sound into files laid out under OUT as in a mod. It
 * is a process of its own so that a file which crashes Assimp costs nothing. See import-protocol.h. */
#include "plugins/model-import/importer.h"
#include "shared/base/error.h"
#include "shared/base/messages.h"
#include "shared/base/number.h"
#include "shared/formats/import-protocol.h"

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
  char **added; /* The absolute names of files with more animations for the model, or NULL. */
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

static gboolean add_sources(const Job *job, GError **error)
{
  g_hash_table_replace(job->files, g_strdup(KILN_IMPORT_MISSED), kiln_sources_dup_missed());
  g_autoptr(GList) sources = kiln_sources_list();
  for (GList *source = sources; source != NULL; source = source->next)
    if (!add_source(job, source->data, error))
      return FALSE;
  return TRUE;
}

/* `added` has a scene for each of the job's added files. */
static gboolean convert_model(const Job *job, const struct aiScene *own, const GPtrArray *added,
                              GError **error)
{
  if (own->mNumMeshes == 0 && own->mNumAnimations > 0) {
    g_hash_table_replace(job->files, g_strdup(KILN_IMPORT_MOVED), kiln_scene_list_moved_nodes(own));
    return add_sources(job, error);
  }

  g_auto(KilnMotions) motions = kiln_motions_new();
  kiln_motions_add_scene(&motions, own, "idle");
  for (guint i = 0; job->added != NULL && job->added[i] != NULL; i++) {
    g_autofree char *stem = kiln_path_dup_stem(job->added[i]), *name = kiln_path_dup_identifier(stem);
    kiln_motions_add_scene(&motions, added->pdata[i], name);
  }
  struct aiScene scene = *own;
  scene.mAnimations = (struct aiAnimation **)motions.animations->pdata;
  scene.mNumAnimations = motions.animations->len;

  g_auto(KilnRig) rig = kiln_rig_read(&scene);
  add_notes(job, &rig, kiln_rig_apply_options(&rig, &job->options));
  return kiln_rig_choose_bones(&rig, error) &&
         kiln_model_add_files(&rig, &motions, job->name, job->folder, job->files, error) &&
         add_sources(job, error);
}

static gboolean convert_as_pyrogenesis(const Job *job, KilnRig *rig, GError **error)
{
  if (!kiln_rig_adopt_pyrogenesis(rig, job->filename, job->skeletons, error))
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
  /* The model comes last, since its sources are the ones to keep. */
  g_autoptr(GPtrArray) added = g_ptr_array_new();
  for (char **filename = job->added; filename != NULL && *filename != NULL; filename++) {
    const struct aiScene *scene = kiln_scene_import(*filename, FALSE, error);
    if (scene == NULL) {
      g_prefix_error(error, "%s: ", kiln_path_get_name(*filename));
      return FALSE;
    }
    g_ptr_array_add(added, (gpointer)scene);
  }
  const struct aiScene *scene = kiln_scene_import(job->filename, job->skeletons != NULL, error);
  if (scene == NULL)
    return FALSE;
  if (job->skeletons == NULL)
    return convert_model(job, scene, added, error);
  g_auto(KilnRig) rig = kiln_rig_read(scene);
  return convert_as_pyrogenesis(job, &rig, error);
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
  kiln_messages_init();
  setrlimit(RLIMIT_CPU, &(struct rlimit){MAX_CPU_SECONDS, MAX_CPU_SECONDS});
  g_autoptr(GHashTable) files = kiln_file_set_new();
  Job job = {.files = files};
  const GOptionEntry entries[] = {{"height", 0, 0, G_OPTION_ARG_DOUBLE, &job.options.height},
                                  {"facing", 0, 0, G_OPTION_ARG_DOUBLE, &job.options.facing},
                                  {"z-up", 0, 0, G_OPTION_ARG_NONE, &job.options.is_z_up},
                                  {"omit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &job.options.omitted},
                                  {"add", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &job.added},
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
  g_strfreev(job.added);
  g_free(job.skeletons);
  if (done && write_files(files, argv[3], &error))
    return EXIT_SUCCESS;
  g_printerr("%s\n", error->message);
  return EXIT_FAILURE;
}
