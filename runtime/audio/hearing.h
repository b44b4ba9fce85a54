/* How loud a place is, and where it lies, for a camera. A player attends to what is in the middle of the
 * view, however high the camera hangs, so distance counts from the line between the two. */
#pragma once
#include "runtime/render/view.h"
#include "runtime/sim/output.h"

typedef struct {
  vec3s eye, focus;
  KilnCameraAxes axes;
  float view_distance; /* Metres to the focus, or what an orthographic view's size amounts to. */
  KilnFog fog;         /* Holds a reference to its cells. */
} KilnHearing;

void kiln_hearing_aim(KilnHearing *hearing, const KilnCamera *camera, const KilnTerrain *terrain);
void kiln_hearing_set_fog(KilnHearing *hearing, const KilnFog *fog);

KilnSighting kiln_hearing_get_sighting(const KilnHearing *hearing, vec3s place);

/* Metres around the focus within which nothing is quieter. */
float kiln_hearing_get_near_range(const KilnHearing *hearing);

/* From 0 to 1. */
float kiln_hearing_get_gain(const KilnHearing *hearing, vec3s place);
float kiln_hearing_get_region_gain(const KilnHearing *hearing, vec3s centre, const KilnSoundRegion *region);

/* In OpenAL's axes, in relation to the listener. */
vec3s kiln_hearing_get_bearing(const KilnHearing *hearing, vec3s place);
