#pragma once
#include "runtime/render/model.h"
#include "runtime/render/scene.h"

/* Metres that a model is assumed to reach until it has been loaded. */
#define KILN_GUESSED_REACH 40.0f

typedef struct {
  KilnVisual visual;
  KilnModel *model;                /* NULL until it is first near the view. */
  const KilnModel *previous_model; /* Drawn while a new look is loading. */
  int cell;
  guint place_in_cell;
  vec3s glide_from; /* x, z and altitude as y. */
  float glide_from_yaw, glide_from_pitch, glide_seconds;
  double glide_start;
} KilnInstance;

/* The instances over one chunk of terrain. */
typedef struct {
  GPtrArray *instances;
  float reach; /* How far they can extend beyond the chunk. */
} KilnCell;

struct KilnScene {
  KilnSceneDesc desc;
  KilnModels *models;
  GHashTable *instances; /* Id to KilnInstance. */
  int n_cells;
  KilnCell *cells;
  GHashTable *terrain_types;
  GHashTable *layers; /* Interned type name to KilnDrawLayer. */
  KilnPosedModel posed;
  KilnFog fog;
  KilnShroud shroud; /* Made from the fog when a frame first needs it. */
};

static inline KilnDrawRank kiln_visual_get_rank(const KilnVisual *visual)
{
  return (KilnDrawRank){visual->draw_order, visual->is_on_top};
}

gboolean kiln_scene_fog_hides(const KilnScene *scene, const KilnVisual *visual);

KilnWhereabouts kiln_instance_locate(const KilnScene *scene, const KilnInstance *instance, double now);
mat4s kiln_instance_get_transform(const KilnScene *scene, const KilnInstance *instance,
                                  const KilnWhereabouts *whereabouts);

/* TRUE once the instance's model is ready. */
gboolean kiln_instance_prepare(KilnScene *scene, KilnInstance *instance);

KilnBox kiln_scene_get_cell_bounds(const KilnScene *scene, int cell);
