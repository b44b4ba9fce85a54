/* Joins the scene's meshes, one Kiln mesh for each material. */
#include "plugins/model-import/importer.h"

typedef struct {
  const struct aiMesh *source;
  guint node;
} Piece;

static mat4s get_rest(const KilnRig *rig, guint node)
{
  return g_array_index(rig->nodes, KilnRigNode, node).rest;
}

static void add_weight(const KilnRig *rig, KilnInfluence *influence, guint node, float weight)
{
  int carrier = kiln_rig_get_node(rig, node)->carrier, lightest = 0;
  guint bone = carrier >= 0 ? (guint)carrier : rig->bones->len;
  for (int i = 0; i < KILN_BONES_PER_VERTEX; i++) {
    if (influence->weights[i] > 0 && influence->bones[i] == bone) {
      influence->weights[i] += weight;
      return;
    }
  }
  for (int i = 1; i < KILN_BONES_PER_VERTEX; i++)
    if (influence->weights[i] < influence->weights[lightest])
      lightest = i;
  influence->bones[lightest] = (guint8)bone;
  influence->weights[lightest] = weight;
}

/* Sums each vertex's weighted bone matrices, which take it from the mesh's own space to the rest pose. */
static void read_skin(const KilnRig *rig, Piece piece, KilnInfluence *influences, mat4s *to_rest)
{
  const struct aiMesh *source = piece.source;
  for (guint i = 0; i < source->mNumBones; i++) {
    const struct aiBone *bone = source->mBones[i];
    int node = kiln_rig_find(rig, bone->mName.data);
    if (node < 0)
      continue;

    mat4s matrix = glms_mat4_mul(get_rest(rig, node), kiln_convert_matrix(&bone->mOffsetMatrix));

    /* Assimp leaves it empty for a COLLADA skin without <bind_shape_matrix>. */
    if (!(matrix.m33 > 0))
      matrix = get_rest(rig, piece.node);
    for (guint n = 0; n < bone->mNumWeights; n++) {
      struct aiVertexWeight weight = bone->mWeights[n];
      if (weight.mWeight <= 0)
        continue;
      add_weight(rig, &influences[weight.mVertexId], node, weight.mWeight);
      for (int column = 0; column < 4; column++)
        glm_vec4_muladds(matrix.raw[column], weight.mWeight, to_rest[weight.mVertexId].raw[column]);
    }
  }
}

static void add_vertices(const KilnRig *rig, Piece piece, KilnMesh *mesh, guint first)
{
  const struct aiMesh *source = piece.source;
  g_autofree KilnInfluence *influences = g_new0(KilnInfluence, source->mNumVertices);
  g_autofree mat4s *to_rest = g_new0(mat4s, source->mNumVertices);
  read_skin(rig, piece, influences, to_rest);

  for (guint i = 0; i < source->mNumVertices; i++) {
    /* The weights' sum ends up in the matrix's corner. A vertex with none rides on its node. */
    float total = to_rest[i].m33;
    mat4s matrix = total > 0 ? glms_mat4_scale(to_rest[i], 1 / total) : get_rest(rig, piece.node);
    if (total > 0)
      glm_vec4_divs(influences[i].weights, total, influences[i].weights);
    else
      add_weight(rig, &influences[i], piece.node, 1);
    if (mesh->influences != NULL)
      mesh->influences[first + i] = influences[i];

    KilnVertex *vertex = &mesh->vertices[first + i];
    vec3s normal = source->mNormals != NULL ? kiln_convert_vector(source->mNormals[i]) : kiln_vec3(0, 1, 0);
    vertex->position = kiln_transform_point(matrix, kiln_convert_vector(source->mVertices[i]));
    vertex->normal =
        glms_vec3_normalize(glms_mat4_mulv3(glms_mat4_transpose(glms_mat4_inv(matrix)), normal, 0));
    if (source->mTextureCoords[0] != NULL)
      vertex->uv = (vec2s){{source->mTextureCoords[0][i].x, 1 - source->mTextureCoords[0][i].y}};
    const struct aiVector3D *second = source->mTextureCoords[1];
    if (mesh->second_uvs != NULL)
      mesh->second_uvs[first + i] = second != NULL ? (vec2s){{second[i].x, 1 - second[i].y}} : vertex->uv;
  }
}

static void add_triangles(const KilnRig *rig, Piece piece, guint32 *indices, guint first_vertex)
{
  gboolean is_mirrored = piece.source->mNumBones == 0 && glms_mat4_det(get_rest(rig, piece.node)) < 0;
  for (guint face = 0; face < piece.source->mNumFaces; face++)
    for (guint corner = 0; corner < 3; corner++)
      *indices++ = first_vertex + piece.source->mFaces[face].mIndices[is_mirrored ? 2 - corner : corner];
}

