/* One variation of an actor, bound to its meshes and animations. Entities that look alike share one. */
#pragma once
#include "runtime/render/look.h"
#include "runtime/sim/output.h"
#include "shared/formats/clip.h"
#include "shared/formats/variation.h"
#include "shared/terrain/terrain.h"

/* Metres that something is assumed to reach when its size is not known. */
#define KILN_GUESSED_REACH 40.0f

typedef struct {
  KilnPart source;
  KilnAsset *mesh_asset, *clip_asset, *maps[KILN_N_MAPS];
  const KilnParticles *particles;
  const KilnSprite *sprite;
  const KilnMaterial *material;
  vec3s tint; /* Unless it takes its player's colour. */

  /* Set once the model is ready. */
  const KilnMesh *mesh; /* NULL for a part that draws none. */
  const KilnClip *clip; /* NULL when it does not move. */
  mat4s local;          /* Relative to `bone` of its parent's clip, or with KILN_NO_BONE to its parent. */
  guint8 bone;
  float scale;                 /* What its own <prop> and those that carry it have scaled it by. */
  float shown_from, shown_for; /* Shares of its parent's clip. */
  gboolean is_hidden;          /* Its parent lacks the point. */
  vec3s centre;                /* Of a sphere around it, in its own space. */
  float radius;
  float influence; /* How far its decal, sprite, particles or light reach; 0 if it has none. */
  float grain;     /* Metres. When this is under a pixel, that attachment is not worth showing. */
} KilnModelPart;

typedef struct {
  gboolean floats, is_ready, casts_shadow;
  gboolean is_animated, has_events, follows_ground;
  gboolean plays_once;
  gboolean is_timed; /* Its animation starts when it is asked for, and not wherever the seed puts it. */
  float period;      /* Seconds that its first clip takes. */
  float reach;       /* Of its meshes from the origin, allowing for animation. */
  float influence;   /* The same for its other parts; 0 if it has none. */
  float grain;       /* The coarsest. */
  guint n_triangles;
  KilnBox bounds; /* At rest, facing −Z. */
  guint n_parts;
  KilnModelPart *parts; /* Parents come first. */
} KilnModel;

typedef struct KilnModels KilnModels;

KilnModels *kiln_models_new(KilnVfs *vfs, KilnAssets *assets, KilnProblems *problems);
void kiln_models_free(KilnModels *models);
KilnActors *kiln_models_get_actors(KilnModels *models);

/* Never NULL: whatever is broken becomes a placeholder. With no actor it is a marker, or else has nothing to
 * see.
 */
KilnModel *kiln_models_get(KilnModels *models, const KilnVisual *visual, gboolean shows_markers);

/* Requests the meshes and animations; TRUE once all have arrived. */
gboolean kiln_models_prepare(KilnModels *models, KilnModel *model);

KilnLook kiln_model_part_get_look(const KilnModelPart *part, KilnDrawRank rank, gboolean is_posed);
