/* Reads a file with Assimp. */
#include "plugins/model-import/importer.h"
#include "shared/base/error.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

/* Assimp's own words for a download that broke off do not say so. */
static gboolean check_is_whole(const char *filename, GError **error)
{
  struct {
    char magic[4];
    guint32 version, length;
  } header;
  g_autoptr(GMappedFile) file = g_mapped_file_new(filename, FALSE, NULL);
  gsize size = file != NULL ? g_mapped_file_get_length(file) : 0;
  if (file != NULL && size == 0)
    return kiln_fail(error, NULL, 0, _("the file is empty"));
  if (size < sizeof header)
    return TRUE;
  memcpy(&header, g_mapped_file_get_contents(file), sizeof header);
  if (memcmp(header.magic, "glTF", sizeof header.magic) != 0 || GUINT32_FROM_LE(header.length) <= size)
    return TRUE;
  return kiln_fail(error, NULL, 0, _("the file is cut short: it has %u of its %u bytes"), (guint)size,
                   GUINT32_FROM_LE(header.length));
}

const struct aiScene *kiln_scene_import(const char *filename, gboolean uses_collada_names, GError **error)
{
  const guint steps = aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_JoinIdenticalVertices |
                      aiProcess_GenNormals | aiProcess_LimitBoneWeights | aiProcess_ValidateDataStructure |
                      aiProcess_GlobalScale;
  if (!check_is_whole(filename, error))
    return NULL;
  g_autofree char *folder = g_path_get_dirname(filename);
  struct aiPropertyStore *settings = aiCreatePropertyStore();
  aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, TRUE);
  aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, uses_collada_names);
  const struct aiScene *scene =
      aiImportFileExWithProperties(filename, steps, kiln_sources_open(folder), settings);
  aiReleasePropertyStore(settings);
  if (scene != NULL && scene->mRootNode != NULL)
    return scene;
  kiln_fail(error, NULL, 0, "%s", aiGetErrorString());
  return NULL;
}
