#include "shared/formats/pmd.h"

enum {
  POSE_SIZE = 28,
  VERTEX_SIZE_WITHOUT_UVS = 44,
  UV_SIZE = 8,
  FACE_SIZE = 6,
  MIN_POINT_SIZE = 33
};

static KilnPose read_pose(KilnReader *reader)
{
  KilnPose pose = {.scale = glms_vec3_one()};
  kiln_read_floats(reader, pose.translation.raw, 3);
  kiln_read_floats(reader, pose.rotation.raw, 4);
  return pose;
}

static void read_vertex(KilnReader *reader, KilnMesh *mesh, guint index, guint32 n_uv_sets)
{
  KilnVertex *vertex = &mesh->vertices[index];
  kiln_read_floats(reader, vertex->position.raw, 3);
  kiln_read_floats(reader, vertex->normal.raw, 3);
  for (guint32 set = 0; set < n_uv_sets; set++) {
    vec2s uv;
    kiln_read_floats(reader, uv.raw, 2);
    uv.y = 1 - uv.y;
    if (set == 0)
      vertex->uv = uv;
    else if (set == 1)
      mesh->second_uvs[index] = uv;
  }

  KilnInfluence influence;
  for (int i = 0; i < KILN_BONES_PER_VERTEX; i++)
    influence.bones[i] = kiln_read_u8(reader);
  kiln_read_floats(reader, influence.weights, KILN_BONES_PER_VERTEX);
  if (mesh->influences == NULL)
    return;

  gboolean ended = FALSE;
  for (int i = 0; i < KILN_BONES_PER_VERTEX; i++) {
    ended |= influence.bones[i] == KILN_NO_BONE;
    if (ended) {
      influence.bones[i] = (guint8)mesh->n_bones;
      influence.weights[i] = i == 0 ? 1 : 0;
    }
  }
  mesh->influences[index] = influence;
}

KilnMesh *kiln_pmd_read(KilnReader *reader, guint32 version)
{
  /* The counts are spread through the file, so it is stepped over once before it is read. */
  guint32 n_vertices = kiln_read_u32(reader);
  guint32 n_uv_sets = version >= 4 ? kiln_read_count(reader, 1) : 1;
  KilnReader vertices = *reader;
  kiln_read_span(reader, n_vertices * (VERTEX_SIZE_WITHOUT_UVS + (guint64)n_uv_sets * UV_SIZE));
  guint32 n_faces = kiln_read_count(reader, FACE_SIZE);
  KilnReader faces = *reader;
  kiln_read_span(reader, (guint64)n_faces * FACE_SIZE);
  guint32 n_bones = kiln_read_count(reader, POSE_SIZE);
  KilnReader bones = *reader;
  kiln_read_span(reader, (guint64)n_bones * POSE_SIZE);
  guint32 n_points = kiln_read_count(reader, MIN_POINT_SIZE);
  if (reader->overrun)
    return NULL;

  KilnMesh *mesh = kiln_mesh_new(n_vertices, n_faces * 3, n_bones, n_points);
  if (n_uv_sets > 1)
    mesh->second_uvs = g_new0(vec2s, n_vertices);
  for (guint i = 0; i < n_vertices; i++)
    read_vertex(&vertices, mesh, i, n_uv_sets);
  for (guint i = 0; i < mesh->n_indices; i++)
    mesh->indices[i] = kiln_read_u16(&faces);
  for (guint i = 0; i < n_bones; i++)
    mesh->bones[i] = (KilnBone){.name = "", .rest = kiln_pose_to_matrix(read_pose(&bones))};
  for (guint i = 0; i < n_points; i++) {
    mesh->points[i].name = kiln_read_string(reader);
    mesh->points[i].transform = kiln_pose_to_matrix(read_pose(reader));
    mesh->points[i].bone = kiln_read_u8(reader);
  }
  return mesh;
}

KilnClip *kiln_psa_read(KilnReader *reader)
{
  float frame_milliseconds;
  kiln_read_string(reader);
  kiln_read_floats(reader, &frame_milliseconds, 1);
  guint32 n_bones = kiln_read_count(reader, POSE_SIZE);
  guint32 n_frames = kiln_read_count(reader, (guint64)n_bones * POSE_SIZE);

  KilnClip *clip = kiln_clip_new(n_bones, n_frames, frame_milliseconds / 1000);
  for (guint i = 0; i < n_bones * n_frames; i++)
    clip->keys[i] = read_pose(reader);
  return clip;
}
