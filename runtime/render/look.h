/* What must agree for things to be drawn by one call. */
#pragma once
#include "runtime/render/assets.h"
#include "shared/formats/material.h"

/* When something is drawn: whatever is on top comes last, and otherwise lower orders come first. */
typedef struct {
  gint64 order;
  gboolean is_on_top;
} KilnDrawRank;

/* What is on top with this order is a preview, and can be seen through. */
#define KILN_GHOST_ORDER G_MAXINT64

static inline int kiln_draw_rank_compare(KilnDrawRank a, KilnDrawRank b)
{
  if (a.is_on_top != b.is_on_top)
    return a.is_on_top - b.is_on_top;
  return (a.order > b.order) - (a.order < b.order);
}

typedef struct {
  KilnAsset *mesh;
  KilnAsset *maps[KILN_N_MAPS]; /* NULL for one that it lacks; the base is always there. */
  const KilnMaterial *material;
  gboolean is_skinned;
  gboolean is_posed; /* Its slots are worked out anew for each frame. */
  KilnDrawRank rank;
} KilnLook;
