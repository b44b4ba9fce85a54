#include "shared/formats/mesh.h"

#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/base/packing.h"
#include "shared/base/versions.h"
#include "shared/formats/collada.h"
#include "shared/formats/pmd.h"

enum {
  KMESH_VERSION = 1,
  KMESH_VERSION_WITH_SECOND_UVS = 2,
  KMESH_VERSION_PACKED = 3, /* It holds a whole file of one of the other two. */
  FLOATS_PER_MATRIX = 16,
  MATRIX_SIZE = 64
};

KilnMesh *kiln_mesh_new(guint n_vertices, guint n_indices, guint n_bones, guint n_points)
{
  KilnMesh *mesh = g_new(KilnMesh, 1);
  *mesh = (KilnMesh){
      .n_vertices = n_vertices,
      .n_indices = n_indices,
      .n_bones = n_bones,
      .n_points = n_points,
      .vertices = g_new0(KilnVertex, n_vertices),
      .influences = n_bones > 0 ? g_new0(KilnInfluence, n_vertices) : NULL,
      .indices = g_new0(guint32, n_indices),
      .bones = g_new0(KilnBone, n_bones),
      .points = g_new0(KilnPropPoint, n_points),
  };
  return mesh;
}

void kiln_mesh_free(KilnMesh *mesh)
{
  if (mesh == NULL)
    return;
  g_free(mesh->vertices);
  g_free(mesh->second_uvs);
  g_free(mesh->influences);
  g_free(mesh->indices);
  g_free(mesh->bones);
  g_free(mesh->points);
  g_free(mesh);
}

gboolean kiln_mesh_finish(KilnMesh *mesh, const char *path, GError **error)
{
  if (mesh->n_bones > KILN_MAX_BONES)
    return kiln_fail(error, path, 0, _("%u bones is more than the limit of %d"), mesh->n_bones,
                     KILN_MAX_BONES);
  if (mesh->n_indices == 0 || mesh->n_indices % 3 != 0)
    return kiln_fail(error, path, 0, _("the mesh has no whole triangles"));
  for (guint i = 0; i < mesh->n_indices; i++)
    if (mesh->indices[i] >= mesh->n_vertices)
      return kiln_fail(error, path, 0, _("triangle %u names a vertex that does not exist"), i / 3);
  for (guint i = 0; i < mesh->n_points; i++)
    if (mesh->points[i].bone != KILN_NO_BONE && mesh->points[i].bone >= mesh->n_bones)
      return kiln_fail(error, path, 0, _("prop point %u names a bone that does not exist"), i);

  mesh->bounds = kiln_box_empty();
  for (guint i = 0; i < mesh->n_vertices; i++) {
    mesh->bounds = kiln_box_add_point(mesh->bounds, mesh->vertices[i].position);
    for (int slot = 0; mesh->influences != NULL && slot < KILN_BONES_PER_VERTEX; slot++)
      if (mesh->influences[i].bones[slot] > mesh->n_bones)
        return kiln_fail(error, path, 0, _("vertex %u names a bone that does not exist"), i);
  }
  for (guint i = 0; i < mesh->n_bones; i++)
    mesh->bones[i].inverse_rest = glms_mat4_inv(mesh->bones[i].rest);
  return TRUE;
}

static KilnMesh *read_kmesh(KilnReader *reader, guint32 version)
{
  guint32 n_vertices = kiln_read_count(reader, sizeof(KilnVertex));
  guint32 n_indices = kiln_read_count(reader, sizeof(guint32));
  guint32 n_bones = kiln_read_count(reader, MATRIX_SIZE);
  guint32 n_points = kiln_read_count(reader, MATRIX_SIZE);
  KilnMesh *mesh = kiln_mesh_new(n_vertices, n_indices, n_bones, n_points);

  kiln_read_floats(reader, (float *)mesh->vertices, n_vertices * sizeof(KilnVertex) / sizeof(float));
  for (guint i = 0; n_bones > 0 && i < n_vertices; i++) {
    for (int slot = 0; slot < KILN_BONES_PER_VERTEX; slot++)
      mesh->influences[i].bones[slot] = kiln_read_u8(reader);
    kiln_read_floats(reader, mesh->influences[i].weights, KILN_BONES_PER_VERTEX);
  }
  for (guint i = 0; i < n_indices; i++)
    mesh->indices[i] = kiln_read_u32(reader);
  for (guint i = 0; i < n_bones; i++) {
    mesh->bones[i].name = kiln_read_string(reader);
    kiln_read_floats(reader, (float *)&mesh->bones[i].rest, FLOATS_PER_MATRIX);
  }
  for (guint i = 0; i < n_points; i++) {
    mesh->points[i].name = kiln_read_string(reader);
    kiln_read_floats(reader, (float *)&mesh->points[i].transform, FLOATS_PER_MATRIX);
    mesh->points[i].bone = kiln_read_u8(reader);
  }
  if (version >= KMESH_VERSION_WITH_SECOND_UVS) {
    mesh->second_uvs = g_new0(vec2s, n_vertices);
    kiln_read_floats(reader, (float *)mesh->second_uvs, (gsize)n_vertices * 2);
  }
  return mesh;
}

