/* Casts rays at scenery. Once it is made, any number of threads may use it. */
#pragma once
#include "editor/bake/scenery.h"

typedef struct KilnTracer KilnTracer;

typedef enum {
  KILN_HIT_NOTHING,
  KILN_HIT_GROUND,
  KILN_HIT_FOLIAGE,
  KILN_HIT_FRONT,
  KILN_HIT_BACK, /* Of a solid, so the ray may have started inside it. */
  KILN_N_HIT_KINDS
} KilnHitKind;

typedef struct {
  KilnHitKind kind;
  float distance;
} KilnHit;

typedef struct {
  KilnRay ray; /* Its direction has length 1. */
  float length;
  KilnEntityId ignored[2]; /* Or 0. */
  guint32 seed;            /* Decides where it passes through what is partly transparent. */
} KilnTrace;

/* Borrows the scenery, and loads the textures of its foliage. */
KilnTracer *kiln_tracer_new(const KilnScenery *scenery);
void kiln_tracer_free(KilnTracer *tracer);

/* The nearest hit. */
KilnHit kiln_tracer_cast(const KilnTracer *tracer, const KilnTrace *trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnTracer, kiln_tracer_free)
