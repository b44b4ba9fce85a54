/* Chooses an actor's variants from a seed, as Pyrogenesis does, and flattens it with its props. */
#pragma once
#include "shared/formats/actor.h"

typedef struct {
  const KilnActor *actor; /* NULL for one that could not be loaded. */
  int parent;             /* An earlier part, or -1 for the first. */
  KilnActorProp attachment;
  KilnReference mesh, particles, sprite; /* At most one has a path, and none on a decal. */
  KilnReference textures[KILN_N_MAPS];
  KilnLight light;
  gboolean is_ammunition; /* Shows between the "load" and the "event" of its parent's animation. */
  KilnDecal decal;
  vec3s colour;
  KilnActorAnimation animation; /* No file: the rest pose. */
} KilnPart;

typedef struct {
  GArray *parts;   /* KilnPart. */
  GArray *choices; /* guint: the variant that each group of the first part's actor uses. */
  GString *key;    /* Equal for two variations that look the same. */
} KilnVariation;

/* `animation` is an interned name in lower case; it also selects the variants that bear it. */
KilnVariation *kiln_variation_new(KilnActors *actors, KilnReference actor, guint32 seed,
                                  const char *animation, KilnProblems *problems);

/* The same, where the variants named in `selections` (words, or NULL) come before the seed's choice. */
KilnVariation *kiln_variation_select(KilnActors *actors, KilnReference actor, guint32 seed,
                                     const char *animation, const char *selections, KilnProblems *problems);
void kiln_variation_free(KilnVariation *variation);

/* The interned name of the mesh's point that it shows on, which for ammunition is not the one it names. NULL
 * for a prop that never shows. */
const char *kiln_prop_get_point(const KilnActorProp *prop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnVariation, kiln_variation_free)
