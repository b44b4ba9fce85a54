/* Click the points of a line and drag them. Nothing in the map changes until the line is finished. */
#include "editor/tools/catalogue.h"
#include "editor/tools/handles.h"
#include "editor/tools/spline.h"
#include "runtime/base/exact.h"
#include "runtime/render/overlay.h"

#define SNAP_ANGLE (G_PI / 12)
#define PIECE_COLOUR 0xFFFFFFE0U
#define SHADOW_COLOUR 0x00000070U

/* Of the map's size: how far beyond its edge the pointer still gives a point. */
#define EDGE_REACH 0.5

/* Metres from a click in which a part of a wall is looked for. */
#define PART_REACH 3.0

/* Each finds the edge's height more nearly. */
enum {
  EDGE_PASSES = 3
};

enum {
  POINT,
  NEW_POINT /* Dragging it inserts a point with that number. */
};

static KilnWallSize measure(KilnToolbox *toolbox, gboolean is_post)
{
  KilnDraft *draft = kiln_draft_get(toolbox);
  const char *name = kiln_spline_get_asset(toolbox, is_post ? &kiln_spline_post : &kiln_spline_piece);
  guint revision = kiln_stage_get_project(toolbox->stage)->content_revision;
  if (draft->measured[is_post].template_name != name ||
      draft->measured[is_post].content_revision != revision) {
    draft->measured[is_post].template_name = name;
    draft->measured[is_post].content_revision = revision;
    draft->measured[is_post].size = kiln_wall_measure(toolbox->stage, name);
  }
  return draft->measured[is_post].size;
}

/* The ground under the pointer. From just beyond the map it is the nearest place on the edge, so that a road
 * or a river can run off it. FALSE if there is none. */
static gboolean find_place(KilnToolbox *toolbox, KilnPoint *at)
{
  if (toolbox->is_on_ground) {
    *at = kiln_toolbox_get_point(toolbox);
    return TRUE;
  }
  const KilnTerrainShape *shape = &kiln_stage_get_map(toolbox->stage)->terrain->shape;
  KilnPoint size = {(double)shape->tiles_x * shape->tile_size, (double)shape->tiles_z * shape->tile_size};
  vec3s hit = {0};
  *at = kiln_point_scale(size, 0.5);
  for (int pass = 0; pass < EDGE_PASSES; pass++) {
    if (!kiln_toolbox_cast_at_level(toolbox, kiln_toolbox_drape(toolbox, *at).y, &hit))
      return FALSE;
    *at = (KilnPoint){kiln_round_to_centimetres(CLAMP(hit.x, 0, size.x)),
                      kiln_round_to_centimetres(CLAMP(hit.z, 0, size.z))};
  }
  return kiln_point_distance(*at, (KilnPoint){hit.x, hit.z}) < EDGE_REACH * fmax(size.x, size.z);
}

/* Where a pointer at that place would put the point of that number. Shift gives the leg before it a round
 * angle and, in a wall, a whole number of pieces. */
static KilnPoint aim_point(KilnToolbox *toolbox, KilnPoint at, guint number)
{
  if (!toolbox->pointer.shift || number == 0)
    return at;
  KilnPoint from = g_array_index(kiln_draft_get(toolbox)->points, KilnPoint, number - 1);
  double yaw = round(atan2(at.x - from.x, at.z - from.z) / SNAP_ANGLE) * SNAP_ANGLE;
  double length = kiln_point_distance(from, at);
  if (kiln_spline_get_mode(toolbox) == KILN_SPLINE_WALL) {
    double given = kiln_spline_get_wall_style(toolbox).length;
    double piece = given > 0 ? given : measure(toolbox, FALSE).length;
    length = piece > 0 ? fmax(round(length / piece), 1) * piece : length;
  }
  return kiln_point_add(from, kiln_point_turn((KilnPoint){0, length}, kiln_exact_turn(yaw)));
}

