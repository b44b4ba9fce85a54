/* A .kbake: the occlusion and lamp light that were traced into one map. It never changes once it is made. */
#pragma once
#include "shared/base/problems.h"
#include "shared/formats/mesh.h"

/* The linear lamp light that a full channel stands for. baked.glsl has the same. */
#define KILN_BRIGHTEST_BAKED_LIGHT 4.0f

enum {
  KILN_MAX_BAKED_GROUND_SIDE = 2048,
  KILN_MAX_BAKED_PARTS = 1 << 20,
  KILN_MAX_BAKED_TEXELS = 1 << 22, /* For scenery. */
};

typedef struct {
  guint8 lamps[3]; /* The square root of a share of KILN_BRIGHTEST_BAKED_LIGHT. */
  guint8 openness; /* The share of the sky's light that arrives. */
} KilnBakedTexel;

/* One part of an entity's model, as it stood. */
typedef struct {
  guint32 entity, part;
  guint32 mesh_signature;
  guint32 first_texel; /* One value for the whole part. Those of its vertices follow. */
  guint32 n_vertices;  /* 0 when it has only that one value. */
  vec3s axes[4];       /* The columns of its transform. */
} KilnBakedPart;

typedef struct {
  guint64 fingerprint; /* Of everything that was traced. */
  vec2s extent;        /* Metres of ground, east and north. */
  int ground_width, ground_depth;
  KilnBakedTexel *ground; /* Row by row from the south. The outer edges of the texels are those of the map. */
  GArray *parts;          /* KilnBakedPart, by entity and then by part. */
  GArray *texels;         /* KilnBakedTexel. */
} KilnBakedLight;

/* The ground is zeroed, and there are no parts. */
KilnBakedLight *kiln_baked_light_new(int ground_width, int ground_depth);
KilnBakedLight *kiln_baked_light_ref(KilnBakedLight *baked);
void kiln_baked_light_unref(KilnBakedLight *baked);

/* Where a map's bake lies; interned. */
const char *kiln_baked_light_get_path(const char *map_path);

KilnBakedLight *kiln_baked_light_decode(const char *path, GBytes *bytes, GError **error);
GBytes *kiln_baked_light_encode(const KilnBakedLight *baked);

/* NULL for a map that has no bake, and for a damaged one, which is reported. */
KilnBakedLight *kiln_baked_light_load(KilnVfs *vfs, const char *map_path, KilnProblems *problems);

KilnBakedTexel kiln_baked_texel_encode(vec3s linear_lamps, float openness);

/* Has no texels yet. */
KilnBakedPart kiln_baked_part_describe(guint32 entity, guint32 part, const KilnMesh *mesh, mat4s transform);

/* NULL unless that part was baked with the same mesh, in the same place. */
const KilnBakedPart *kiln_baked_light_find(const KilnBakedLight *baked, guint32 entity, guint32 part,
                                           const KilnMesh *mesh, mat4s transform);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnBakedLight, kiln_baked_light_unref)
