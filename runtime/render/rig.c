#include "runtime/render/rig.h"

/* As in pose.vert. */
enum {
  KEY_TEXELS = 3,
  MATRIX_TEXELS = 3,
  PART_TEXELS = 7,
  ENTITY_TEXELS = 5,
  NONE = -1,
  ALWAYS = 2
};

static guint hash_rig(gconstpointer data)
{
  const KilnRig *rig = data;
  return g_direct_hash(rig->model) * 31 + g_direct_hash(rig->fading) + g_int64_hash(&rig->rank.order);
}

static gboolean rigs_equal(gconstpointer first, gconstpointer second)
{
  const KilnRig *a = first, *b = second;
  return a->model == b->model && a->fading == b->fading && kiln_draw_rank_compare(a->rank, b->rank) == 0;
}

KilnRigs kiln_rigs_init(void)
{
  return (KilnRigs){.rigs = g_hash_table_new_full(hash_rig, rigs_equal, g_free, NULL),
                    .texels = g_hash_table_new(NULL, NULL)};
}

void kiln_rigs_clear(KilnRigs *rigs)
{
  kiln_table_clear(&rigs->table);
  g_hash_table_unref(rigs->rigs);
  g_hash_table_unref(rigs->texels);
}

/* Sets where `key` lies in the table. Returns its texels if they are new, and so must be written. */
static vec4s *reserve(KilnRigs *rigs, gconstpointer key, guint count, guint *first)
{
  gpointer found;
  if (g_hash_table_lookup_extended(rigs->texels, key, NULL, &found)) {
    *first = GPOINTER_TO_UINT(found);
    return NULL;
  }
  *first = kiln_table_grow(&rigs->table, count);
  g_hash_table_insert(rigs->texels, (gpointer)key, GUINT_TO_POINTER(*first));
  return kiln_table_edit(&rigs->table, *first, count);
}

static vec4s add_clip(KilnRigs *rigs, const KilnModelPart *part)
{
  if (part == NULL || part->clip == NULL)
    return (vec4s){{NONE}};
  const KilnClip *clip = part->clip;
  guint first, n_keys = clip->n_bones * clip->n_frames;
  vec4s *texels = reserve(rigs, clip, n_keys * KEY_TEXELS, &first);
  for (guint i = 0; texels != NULL && i < n_keys; i++) {
    const KilnPose *key = &clip->keys[i];
    guint8 parent = clip->parents[i % clip->n_bones];
    *texels++ = glms_vec4(key->translation, parent == KILN_NO_BONE ? NONE : parent);
    *texels++ = (vec4s){{key->rotation.x, key->rotation.y, key->rotation.z, key->rotation.w}};
    *texels++ = glms_vec4(key->scale, 0);
  }
  const KilnActorAnimation *animation = &part->source.animation;
  float n_frames = (float)clip->n_frames;
  return (vec4s){{(float)first, (float)clip->n_bones, animation->plays_once ? -n_frames : n_frames,
                  animation->speed / clip->frame_seconds}};
}

static float add_skeleton(KilnRigs *rigs, const KilnModelPart *part)
{
  if (part->clip == NULL)
    return NONE;
  guint first;
  vec4s *texels = reserve(rigs, part->mesh, part->mesh->n_bones * MATRIX_TEXELS, &first);
  for (guint i = 0; texels != NULL && i < part->mesh->n_bones; i++)
    kiln_texels_set_matrix(texels + i * MATRIX_TEXELS, &part->mesh->bones[i].inverse_rest);
  return (float)first;
}

/* The part of the fading model that had the same mesh in the same place. */
static const KilnModelPart *find_counterpart(const KilnModel *fading, const KilnModelPart *part)
{
  for (guint i = 0; fading != NULL && part->clip != NULL && i < fading->n_parts; i++) {
    const KilnModelPart *other = &fading->parts[i];
    if (other->mesh == part->mesh && other->source.attachment.point == part->source.attachment.point)
      return other;
  }
  return NULL;
}

static guint count_packets(guint n_slots)
{
  return (n_slots + KILN_PACKET_SLOTS - 1) / KILN_PACKET_SLOTS;
}

static void add_packets(KilnRig *rig, guint part_texel, guint n_slots, gboolean are_bones)
{
  for (guint done = 0; done < n_slots; done += KILN_PACKET_SLOTS) {
    rig->packets[rig->n_packets++] = (KilnPosePacket){
        .part = (gint32)(are_bones ? part_texel : part_texel + done * PART_TEXELS),
        .first_bone = are_bones ? (gint32)done : NONE,
        .count = (gint32)MIN(n_slots - done, KILN_PACKET_SLOTS),
    };
  }
}

