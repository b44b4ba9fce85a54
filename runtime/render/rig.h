/* A model in the form that the GPU poses. Clips, skeletons and the tree of parts go into one table, once.
 * A frame then costs the processor one record for each entity, however many bones and props it has.
 * pose.vert reads both, and describes their layout. */
#pragma once
#include "runtime/render/batcher.h"
#include "runtime/render/model.h"

typedef struct {
  KilnBin *bin;
  float radius;
  guint32 slot; /* Counted from the entity's first. */
} KilnRigPiece;

typedef struct {
  const KilnModel *model, *fading; /* `fading` is what it cross-fades from, or NULL. */
  KilnDrawRank rank;
  guint n_pieces, n_packets;
  KilnRigPiece *pieces; /* One allocation with the rig, as are the packets. */
  KilnPosePacket *packets;
} KilnRig;

typedef struct {
  KilnTable table;
  GHashTable *rigs;
  GHashTable *texels; /* A KilnClip or a KilnMesh to where it starts in the table. */
} KilnRigs;

KilnRigs kiln_rigs_init(void);
void kiln_rigs_clear(KilnRigs *rigs);

/* For ready models. The rig lasts as long as `rigs` and `batcher` do. */
const KilnRig *kiln_rigs_get(KilnRigs *rigs, KilnBatcher *batcher, const KilnModel *model,
                             const KilnModel *fading, KilnDrawRank rank);

typedef struct {
  const mat4s *transform;
  float seconds, fading_seconds;
  float fade;         /* The share of the pose that still comes from the fading model. */
  float player_tint;  /* Packed. */
  const float *rises; /* Metres by which each part is lifted to follow the ground, or NULL. */
} KilnRigPose;

/* Asks for one entity to be posed, and returns its first slot. */
guint32 kiln_rig_pose(const KilnRig *rig, const KilnRigPose *pose, KilnDrawList *list);
