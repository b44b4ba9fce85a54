#include "shared/formats/pmd-write.h"

#include "shared/base/pose.h"
#include "shared/formats/pmd.h"

enum {
  N_UV_SETS = 2
};

static void write_pose(GByteArray *file, mat4s matrix)
{
  KilnPose pose = kiln_pose_from_matrix(matrix);
  pose.rotation = glms_quat_normalize(pose.rotation);
  kiln_write_floats(file, pose.translation.raw, 3);
  kiln_write_floats(file, pose.rotation.raw, 4);
}

/* The first KILN_NO_BONE ends a vertex's list, so the slots in use come first. */
static void write_influence(GByteArray *file, const KilnMesh *mesh, guint index)
{
  KilnInfluence packed = {{KILN_NO_BONE, KILN_NO_BONE, KILN_NO_BONE, KILN_NO_BONE}};
  int n_used = 0;
  for (int slot = 0; mesh->influences != NULL && slot < KILN_BONES_PER_VERTEX; slot++) {
    if (mesh->influences[index].weights[slot] <= 0)
      continue;
    packed.bones[n_used] = mesh->influences[index].bones[slot];
    packed.weights[n_used++] = mesh->influences[index].weights[slot];
  }
  if (mesh->influences != NULL && n_used == 0) {
    packed.bones[0] = (guint8)mesh->n_bones;
    packed.weights[0] = 1;
  }
  g_byte_array_append(file, packed.bones, KILN_BONES_PER_VERTEX);
  kiln_write_floats(file, packed.weights, KILN_BONES_PER_VERTEX);
}

static void write_vertex(GByteArray *file, const KilnMesh *mesh, guint index)
{
  const KilnVertex *vertex = &mesh->vertices[index];
  vec2s second = mesh->second_uvs != NULL ? mesh->second_uvs[index] : vertex->uv;
  const float uvs[2 * N_UV_SETS] = {vertex->uv.x, 1 - vertex->uv.y, second.x, 1 - second.y};
  kiln_write_floats(file, vertex->position.raw, 3);
  kiln_write_floats(file, vertex->normal.raw, 3);
  kiln_write_floats(file, uvs, G_N_ELEMENTS(uvs));
  write_influence(file, mesh, index);
}

/* The scale that its bone loses goes into the point, which so stays where it was. */
static void write_point(GByteArray *file, const KilnMesh *mesh, const KilnPropPoint *point)
{
  mat4s transform = point->transform;
  if (point->bone != KILN_NO_BONE) {
    mat4s rest = mesh->bones[point->bone].rest;
    transform = glms_mat4_mul(glms_mat4_inv(kiln_matrix_without_scale(rest)), glms_mat4_mul(rest, transform));
  }
  kiln_write_string(file, point->name);
  write_pose(file, transform);
  g_byte_array_append(file, &point->bone, 1);
}

GBytes *kiln_pmd_encode(const KilnMesh *mesh)
{
  g_return_val_if_fail(mesh->n_vertices <= KILN_PMD_MAX_VERTICES, NULL);

  GByteArray *file = kiln_write_header("PSMD", KILN_PMD_VERSION);
  kiln_write_u32(file, mesh->n_vertices);
  kiln_write_u32(file, N_UV_SETS);
  for (guint i = 0; i < mesh->n_vertices; i++)
    write_vertex(file, mesh, i);
  kiln_write_u32(file, mesh->n_indices / 3);
  for (guint i = 0; i < mesh->n_indices; i++)
    kiln_write_u16(file, (guint16)mesh->indices[i]);
  kiln_write_u32(file, mesh->n_bones);
  for (guint i = 0; i < mesh->n_bones; i++)
    write_pose(file, mesh->bones[i].rest);
  kiln_write_u32(file, mesh->n_points);
  for (guint i = 0; i < mesh->n_points; i++)
    write_point(file, mesh, &mesh->points[i]);
  return kiln_write_finish(file);
}

GBytes *kiln_psa_encode(const KilnClip *clip)
{
  GByteArray *file = kiln_write_header("PSSA", KILN_PSA_VERSION);
  float frame_milliseconds = 1000 * clip->frame_seconds;
  kiln_write_string(file, "");
  kiln_write_floats(file, &frame_milliseconds, 1);
  kiln_write_u32(file, clip->n_bones);
  kiln_write_u32(file, clip->n_frames);

  g_autofree mat4s *in_model = g_new(mat4s, clip->n_bones);
  for (gsize frame = 0; frame < clip->n_frames; frame++) {
    for (guint bone = 0; bone < clip->n_bones; bone++) {
      in_model[bone] = kiln_pose_to_matrix(clip->keys[frame * clip->n_bones + bone]);
      if (clip->parents[bone] != KILN_NO_BONE)
        in_model[bone] = glms_mat4_mul(in_model[clip->parents[bone]], in_model[bone]);
      write_pose(file, in_model[bone]);
    }
  }
  return kiln_write_finish(file);
}
