/* What a posed model is made of: its attach points, its bones and its bounds, all in the world. */
#pragma once
#include "runtime/render/inspection.h"

typedef struct {
  const char *name; /* Interned. */
  vec3s position;
  gboolean is_taken; /* By a prop. */
} KilnAttachPoint;

/* The KilnAttachPoint of the first part. It always has "root". */
GArray *kiln_anatomy_list_points(const KilnInspection *inspection);

/* The index of the point nearest a place in the view, or −1 if none is within `reach` of it. */
int kiln_anatomy_pick_point(const GArray *points, const KilnView *view, vec2s place, float reach);

/* A .psa has no tree of bones, so each is taken to hang from the earlier one that it keeps its place beside.
 * Fills in a number or KILN_NO_BONE for each of the clip's bones. */
void kiln_clip_infer_parents(const KilnClip *clip, guint8 *parents);

/* The bones that move vertices; those of props are thinner. */
void kiln_anatomy_draw_skeleton(const KilnInspection *inspection, KilnDrawList *list);
void kiln_anatomy_draw_bounds(const KilnInspection *inspection, KilnDrawList *list);

/* Its triangles, bones and size in a line; NULL if there is nothing to see. */
char *kiln_anatomy_dup_summary(const KilnModel *model);

/* Says why the first part's clip, colour or one of its props does not show; or NULL. */
char *kiln_anatomy_dup_mismatch(const KilnModel *model);
