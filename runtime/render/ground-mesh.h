/* Triangles that lie on the ground, in world space, sorted so that a few calls draw them all. */
#pragma once
#include "shared/formats/mesh.h"

typedef enum {
  KILN_RUN_OPAQUE,
  KILN_RUN_BLENDED, /* Over what is there, through a mask. */
  KILN_RUN_GLOW,    /* Added to the light, through a mask of what the higher layers leave of this one. */
  KILN_RUN_HOLES,   /* The tiles that are cut out, of no layer. */
} KilnRunKind;

/* One draw call. */
typedef struct {
  KilnRunKind kind;
  int layer; /* Of the terrain; for decals, the number of their look. */
  gboolean is_steep;
  int mask_page;                  /* That the vertices' `uv` is on. */
  guint first, count;             /* Indices. */
  guint first_vertex, n_vertices; /* Which no other run uses. */
} KilnGroundRun;

typedef struct {
  guint64 serial;   /* Changes with the contents. */
  GArray *vertices; /* KilnVertex. */
  GArray *indices;  /* guint32. */
  GArray *runs;     /* KilnGroundRun. */
} KilnGroundMesh;

/* Leaves no triangles, and a new serial. The mesh may be all zeroes. */
void kiln_ground_mesh_empty(KilnGroundMesh *mesh);
void kiln_ground_mesh_clear(KilnGroundMesh *mesh);

/* What is added to the mesh between these two calls is the run. An empty one is left out. */
KilnGroundRun kiln_ground_mesh_begin_run(const KilnGroundMesh *mesh, KilnGroundRun run);
void kiln_ground_mesh_end_run(KilnGroundMesh *mesh, KilnGroundRun run);

/* Makes `mesh` of all the KilnGroundMesh in `parts`. Runs that differ only in their indices become one. They
 * are sorted by kind, and then by layer. */
void kiln_ground_mesh_merge(KilnGroundMesh *mesh, const GPtrArray *parts);