static GArray *list_handles(KilnToolbox *toolbox)
{
  KilnSpline spline = kiln_spline_describe(toolbox, kiln_draft_get(toolbox)->points);
  GArray *handles = kiln_handles_new();
  for (guint i = 0; i < spline.n_points; i++)
    kiln_handles_add(handles, (KilnHandle){kiln_toolbox_drape(toolbox, spline.points[i]),
                                           i + 1 == spline.n_points ? KILN_HANDLE_YELLOW : KILN_HANDLE_BLUE,
                                           FALSE, POINT, (int)i});
  for (guint leg = 0; leg < kiln_spline_count_legs(&spline); leg++) {
    vec3s middle = kiln_toolbox_drape(toolbox, kiln_spline_find_point(&spline, leg, 0.5));
    kiln_handles_add(handles, (KilnHandle){middle, KILN_HANDLE_WHITE, TRUE, NEW_POINT, (int)leg + 1});
  }
  return handles;
}

static void complain(KilnDraft *draft, const GError *error)
{
  g_free(draft->complaint);
  draft->complaint = error != NULL ? g_strdup(error->message) : NULL;
}

/* A click easily goes between the rails of a fence. 0 if nothing is near. */
static KilnEntityId find_part_nearby(KilnToolbox *toolbox)
{
  KilnStage *stage = toolbox->stage;
  KilnPoint at = kiln_toolbox_get_point(toolbox);
  double least = PART_REACH;
  KilnEntityId nearest = 0;
  g_autoptr(GArray) ids =
      kiln_stage_find_within(stage, at.x - least, at.z - least, at.x + least, at.z + least);
  for (guint i = 0; i < ids->len; i++) {
    KilnPlacement part = kiln_stage_get_placement(stage, g_array_index(ids, KilnEntityId, i));
    double distance = kiln_point_distance(at, (KilnPoint){part.x, part.z});
    if (distance < least && kiln_wall_may_include(stage, part.id)) {
      least = distance;
      nearest = part.id;
    }
  }
  return nearest;
}

static void reopen_wall_under_pointer(KilnToolbox *toolbox)
{
  g_autoptr(GError) error = NULL;
  KilnEntityId part =
      kiln_scene_pick(kiln_stage_get_scene(toolbox->stage), kiln_stage_get_view(toolbox->stage),
                      toolbox->pointer.x, toolbox->pointer.y);
  if (toolbox->is_on_ground && !kiln_wall_may_include(toolbox->stage, part))
    part = find_part_nearby(toolbox);
  kiln_draft_reopen_wall(toolbox, part, &error);
  complain(kiln_draft_get(toolbox), error);
}

static void press(KilnToolbox *toolbox)
{
  KilnDraft *draft = kiln_draft_get(toolbox);
  g_autoptr(GArray) handles = list_handles(toolbox);
  const KilnHandle *handle = kiln_handles_find(toolbox, handles);
  KilnPoint at;
  complain(draft, NULL);
  draft->held = -1;
  draft->is_held_new = handle == NULL || handle->role == NEW_POINT;

  if (toolbox->pointer.control && draft->points->len == 0 &&
      kiln_spline_get_mode(toolbox) == KILN_SPLINE_WALL) {
    reopen_wall_under_pointer(toolbox);
  } else if (toolbox->pointer.control && !draft->is_held_new) {
    g_array_remove_index(draft->points, handle->number);
    if (draft->points->len == 0)
      kiln_draft_abandon(toolbox);
  } else if (handle != NULL) {
    draft->held = handle->number;
    if (draft->is_held_new)
      g_array_insert_vals(draft->points, handle->number, &(KilnPoint){handle->at.x, handle->at.z}, 1);
  } else if (find_place(toolbox, &at)) {
    at = aim_point(toolbox, at, draft->points->len);
    draft->held = (int)draft->points->len;
    g_array_append_val(draft->points, at);
  }
}

static void drag(KilnToolbox *toolbox)
{
  KilnDraft *draft = kiln_draft_get(toolbox);
  KilnPoint at;
  if (draft->held >= 0 && draft->held < (int)draft->points->len && toolbox->has_moved &&
      find_place(toolbox, &at))
    g_array_index(draft->points, KilnPoint, draft->held) = aim_point(toolbox, at, draft->held);
}

