/* The light that arrives at one spot on a surface. Any number of threads may gather at once. */
#pragma once
#include "editor/bake/scenery.h"

typedef struct KilnGatherer KilnGatherer;

typedef struct {
  vec3s position, normal;
  vec3s lift; /* The way off the surface; not quite the normal where a mesh is shaded smooth. */
  gboolean is_two_sided;
  /* An entity that is to be shaded only by other scenery, and not by itself or the ground; or 0. */
  KilnEntityId aloof;

  /* Its rays take the directions from `first_ray` on, in the even sequence that `pattern` names. */
  guint32 pattern, first_ray, n_rays;
  guint32 seed; /* For everything else that is left to chance. */
} KilnSpot;

/* Weighted sums, which can be added up. */
typedef struct {
  vec4s light; /* Linear lamp light, and then the share of the sky's light. */
  float weight;
} KilnGathered;

/* Borrows the scenery. Things up to `reach` metres away hide the sky. */
KilnGatherer *kiln_gatherer_new(const KilnScenery *scenery, float reach);
void kiln_gatherer_free(KilnGatherer *gatherer);

/* Has weight 1, or weight 0 for a spot that is buried in the ground or in a solid. */
KilnGathered kiln_gather(const KilnGatherer *gatherer, const KilnSpot *spot);

/* Whether a lamp's range might take in the point. */
gboolean kiln_gatherer_has_lamp_near(const KilnGatherer *gatherer, vec3s point);

static inline void kiln_gathered_add(KilnGathered *sum, KilnGathered more, float weight)
{
  sum->light = glms_vec4_muladds(more.light, weight, sum->light);
  sum->weight += more.weight * weight;
}

/* With weight 1; `fallback` if nothing was gathered. */
static inline KilnGathered kiln_gathered_average(KilnGathered sum, KilnGathered fallback)
{
  return sum.weight > 0 ? (KilnGathered){glms_vec4_divs(sum.light, sum.weight), 1} : fallback;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnGatherer, kiln_gatherer_free)
