/* How the user likes the view drawn, kept from one run to the next. */
#pragma once
#include "runtime/render/effects.h"

/* FALSE, with both unchanged, if the user has never chosen. */
gboolean kiln_preferences_load_quality(KilnQuality *quality, KilnEffects *switched);
void kiln_preferences_store_quality(KilnQuality quality, KilnEffects switched);
