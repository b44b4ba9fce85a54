/* Skeletal animations, from Kiln's .kanim or Pyrogenesis's .psa. Bones match a mesh's by number. */
#pragma once
#include "shared/formats/mesh.h"

typedef struct {
  guint n_bones, n_frames;
  float frame_seconds;
  guint8 *parents; /* A lower bone number, or KILN_NO_BONE for keys in model space, as all a .psa's are. */
  KilnPose *keys;  /* Frame by frame, each relative to the bone's parent. */
} KilnClip;

/* No bone has a parent yet. */
KilnClip *kiln_clip_new(guint n_bones, guint n_frames, float frame_seconds);
KilnClip *kiln_clip_decode(const char *path, GBytes *bytes, GError **error);
KilnClip *kiln_clip_load(KilnVfs *vfs, const char *path, GError **error);
void kiln_clip_free(KilnClip *clip);

/* As a .kanim. */
GBytes *kiln_clip_encode(const KilnClip *clip);

/* A bone's model-space matrix. The clip loops, or holds its last frame if it plays once. */
mat4s kiln_clip_sample_bone(const KilnClip *clip, double seconds, gboolean plays_once, guint bone);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnClip, kiln_clip_free)
