#include "editor/tools/handles.h"

#include "runtime/base/curve.h"
#include "runtime/render/overlay.h"

#define HANDLE_WIDTH 12.0f
#define MINOR_WIDTH 7.0f
#define HOVER_GROWTH 3.0f
#define OUTLINE_COLOUR 0x000000B0U

/* A line follows the ground in pieces of about this length, up to so many. */
#define PIECE_METRES 1.0
#define MAX_PIECES 64

GArray *kiln_handles_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(KilnHandle));
}

void kiln_handles_add(GArray *handles, KilnHandle handle)
{
  g_array_append_val(handles, handle);
}

float kiln_toolbox_measure_to_pointer(const KilnToolbox *toolbox, vec3s point)
{
  vec2s on_screen;
  if (!kiln_view_project(kiln_stage_get_view(toolbox->stage), point, &on_screen))
    return INFINITY;
  return hypotf(on_screen.x - toolbox->pointer.x, on_screen.y - toolbox->pointer.y);
}

const KilnHandle *kiln_handles_find(const KilnToolbox *toolbox, const GArray *handles)
{
  const KilnHandle *nearest = NULL;
  float least = HANDLE_WIDTH;
  for (guint i = 0; i < handles->len; i++) {
    const KilnHandle *handle = &g_array_index(handles, KilnHandle, i);
    float distance = kiln_toolbox_measure_to_pointer(toolbox, handle->at);
    if (distance < least) {
      least = distance;
      nearest = handle;
    }
  }
  return nearest;
}

void kiln_handles_draw(const KilnToolbox *toolbox, const GArray *handles, KilnDrawList *list)
{
  /* A tool that does not hover is not drawn again as the pointer moves. */
  const KilnHandle *hovered = toolbox->tool->hover != NULL ? kiln_handles_find(toolbox, handles) : NULL;
  for (guint i = 0; i < handles->len; i++) {
    const KilnHandle *handle = &g_array_index(handles, KilnHandle, i);
    float width = (handle->is_minor ? MINOR_WIDTH : HANDLE_WIDTH) + (handle == hovered ? HOVER_GROWTH : 0);
    kiln_overlay_add_dot(list, handle->at, width + 3, OUTLINE_COLOUR);
    kiln_overlay_add_dot(list, handle->at, width, handle->colour);
  }
}

KilnPoint kiln_toolbox_get_point(const KilnToolbox *toolbox)
{
  return (KilnPoint){kiln_round_to_centimetres(toolbox->ground.x),
                     kiln_round_to_centimetres(toolbox->ground.z)};
}

static vec3s drape(const KilnTerrain *terrain, KilnPoint at)
{
  return kiln_overlay_drape(terrain, kiln_vec3((float)at.x, 0, (float)at.z));
}

vec3s kiln_toolbox_drape(const KilnToolbox *toolbox, KilnPoint at)
{
  return drape(kiln_stage_get_map(toolbox->stage)->terrain, at);
}

void kiln_draw_on_ground(KilnDrawList *list, KilnPoint from, KilnPoint to, float width, guint32 colour)
{
  int n_pieces = (int)CLAMP(ceil(kiln_point_distance(from, to) / PIECE_METRES), 1, MAX_PIECES);
  vec3s previous = drape(list->terrain, from);
  for (int i = 1; i <= n_pieces; i++) {
    vec3s next = drape(list->terrain, kiln_point_mix(from, to, (double)i / n_pieces));
    kiln_overlay_add_line(list, previous, next, width, colour);
    previous = next;
  }
}
