/* The Spline tool's options, and the line that is being drawn with it. */
#pragma once
#include "editor/tools/toolbox.h"
#include "editor/tools/wall-edit.h"

typedef enum {
  KILN_SPLINE_WALL,
  KILN_SPLINE_ROAD,
  KILN_SPLINE_RIVER
} KilnSplineMode;

extern const KilnOption *const kiln_spline_options[];
extern const KilnOption kiln_spline_mode, kiln_spline_closed, kiln_spline_piece, kiln_spline_post,
    kiln_spline_ground, kiln_spline_banks;

typedef struct {
  GArray *points;        /* KilnPoint. */
  guint32 replaced;      /* The number of the wall that is being edited, or 0. */
  char *complaint;       /* Why the line could not be finished, until it next changes. */
  gboolean chooses_post; /* A click on an asset sets the post, and not the piece. */

  int held;             /* The number of the point under the button, or −1. */
  gboolean is_held_new; /* The press made it. */

  /* The road or river that was just laid. */
  GArray *laid_points;
  KilnSplineMode laid_mode;
  guint laid_revision;
  gboolean is_adjusting; /* It has been undone, which left the history at that revision. */

  guint n_cleared; /* Entities that made way for whatever was just laid. */

  struct {
    const char *template_name;
    guint content_revision;
    KilnWallSize size;
  } measured[2]; /* The piece and the post. */
} KilnDraft;

KilnDraft *kiln_draft_get(KilnToolbox *toolbox);
void kiln_draft_clear(gpointer data);

/* Forgets the line, and puts back the road or river that it was to replace. TRUE if there was one. */
gboolean kiln_draft_abandon(KilnToolbox *toolbox);

/* TRUE if the tool is in hand, and its line is begun. */
gboolean kiln_draft_has_point(KilnToolbox *toolbox);
void kiln_draft_remove_last_point(KilnToolbox *toolbox);

/* Lays it, as one step. `call_result` may be NULL. No gesture's transaction may be open. */
gboolean kiln_draft_finish(KilnToolbox *toolbox, char **call_result, GError **error);

/* Says what made way, if the last edit laid a line and anything did; otherwise NULL. Interned. */
const char *kiln_draft_describe_clearing(KilnToolbox *toolbox);

/* Takes up the line and the style of the wall that an entity is part of. */
gboolean kiln_draft_reopen_wall(KilnToolbox *toolbox, KilnEntityId part, GError **error);

KilnSplineMode kiln_spline_get_mode(const KilnToolbox *toolbox);

/* `points` holds KilnPoint, and must outlive the result. */
KilnSpline kiln_spline_describe(const KilnToolbox *toolbox, const GArray *points);
KilnWallStyle kiln_spline_get_wall_style(KilnToolbox *toolbox);
void kiln_spline_set_wall(KilnToolbox *toolbox, const KilnWall *wall);

/* Of the road or the river, in metres. */
double kiln_spline_get_width(const KilnToolbox *toolbox);

/* What one of the four options for assets names. NULL for nothing, as for a default that the project lacks.
 */
const char *kiln_spline_get_asset(KilnToolbox *toolbox, const KilnOption *option);

/* The one of them that a click on an asset sets. */
const KilnOption *kiln_spline_get_open_slot(KilnToolbox *toolbox);

/* The tool's `take_asset` and `get_asset`. One of 0 A.D.'s wall sets fills both the piece and the post. */
gboolean kiln_spline_take_asset(KilnToolbox *toolbox, const char *key);
const char *kiln_spline_get_open_key(KilnToolbox *toolbox);

/* For laying. */
extern const KilnOption kiln_spline_softness, kiln_spline_level, kiln_spline_depth, kiln_spline_variation,
    kiln_spline_clear;
