/* The node tree, and its animations. */
#include "plugins/model-import/importer.h"

#define FRAMES_PER_SECOND 30.0
#define DEFAULT_TICKS_PER_SECOND 25.0
#define MAX_FRAMES 18000.0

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

static KilnPose decompose(mat4s matrix)
{
  KilnPose pose = {.translation = glms_vec3(matrix.col[3])};
  mat4s rotation = glms_mat4_identity();
  float handedness = glms_mat4_det(matrix) < 0 ? -1.0f : 1.0f;
  for (int axis = 0; axis < 3; axis++) {
    pose.scale.raw[axis] = glms_vec4_norm(matrix.col[axis]) * handedness;
    if (pose.scale.raw[axis] != 0)
      rotation.col[axis] = glms_vec4_divs(matrix.col[axis], pose.scale.raw[axis]);
  }
  pose.rotation = glms_mat4_quat(rotation);
  return pose;
}

static void add_node(GArray *nodes, const struct aiNode *source, int parent)
{
  mat4s local = kiln_convert_matrix(&source->mTransformation);
  KilnRigNode node = {source, parent, decompose(local),
                      parent >= 0 ? glms_mat4_mul(g_array_index(nodes, KilnRigNode, parent).rest, local)
                                  : local};
  int index = (int)nodes->len;
  g_array_append_val(nodes, node);
  for (guint i = 0; i < source->mNumChildren; i++)
    add_node(nodes, source->mChildren[i], index);
}

KilnRig kiln_rig_read(const struct aiScene *scene)
{
  KilnRig rig = {scene, g_array_new(FALSE, FALSE, sizeof(KilnRigNode)), scene->mNumAnimations > 0};
  add_node(rig.nodes, scene->mRootNode, -1);
  return rig;
}

void kiln_rig_clear(KilnRig *rig)
{
  g_clear_pointer(&rig->nodes, g_array_unref);
}

int kiln_rig_find(const KilnRig *rig, const char *name)
{
  for (guint i = 0; i < rig->nodes->len; i++)
    if (g_str_equal(g_array_index(rig->nodes, KilnRigNode, i).source->mName.data, name))
      return (int)i;
  return -1;
}

/* The two keys around a moment, and how far it is from the first to the second. */
typedef struct {
  guint from, to;
  float share;
} Span;

/* Both kinds of key start with their time. */
static Span find_span(const void *keys, gsize key_size, guint n_keys, double time)
{
  Span span = {0};
  double from_time = 0, to_time = 0;
  for (guint i = 0; i < n_keys && (i == 0 || to_time < time); i++) {
    span = (Span){span.to, i, 0};
    from_time = to_time;
    memcpy(&to_time, (const guint8 *)keys + i * key_size, sizeof to_time);
  }
  if (to_time > from_time)
    span.share = glm_clamp_zo((float)((time - from_time) / (to_time - from_time)));
  return span;
}

static vec3s sample_vector(const struct aiVectorKey *keys, guint n_keys, double time)
{
  Span span = find_span(keys, sizeof *keys, n_keys, time);
  struct aiVector3D from = keys[span.from].mValue, to = keys[span.to].mValue;
  return glms_vec3_lerp(kiln_vec3(from.x, from.y, from.z), kiln_vec3(to.x, to.y, to.z), span.share);
}

static versors sample_rotation(const struct aiQuatKey *keys, guint n_keys, double time)
{
  Span span = find_span(keys, sizeof *keys, n_keys, time);
  struct aiQuaternion from = keys[span.from].mValue, to = keys[span.to].mValue;
  versors first = glms_quat_init(-from.x, -from.y, from.z, from.w),
          second = glms_quat_init(-to.x, -to.y, to.z, to.w);
  if (glms_quat_dot(first, second) < 0)
    glm_vec4_negate(second.raw);
  return glms_quat_normalize(glms_quat_slerp(first, second, span.share));
}

static void sample_channel(const struct aiNodeAnim *channel, double time, KilnPose *pose)
{
  if (channel->mNumPositionKeys > 0) {
    pose->translation = sample_vector(channel->mPositionKeys, channel->mNumPositionKeys, time);
    pose->translation.z = -pose->translation.z;
  }
  if (channel->mNumRotationKeys > 0)
    pose->rotation = sample_rotation(channel->mRotationKeys, channel->mNumRotationKeys, time);
  if (channel->mNumScalingKeys > 0)
    pose->scale = sample_vector(channel->mScalingKeys, channel->mNumScalingKeys, time);
}

KilnClip *kiln_rig_build_clip(const KilnRig *rig, const struct aiAnimation *animation)
{
  double ticks_per_second =
      animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : DEFAULT_TICKS_PER_SECOND;
  double seconds = fmax(animation->mDuration / ticks_per_second, 1 / FRAMES_PER_SECOND);
  guint n_frames = (guint)fmin(round(seconds * FRAMES_PER_SECOND), MAX_FRAMES), n_bones = rig->nodes->len;
  KilnClip *clip = kiln_clip_new(n_bones, n_frames, (float)(seconds / n_frames));

  for (guint bone = 0; bone < n_bones; bone++) {
    const KilnRigNode *node = &g_array_index(rig->nodes, KilnRigNode, bone);
    clip->parents[bone] = node->parent >= 0 ? (guint8)node->parent : KILN_NO_BONE;
    for (guint frame = 0; frame < n_frames; frame++)
      clip->keys[frame * n_bones + bone] = node->local;
  }
  for (guint i = 0; i < animation->mNumChannels; i++) {
    int bone = kiln_rig_find(rig, animation->mChannels[i]->mNodeName.data);
    for (guint frame = 0; bone >= 0 && frame < n_frames; frame++)
      sample_channel(animation->mChannels[i], animation->mDuration * frame / n_frames,
                     &clip->keys[frame * n_bones + bone]);
  }
  return clip;
}
