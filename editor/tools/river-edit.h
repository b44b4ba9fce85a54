/* Edits to a placed river. Its points are numbered from 1; point 0 is the entity itself. */
#pragma once
#include "editor/tools/stage.h"
#include "runtime/water/source.h"

/* FALSE if the entity is no river. */
gboolean kiln_stage_find_river(KilnStage *stage, KilnEntityId id, KilnWaterSource *river);

typedef struct {
  double width, depth; /* Metres. */
  double variation;    /* The share of the width by which it narrows, widens and wanders. */
} KilnRiverStyle;

/* A new river through points on the map, flowing from whichever end is higher. 0 if it cannot be made. */
KilnEntityId kiln_river_add(KilnTransaction *transaction, KilnStage *stage, const KilnPoint *given,
                            guint n_given, KilnRiverStyle style);

/* The first of these edits copies any points that the entity inherits into the map. `at` is on the map. */
void kiln_river_move_point(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, int point,
                           KilnPoint at);
void kiln_river_widen_point(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, int point,
                            double width);
void kiln_river_insert_point(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, int point,
                             KilnPoint at);
void kiln_river_remove_point(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, int point);

/* Where one more point would carry the river on. */
KilnPoint kiln_river_find_sequel(const KilnWaterSource *river);

/* Lowers the ground along the river into a bed that only descends, with banks that hold the water. */
void kiln_river_dig_bed(KilnTransaction *transaction, KilnStage *stage, const KilnWaterSource *river);
