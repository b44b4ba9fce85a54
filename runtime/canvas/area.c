#include "runtime/canvas/area.h"

#include <math.h>

KilnArea kiln_area_intersect(KilnArea first, KilnArea second)
{
  float left = fmaxf(first.x, second.x), top = fmaxf(first.y, second.y);
  float right = fminf(first.x + first.width, second.x + second.width);
  float bottom = fminf(first.y + first.height, second.y + second.height);
  return (KilnArea){left, top, fmaxf(right - left, 0), fmaxf(bottom - top, 0)};
}

static float snap_length(float start, float length)
{
  return length > 0 ? fmaxf(floorf(start + length + 0.5f) - floorf(start + 0.5f), 1) : 0;
}

KilnArea kiln_area_snap(KilnArea area)
{
  return (KilnArea){floorf(area.x + 0.5f), floorf(area.y + 0.5f), snap_length(area.x, area.width),
                    snap_length(area.y, area.height)};
}

gboolean kiln_colour_parse(const char *text, KilnColour *colour)
{
  if (text[0] != '#')
    return FALSE;
  const char *digits = text + 1;
  gsize length = strspn(digits, "0123456789abcdefABCDEF");
  if (digits[length] != '\0' || (length != 3 && length != 4 && length != 6 && length != 8))
    return FALSE;

  gsize step = length <= 4 ? 1 : 2;
  float channels[4] = {1, 1, 1, 1};
  for (gsize i = 0; i < length / step; i++) {
    int high = g_ascii_xdigit_value(digits[i * step]),
        low = g_ascii_xdigit_value(digits[i * step + step - 1]);
    channels[i] = (float)(high * 16 + low) / G_MAXUINT8;
  }
  *colour = (KilnColour){channels[0], channels[1], channels[2], channels[3]};
  return TRUE;
}

/* Weighted by alpha, so that the colour of something transparent does not show. */
KilnColour kiln_colour_mix(KilnColour from, KilnColour to, float share)
{
  float alpha = from.alpha + (to.alpha - from.alpha) * share;
  float weight = alpha > 0 ? to.alpha * share / alpha : share;
  return (KilnColour){from.red + (to.red - from.red) * weight, from.green + (to.green - from.green) * weight,
                      from.blue + (to.blue - from.blue) * weight, alpha};
}
