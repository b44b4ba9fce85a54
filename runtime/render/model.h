/* One variation of an actor, bound to its meshes and animations. Entities that look alike share one. */
#pragma once
#include "runtime/render/assets.h"
#include "runtime/sim/output.h"
#include "shared/formats/clip.h"
#include "shared/formats/variation.h"
#include "shared/terrain/terrain.h"

typedef struct {
  KilnPart source;
  KilnAsset *mesh_asset, *clip_asset, *texture;
  KilnAlphaMeaning alpha;

  /* Set once the model is ready. */
  const KilnMesh *mesh;       /* NULL for a decal or an empty part. */
  const KilnClip *clip;       /* NULL when it does not move. */
  const KilnPropPoint *point; /* On the parent's mesh. */
  gboolean is_hidden;         /* Its parent lacks the point. */
  vec3s centre;               /* Of a sphere around it, in its own space. */
  float radius;
} KilnModelPart;

typedef struct {
  guint n_parts;
  KilnModelPart *parts; /* Parents come first. */
  gboolean floats, is_ready;
  guint n_triangles;
  KilnBox bounds; /* At rest, facing −Z. */
  float reach;    /* From the origin, allowing for animation. */
} KilnModel;

/* Where each part of a model is at one moment. */
typedef struct {
  GArray *transforms;  /* mat4s for each part, in the world. */
  GArray *first_bones; /* guint for each part, into `bones`. */
  GArray *bones;       /* mat4s, in the part's own space. */
} KilnPosedModel;

typedef struct KilnModels KilnModels;

KilnModels *kiln_models_new(KilnVfs *vfs, KilnAssets *assets, KilnProblems *problems);
void kiln_models_free(KilnModels *models);

/* Never NULL: whatever is broken becomes a placeholder. */
KilnModel *kiln_models_get(KilnModels *models, const KilnVisual *visual);

/* Requests the meshes and animations; TRUE once all have arrived. */
gboolean kiln_models_prepare(KilnModels *models, KilnModel *model);

KilnPosedModel kiln_posed_model_init(void);
void kiln_posed_model_clear(KilnPosedModel *posed);

/* For a ready model. `terrain` may be NULL. */
void kiln_model_pose(const KilnModel *model, mat4s transform, double seconds, const KilnTerrain *terrain,
                     KilnPosedModel *posed);

/* The distance to the nearest triangle of a posed model, or INFINITY. */
float kiln_model_cast_ray(const KilnModel *model, const KilnPosedModel *posed, KilnRay ray);
