/* What there is to see: terrain, surroundings and the visuals that a world published.
 * It culls them into a draw list, loading each only when it is first near the view. */
#pragma once
#include "runtime/render/contributor.h"

typedef struct KilnScene KilnScene;

typedef struct {
  KilnView view;       /* In pixels of the picture. */
  KilnQuality quality; /* Sets sizes and distances. */
  KilnEffects effects;
  double seconds;    /* The clock for animations and gliding. */
  float pixel_ratio; /* Pixels of the picture for one of the user's; 0 means 1. */
  /* To stay within this many triangles of models, things up to `expendable_pixels` across are left out,
   * smallest first. With 0, only those under two pixels are. */
  guint max_triangles;
  float expendable_pixels;
  KilnAlphaView alpha_view;

  gboolean waits_for_models; /* List none until all have loaded; for a frame that is only drawn when whole. */
  gboolean is_played;        /* Every shader that the game could need is made before it is drawn. */
} KilnFrame;

KilnScene *kiln_scene_new(const KilnSceneDesc *desc);
void kiln_scene_free(KilnScene *scene);

/* Takes effect from the next frame, with nothing loaded again. */
void kiln_scene_set_environment(KilnScene *scene, const KilnEnvironment *environment);

/* Takes a reference. NULL removes it. */
void kiln_scene_set_baked_light(KilnScene *scene, KilnBakedLight *baked);

/* Takes a reference to the KilnTileLayer of a scene that has terrain. */
void kiln_scene_set_tile_layers(KilnScene *scene, GPtrArray *layers);

KilnFlatArt *kiln_scene_get_flat_art(KilnScene *scene);

/* With `glide_seconds` above 0 a visual moves smoothly from where it is at `now`, unless it has jumped too
 * far to have travelled. */
void kiln_scene_set_visual(KilnScene *scene, const KilnVisual *visual, double now, float glide_seconds);
void kiln_scene_remove_visual(KilnScene *scene, KilnEntityId id);
void kiln_scene_apply(KilnScene *scene, const KilnOutput *output, double now, float glide_seconds);

/* As they lie on the terrain now. NULL in a scene with none. */
KilnWaters *kiln_scene_get_waters(KilnScene *scene);

/* Spends a bounded time on loading; call again while the list is incomplete. */
void kiln_scene_build(KilnScene *scene, const KilnFrame *frame, KilnDrawList *list);

typedef struct {
  KilnEntityId entity;
  const char *name; /* Interned. */
  KilnReference sound;
  vec3s position;
} KilnAnimationEvent;

/* The KilnAnimationEvent that animations near the view passed in the last build. Lent; the caller may empty
 * it. */
GArray *kiln_scene_get_events(KilnScene *scene);

/* Sleeps briefly if workers are still loading, for a caller that loops until the list is complete. */
void kiln_scene_wait_for_assets(KilnScene *scene);

typedef struct {
  vec3s position;
  float yaw, pitch;
  KilnBox bounds; /* Around the origin, scaled but unturned; empty while the model is loading. */
} KilnWhereabouts;

/* FALSE if the entity has no visual. Starts loading its model. */
gboolean kiln_scene_locate(KilnScene *scene, KilnEntityId id, double now, KilnWhereabouts *whereabouts);

/* The entity under a point of the view, or 0. Small and flat things are also hit from close by.
 * What the fog of war hides is never hit. */
KilnEntityId kiln_scene_pick(KilnScene *scene, const KilnView *view, float x, float y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnScene, kiln_scene_free)
