/* The connections that are lit because they have just fired. Times are on the game's clock. */
#pragma once
#include "runtime/sim/output.h"

/* Adds the `fresh` KilnFiring to those that are `lit`, each in the place of an earlier one of the same
 * connection, and drops those that have faded. */
void kiln_firings_update(GArray *lit, const GArray *fresh, double now);

/* NULL unless that connection is lit. `name` is interned. */
const KilnFiring *kiln_firings_find(const GArray *lit, KilnEntityId source, const char *name);

/* 1 while its signal travels, which takes at least a moment, and then fading to 0. */
float kiln_firing_get_glow(const KilnFiring *firing, double now);

/* How far its signal has come, from 0 to 1. */
float kiln_firing_get_progress(const KilnFiring *firing, double now);
