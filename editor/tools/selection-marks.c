#include "editor/tools/selection-marks.h"

#include "runtime/render/overlay.h"
#include "runtime/render/pick.h"

#define MIN_RING_PIXELS 14.0f
#define SELECTED_COLOUR 0xFFD24AFFU
#define GHOST_COLOUR 0x80D9FFFFU
#define SHADOW_COLOUR 0x000000B0U

enum {
  MAX_RINGS = 256,
  MANY_SELECTED = 4096 /* With more, it is quicker to ask which of those in view are selected. */
};

static void draw_ring(KilnScene *scene, KilnDrawList *list, KilnEntityId id, guint32 colour)
{
  KilnWhereabouts whereabouts;
  if (!kiln_scene_locate(scene, id, 0, &whereabouts))
    return;
  KilnBox bounds = kiln_box_is_empty(whereabouts.bounds) ? (KilnBox){0} : whereabouts.bounds;
  float smallest = MIN_RING_PIXELS * list->pixel_ratio *
                   kiln_view_get_distance(&list->view, whereabouts.position) /
                   kiln_view_get_focal_length(&list->view);
  float radius = fmaxf(hypotf(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z) / 2, smallest);
  kiln_overlay_add_ring(list, whereabouts.position, radius, 4.5f, SHADOW_COLOUR);
  kiln_overlay_add_ring(list, whereabouts.position, radius, 2, colour);
}

/* Sprites, decals and particles have no silhouette, and get a ring. */
static void mark(KilnStage *stage, KilnDrawList *list, KilnHighlight kind, const GArray *ids, guint32 colour)
{
  KilnScene *scene = kiln_stage_get_scene(stage);
  g_autoptr(GArray) shapeless = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  kiln_scene_highlight(scene, list, kind, (const KilnEntityId *)ids->data, ids->len, shapeless);
  for (guint i = 0; i < MIN(shapeless->len, MAX_RINGS); i++)
    draw_ring(scene, list, g_array_index(shapeless, KilnEntityId, i), colour);
}

static gboolean is_selected(gpointer stage, KilnEntityId id)
{
  return kiln_stage_is_selected(stage, id);
}

void kiln_marks_draw_selection(KilnStage *stage, KilnDrawList *list)
{
  const GArray *selection = kiln_stage_get_selection(stage);
  KilnScene *scene = kiln_stage_get_scene(stage);
  g_autoptr(GArray) in_view = NULL;
  if (selection->len > MANY_SELECTED) {
    vec2s size = {{list->view.width, list->view.height}}, margin = glms_vec2_scale(size, 0.25f);
    in_view = kiln_scene_find_in_rectangle(scene, &list->view, glms_vec2_negate(margin),
                                           glms_vec2_add(size, margin), (KilnPickFilter){is_selected, stage});
  }
  if (selection->len > 1)
    mark(stage, list, KILN_HIGHLIGHT_SELECTED, in_view != NULL ? in_view : selection, SELECTED_COLOUR);

  g_autoptr(GArray) latest = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  g_array_append_val(latest, (KilnEntityId){kiln_stage_get_last_selected(stage)});
  mark(stage, list, KILN_HIGHLIGHT_LATEST, latest, SELECTED_COLOUR);
}

void kiln_marks_draw_ghosts(KilnStage *stage, KilnDrawList *list)
{
  mark(stage, list, KILN_HIGHLIGHT_GHOST, kiln_stage_get_ghosts(stage), GHOST_COLOUR);
}
