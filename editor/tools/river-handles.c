#include "editor/tools/river-handles.h"

#include "editor/tools/river-edit.h"
#include "runtime/render/overlay.h"
#include "runtime/water/rivers.h"

#define POINT_WIDTH 12.0f
#define NEW_POINT_WIDTH 7.0f
#define POINT_COLOUR 0x4AD8FFFFU
#define NEW_POINT_COLOUR 0xFFFFFFFFU
#define BANK_COLOUR 0x4AD8FFA0U
#define OUTLINE_COLOUR 0x000000B0U

enum {
  STATIONS_PER_ARROW = 6
};

typedef struct {
  KilnPoint at;
  int point;
  gboolean is_new; /* Dragging it inserts a point with that number. */
} Handle;

static gboolean find_river(const KilnToolbox *toolbox, KilnWaterSource *river)
{
  return kiln_stage_get_selection(toolbox->stage)->len == 1 &&
         kiln_stage_find_river(toolbox->stage, kiln_stage_get_last_selected(toolbox->stage), river);
}

static const KilnTerrain *get_terrain(const KilnToolbox *toolbox)
{
  return kiln_stage_get_map(toolbox->stage)->terrain;
}

static vec3s drape(const KilnToolbox *toolbox, KilnPoint at)
{
  return kiln_overlay_drape(get_terrain(toolbox), kiln_vec3((float)at.x, 0, (float)at.z));
}

/* The points; then a new one half way along each leg, and one past the mouth. */
static GArray *list_handles(const KilnToolbox *toolbox, const KilnWaterSource *river)
{
  GArray *handles = g_array_new(FALSE, FALSE, sizeof(Handle));
  for (int i = 1; i < (int)river->n_points; i++)
    g_array_append_vals(handles, &(Handle){river->points[i].at, i, FALSE}, 1);
  if (river->n_points > KILN_MAX_RIVER_POINTS)
    return handles;

  g_autoptr(GArray) course = kiln_river_trace(river, get_terrain(toolbox));
  const KilnRiverStation *stations = (const KilnRiverStation *)course->data;
  for (guint first = 0, i = 1; i < course->len; i++) {
    if (i + 1 < course->len && stations[i + 1].leg == stations[i].leg)
      continue;
    if (i > first + 1)
      g_array_append_vals(handles, &(Handle){stations[(first + i) / 2].at, stations[i].leg + 1, TRUE}, 1);
    first = i;
  }
  return g_array_append_vals(handles, &(Handle){kiln_river_find_sequel(river), (int)river->n_points, TRUE},
                             1);
}

static const Handle *find_pressed(const KilnToolbox *toolbox, const GArray *handles)
{
  const Handle *nearest = NULL;
  float least = POINT_WIDTH;
  for (guint i = 0; i < handles->len; i++) {
    const Handle *handle = &g_array_index(handles, Handle, i);
    vec2s on_screen;
    if (!kiln_view_project(kiln_stage_get_view(toolbox->stage), drape(toolbox, handle->at), &on_screen))
      continue;
    float distance = hypotf(on_screen.x - toolbox->pointer.x, on_screen.y - toolbox->pointer.y);
    if (distance < least) {
      least = distance;
      nearest = handle;
    }
  }
  return nearest;
}

gboolean kiln_river_handles_press(KilnToolbox *toolbox)
{
  KilnWaterSource river;
  toolbox->select.river_point = 0;
  if (!find_river(toolbox, &river))
    return FALSE;
  g_autoptr(GArray) handles = list_handles(toolbox, &river);
  const Handle *handle = find_pressed(toolbox, handles);
  if (handle == NULL)
    return FALSE;

  if (toolbox->pointer.control && !handle->is_new) {
    kiln_river_remove_point(kiln_toolbox_edit(toolbox, _("Remove River Point")), toolbox->stage, river.id,
                            handle->point);
    return TRUE;
  }
  if (handle->is_new)
    kiln_river_insert_point(kiln_toolbox_edit(toolbox, _("Add River Point")), toolbox->stage, river.id,
                            handle->point, handle->at);
  toolbox->select.river_point = handle->point;
  return TRUE;
}

void kiln_river_handles_drag(KilnToolbox *toolbox)
{
  KilnWaterSource river;
  int point = toolbox->select.river_point;
  if (point == 0 || !toolbox->is_on_ground || !find_river(toolbox, &river) || point >= (int)river.n_points)
    return;
  KilnPoint ground = {toolbox->ground.x, toolbox->ground.z};
  if (toolbox->press.shift)
    kiln_river_widen_point(kiln_toolbox_edit(toolbox, _("Change River Width")), toolbox->stage, river.id,
                           point, 2 * kiln_point_distance(ground, river.points[point].at));
  else
    kiln_river_move_point(kiln_toolbox_edit(toolbox, _("Move River Point")), toolbox->stage, river.id, point,
                          ground);
}

/* `own` is in half widths: to the right, and downstream. */
static vec3s locate(const KilnToolbox *toolbox, const KilnRiverStation *station, KilnPoint own)
{
  KilnPoint offset = kiln_point_turn(own, (KilnTurn){station->heading.x, station->heading.z});
  return drape(toolbox, kiln_point_add(station->at, kiln_point_scale(offset, station->width / 2)));
}

static void draw_course(const KilnToolbox *toolbox, const KilnWaterSource *river, KilnDrawList *list)
{
  g_autoptr(GArray) course = kiln_river_trace(river, get_terrain(toolbox));
  for (guint i = 1; i < course->len; i++) {
    const KilnRiverStation *station = &g_array_index(course, KilnRiverStation, i);
    for (int side = -1; side <= 1; side += 2) {
      KilnPoint bank = {side, 0}, barb = {0.3 * side, -0.4};
      kiln_overlay_add_line(list, locate(toolbox, station - 1, bank), locate(toolbox, station, bank), 1.5f,
                            BANK_COLOUR);
      if (i % STATIONS_PER_ARROW == STATIONS_PER_ARROW / 2)
        kiln_overlay_add_line(list, locate(toolbox, station, barb), drape(toolbox, station->at), 1.5f,
                              POINT_COLOUR);
    }
  }
}

void kiln_river_handles_draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  KilnWaterSource river;
  if (!find_river(toolbox, &river))
    return;
  draw_course(toolbox, &river, list);
  g_autoptr(GArray) handles = list_handles(toolbox, &river);
  for (guint i = 0; i < handles->len; i++) {
    const Handle *handle = &g_array_index(handles, Handle, i);
    float width = handle->is_new ? NEW_POINT_WIDTH : POINT_WIDTH;
    kiln_overlay_add_dot(list, drape(toolbox, handle->at), width + 3, OUTLINE_COLOUR);
    kiln_overlay_add_dot(list, drape(toolbox, handle->at), width,
                         handle->is_new ? NEW_POINT_COLOUR : POINT_COLOUR);
  }
}

const char *kiln_river_handles_get_hint(const KilnToolbox *toolbox)
{
  KilnWaterSource river;
  KilnWaters *waters = kiln_scene_get_waters(kiln_stage_get_scene(toolbox->stage));
  const char *fault = kiln_waters_find_fault(waters, kiln_stage_get_last_selected(toolbox->stage));
  if (fault != NULL || !find_river(toolbox, &river))
    return fault;
  return _(
      "Drag a blue dot to move it, with Shift to widen · Drag a white dot to add one · Ctrl+click removes");
}
