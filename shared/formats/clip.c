#include "shared/formats/clip.h"

#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/base/packing.h"
#include "shared/base/versions.h"
#include "shared/formats/collada.h"
#include "shared/formats/pmd.h"

enum {
  KANIM_VERSION = 1,
  KANIM_VERSION_PACKED = 2, /* It holds a whole file of the other. */
  FLOATS_PER_KEY = 10
};

G_STATIC_ASSERT(sizeof(KilnPose) == FLOATS_PER_KEY * sizeof(float));

KilnClip *kiln_clip_new(guint n_bones, guint n_frames, float frame_seconds)
{
  KilnClip *clip = g_new(KilnClip, 1);
  *clip = (KilnClip){n_bones, n_frames, frame_seconds, g_malloc(n_bones + 1),
                     g_new0(KilnPose, (gsize)n_bones * n_frames)};
  memset(clip->parents, KILN_NO_BONE, n_bones);
  return clip;
}

void kiln_clip_free(KilnClip *clip)
{
  if (clip == NULL)
    return;
  g_free(clip->parents);
  g_free(clip->keys);
  g_free(clip);
}

static KilnClip *read_kanim(KilnReader *reader)
{
  float frame_seconds;
  kiln_read_floats(reader, &frame_seconds, 1);
  guint32 n_bones = kiln_read_count(reader, sizeof(KilnPose));
  guint32 n_frames = kiln_read_count(reader, n_bones * sizeof(KilnPose));

  KilnClip *clip = kiln_clip_new(n_bones, n_frames, frame_seconds);
  for (guint i = 0; i < n_bones; i++)
    clip->parents[i] = kiln_read_u8(reader);
  kiln_read_floats(reader, (float *)clip->keys, (gsize)n_bones * n_frames * FLOATS_PER_KEY);
  return clip;
}

GBytes *kiln_clip_encode(const KilnClip *clip)
{
  GByteArray *file = kiln_write_header(KILN_CLIP_MAGIC, KANIM_VERSION);
  kiln_write_floats(file, &clip->frame_seconds, 1);
  kiln_write_u32(file, clip->n_bones);
  kiln_write_u32(file, clip->n_frames);
  g_byte_array_append(file, clip->parents, clip->n_bones);
  kiln_write_floats(file, (const float *)clip->keys, (gsize)clip->n_bones * clip->n_frames * FLOATS_PER_KEY);
  g_autoptr(GBytes) plain = kiln_write_finish(file);
  return kiln_pack_file(KILN_CLIP_MAGIC, KANIM_VERSION_PACKED, plain);
}

static gboolean is_sound(const KilnClip *clip)
{
  for (guint i = 0; i < clip->n_bones; i++)
    if (clip->parents[i] != KILN_NO_BONE && clip->parents[i] >= i)
      return FALSE;
  return clip->n_bones > 0 && clip->n_bones <= KILN_MAX_BONES && clip->n_frames > 0 &&
         clip->frame_seconds > 0;
}

static KilnClip *decode_plain(const char *path, GBytes *bytes, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  guint32 version = 0;
  g_autoptr(KilnClip) clip = NULL;
  if (kiln_read_header(&reader, KILN_CLIP_MAGIC, &version) && version == KANIM_VERSION)
    clip = read_kanim(&reader);
  else if (kiln_read_header(&reader, "PSSA", &version) && version == KILN_PSA_VERSION)
    clip = kiln_psa_read(&reader);

  if (clip == NULL && version != 0)
    kiln_fail(error, path, 0, _("this Kiln cannot read version %u of the animation format"), version);
  else if (clip == NULL)
    kiln_fail(error, path, 0, _("not a .kanim or .psa animation; import the model first"));
  else if (reader.overrun || !is_sound(clip))
    kiln_fail(error, path, 0, _("the animation is damaged or cut short"));
  else
    return g_steal_pointer(&clip);
  return NULL;
}

KilnClip *kiln_clip_decode(const char *path, GBytes *bytes, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  guint32 version;
  if (!kiln_read_header(&reader, KILN_CLIP_MAGIC, &version) || version != KANIM_VERSION_PACKED)
    return decode_plain(path, bytes, error);
  g_autoptr(GBytes) plain = kiln_read_packed(&reader, KILN_MAX_FILE_BYTES);
  if (plain != NULL)
    return decode_plain(path, plain, error);
  kiln_fail(error, path, 0, _("the animation is damaged or cut short"));
  return NULL;
}

KilnClip *kiln_clip_load(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_collada_read_converted(vfs, path, KILN_CONVERT_TO_CLIP, error);
  return bytes != NULL ? kiln_clip_decode(path, bytes, error) : NULL;
}

mat4s kiln_clip_sample_bone(const KilnClip *clip, double seconds, gboolean plays_once, guint bone)
{
  double position = fmax(seconds, 0) / clip->frame_seconds;
  position = plays_once ? fmin(position, clip->n_frames - 1) : fmod(position, clip->n_frames);
  gsize frame = (gsize)position;
  const KilnPose *from = clip->keys + frame * clip->n_bones;
  const KilnPose *to = clip->keys + ((frame + 1) % clip->n_frames) * clip->n_bones;

  mat4s matrix = glms_mat4_identity();
  for (; bone != KILN_NO_BONE; bone = clip->parents[bone])
    matrix = glms_mat4_mul(
        kiln_pose_to_matrix(kiln_pose_mix(from[bone], to[bone], (float)(position - (double)frame))), matrix);
  return matrix;
}
