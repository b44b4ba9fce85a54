/* Rectangles and colours of 2D drawing. */
#pragma once
#include <glib.h>

/* From the top left, with y going down. */
typedef struct {
  float x, y, width, height;
} KilnArea;

/* sRGB from 0 to 1, not premultiplied. All zeroes draws nothing. */
typedef struct {
  float red, green, blue, alpha;
} KilnColour;

#define KILN_WHITE ((KilnColour){1, 1, 1, 1})

static inline gboolean kiln_area_is_empty(KilnArea area)
{
  return !(area.width > 0 && area.height > 0);
}

static inline gboolean kiln_area_contains(KilnArea area, float x, float y)
{
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/* A negative margin shrinks it. */
static inline KilnArea kiln_area_grow(KilnArea area, float margin)
{
  return (KilnArea){area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin};
}

KilnArea kiln_area_intersect(KilnArea first, KilnArea second);

/* Moves each edge to the nearest whole pixel, so that areas which touch still do. None thins to nothing. */
KilnArea kiln_area_snap(KilnArea area);

/* Accepts #rgb, #rgba, #rrggbb and #rrggbbaa. */
gboolean kiln_colour_parse(const char *text, KilnColour *colour);
KilnColour kiln_colour_mix(KilnColour from, KilnColour to, float share);
