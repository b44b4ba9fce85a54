#include "editor/art/anatomy.h"

#include "runtime/render/overlay.h"
#include "runtime/render/posing.h"

#define BONE_COLOUR 0xFFD24DFF
#define BONE_EDGE_COLOUR 0x1A1400B0
#define BOUNDS_COLOUR 0x78E0A0E0

/* In the part's own space. */
static mat4s pose_bone(const KilnModelPart *part, double clock, guint bone)
{
  const KilnActorAnimation *animation = &part->source.animation;
  if (bone == KILN_NO_BONE)
    return glms_mat4_identity();
  if (part->clip == NULL)
    return part->mesh->bones[bone].rest;
  return kiln_clip_sample_bone(part->clip, clock * animation->speed, animation->plays_once, bone);
}

static void add_point(GArray *points, const KilnModel *model, const char *name, vec3s position)
{
  KilnAttachPoint point = {name, position};
  for (guint i = 0; i < points->len; i++)
    if (g_array_index(points, KilnAttachPoint, i).name == name)
      return;
  for (guint i = 1; i < model->n_parts; i++)
    point.is_taken |= model->parts[i].source.parent == 0 && model->parts[i].source.attachment.point == name;
  g_array_append_val(points, point);
}

GArray *kiln_anatomy_list_points(const KilnInspection *inspection)
{
  const KilnModelPart *part = &inspection->model->parts[0];
  GArray *points = g_array_new(FALSE, FALSE, sizeof(KilnAttachPoint));
  for (guint i = 0; part->mesh != NULL && i < part->mesh->n_points; i++) {
    const KilnPropPoint *point = &part->mesh->points[i];
    vec3s own = kiln_transform_point(pose_bone(part, inspection->clock, point->bone),
                                     glms_vec3(point->transform.col[3]));
    add_point(points, inspection->model, point->name, kiln_transform_point(inspection->transform, own));
  }
  add_point(points, inspection->model, g_intern_static_string("root"),
            glms_vec3(inspection->transform.col[3]));
  return points;
}

int kiln_anatomy_pick_point(const GArray *points, const KilnView *view, vec2s place, float reach)
{
  int nearest = -1;
  for (guint i = 0; i < points->len; i++) {
    vec2s seen;
    if (kiln_view_project(view, g_array_index(points, KilnAttachPoint, i).position, &seen) &&
        glms_vec2_distance(seen, place) < reach) {
      reach = glms_vec2_distance(seen, place);
      nearest = (int)i;
    }
  }
  return nearest;
}

/* Where one bone is in another's axes, at a frame of a clip whose keys are in model space. */
static vec3s get_offset(const KilnClip *clip, guint frame, guint from, guint to)
{
  const KilnPose *keys = clip->keys + (gsize)frame * clip->n_bones;
  return glms_quat_rotatev(glms_quat_conjugate(keys[from].rotation),
                           glms_vec3_sub(keys[to].translation, keys[from].translation));
}

void kiln_clip_infer_parents(const KilnClip *clip, guint8 *parents)
{
  const guint n_samples = 4;
  const float weight_of_drift = 30, most_drift = 0.15f; /* The second is a share of the bone's length. */
  gboolean has_tree = FALSE;
  for (guint bone = 0; bone < clip->n_bones; bone++)
    has_tree |= clip->parents[bone] != KILN_NO_BONE;
  memcpy(parents, clip->parents, clip->n_bones);

  for (guint bone = 1; !has_tree && bone < clip->n_bones; bone++) {
    float least_cost = INFINITY;
    for (guint other = 0; other < bone; other++) {
      vec3s offset = get_offset(clip, 0, other, bone);
      float drift = 0, length = glms_vec3_norm(offset);
      for (guint i = 1; i < n_samples; i++)
        drift = fmaxf(
            drift, glms_vec3_distance(offset, get_offset(clip, i * clip->n_frames / n_samples, other, bone)));
      if (drift <= most_drift * length + 1e-4f && length + weight_of_drift * drift < least_cost) {
        least_cost = length + weight_of_drift * drift;
        parents[bone] = (guint8)other;
      }
    }
  }
}