/* A click on the last point finishes, which is what a double click comes to. One on the first closes a loop.
 */
static void release(KilnToolbox *toolbox)
{
  KilnDraft *draft = kiln_draft_get(toolbox);
  int last = (int)draft->points->len - 1;
  gboolean closes = draft->held == 0 && last > 1 && kiln_option_applies(toolbox, &kiln_spline_closed);
  if (toolbox->has_moved || draft->is_held_new || last < 1 || (draft->held != last && !closes))
    return;

  g_autoptr(GError) error = NULL;
  KilnValue was_closed = kiln_option_get(toolbox, &kiln_spline_closed);
  kiln_option_set(toolbox, &kiln_spline_closed, (KilnValue){.boolean = closes || was_closed.boolean});
  kiln_draft_finish(toolbox, NULL, &error);
  kiln_option_set(toolbox, &kiln_spline_closed, was_closed);
  complain(draft, error);
}

/* A road or a river must not stay undone while other edits are made. */
static gboolean can_wait(KilnToolbox *toolbox)
{
  return !kiln_draft_get(toolbox)->is_adjusting;
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  return KILN_OVERLAY_MOVED;
}

static void draw_box(KilnToolbox *toolbox, const KilnWallPart *part, KilnWallSize size, KilnDrawList *list)
{
  const KilnPoint corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
  guint32 colour = part->is_post ? KILN_HANDLE_YELLOW : PIECE_COLOUR;
  vec3s rise = kiln_vec3(0, (float)size.height, 0), previous = {0};
  float foot = kiln_toolbox_drape(toolbox, part->at).y;
  for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
    KilnPoint own = {corners[i].x * size.thickness / 2, corners[i].z * part->scale * size.length / 2};
    KilnPoint at = kiln_point_add(part->at, kiln_point_turn(own, kiln_exact_turn(part->heading)));
    vec3s corner = kiln_vec3((float)at.x, foot, (float)at.z), top = glms_vec3_add(corner, rise);
    if (i > 0) {
      kiln_overlay_add_line(list, previous, corner, 1.2f, colour);
      kiln_overlay_add_line(list, glms_vec3_add(previous, rise), top, 1.2f, colour);
      kiln_overlay_add_line(list, corner, top, 1.2f, colour);
    }
    previous = corner;
  }
}

static void draw_wall(KilnToolbox *toolbox, const KilnSpline *spline, KilnDrawList *list)
{
  KilnWallStyle style = kiln_spline_get_wall_style(toolbox);
  KilnWallSize piece = measure(toolbox, FALSE), post = measure(toolbox, TRUE);
  if (piece.length == 0)
    return;
  g_autoptr(GArray) parts = kiln_wall_plan(spline, &style, piece, post);
  for (guint i = 0; i < parts->len; i++) {
    const KilnWallPart *part = &g_array_index(parts, KilnWallPart, i);
    draw_box(toolbox, part, part->is_post ? post : piece, list);
  }
}

static void draw_course(const GArray *course, double offset, float width, guint32 colour, KilnDrawList *list)
{
  const KilnStation *stations = (const KilnStation *)course->data;
  KilnPoint previous = {0};
  for (guint i = 0; i < course->len; i++) {
    KilnPoint heading = kiln_point_sub(stations[MIN(i + 1, course->len - 1)].at, stations[MAX(i, 1) - 1].at);
    double scale = offset / fmax(kiln_point_length(heading), 1e-6);
    KilnPoint at = kiln_point_add(stations[i].at, (KilnPoint){heading.z * scale, -heading.x * scale});
    if (i > 0)
      kiln_draw_on_ground(list, previous, at, width, colour);
    previous = at;
  }
}

