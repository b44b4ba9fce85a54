#include "runtime/render/wake.h"

/* Metres a second; anything faster has been teleported. */
#define FASTEST 200.0
#define MOST_POINTS 96.0

static KilnWakePoint *get_point(const GArray *wake, guint index)
{
  return &g_array_index(wake, KilnWakePoint, index);
}

static gboolean coincide(const KilnWakePoint *a, const KilnWakePoint *b)
{
  return glms_vec3_eqv(a->position, b->position) && fabsf(glms_quat_dot(a->turn, b->turn)) > 0.9999f;
}

GArray *kiln_wake_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(KilnWakePoint));
}

/* The last point is always the present, so it is only kept once it has something to tell. */
static gboolean is_last_needless(const GArray *wake, const KilnWakePoint *present, float lifetime)
{
  if (wake->len < 2)
    return FALSE;
  const KilnWakePoint *last = get_point(wake, wake->len - 1), *before = last - 1;
  if (coincide(before, last) && coincide(last, present))
    return TRUE;
  return before->leg == present->leg && last->seconds - before->seconds < lifetime / MOST_POINTS;
}

void kiln_wake_extend(GArray *wake, KilnWakePoint present, float lifetime)
{
  while (wake->len > 0 && get_point(wake, wake->len - 1)->seconds >= present.seconds)
    g_array_set_size(wake, wake->len - 1);

  present.leg = 0;
  if (wake->len > 0) {
    const KilnWakePoint *last = get_point(wake, wake->len - 1);
    present.leg = last->leg + (glms_vec3_distance(last->position, present.position) >
                               1 + FASTEST * (present.seconds - last->seconds));
  }
  if (is_last_needless(wake, &present, lifetime))
    g_array_set_size(wake, wake->len - 1);
  g_array_append_val(wake, present);

  guint n_expired = 0;
  while (n_expired + 1 < wake->len && get_point(wake, n_expired + 1)->seconds <= present.seconds - lifetime)
    n_expired++;
  g_array_remove_range(wake, 0, n_expired);
}

KilnWakePoint kiln_wake_sample(const GArray *wake, double seconds)
{
  guint low = 0, high = wake->len - 1;
  if (seconds <= get_point(wake, low)->seconds)
    return *get_point(wake, low);
  if (seconds >= get_point(wake, high)->seconds)
    return *get_point(wake, high);
  while (high - low > 1) {
    guint middle = (low + high) / 2;
    if (get_point(wake, middle)->seconds <= seconds)
      low = middle;
    else
      high = middle;
  }

  const KilnWakePoint *from = get_point(wake, low), *to = get_point(wake, high);
  if (from->leg != to->leg)
    return *from;
  float share = (float)((seconds - from->seconds) / (to->seconds - from->seconds));
  return (KilnWakePoint){seconds, glms_vec3_lerp(from->position, to->position, share),
                         glms_quat_nlerp(from->turn, to->turn, share), from->leg};
}

gboolean kiln_wake_is_still(const GArray *wake)
{
  return wake->len == 1 || (wake->len == 2 && coincide(get_point(wake, 0), get_point(wake, 1)));
}

KilnBox kiln_wake_get_bounds(const GArray *wake)
{
  KilnBox bounds = kiln_box_empty();
  for (guint i = 0; i < wake->len; i++)
    bounds = kiln_box_add_point(bounds, get_point(wake, i)->position);
  return bounds;
}