/* Those that move vertices, and any between two such. A rig has many more, for controls and for props. */
static void find_working_bones(const KilnMesh *mesh, const guint8 *parents, gboolean *is_working)
{
  for (guint i = 0; mesh->influences != NULL && i < mesh->n_vertices; i++)
    for (int slot = 0; slot < KILN_BONES_PER_VERTEX; slot++)
      is_working[mesh->influences[i].bones[slot]] |= mesh->influences[i].weights[slot] > 0;

  gboolean is_below_one[KILN_NO_BONE + 1] = {0};
  for (guint i = 0; i < mesh->n_bones; i++)
    is_below_one[i] = parents[i] < i && (is_working[parents[i]] || is_below_one[parents[i]]);
  for (guint i = mesh->n_bones; i-- > 0;)
    if (is_working[i] && parents[i] < i)
      is_working[parents[i]] |= is_below_one[parents[i]];
}

/* A bone with no child ends a little beyond the middle of what it moves. In the mesh's space, at rest. */
static vec3s find_tip(const KilnMesh *mesh, guint bone)
{
  const float overshoot = 1.6f;
  vec3s joint = glms_vec3(mesh->bones[bone].rest.col[3]), sum = glms_vec3_zero();
  float total = 0;
  for (guint i = 0; i < mesh->n_vertices; i++) {
    for (int slot = 0; slot < KILN_BONES_PER_VERTEX; slot++) {
      float weight = mesh->influences[i].bones[slot] == bone ? mesh->influences[i].weights[slot] : 0;
      if (weight > 0)
        sum = glms_vec3_muladds(glms_vec3_sub(mesh->vertices[i].position, joint), weight, sum);
      total += weight;
    }
  }
  return glms_vec3_muladds(sum, overshoot / fmaxf(total, FLT_EPSILON), joint);
}

static void draw_segment(KilnDrawList *list, vec3s from, vec3s to, float width, guint32 colour)
{
  if (!glms_vec3_eqv(from, to))
    kiln_overlay_add_line(list, from, to, width, colour);
}

static void draw_bones(const KilnModelPart *part, mat4s transform, double clock, float weight,
                       KilnDrawList *list)
{
  guint8 parents[KILN_NO_BONE + 1];
  vec3s joints[KILN_NO_BONE + 1], tips[KILN_NO_BONE + 1];
  guint n_bones = MIN(part->mesh->n_bones, KILN_NO_BONE);
  memset(parents, KILN_NO_BONE, sizeof parents);
  if (part->clip != NULL)
    kiln_clip_infer_parents(part->clip, parents);
  gboolean is_working[KILN_NO_BONE + 1] = {0};
  find_working_bones(part->mesh, parents, is_working);
  gboolean has_child[KILN_NO_BONE + 1] = {0};
  for (guint i = 0; i < n_bones; i++)
    has_child[parents[i]] |= is_working[i];
  for (guint i = 0; i < n_bones; i++) {
    mat4s pose = glms_mat4_mul(transform, pose_bone(part, clock, i));
    joints[i] = tips[i] = glms_vec3(pose.col[3]);
    if (is_working[i] && !has_child[i])
      tips[i] = kiln_transform_point(glms_mat4_mul(pose, part->mesh->bones[i].inverse_rest),
                                     find_tip(part->mesh, i));
  }

  /* A dark edge goes under all of it, so that it shows on any colour. */
  for (int pass = 0; pass < 2; pass++) {
    guint32 colour = pass == 0 ? BONE_EDGE_COLOUR : BONE_COLOUR;
    float edge = pass == 0 ? weight : 0;
    for (guint i = 0; i < n_bones; i++) {
      if (!is_working[i])
        continue;
      if (parents[i] < i && is_working[parents[i]])
        draw_segment(list, joints[parents[i]], joints[i], weight + edge, colour);
      draw_segment(list, joints[i], tips[i], weight + edge, colour);
      kiln_overlay_add_dot(list, joints[i], 2.5f * weight + edge, colour);
    }
  }
}

