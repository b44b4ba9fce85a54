/* Triangle meshes, from Kiln's .kmesh or Pyrogenesis's .pmd. */
#pragma once
#include "shared/base/maths.h"
#include "shared/vfs/vfs.h"

enum {
  KILN_NO_BONE = 255,
  KILN_BONES_PER_VERTEX = 4
};

typedef struct {
  vec3s position, normal;
  vec2s uv; /* v = 0 is the top row of the texture. */
} KilnVertex;

/* Bone number `n_bones` leaves the vertex where it is. Unused slots name it, with weight 0. */
typedef struct {
  guint8 bones[KILN_BONES_PER_VERTEX];
  float weights[KILN_BONES_PER_VERTEX];
} KilnInfluence;

typedef struct {
  const char *name; /* Interned; "" in a .pmd. */
  mat4s rest;       /* In model space. */
  mat4s inverse_rest;
} KilnBone;

typedef struct {
  const char *name; /* Interned. */
  mat4s transform;  /* Relative to `bone`. */
  guint8 bone;
} KilnPropPoint;

typedef struct {
  guint n_vertices, n_indices, n_bones, n_points;
  KilnVertex *vertices;
  vec2s *second_uvs;         /* For occlusion maps. NULL when it has one set. */
  KilnInfluence *influences; /* NULL without bones. */
  guint32 *indices;          /* Front faces run anticlockwise on screen. */
  KilnBone *bones;
  KilnPropPoint *points;
  KilnBox bounds;
} KilnMesh;

/* Every array is zeroed. Fill them, then call kiln_mesh_finish(). */
KilnMesh *kiln_mesh_new(guint n_vertices, guint n_indices, guint n_bones, guint n_points);

/* Checks every index, and works out bounds and inverse poses. */
gboolean kiln_mesh_finish(KilnMesh *mesh, const char *path, GError **error);

KilnMesh *kiln_mesh_decode(const char *path, GBytes *bytes, GError **error);
KilnMesh *kiln_mesh_load(KilnVfs *vfs, const char *path, GError **error);
void kiln_mesh_free(KilnMesh *mesh);

/* As a .kmesh. */
GBytes *kiln_mesh_encode(const KilnMesh *mesh);

const KilnPropPoint *kiln_mesh_find_point(const KilnMesh *mesh, const char *interned_name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnMesh, kiln_mesh_free)