GBytes *kiln_mesh_encode(const KilnMesh *mesh)
{
  GByteArray *file = kiln_write_header(
      KILN_MESH_MAGIC, mesh->second_uvs != NULL ? KMESH_VERSION_WITH_SECOND_UVS : KMESH_VERSION);
  kiln_write_u32(file, mesh->n_vertices);
  kiln_write_u32(file, mesh->n_indices);
  kiln_write_u32(file, mesh->n_bones);
  kiln_write_u32(file, mesh->n_points);

  kiln_write_floats(file, (const float *)mesh->vertices,
                    mesh->n_vertices * sizeof(KilnVertex) / sizeof(float));
  for (guint i = 0; mesh->n_bones > 0 && i < mesh->n_vertices; i++) {
    g_byte_array_append(file, mesh->influences[i].bones, KILN_BONES_PER_VERTEX);
    kiln_write_floats(file, mesh->influences[i].weights, KILN_BONES_PER_VERTEX);
  }
  for (guint i = 0; i < mesh->n_indices; i++)
    kiln_write_u32(file, mesh->indices[i]);
  for (guint i = 0; i < mesh->n_bones; i++) {
    kiln_write_string(file, mesh->bones[i].name);
    kiln_write_floats(file, (const float *)&mesh->bones[i].rest, FLOATS_PER_MATRIX);
  }
  for (guint i = 0; i < mesh->n_points; i++) {
    kiln_write_string(file, mesh->points[i].name);
    kiln_write_floats(file, (const float *)&mesh->points[i].transform, FLOATS_PER_MATRIX);
    g_byte_array_append(file, &mesh->points[i].bone, 1);
  }
  if (mesh->second_uvs != NULL)
    kiln_write_floats(file, (const float *)mesh->second_uvs, (gsize)mesh->n_vertices * 2);
  g_autoptr(GBytes) plain = kiln_write_finish(file);
  return kiln_pack_file(KILN_MESH_MAGIC, KMESH_VERSION_PACKED, plain);
}

static KilnMesh *decode_plain(const char *path, GBytes *bytes, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  guint32 version = 0;
  g_autoptr(KilnMesh) mesh = NULL;

  if (kiln_read_header(&reader, KILN_MESH_MAGIC, &version) && version >= KMESH_VERSION &&
      version < KMESH_VERSION_PACKED) {
    mesh = read_kmesh(&reader, version);
  } else if (kiln_read_header(&reader, "PSMD", &version) && version >= KILN_PMD_OLDEST_VERSION &&
             version <= KILN_PMD_VERSION) {
    mesh = kiln_pmd_read(&reader, version);
  } else {
    if (version != 0)
      kiln_fail(error, path, 0, _("this Kiln cannot read version %u of the mesh format"), version);
    else
      kiln_fail(error, path, 0, _("not a .kmesh or .pmd mesh; import the model first"));
    return NULL;
  }

  if (reader.overrun) {
    kiln_fail(error, path, 0, _("the mesh is cut short"));
    return NULL;
  }
  return kiln_mesh_finish(mesh, path, error) ? g_steal_pointer(&mesh) : NULL;
}

KilnMesh *kiln_mesh_decode(const char *path, GBytes *bytes, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  guint32 version;
  if (!kiln_read_header(&reader, KILN_MESH_MAGIC, &version) || version != KMESH_VERSION_PACKED)
    return decode_plain(path, bytes, error);
  g_autoptr(GBytes) plain = kiln_read_packed(&reader, KILN_MAX_FILE_BYTES);
  if (plain != NULL)
    return decode_plain(path, plain, error);
  kiln_fail(error, path, 0, _("the mesh is cut short"));
  return NULL;
}

KilnMesh *kiln_mesh_load(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_collada_read_converted(vfs, path, KILN_CONVERT_TO_MESH, error);
  return bytes != NULL ? kiln_mesh_decode(path, bytes, error) : NULL;
}

const KilnPropPoint *kiln_mesh_find_point(const KilnMesh *mesh, const char *interned_name)
{
  for (guint i = 0; i < mesh->n_points; i++)
    if (mesh->points[i].name == interned_name)
      return &mesh->points[i];
  return NULL;
}
