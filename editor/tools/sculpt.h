/* What the parts of the Sculpt tool share. */
#pragma once
#include "editor/tools/brush.h"
#include "editor/tools/stamps.h"

typedef enum {
  KILN_SCULPT_RAISE,
  KILN_SCULPT_LOWER,
  KILN_SCULPT_SMOOTH,
  KILN_SCULPT_FLATTEN,
  KILN_SCULPT_RAMP,
  KILN_SCULPT_NOISE,
  KILN_SCULPT_TERRACE,
  KILN_SCULPT_STAMP,
  KILN_SCULPT_HOLES,
  KILN_SCULPT_PICK, /* No mode of the tool: a gesture that only reads a height. */
} KilnSculptMode;

extern const KilnOption kiln_sculpt_mode, kiln_sculpt_radius, kiln_sculpt_strength, kiln_sculpt_feature_size,
    kiln_sculpt_step_height;
extern const KilnOption kiln_sculpt_stamp, kiln_stamp_radius, kiln_stamp_height, kiln_stamp_angle,
    kiln_stamp_edge;

/* One gesture. */
typedef struct {
  KilnSculptMode mode; /* With the modifier keys of the press applied. */
  gboolean is_reversed;
  gboolean has_start;
  vec3s start, end;    /* On the ground as it was before the gesture. */
  float level;         /* That flattening aims for, in metres. */
  GHashTable *earlier; /* Squares of heights, each as the gesture found it. */
  KilnRect shaped;     /* The vertices that a ramp or stamp covers now. */
} KilnSculptStroke;

typedef struct {
  KilnSculptStroke stroke;

  /* The chosen stamp, or else why it cannot be read; as of that revision of the project's content. */
  const char *stamp_name;
  guint stamp_revision;
  KilnStamp *stamp;
  char *stamp_failure;

  char *ramp_hint;
} KilnSculptState;

KilnSculptState *kiln_sculpt_get_state(KilnToolbox *toolbox);

/* The heights of `rect` as they were at the press, provided that the gesture reads them before it writes. */
guint16 *kiln_sculpt_dup_earlier_heights(KilnToolbox *toolbox, KilnRect rect);

/* Into the gesture's transaction. */
void kiln_sculpt_write_heights(KilnToolbox *toolbox, KilnRect rect, const guint16 *heights);

/* Rounds to the nearest height that can be stored. */
static inline guint16 kiln_sculpt_round(double sample)
{
  return (guint16)(CLAMP(sample, 0, G_MAXUINT16) + 0.5);
}

/* For the modes that are brushed on, holes included. */
void kiln_sculpt_dab(KilnToolbox *toolbox, vec3s centre);

/* A ramp or a stamp is laid anew on the untouched ground whenever the pointer moves. */
void kiln_sculpt_lay_shape(KilnToolbox *toolbox);
void kiln_sculpt_draw_ramp(KilnToolbox *toolbox, KilnDrawList *list);
void kiln_sculpt_draw_stamp(KilnToolbox *toolbox, KilnDrawList *list);

/* The length and slope of the ramp that is being laid; lent until the next call. */
const char *kiln_sculpt_describe_ramp(KilnToolbox *toolbox);

/* Lends the chosen stamp. NULL if there is none, or it cannot be read. */
const KilnStamp *kiln_sculpt_get_stamp(KilnToolbox *toolbox);
