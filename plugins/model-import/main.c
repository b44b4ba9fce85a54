/* kiln-import-model FILE NAME OUT: converts a model into meshes, animations, textures and an actor, laid
 * out under OUT as in a mod. It is a process of its own so that a file which crashes Assimp costs nothing. */
#include "plugins/model-import/importer.h"
#include "shared/base/error.h"
#include "shared/base/number.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <glib/gstdio.h>

typedef struct {
  KilnRig rig;
  const char *name, *model_folder;
  GHashTable *files;
  GString *animations; /* The element that every part's actor shares. */
} Import;

static void add_text(Import *import, char *path, const char *text)
{
  g_hash_table_replace(import->files, path, g_bytes_new(text, strlen(text)));
}

static void add_animations(Import *import)
{
  const struct aiScene *scene = import->rig.scene;
  if (scene->mNumAnimations == 0)
    return;

  g_string_append(import->animations, "      <animations>\n");
  for (guint i = 0; i < scene->mNumAnimations; i++) {
    /* FBX exporters put the armature's name and a bar in front. */
    const char *full_name = scene->mAnimations[i]->mName.data, *bar = strrchr(full_name, '|');
    g_autofree char *name = kiln_path_dup_identifier(bar != NULL ? bar + 1 : full_name);
    g_autofree char *path = g_strdup_printf("art/animation/%s/%s.kanim", import->name, name);
    if (g_hash_table_contains(import->files, path)) {
      g_free(path);
      path = g_strdup_printf("art/animation/%s/%s.%u.kanim", import->name, name, i);
    }

    g_autoptr(KilnClip) clip = kiln_rig_build_clip(&import->rig, scene->mAnimations[i]);
    g_string_append_printf(import->animations, "        <animation name=\"%s\" file=\"%s\"/>\n", name,
                           path + strlen("art/animation/"));
    g_hash_table_replace(import->files, g_steal_pointer(&path), kiln_clip_encode(clip));
  }
  g_string_append(import->animations, "      </animations>\n");
}

/* Takes the surface's images, and returns the actor's elements for them. */
static char *add_textures(Import *import, const char *name, const KilnSurface *surface)
{
  const char *const suffixes[KILN_N_MAPS] = {"", ".normal", ".specular", ".occlusion", ".emissive"};
  GString *elements = g_string_new(NULL);
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++) {
    if (surface->images[kind] == NULL)
      continue;
    g_autofree char *file =
        g_strconcat(name, suffixes[kind], kiln_image_file_get_extension(surface->images[kind]), NULL);
    g_hash_table_replace(import->files, g_strconcat("art/textures/skins/", file, NULL),
                         surface->images[kind]);
    g_string_append_printf(elements, "        <texture name=\"%s\" file=\"%s\"/>\n",
                           kiln_map_kind_get_name(kind), file);
  }
  return g_string_free(elements, FALSE);
}

static void add_part(Import *import, const char *name, const KilnMesh *mesh, guint material,
                     const char *props)
{
  KilnSurface surface = kiln_surface_read(import->rig.scene, material, import->model_folder);
  g_autofree char *textures = add_textures(import, name, &surface);
  g_autofree char *own_material = surface.own_material;
  g_autofree char *own_file = g_strconcat("models/", name, ".xml", NULL);
  if (own_material != NULL)
    add_text(import, g_strconcat(KILN_MATERIAL_FOLDER, own_file, NULL), own_material);
  g_hash_table_replace(import->files, g_strconcat("art/meshes/", name, ".kmesh", NULL),
                       kiln_mesh_encode(mesh));

  g_autofree char *actor = g_strdup_printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                           "<actor version=\"1\">\n"
                                           "  <castshadow/>\n"
                                           "  <group>\n"
                                           "    <variant>\n"
                                           "      <mesh>%s.kmesh</mesh>\n"
                                           "      <textures>\n"
                                           "%s"
                                           "      </textures>\n"
                                           "%s%s"
                                           "    </variant>\n"
                                           "  </group>\n"
                                           "  <material>%s</material>\n"
                                           "</actor>\n",
                                           name, textures, import->animations->str, props,
                                           own_material != NULL ? own_file : surface.material);
  add_text(import, g_strconcat("art/actors/", name, ".xml", NULL), actor);
}

/* An actor has one material, so the first makes the actor and each further one a prop of it. */
static gboolean add_parts(Import *import, GError **error)
{
  g_autoptr(KilnMesh) first = NULL;
  g_autoptr(GString) props = g_string_new(NULL);
  guint first_material = 0;

  for (guint material = 0; material < import->rig.scene->mNumMaterials; material++) {
    g_autoptr(KilnMesh) mesh = kiln_rig_build_mesh(&import->rig, material);
    if (mesh != NULL && !kiln_mesh_finish(mesh, NULL, error))
      return FALSE;
    if (mesh != NULL && first == NULL) {
      first = g_steal_pointer(&mesh);
      first_material = material;
    } else if (mesh != NULL) {
      g_autofree char *name = g_strdup_printf("parts/%s/%u", import->name, material);
      add_part(import, name, mesh, material, "");
      g_string_append_printf(props, "        <prop attachpoint=\"root\" actor=\"%s.xml\"/>\n", name);
    }
  }
  if (first == NULL)
    return kiln_fail(error, NULL, 0, _("the model has no triangles"));

  if (props->len > 0)
    g_string_append(g_string_prepend(props, "      <props>\n"), "      </props>\n");
  add_part(import, import->name, first, first_material, props->str);
  return TRUE;
}

static gboolean add_sources(Import *import, GError **error)
{
  g_autoptr(GList) sources = kiln_sources_list();
  for (GList *source = sources; source != NULL; source = source->next) {
    g_autofree char *filename = g_build_filename(import->model_folder, source->data, NULL);
    char *data;
    gsize size;
    if (!g_file_get_contents(filename, &data, &size, error))
      return FALSE;
    g_hash_table_replace(import->files, g_strconcat("sources/models/", import->name, "/", source->data, NULL),
                         g_bytes_new_take(data, size));
  }
  return TRUE;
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

static gboolean convert(const char *model, const char *name, const char *out, GError **error)
{
  g_autofree char *filename = g_canonicalize_filename(model, NULL);
  g_autofree char *folder = g_path_get_dirname(filename);
  const guint steps = aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_JoinIdenticalVertices |
                      aiProcess_GenNormals | aiProcess_LimitBoneWeights | aiProcess_ValidateDataStructure |
                      aiProcess_GlobalScale;
  const struct aiScene *scene = aiImportFileEx(filename, steps, kiln_sources_open(folder));
  if (scene == NULL || scene->mRootNode == NULL)
    return kiln_fail(error, NULL, 0, "%s", aiGetErrorString());

  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_autoptr(GString) animations = g_string_new(NULL);
  Import import = {kiln_rig_read(scene), name, folder, files, animations};
  add_animations(&import);
  gboolean done = add_parts(&import, error) && add_sources(&import, error) && write_files(files, out, error);
  kiln_rig_clear(&import.rig);
  aiReleaseImport(scene);
  return done;
}

int main(int argc, char **argv)
{
  kiln_locale_init();
  if (argc != 4) {
    g_printerr("%s\n", _("This helper is run by `kiln import`."));
    return 2;
  }

  g_autoptr(GError) error = NULL;
  if (convert(argv[1], argv[2], argv[3], &error))
    return EXIT_SUCCESS;
  g_printerr("%s\n", error->message);
  return EXIT_FAILURE;
}
