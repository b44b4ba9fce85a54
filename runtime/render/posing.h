/* Where the parts of a model are, worked out on the processor. Skinning is left to the GPU. */
#pragma once
#include "runtime/render/model.h"

typedef struct {
  GArray *transforms; /* mat4s for each part, in the world. */
  GArray *rises;      /* float for each part: the metres by which it was lifted to follow the ground. */
} KilnPosedModel;

KilnPosedModel kiln_posed_model_init(void);
void kiln_posed_model_clear(KilnPosedModel *posed);

/* For a ready model. `terrain` may be NULL. */
void kiln_model_pose(const KilnModel *model, mat4s transform, double seconds, const KilnTerrain *terrain,
                     KilnPosedModel *posed);

/* How many times a part has played its clip by then. One that plays once stops at 1. */
double kiln_model_part_count_plays(const KilnModelPart *part, double seconds);

/* FALSE for ammunition that is not in hand, for what it replaces meanwhile, and for whatever those carry. */
gboolean kiln_model_shows_part(const KilnModel *model, guint index, double seconds);

/* The distance to the nearest triangle of a posed model, or INFINITY. */
float kiln_model_cast_ray(const KilnModel *model, const KilnPosedModel *posed, KilnRay ray);