static void add_part(KilnRigs *rigs, KilnRig *rig, guint first_texel, guint index)
{
  const KilnModelPart *part = &rig->model->parts[index];
  guint texel = first_texel + index * PART_TEXELS;
  float parent = part->source.parent < 0 ? NONE : (float)(first_texel + part->source.parent * PART_TEXELS);
  float bone = part->bone == KILN_NO_BONE ? NONE : part->bone;
  float tint = part->material->alpha == KILN_ALPHA_PLAYER_COLOUR ? NONE : kiln_colour_pack(part->tint);
  vec4s record[PART_TEXELS] = {
      [3] = {{parent, bone, (float)(rig->n_packets * KILN_PACKET_SLOTS), add_skeleton(rigs, part)}},
      [4] = add_clip(rigs, part),
      [5] = add_clip(rigs, find_counterpart(rig->fading, part)),
      [6] = {{tint, part->shown_from, part->shown_for < 1 ? part->shown_for : ALWAYS, (float)index}},
  };
  kiln_texels_set_matrix(record, &part->local);
  memcpy(kiln_table_edit(&rigs->table, texel, PART_TEXELS), record, sizeof record);

  /* One more bone leaves a vertex where it is. */
  if (part->clip != NULL)
    add_packets(rig, texel, part->clip->n_bones + 1, TRUE);
}

const KilnRig *kiln_rigs_get(KilnRigs *rigs, KilnBatcher *batcher, const KilnModel *model,
                             const KilnModel *fading, KilnDrawRank rank)
{
  KilnRig wanted = {model, fading, rank}, *rig = g_hash_table_lookup(rigs->rigs, &wanted);
  if (rig != NULL)
    return rig;

  guint n_packets = count_packets(model->n_parts);
  for (guint i = 0; i < model->n_parts; i++)
    n_packets += model->parts[i].clip != NULL ? count_packets(model->parts[i].clip->n_bones + 1) : 0;
  rig = g_malloc(sizeof *rig + model->n_parts * sizeof(KilnRigPiece) + n_packets * sizeof(KilnPosePacket));
  *rig = wanted;
  rig->pieces = (KilnRigPiece *)(rig + 1);
  rig->packets = (KilnPosePacket *)(rig->pieces + model->n_parts);

  guint first_texel = kiln_table_grow(&rigs->table, model->n_parts * PART_TEXELS);
  add_packets(rig, first_texel, model->n_parts, FALSE);
  for (guint i = 0; i < model->n_parts; i++) {
    const KilnModelPart *part = &model->parts[i];
    add_part(rigs, rig, first_texel, i);
    if (part->mesh != NULL) {
      KilnLook look = kiln_model_part_get_look(part, rank, TRUE);
      rig->pieces[rig->n_pieces++] =
          (KilnRigPiece){kiln_batcher_get_bin(batcher, &look), kiln_box_radius(part->mesh->bounds), i};
    }
  }
  g_hash_table_add(rigs->rigs, rig);
  return rig;
}

guint32 kiln_rig_pose(const KilnRig *rig, const KilnRigPose *pose, KilnDrawList *list)
{
  guint first_packet = list->packets->len, first_slot = first_packet * KILN_PACKET_SLOTS;
  guint n_texels = ENTITY_TEXELS + (pose->rises != NULL ? rig->model->n_parts : 0);
  guint entity = kiln_table_grow(&list->entities, n_texels);
  vec4s *texels = kiln_table_edit(&list->entities, entity, n_texels);
  kiln_texels_set_matrix(texels, pose->transform);
  texels[3] = (vec4s){{pose->seconds, pose->fading_seconds, pose->fade, pose->player_tint}};
  texels[4] = (vec4s){{(float)first_slot, pose->rises != NULL}};
  for (guint i = ENTITY_TEXELS; i < n_texels; i++)
    texels[i] = (vec4s){{pose->rises[i - ENTITY_TEXELS]}};

  g_array_append_vals(list->packets, rig->packets, rig->n_packets);
  for (guint i = first_packet; i < list->packets->len; i++)
    g_array_index(list->packets, KilnPosePacket, i).entity = (gint32)entity;
  return first_slot;
}
