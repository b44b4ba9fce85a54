/* The node tree, and which of its nodes are bones. */
#include "plugins/model-import/importer.h"
#include "shared/base/error.h"
#include "shared/base/limits.h"

vec3s kiln_convert_vector(struct aiVector3D vector)
{
  return kiln_vec3(vector.x, vector.y, -vector.z);
}

mat4s kiln_convert_matrix(const struct aiMatrix4x4 *matrix)
{
  mat4s by_rows, mirror = glms_scale_make(kiln_vec3(1, 1, -1));
  memcpy(&by_rows, matrix, sizeof by_rows);
  return glms_mat4_mul(mirror, glms_mat4_mul(glms_mat4_transpose(by_rows), mirror));
}

static void add_node(GArray *nodes, const struct aiNode *source, int parent)
{
  mat4s local = kiln_convert_matrix(&source->mTransformation);
  KilnRigNode node = {
      source, parent, kiln_pose_from_matrix(local),
      parent >= 0 ? glms_mat4_mul(g_array_index(nodes, KilnRigNode, parent).rest, local) : local, -1};
  int index = (int)nodes->len;
  g_array_append_val(nodes, node);
  for (guint i = 0; i < source->mNumChildren; i++)
    add_node(nodes, source->mChildren[i], index);
}

KilnRig kiln_rig_read(const struct aiScene *scene)
{
  KilnRig rig = {scene, g_array_new(FALSE, FALSE, sizeof(KilnRigNode)),
                 g_array_new(FALSE, FALSE, sizeof(KilnRigBone)), glms_mat4_identity()};
  add_node(rig.nodes, scene->mRootNode, -1);
  return rig;
}

void kiln_rig_clear(KilnRig *rig)
{
  g_clear_pointer(&rig->nodes, g_array_unref);
  g_clear_pointer(&rig->bones, g_array_unref);
}

int kiln_rig_find(const KilnRig *rig, const char *name)
{
  for (guint i = 0; i < rig->nodes->len; i++)
    if (g_str_equal(g_array_index(rig->nodes, KilnRigNode, i).source->mName.data, name))
      return (int)i;
  return -1;
}

void kiln_rig_place(KilnRig *rig, mat4s transform)
{
  rig->placement = glms_mat4_mul(transform, rig->placement);
  for (guint i = 0; i < rig->nodes->len; i++)
    kiln_rig_get_node(rig, i)->rest = glms_mat4_mul(transform, kiln_rig_get_node(rig, i)->rest);
}

mat4s kiln_rig_to_bone(const KilnRig *rig, mat4s node_matrix)
{
  return rig->is_pyrogenesis ? kiln_matrix_without_scale(glms_mat4_mul(node_matrix, rig->bone_axes))
                             : node_matrix;
}

static gboolean is_skinned(const struct aiScene *scene)
{
  for (guint i = 0; i < scene->mNumMeshes; i++)
    if (scene->mMeshes[i]->mNumBones > 0)
      return TRUE;
  return FALSE;
}

static gboolean is_animated(const struct aiScene *scene, const struct aiNode *node)
{
  for (guint i = 0; i < scene->mNumAnimations; i++)
    for (guint n = 0; n < scene->mAnimations[i]->mNumChannels; n++)
      if (g_str_equal(scene->mAnimations[i]->mChannels[n]->mNodeName.data, node->mName.data))
        return TRUE;
  return FALSE;
}

gboolean kiln_rig_choose_bones(KilnRig *rig, GError **error)
{
  if (rig->scene->mNumAnimations == 0 && !is_skinned(rig->scene))
    return TRUE;
  for (guint i = 0; i < rig->nodes->len; i++) {
    KilnRigNode *node = kiln_rig_get_node(rig, i);
    KilnRigBone bone = {(int)i, node->parent >= 0 ? kiln_rig_get_node(rig, node->parent)->carrier : -1};
    gboolean is_bone = rig->nodes->len <= KILN_MAX_BONES || i == 0 || is_animated(rig->scene, node->source);
    node->carrier = is_bone ? (int)rig->bones->len : bone.parent;
    if (is_bone)
      g_array_append_val(rig->bones, bone);
  }
  return rig->bones->len <= KILN_MAX_BONES ||
         kiln_fail(error, NULL, 0, _("%u of its nodes move, which is more than the limit of %d"),
                   rig->bones->len, KILN_MAX_BONES);
}