void kiln_anatomy_draw_skeleton(const KilnInspection *inspection, KilnDrawList *list)
{
  const KilnModel *model = inspection->model;
  KilnPosedModel posed = kiln_posed_model_init();
  kiln_model_pose(model, inspection->transform, inspection->clock, NULL, &posed);
  for (guint i = 0; i < model->n_parts; i++) {
    const KilnModelPart *part = &model->parts[i];
    gboolean repeats_parent = i > 0 && part->clip == model->parts[part->source.parent].clip;
    if (part->mesh != NULL && !repeats_parent && kiln_model_shows_part(model, i, inspection->clock))
      draw_bones(part, g_array_index(posed.transforms, mat4s, i), inspection->clock, i == 0 ? 2 : 0.8f, list);
  }
  kiln_posed_model_clear(&posed);
}

static vec3s get_corner(const KilnInspection *inspection, int corner)
{
  KilnBox box = inspection->model->bounds;
  return kiln_transform_point(inspection->transform, kiln_vec3((corner & 1) ? box.max.x : box.min.x,
                                                               (corner & 2) ? box.max.y : box.min.y,
                                                               (corner & 4) ? box.max.z : box.min.z));
}

void kiln_anatomy_draw_bounds(const KilnInspection *inspection, KilnDrawList *list)
{
  for (int corner = 0; corner < 8 && !kiln_box_is_empty(inspection->model->bounds); corner++) {
    for (int axis = 1; axis < 8; axis *= 2)
      draw_segment(list, get_corner(inspection, corner), get_corner(inspection, corner | axis), 1.5f,
                   BOUNDS_COLOUR);
  }
}

char *kiln_anatomy_dup_summary(const KilnModel *model)
{
  const KilnMesh *mesh = model->parts[0].mesh;
  if (kiln_box_is_empty(model->bounds) || kiln_box_radius(model->bounds) == 0)
    return NULL;
  if (model->n_triangles == 0)
    return g_strdup(_("no mesh"));
  GString *text = g_string_new(NULL);
  g_string_append_printf(text, _("%u triangles · "), model->n_triangles);
  if (mesh != NULL && mesh->n_bones > 0)
    g_string_append_printf(text, _("%u bones · "), mesh->n_bones);
  vec3s size = glms_vec3_sub(model->bounds.max, model->bounds.min);
  g_string_append_printf(text, _("%.1f × %.1f m, %.1f m tall"), size.x, size.z, size.y);
  return g_string_free(text, FALSE);
}

char *kiln_anatomy_dup_mismatch(const KilnModel *model)
{
  const KilnModelPart *first = &model->parts[0];
  const KilnClip *clip = first->clip_asset != NULL ? kiln_asset_get_data(first->clip_asset) : NULL;
  if (clip != NULL && first->mesh != NULL && first->clip == NULL)
    return g_strdup_printf(_("The clip has %u bones and the mesh %u, so it cannot play"), clip->n_bones,
                           first->mesh->n_bones);
  for (guint i = 1; first->mesh != NULL && i < model->n_parts; i++) {
    const KilnPart *prop = &model->parts[i].source;
    if (prop->parent == 0 && kiln_mesh_find_point(first->mesh, prop->attachment.point) == NULL)
      return g_strdup_printf(_("The mesh has no point “%s”, so %s is not drawn"), prop->attachment.point,
                             kiln_path_get_name(prop->attachment.actor.path));
  }
  if (first->mesh != NULL && first->material->alpha != KILN_ALPHA_OBJECT_COLOUR &&
      !glms_vec3_eqv(first->source.colour, glms_vec3_one()))
    return g_strdup(_(
        "Its colour shows where its texture is transparent, in a material whose alpha means “Actor colour”"));
  return NULL;
}
