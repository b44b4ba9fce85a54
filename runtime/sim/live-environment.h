/* The current map's environment as scripts have changed it, and its time of day. */
#pragma once
#include "runtime/sim/world.h"
#include "shared/formats/environment-settings.h"

typedef struct {
  KilnEnvironment settings;
  guint64 hour_tick;                    /* When it was the environment's hour. */
  gboolean is_changed[KILN_N_SETTINGS]; /* Only these are saved; the rest come from the map. */
  gboolean is_unpublished;
} KilnLiveEnvironment;

/* Takes the environment of the world's map, and starts its clock. */
void kiln_live_environment_reset(KilnWorld *world);

/* With the hour that it is now. */
KilnEnvironment kiln_live_environment_get(const KilnWorld *world);
void kiln_live_environment_set(KilnWorld *world, KilnSettingId id, KilnSettingValue value);

void kiln_live_environment_publish(KilnWorld *world, KilnOutput *output);

/* Must come last in the stream, since it writes nothing while the map says it all. */
void kiln_live_environment_stream(KilnWorld *world, KilnStream *stream);
