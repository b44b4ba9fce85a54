/* Samples the scene's animations. */
#include "plugins/model-import/importer.h"

#define FRAMES_PER_SECOND 30.0
#define DEFAULT_TICKS_PER_SECOND 25.0
#define MAX_FRAMES 18000.0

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

static double get_ticks_per_second(const struct aiAnimation *animation)
{
  return animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : DEFAULT_TICKS_PER_SECOND;
}

typedef struct {
  const struct aiNodeAnim *keys;
  double ticks_per_second;
  int node;
} Channel;

static GArray *list_channels(const KilnRig *rig, guint first, guint count)
{
  GArray *channels = g_array_new(FALSE, FALSE, sizeof(Channel));
  for (guint i = first; i < first + count; i++) {
    const struct aiAnimation *animation = rig->scene->mAnimations[i];
    for (guint n = 0; n < animation->mNumChannels; n++) {
      Channel channel = {animation->mChannels[n], get_ticks_per_second(animation),
                         kiln_rig_find(rig, animation->mChannels[n]->mNodeName.data)};
      if (channel.node >= 0)
        g_array_append_val(channels, channel);
    }
  }
  return channels;
}

/* `locals` has a pose for each node. */
static void store_frame(const KilnRig *rig, const KilnPose *locals, KilnPose *keys)
{
  g_autofree mat4s *matrices = g_new(mat4s, rig->nodes->len);
  for (guint i = 0; i < rig->nodes->len; i++) {
    int parent = kiln_rig_get_node(rig, i)->parent;
    matrices[i] =
        glms_mat4_mul(parent >= 0 ? matrices[parent] : rig->placement, kiln_pose_to_matrix(locals[i]));
  }
  for (guint i = 0; i < rig->bones->len; i++) {
    KilnRigBone bone = g_array_index(rig->bones, KilnRigBone, i);
    int above = bone.parent >= 0 ? g_array_index(rig->bones, KilnRigBone, bone.parent).node : -1;
    mat4s matrix = bone.node >= 0 ? kiln_rig_to_bone(rig, matrices[bone.node]) : glms_mat4_identity();
    if (above >= 0 && above == kiln_rig_get_node(rig, bone.node)->parent)
      keys[i] = locals[bone.node];
    else
      keys[i] =
          kiln_pose_from_matrix(above >= 0 ? glms_mat4_mul(glms_mat4_inv(matrices[above]), matrix) : matrix);
  }
}

/* The moments to sample, in seconds. */
typedef struct {
  double start, step;
  guint n_frames;
} Timing;

static double find_first_key(const GArray *channels)
{
  double first = INFINITY;
  for (guint i = 0; i < channels->len; i++) {
    Channel channel = g_array_index(channels, Channel, i);
    if (channel.keys->mNumRotationKeys > 0)
      first = fmin(first, channel.keys->mRotationKeys[0].mTime / channel.ticks_per_second);
  }
  return isfinite(first) ? first : 0;
}

static Timing choose_timing(const KilnRig *rig, guint first, guint count, const GArray *channels)
{
  double seconds = 1 / FRAMES_PER_SECOND;
  for (guint i = first; i < first + count; i++)
    seconds = fmax(seconds,
                   rig->scene->mAnimations[i]->mDuration / get_ticks_per_second(rig->scene->mAnimations[i]));
  if (!rig->is_pyrogenesis) {
    guint n_frames = (guint)fmin(round(seconds * FRAMES_PER_SECOND), MAX_FRAMES);
    return (Timing){0, seconds / n_frames, n_frames};
  }

  /* Pyrogenesis starts at the first key, and leaves out one more frame at the end. */
  double start = find_first_key(channels), n_frames = round((seconds - start) * FRAMES_PER_SECOND) - 1;
  return (Timing){start, 1 / FRAMES_PER_SECOND, (guint)CLAMP(n_frames, 1, MAX_FRAMES)};
}

KilnClip *kiln_rig_build_clip(const KilnRig *rig, guint first, guint count)
{
  g_autoptr(GArray) channels = list_channels(rig, first, count);
  Timing timing = choose_timing(rig, first, count, channels);
  guint n_bones = rig->bones->len;
  KilnClip *clip = kiln_clip_new(n_bones, timing.n_frames, (float)timing.step);
  for (guint bone = 0; bone < n_bones; bone++) {
    int parent = g_array_index(rig->bones, KilnRigBone, bone).parent;
    clip->parents[bone] = parent >= 0 ? (guint8)parent : KILN_NO_BONE;
  }

  g_autofree KilnPose *locals = g_new(KilnPose, rig->nodes->len);
  for (guint node = 0; node < rig->nodes->len; node++)
    locals[node] = kiln_rig_get_node(rig, node)->local;
  for (guint frame = 0; frame < timing.n_frames; frame++) {
    for (guint i = 0; i < channels->len; i++) {
      Channel channel = g_array_index(channels, Channel, i);
      sample_channel(channel.keys, (timing.start + frame * timing.step) * channel.ticks_per_second,
                     &locals[channel.node]);
    }
    store_frame(rig, locals, clip->keys + (gsize)frame * n_bones);
  }
  return clip;
}
