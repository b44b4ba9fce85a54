/* Moving, turning and scaling placed entities. A place's y here is its height above the ground, so whatever
 * stands on the ground stays on it. */
#pragma once
#include "editor/tools/family.h"
#include "runtime/base/vectors.h"

/* Scales and turns about the pivot, and then shifts. All zeroes changes nothing. */
typedef struct {
  KilnVector pivot;
  gboolean is_about_heads; /* Each family has its own head for the pivot. */
  double factor;           /* 0 stands for 1. */
  KilnVector axis;         /* Of length 1, if there is an angle. */
  double angle;
  KilnVector shift;
  gboolean keeps_level; /* Things keep their height above the sea instead of above the ground. */
  gboolean leans;       /* They take on the slope of the ground that they come to. */
} KilnTransform;

typedef enum {
  KILN_YAW,
  KILN_PITCH,
  KILN_ROLL
} KilnAngle;

static inline KilnVector kiln_placement_get_foot(const KilnPlacement *placement)
{
  return (KilnVector){placement->x, placement->height, placement->z};
}

double kiln_placement_get_angle(const KilnPlacement *placement, KilnAngle angle);

/* Turning about it adds to that angle of the placement, and leaves the other two. */
KilnVector kiln_placement_get_axis(const KilnPlacement *placement, KilnAngle angle);

/* The mean of the feet of the families' heads. */
KilnVector kiln_families_find_centre(const GPtrArray *families);

/* The selection's families, less those whose heads are locked. */
GPtrArray *kiln_families_gather_movable(KilnStage *stage);

/* What changes is rounded, to keep the file readable. */
KilnPlacement kiln_transform_place(const KilnTransform *transform, const KilnPlacement *start,
                                   const KilnTerrain *terrain);

/* Gives an entity that angle, and swings its descendants round with it. */
void kiln_family_set_angle(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, KilnAngle angle,
                           double radians);

/* Both start from the gathered places, so a gesture can apply one transform after another. */
void kiln_transform_family(KilnTransaction *transaction, KilnDocument *map, const GArray *family,
                           KilnTransform transform);
void kiln_transform_families(KilnTransaction *transaction, KilnDocument *map, const GPtrArray *families,
                             KilnTransform transform);
