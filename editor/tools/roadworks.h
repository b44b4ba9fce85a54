/* What roads and rivers do to the land along their course. */
#pragma once
#include "editor/tools/course.h"
#include "editor/tools/stage.h"

typedef struct {
  KilnTransaction *transaction;
  KilnStage *stage;
  const GArray *course;
  double width, softness; /* Metres. The soft edge straddles each side. */
  const double *widths;   /* For each station, none above `width`; or NULL where they are all that. */
  double raggedness;      /* The share of the width by which the painted edge strays, in long bays. */
  gboolean spares_groups; /* In clearing scenery: a hedge that is laid again is itself scenery. */
} KilnRoadworks;

/* Flat from side to side, and smoothed from end to end. Water and its banks stay as they are. */
void kiln_roadworks_level(const KilnRoadworks *works);
void kiln_roadworks_paint(const KilnRoadworks *works, const char *ground_type);

/* Returns how many entities it removed. */
guint kiln_roadworks_clear_scenery(const KilnRoadworks *works);