static void draw_spline(KilnToolbox *toolbox, const KilnSpline *spline, KilnDrawList *list)
{
  KilnSplineMode mode = kiln_spline_get_mode(toolbox);
  g_autoptr(GArray) course =
      kiln_spline_trace(spline, 0, kiln_spline_count_legs(spline), list->terrain->shape.tile_size);
  draw_course(course, 0, 4, SHADOW_COLOUR, list);
  draw_course(course, 0, 2, KILN_HANDLE_BLUE, list);
  if (mode == KILN_SPLINE_WALL) {
    draw_wall(toolbox, spline, list);
    return;
  }
  for (int side = -1; side <= 1; side += 2) {
    double offset = side * kiln_spline_get_width(toolbox) / 2;
    draw_course(course, offset, 3.5f, SHADOW_COLOUR, list);
    draw_course(course, offset, 1.5f, KILN_HANDLE_WHITE, list);
  }
}

/* The line is shown as it would be after a click where the pointer is. */
static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  g_autoptr(GArray) handles = list_handles(toolbox), points = g_array_copy(kiln_draft_get(toolbox)->points);
  const KilnHandle *hovered = kiln_handles_find(toolbox, handles);
  KilnPoint next;
  if (toolbox->has_pointer && !toolbox->is_pressed && hovered == NULL && find_place(toolbox, &next)) {
    next = aim_point(toolbox, next, points->len);
    g_array_append_val(points, next);
    kiln_overlay_add_dot(list, kiln_toolbox_drape(toolbox, next), 6, KILN_HANDLE_WHITE);
    if (kiln_spline_get_mode(toolbox) != KILN_SPLINE_WALL)
      kiln_overlay_add_ring(list, kiln_toolbox_drape(toolbox, next),
                            (float)kiln_spline_get_width(toolbox) / 2, 1.5f, KILN_HANDLE_WHITE);
  }

  KilnSpline spline = kiln_spline_describe(toolbox, points);
  spline.is_closed |= hovered != NULL && hovered->number == 0 && !toolbox->is_pressed &&
                      kiln_option_applies(toolbox, &kiln_spline_closed);
  if (points->len > 1)
    draw_spline(toolbox, &spline, list);
  kiln_handles_draw(toolbox, handles, list);
}

static const char *get_hint(KilnToolbox *toolbox)
{
  const KilnDraft *draft = kiln_draft_get(toolbox);
  KilnSplineMode mode = kiln_spline_get_mode(toolbox);
  if (draft->complaint != NULL)
    return draft->complaint;
  if (mode == KILN_SPLINE_WALL && kiln_spline_get_asset(toolbox, &kiln_spline_piece) == NULL)
    return _("Choose a piece of wall from the assets below");
  if (draft->points->len > 0)
    return _(
        "Click to add a point, with Shift to snap · Drag the dots · Enter or a double click finishes · Esc "
        "abandons");
  if (kiln_draft_describe_clearing(toolbox) != NULL)
    return kiln_draft_describe_clearing(toolbox);
  if (mode == KILN_SPLINE_WALL)
    return _("Click where the wall starts · Ctrl+click a wall to edit its line");
  return mode == KILN_SPLINE_ROAD ? _("Click where the road starts") : _("Click one end of the river");
}

const KilnTool kiln_spline_tool = {.name = "spline",
                                   .label = N_("Spline"),
                                   .help = N_("Lay a wall, a road or a river along a line"),
                                   .icon = "kiln-spline-symbolic",
                                   .keys = "u",
                                   .options = kiln_spline_options,
                                   .commands = (const char *const[]){"finish-spline", "remove-spline-point",
                                                                     "edit-wall", "adjust-spline", NULL},
                                   .hides_selection = TRUE,
                                   .state_size = sizeof(KilnDraft),
                                   .clear_state = kiln_draft_clear,
                                   .get_hint = get_hint,
                                   .hover = hover,
                                   .press = press,
                                   .drag = drag,
                                   .release = release,
                                   .draw = draw,
                                   .abandon = kiln_draft_abandon,
                                   .can_wait = can_wait,
                                   .can_take_back = kiln_draft_has_point,
                                   .take_back = kiln_draft_remove_last_point,
                                   .take_asset = kiln_spline_take_asset,
                                   .get_asset = kiln_spline_get_open_key};
