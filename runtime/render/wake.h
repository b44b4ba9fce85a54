/* Where an emitter has been lately, which is all that has to be remembered of its particles. */
#pragma once
#include "shared/base/maths.h"

typedef struct {
  double seconds;
  vec3s position;
  versors turn;
  guint leg; /* Counts the jumps before it. */
} KilnWakePoint;

/* An array of KilnWakePoint, oldest first. */
GArray *kiln_wake_new(void);

/* Adds the present, whose `leg` is ignored, and forgets what is over `lifetime` seconds old. */
void kiln_wake_extend(GArray *wake, KilnWakePoint present, float lifetime);

/* Before its first point and after its last, the emitter is at rest. The wake must not be empty. */
KilnWakePoint kiln_wake_sample(const GArray *wake, double seconds);

gboolean kiln_wake_is_still(const GArray *wake);
KilnBox kiln_wake_get_bounds(const GArray *wake);
