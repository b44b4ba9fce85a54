#include "runtime/render/lights.h"

/* From 0 to 1. The rates share no period, so the pattern does not seem to repeat. */
static float get_flicker(double seconds, guint32 seed)
{
  const double rates[] = {4.3, 11.9, 23.7}, weights[] = {0.45, 0.35, 0.2};
  double sum = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(rates); i++)
    sum += weights[i] * sin((seconds + (double)(seed % 997)) * rates[i]);
  return (float)(sum + 1) / 2;
}

static void add_light(KilnDrawList *list, const KilnAttachment *attachment, const KilnLight *light)
{
  vec3s position = kiln_transform_point(attachment->transform, light->offset);
  if (light->range <= 0 ||
      !kiln_frustum_touches(&list->passes[KILN_PASS_MAIN].frustum, position, light->range))
    return;
  float dimming =
      light->flicker * get_flicker(list->seconds, attachment->visual->id + attachment->part_number);
  float distance = fmaxf(kiln_view_get_distance(&list->view, position), light->range);
  KilnDrawLight drawn = {position, light->range, glms_vec3_scale(kiln_light_get_power(light), 1 - dimming),
                         light->intensity * light->range / distance};
  g_array_append_val(list->lights, drawn);
}

static int compare_lights(gconstpointer first, gconstpointer second)
{
  const KilnDrawLight *a = first, *b = second;
  return (a->weight < b->weight) - (a->weight > b->weight);
}

static void add(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  if ((list->effects & KILN_WITH(LIGHTS)) == 0)
    return;
  for (guint i = 0; i < context->attachments->len; i++) {
    const KilnAttachment *attachment = &g_array_index(context->attachments, KilnAttachment, i);
    add_light(list, attachment, &attachment->part->light);
    if (attachment->part_number == 0)
      add_light(list, attachment, &attachment->visual->light);
  }
  g_array_sort(list->lights, compare_lights);
}

const KilnContributor kiln_lights_contributor = {.add = add};
