/* The water's part of a draw list: the sea, lakes and rivers that are in view. */
#pragma once
#include "runtime/render/contributor.h"
#include "runtime/render/water-patch.h"

typedef enum {
  KILN_WATER_COAST,    /* The sea over the map. */
  KILN_WATER_INLAND,   /* Lakes and rivers, and the sea where they meet it. */
  KILN_WATER_OFFSHORE, /* The sea around the map. It has no bed, and goes on past the far plane. */
  KILN_N_WATER_KINDS
} KilnWaterKind;

struct KilnDrawWater {
  GArray *vertices[KILN_N_WATER_KINDS]; /* KilnWaterMeshVertex, three a triangle. */
  GPtrArray *patches;                   /* KilnWaterPatch: those that the vertices came from. */
  float mirror_level;                   /* If the list's mirror pass is active. */
};

/* Whether there is sea around the map. That of 0 A.D. often lies unseen under the land, so it ends with it.
 */
static inline gboolean kiln_sea_goes_on(const KilnDrawList *list)
{
  return list->environment.has_water && !list->terrain->shape.is_tiled;
}

extern const KilnContributor kiln_water_contributor;
