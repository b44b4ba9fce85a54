/* Whatever a scene shows besides meshes is added to the draw list by a contributor. */
#pragma once
#include "runtime/render/draw-list.h"
#include "runtime/sim/output.h"
#include "runtime/water/waters.h"
#include "shared/formats/variation.h"

typedef struct {
  KilnVfs *vfs;
  KilnAssets *assets; /* Borrowed. */
  KilnProblems *problems;
  const KilnTerrain *terrain; /* Borrowed. NULL shows the visuals alone, at height 0. */
  KilnEnvironment environment;
  gboolean shows_markers; /* Also draws what is visible in the editor only. */
  GPtrArray *tile_layers; /* KilnTileLayer; NULL until kiln_scene_set_tile_layers(). */
} KilnSceneDesc;

/* A part of a model near the view that is a decal, an emitter or a sprite, or has a light. What the fog of
 * war hides is left out. The entity's id and the part's number tell one from another, from frame to frame. */
typedef struct {
  const KilnVisual *visual;
  const KilnPart *part;
  guint part_number;
  mat4s transform;
  double age;               /* Seconds since the entity appeared; infinite if it was there from the start. */
  double animation_seconds; /* Since its animation changed; likewise. */
} KilnAttachment;

/* All of it outlives the contributor. */
typedef struct {
  const KilnSceneDesc *desc;
  KilnActors *actors;        /* For materials. */
  const GArray *attachments; /* KilnAttachment, of the frame being built. Complete once `add` is called. */
  KilnWaters *waters;        /* NULL without a terrain. */
} KilnContributorContext;

/* Any of the functions may be NULL. `self` starts as `size` zeroes. */
typedef struct {
  gsize size;
  void (*init)(gpointer self, const KilnContributorContext *context);
  void (*clear)(gpointer self);

  /* Only the main pass is aimed yet. May change the list's environment, or aim the mirror. */
  void (*aim)(gpointer self, const KilnContributorContext *context, KilnDrawList *list);

  /* Sets its member of the list's `parts`. */
  void (*add)(gpointer self, const KilnContributorContext *context, KilnDrawList *list);
} KilnContributor;

static inline KilnDrawRank kiln_visual_get_rank(const KilnVisual *visual)
{
  return (KilnDrawRank){visual->draw_order, visual->is_on_top};
}