static GArray *list_pieces(const KilnRig *rig, guint material)
{
  GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
  for (guint node = 0; node < rig->nodes->len; node++) {
    const struct aiNode *source = kiln_rig_get_node(rig, node)->source;
    for (guint i = 0; i < source->mNumMeshes && !kiln_rig_get_node(rig, node)->is_omitted; i++) {
      Piece piece = {rig->scene->mMeshes[source->mMeshes[i]], node};
      gboolean has_triangles = (piece.source->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0;
      if ((material == KILN_ALL_MATERIALS || piece.source->mMaterialIndex == material) && has_triangles)
        g_array_append_val(pieces, piece);
    }
  }
  return pieces;
}

/* NULL for a node that is no attach point. In Pyrogenesis only "prop-NAME" and "prop_NAME" are. */
static const char *get_point_name(const KilnRig *rig, const KilnRigNode *node)
{
  const char *name = node->source->mName.data;
  if (!rig->is_pyrogenesis)
    return strstr(name, "$AssimpFbx$") == NULL ? name : NULL;
  return g_str_has_prefix(name, "prop-") || g_str_has_prefix(name, "prop_") ? name + strlen("prop-") : NULL;
}

static mat4s get_bone_rest(const KilnRig *rig, guint bone)
{
  int node = g_array_index(rig->bones, KilnRigBone, bone).node;
  return node >= 0 ? kiln_rig_to_bone(rig, get_rest(rig, node)) : glms_mat4_identity();
}

/* What is attached keeps its own size, whatever the file's units. */
static KilnPropPoint make_point(const KilnRig *rig, const KilnRigNode *node, const char *name)
{
  KilnPropPoint point = {g_intern_string(name),
                         .bone = node->carrier >= 0 ? (guint8)node->carrier : KILN_NO_BONE};
  if (rig->is_pyrogenesis) {
    point.transform = kiln_rig_get_pyrogenesis_point(rig, node);
    return point;
  }
  point.transform = kiln_matrix_without_scale(node->rest);
  if (node->carrier >= 0)
    point.transform = glms_mat4_mul(glms_mat4_inv(get_bone_rest(rig, node->carrier)), point.transform);
  return point;
}

/* The mesh has room for a point on each node, after the "root" that every mesh has. */
static void add_skeleton(const KilnRig *rig, KilnMesh *mesh)
{
  mesh->points[0] = (KilnPropPoint){g_intern_static_string("root"), glms_mat4_identity(), KILN_NO_BONE};
  mesh->n_points = 1;
  for (guint i = 0; i < rig->nodes->len; i++) {
    const char *name = get_point_name(rig, kiln_rig_get_node(rig, i));
    if (name != NULL)
      mesh->points[mesh->n_points++] = make_point(rig, kiln_rig_get_node(rig, i), name);
  }
  for (guint i = 0; i < rig->bones->len; i++) {
    int node = g_array_index(rig->bones, KilnRigBone, i).node;
    const char *name = node >= 0 ? kiln_rig_get_node(rig, node)->source->mName.data : "";
    mesh->bones[i] = (KilnBone){.name = g_intern_string(name), .rest = get_bone_rest(rig, i)};
  }
}

static gboolean needs_second_uvs(const KilnRig *rig, const GArray *pieces, guint material)
{
  return material == KILN_ALL_MATERIALS ? g_array_index(pieces, Piece, 0).source->mTextureCoords[1] != NULL
                                        : kiln_surface_needs_second_uvs(rig->scene, material);
}

KilnMesh *kiln_rig_build_mesh(const KilnRig *rig, guint material)
{
  g_autoptr(GArray) pieces = list_pieces(rig, material);
  guint n_vertices = 0, n_indices = 0;
  for (guint i = 0; i < pieces->len; i++) {
    n_vertices += g_array_index(pieces, Piece, i).source->mNumVertices;
    n_indices += g_array_index(pieces, Piece, i).source->mNumFaces * 3;
  }
  if (n_indices == 0)
    return NULL;

  KilnMesh *mesh = kiln_mesh_new(n_vertices, n_indices, rig->bones->len, rig->nodes->len + 1);
  if (needs_second_uvs(rig, pieces, material))
    mesh->second_uvs = g_new0(vec2s, n_vertices);
  guint first_vertex = 0, first_index = 0;
  for (guint i = 0; i < pieces->len; i++) {
    Piece piece = g_array_index(pieces, Piece, i);
    add_vertices(rig, piece, mesh, first_vertex);
    add_triangles(rig, piece, mesh->indices + first_index, first_vertex);
    first_vertex += piece.source->mNumVertices;
    first_index += piece.source->mNumFaces * 3;
  }
  add_skeleton(rig, mesh);
  return mesh;
}
