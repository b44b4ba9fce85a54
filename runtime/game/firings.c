#include "runtime/game/firings.h"

#define LEAST_TRAVEL_SECONDS 0.5
#define FADE_SECONDS 1.5

static double get_travel_seconds(const KilnFiring *firing)
{
  return fmax(firing->delay, LEAST_TRAVEL_SECONDS);
}

float kiln_firing_get_glow(const KilnFiring *firing, double now)
{
  double since_arrival = now - firing->seconds - get_travel_seconds(firing);
  return now < firing->seconds ? 0 : (float)CLAMP(1 - since_arrival / FADE_SECONDS, 0, 1);
}

float kiln_firing_get_progress(const KilnFiring *firing, double now)
{
  return (float)CLAMP((now - firing->seconds) / get_travel_seconds(firing), 0, 1);
}

const KilnFiring *kiln_firings_find(const GArray *lit, KilnEntityId source, const char *name)
{
  for (guint i = 0; i < lit->len; i++) {
    const KilnFiring *firing = &g_array_index(lit, KilnFiring, i);
    if (firing->source == source && firing->name == name)
      return firing;
  }
  return NULL;
}

void kiln_firings_update(GArray *lit, const GArray *fresh, double now)
{
  for (guint i = lit->len; i > 0; i--)
    if (kiln_firing_get_glow(&g_array_index(lit, KilnFiring, i - 1), now) == 0)
      g_array_remove_index_fast(lit, i - 1);

  for (guint i = 0; i < fresh->len; i++) {
    KilnFiring firing = g_array_index(fresh, KilnFiring, i);
    firing.seconds = now;
    KilnFiring *earlier = (KilnFiring *)kiln_firings_find(lit, firing.source, firing.name);
    if (earlier != NULL)
      *earlier = firing;
    else if (lit->len < KILN_MAX_FIRINGS)
      g_array_append_val(lit, firing);
  }
}
