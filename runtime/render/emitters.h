/* Keeps track of the emitters near the view, from frame to frame. */
#pragma once
#include "runtime/render/contributor.h"
#include "runtime/render/wake.h"

typedef struct {
  KilnEntityId entity;
  guint part;
  const KilnParticles *particles;

  guint32 seed;
  KilnDrawRank rank;
  gboolean is_preview; /* In the editor, where bursts repeat and a trail is drawn as if it had moved. */
  double start, stop;  /* Of its emitting, on the scene's clock. Either may be infinite. */
  double birth, animation_start; /* Of its entity; likewise. */
  GArray *wake;

  KilnBox reach; /* Of its particles, from where each was emitted. */
  float largest; /* Metres. */
  guint last_frame;

  /* For the frame being built. */
  KilnBox bounds;
  guint stride; /* Only one particle in so many is drawn. */
} KilnEmitter;

typedef struct KilnEmitters KilnEmitters;

KilnEmitters *kiln_emitters_new(void);
void kiln_emitters_free(KilnEmitters *emitters);

/* Lends the KilnEmitter that may have something in view. One that has gone stays until its last particle has.
 */
const GPtrArray *kiln_emitters_update(KilnEmitters *emitters, const KilnContributorContext *context,
                                      const KilnDrawList *list);

/* Metres a second, at the height of a house. */
vec3s kiln_environment_get_wind(const KilnEnvironment *environment);

/* Metres from an emitter at which its particles may be, wind and all. */
float kiln_particles_get_reach(const KilnParticles *particles);

/* What a picture of the emitter should show. */
KilnBox kiln_particles_get_portrait_bounds(const KilnParticles *particles);
