/* Stands a model upright, turns it, sizes it and leaves parts out. */
#include "plugins/model-import/importer.h"
#include "shared/base/error.h"

static int read_integer(const struct aiMetadata *metadata, const char *key, int fallback)
{
  for (guint i = 0; metadata != NULL && i < metadata->mNumProperties; i++)
    if (g_str_equal(metadata->mKeys[i].data, key) && metadata->mValues[i].mType == AI_INT32)
      return *(const int *)metadata->mValues[i].mData;
  return fallback;
}

static gboolean is_unturned(mat4s matrix)
{
  const float nearly_one = 0.9999f;
  return fabsf(kiln_pose_from_matrix(matrix).rotation.w) > nearly_one;
}

/* An FBX file names its axes. Newer versions of Assimp turn the root node to suit, and older ones do not. */
static void follow_declared_axes(KilnRig *rig)
{
  const char *const keys[3][2] = {
      {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
  float rows[4][4] = {[3][3] = 1};
  for (int row = 0; row < 3; row++) {
    int axis = read_integer(rig->scene->mMetaData, keys[row][0], row);
    rows[row][CLAMP(axis, 0, 2)] = read_integer(rig->scene->mMetaData, keys[row][1], 1) < 0 ? -1 : 1;
  }
  struct aiMatrix4x4 declared;
  memcpy(&declared, rows, sizeof declared);
  mat4s turn = kiln_convert_matrix(&declared);
  if (glms_mat4_det(turn) != 0 && is_unturned(kiln_rig_get_node(rig, 0)->rest))
    kiln_rig_place(rig, turn);
}

static float measure_height(const KilnRig *rig)
{
  g_autoptr(KilnMesh) mesh = kiln_rig_build_mesh(rig, KILN_ALL_MATERIALS);
  KilnBox bounds = kiln_box_empty();
  for (guint i = 0; mesh != NULL && i < mesh->n_vertices; i++)
    bounds = kiln_box_add_point(bounds, mesh->vertices[i].position);
  return kiln_box_is_empty(bounds) ? 0 : bounds.max.y - bounds.min.y;
}

static void omit(KilnRig *rig, const char *name)
{
  gboolean is_found = FALSE;
  for (guint i = 0; i < rig->nodes->len; i++) {
    KilnRigNode *node = kiln_rig_get_node(rig, i);
    if (node->source->mNumMeshes > 0 && g_str_equal(node->source->mName.data, name))
      is_found = node->is_omitted = TRUE;
  }
  if (!is_found)
    g_printerr(_("warning: there is no part called “%s” to leave out\n"), name);
}

float kiln_rig_apply_options(KilnRig *rig, const KilnModelOptions *options)
{
  const float least_height = 1e-6f;
  for (char **name = options->omitted; name != NULL && *name != NULL; name++)
    omit(rig, *name);
  follow_declared_axes(rig);
  if (options->is_z_up)
    kiln_rig_place(rig, glms_rotate_make(GLM_PI_2f, kiln_vec3(1, 0, 0)));
  if (options->facing != 0)
    kiln_rig_place(rig, glms_rotate_make(glm_rad((float)options->facing), kiln_vec3(0, 1, 0)));

  float height = measure_height(rig);
  if (options->height > 0 && height > least_height)
    kiln_rig_place(rig, glms_scale_make(glms_vec3_fill((float)options->height / height)));
  else if (options->height > 0)
    g_printerr("%s\n", _("warning: the model is flat, so it keeps its size"));
  return height;
}
