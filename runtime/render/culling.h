/* Aims the passes of a frame, and says which of them something matters to. */
#pragma once
#include "runtime/render/draw-list.h"

/* One bit for each KilnPassKind. */
typedef guint KilnPasses;

enum {
  KILN_IN_MAIN = 1 << KILN_PASS_MAIN,
  KILN_IN_MIRROR = 1 << KILN_PASS_MIRROR,
  KILN_IN_CASCADES = ((1 << KILN_MAX_CASCADES) - 1) << KILN_PASS_CASCADE,
};

/* Sets `near`, `far` and the main pass, from the list's view and terrain. */
void kiln_draw_list_aim_main(KilnDrawList *list);

/* Turns on the pass that sees the world mirrored in a level plane. A point of the plane is at the same place
 * in both pictures. Only what shows between `low` and `high`, in the main pass's clip space, is sure to be
 * drawn. */
void kiln_draw_list_aim_mirror(KilnDrawList *list, float height, vec2s low, vec2s high);

/* Turns on the sun's passes, if the effects have shadows. A `focus` with a radius as its w is the one sphere
 * that they cover. */
void kiln_draw_list_aim_cascades(KilnDrawList *list, vec4s focus);

/* The cascades that need a sphere's shadow. One that lies well inside a cascade is left out of the wider. */
KilnPasses kiln_draw_list_find_cascades(const KilnDrawList *list, vec3s centre, float radius,
                                        gboolean is_in_view);

/* Those of `candidates` that a sphere matters to, and those that are `certain`. */
static inline KilnPasses kiln_draw_list_find_passes(const KilnDrawList *list, vec3s centre, float radius,
                                                    KilnPasses candidates, KilnPasses certain)
{
  KilnPasses passes = certain;
  if ((candidates & KILN_IN_MAIN) &&
      kiln_frustum_touches(&list->passes[KILN_PASS_MAIN].frustum, centre, radius))
    passes |= KILN_IN_MAIN;
  if ((candidates & KILN_IN_MIRROR) &&
      kiln_frustum_touches(&list->passes[KILN_PASS_MIRROR].frustum, centre, radius))
    passes |= KILN_IN_MIRROR;
  if (candidates & KILN_IN_CASCADES)
    passes |= kiln_draw_list_find_cascades(list, centre, radius, (passes & KILN_IN_MAIN) != 0) & candidates;
  return passes;
}

/* Of all the active passes. */
KilnPasses kiln_draw_list_find_box_passes(const KilnDrawList *list, KilnBox box);
