/* What sculpting and painting share: a round, soft brush that lays dabs along a stroke. */
#pragma once
#include "editor/tools/tool.h"

extern const KilnOption kiln_brush_radius, kiln_pressure_strength, kiln_pressure_size;

/* For a tool whose brush keeps a size of its own. `tiles` is the initial value, as text. */
#define KILN_RADIUS_OPTION(key, tiles)                                                                       \
  .field = {key,                                                                                             \
            N_("Radius"),                                                                                    \
            KILN_FIELD_NUMBER,                                                                               \
            tiles,                                                                                           \
            0.5,                                                                                             \
            128,                                                                                             \
            "m",                                                                                             \
            N_("From the middle of the brush to its rim")},                                                  \
  .is_in_tiles = TRUE, .is_logarithmic = TRUE

/* Each tool with a soft brush makes its own option of this, and says in which modes it applies. */
#define KILN_FALLOFF_FIELD                                                                                   \
  {                                                                                                          \
    "falloff", N_("Falloff"), KILN_FIELD_NUMBER, "0.8", 0, 1, "%",                                           \
        N_("How much of the radius the brush fades out over")                                                \
  }

/* NULL unless the tool in hand has that option, and uses it in its present mode. */
const KilnOption *kiln_brush_find_option(KilnToolbox *toolbox, const char *key);

/* Likewise the option that sets the brush's size. */
const KilnOption *kiln_brush_find_radius(KilnToolbox *toolbox);

/* For a tool's array of options. They begin a card of their own. */
#define KILN_PRESSURE_OPTIONS &kiln_pressure_strength, &kiln_pressure_size

/* The brush as it is at this moment of a stroke. */
typedef struct {
  float radius;  /* Metres. */
  float falloff; /* The share of the radius over which it fades; 0 where the tool has no such option. */
  float force;   /* What the pen's pressure leaves of the tool's strength, from 0 to 1. */
} KilnBrush;

KilnBrush kiln_brush_read(KilnToolbox *toolbox);

/* These call the active tool's `dab`. */
void kiln_brush_press(KilnToolbox *toolbox);

/* Dabs are evenly spaced, so a stroke does not depend on how often the pointer reports. */
void kiln_brush_drag(KilnToolbox *toolbox);
void kiln_brush_hold(KilnToolbox *toolbox, double seconds);

/* The rim, and inside it the ring where the falloff begins. */
void kiln_brush_draw(KilnToolbox *toolbox, KilnDrawList *list);

/* Dots on the ground near `centre` that the masks keep the tool off. kiln_brush_draw() includes them. */
void kiln_brush_draw_masks(KilnToolbox *toolbox, KilnDrawList *list, vec3s centre, float radius);

/* What to say while the masks keep the tool off the ground under the pointer; otherwise NULL. */
const char *kiln_brush_get_mask_hint(KilnToolbox *toolbox);

/* Its parts, for brushes of other shapes. A line follows the ground. */
void kiln_brush_draw_rings(KilnDrawList *list, vec3s centre, float core, float rim);
void kiln_brush_draw_line(KilnDrawList *list, vec3s from, vec3s to, gboolean is_rim);

/* 1 up to `core`, falling to 0 at `rim`. */
static inline float kiln_brush_fade(float distance, float core, float rim)
{
  if (distance >= rim)
    return 0;
  return distance <= core ? 1 : 1 - glm_smoothstep(core, rim, distance);
}

/* The samples of a plane under one dab, with how strongly it bears on each. */
typedef struct {
  KilnRect rect;
  gsize count;
  float *weights; /* 1 in the middle, falling to 0 at the rim. */
} KilnFootprint;

KilnFootprint kiln_brush_cover(KilnToolbox *toolbox, KilnPlane plane, vec3s centre);

/* With every weight 1. */
KilnFootprint kiln_footprint_init(KilnRect rect);
void kiln_footprint_clear(KilnFootprint *footprint);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnFootprint, kiln_footprint_clear)
