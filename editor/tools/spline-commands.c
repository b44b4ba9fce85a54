/* Turns the Spline tool's line into a wall, a road or a river, and back. */
#include "editor/tools/catalogue.h"
#include "editor/tools/river-edit.h"
#include "editor/tools/roadworks.h"
#include "editor/tools/spline.h"
#include "editor/tools/tool.h"
#include "runtime/water/rivers.h"
#include "shared/formats/terrain-type.h"

/* The painted banks are this many times as wide as the river. */
#define BANKS_WIDTH 1.2

/* The raggedness of banks, for each unit of a river's variation. */
#define BANKS_RAGGEDNESS 0.5

/* Metres on each side of a wall that are cleared of scenery. */
#define WALL_CLEARANCE 1.0

KilnDraft *kiln_draft_get(KilnToolbox *toolbox)
{
  KilnDraft *draft = kiln_toolbox_get_state(toolbox, &kiln_spline_tool);
  if (draft->points == NULL)
    draft->points = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  return draft;
}

void kiln_draft_clear(gpointer data)
{
  KilnDraft *draft = data;
  g_clear_pointer(&draft->points, g_array_unref);
  g_clear_pointer(&draft->laid_points, g_array_unref);
  g_free(draft->complaint);
}

static KilnHistory *get_history(const KilnToolbox *toolbox)
{
  return kiln_stage_get_project(toolbox->stage)->history;
}

gboolean kiln_draft_abandon(KilnToolbox *toolbox)
{
  KilnDraft *draft = kiln_draft_get(toolbox);
  KilnHistory *history = get_history(toolbox);
  gboolean had_points = draft->points->len > 0;
  g_array_set_size(draft->points, 0);
  g_clear_pointer(&draft->complaint, g_free);
  draft->replaced = 0;
  if (draft->is_adjusting && draft->laid_revision == kiln_history_get_revision(history)) {
    kiln_history_go_to(history, kiln_history_get_position(history) + 1);
    draft->laid_revision = kiln_history_get_revision(history);
  }
  draft->is_adjusting = FALSE;
  return had_points;
}

static gboolean check_wall(KilnStage *stage, const KilnWallStyle *style, GError **error)
{
  if (style->piece == NULL)
    return kiln_fail(error, NULL, 0, _("Choose a piece of wall from the assets first"));
  const char *const names[] = {style->piece, style->post};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (names[i] != NULL && kiln_stage_get_template(stage, names[i]) == NULL)
      return kiln_fail(error, NULL, 0, _("There is no template “%s”"), names[i]);
  if (style->length == 0 && kiln_wall_measure(stage, style->piece).length == 0)
    return kiln_fail(error, NULL, 0, _("“%s” has no size, so give a piece length"), style->piece);
  return TRUE;
}

static void clear_way_for_wall(KilnToolbox *toolbox, KilnTransaction *transaction, const KilnSpline *spline,
                               const KilnWallStyle *style)
{
  g_autoptr(GArray) course = kiln_spline_trace(spline, 0, kiln_spline_count_legs(spline), WALL_CLEARANCE);
  double width = kiln_wall_measure(toolbox->stage, style->piece).thickness + 2 * WALL_CLEARANCE;
  kiln_draft_get(toolbox)->n_cleared = kiln_roadworks_clear_scenery(
      &(KilnRoadworks){transaction, toolbox->stage, course, width, .spares_groups = TRUE});
}

static gboolean lay_wall(KilnToolbox *toolbox, const KilnSpline *spline, char **result, GError **error)
{
  KilnWallStyle style = kiln_spline_get_wall_style(toolbox);
  if (!check_wall(toolbox->stage, &style, error))
    return FALSE;
  guint32 replaced = kiln_draft_get(toolbox)->replaced;
  KilnTransaction *transaction =
      kiln_history_begin(get_history(toolbox), replaced != 0 ? _("Edit Wall") : _("Lay Wall"));
  if (kiln_option_get(toolbox, &kiln_spline_clear).boolean)
    clear_way_for_wall(toolbox, transaction, spline, &style);
  g_autoptr(GArray) ids = kiln_wall_lay(transaction, toolbox->stage, spline, &style, replaced);
  kiln_transaction_commit(transaction);
  kiln_stage_set_selection(toolbox->stage, (const KilnEntityId *)ids->data, ids->len);

  GString *list = g_string_new("[");
  for (guint i = 0; i < ids->len; i++)
    g_string_append_printf(list, "%s%u", i > 0 ? "," : "", g_array_index(ids, KilnEntityId, i));
  *result = g_string_free(g_string_append_c(list, ']'), FALSE);
  return TRUE;
}

static gboolean check_ground(KilnStage *stage, const char *ground, GError **error)
{
  if (ground == NULL || kiln_terrain_find_layer(kiln_stage_get_map(stage)->terrain, ground) >= 0)
    return TRUE;
  g_autoptr(GHashTable) types = kiln_terrain_types_index(kiln_stage_get_project(stage)->vfs);
  return g_hash_table_contains(types, ground) ||
         kiln_fail(error, NULL, 0, _("There is no kind of ground called “%s”"), ground);
}

static GArray *trace(const KilnToolbox *toolbox, const KilnSpline *spline)
{
  double spacing =
      fmax(kiln_stage_get_map(toolbox->stage)->terrain->shape.tile_size, kiln_spline_get_width(toolbox) / 4);
  return kiln_spline_trace(spline, 0, kiln_spline_count_legs(spline), spacing);
}

static void finish_land(KilnToolbox *toolbox, const KilnRoadworks *works, const char *ground)
{
  if (ground != NULL)
    kiln_roadworks_paint(works, ground);
  if (kiln_option_get(toolbox, &kiln_spline_clear).boolean)
    kiln_draft_get(toolbox)->n_cleared = kiln_roadworks_clear_scenery(works);
}

static gboolean lay_road(KilnToolbox *toolbox, const KilnSpline *spline, GError **error)
{
  const char *ground = kiln_spline_get_asset(toolbox, &kiln_spline_ground);
  gboolean levels = kiln_option_get(toolbox, &kiln_spline_level).boolean;
  if (ground == NULL && !levels && !kiln_option_get(toolbox, &kiln_spline_clear).boolean)
    return kiln_fail(error, NULL, 0, _("Choose a kind of ground from the assets first"));
  if (!check_ground(toolbox->stage, ground, error))
    return FALSE;

  g_autoptr(GArray) course = trace(toolbox, spline);
  KilnRoadworks works = {kiln_history_begin(get_history(toolbox), _("Lay Road")), toolbox->stage, course,
                         kiln_spline_get_width(toolbox),
                         kiln_option_get(toolbox, &kiln_spline_softness).number};
  if (levels)
    kiln_roadworks_level(&works);
  finish_land(toolbox, &works, ground);
  kiln_transaction_commit(works.transaction);
  return TRUE;
}

static void finish_banks(KilnToolbox *toolbox, KilnTransaction *transaction, const KilnWaterSource *river,
                         const char *ground)
{
  g_autoptr(GArray) stations = kiln_river_trace(river, kiln_stage_get_map(toolbox->stage)->terrain);
  g_autoptr(GArray) course = g_array_new(FALSE, FALSE, sizeof(KilnStation));
  g_autofree double *widths = g_new(double, stations->len);
  KilnRoadworks works = {.transaction = transaction,
                         .stage = toolbox->stage,
                         .course = course,
                         .softness = kiln_option_get(toolbox, &kiln_spline_softness).number,
                         .widths = widths,
                         .raggedness =
                             BANKS_RAGGEDNESS * kiln_option_get(toolbox, &kiln_spline_variation).number};
  KilnStation place = {river->points[0].at, 0};
  for (guint i = 0; i < stations->len; i++) {
    const KilnRiverStation *station = &g_array_index(stations, KilnRiverStation, i);
    place = (KilnStation){station->at, place.along + kiln_point_distance(place.at, station->at)};
    g_array_append_val(course, place);
    widths[i] = BANKS_WIDTH * station->width;
    works.width = fmax(works.width, widths[i]);
  }
  if (course->len > 1)
    finish_land(toolbox, &works, ground);
}

static gboolean lay_river(KilnToolbox *toolbox, const KilnSpline *spline, char **result, GError **error)
{
  KilnStage *stage = toolbox->stage;
  const char *banks = kiln_spline_get_asset(toolbox, &kiln_spline_banks);
  if (spline->n_points > KILN_MAX_RIVER_POINTS + 1)
    return kiln_fail(error, NULL, 0, _("A river has at most %d points; go on with another river"),
                     KILN_MAX_RIVER_POINTS + 1);
  if (!check_ground(stage, banks, error))
    return FALSE;

  KilnRiverStyle style = {kiln_spline_get_width(toolbox), kiln_option_get(toolbox, &kiln_spline_depth).number,
                          kiln_option_get(toolbox, &kiln_spline_variation).number};
  KilnTransaction *transaction = kiln_history_begin(get_history(toolbox), _("Lay River"));
  KilnEntityId id = kiln_river_add(transaction, stage, spline->points, spline->n_points, style);
  KilnWaterSource river;
  if (!kiln_stage_find_river(stage, id, &river)) {
    kiln_transaction_cancel(transaction);
    return kiln_fail(error, NULL, 0, _("The template for rivers is broken; see Problems"));
  }
  kiln_river_dig_bed(transaction, stage, &river);
  finish_banks(toolbox, transaction, &river, banks);
  kiln_transaction_commit(transaction);
  kiln_stage_select(stage, id);
  *result = g_strdup_printf("[%u]", id);
  return TRUE;
}

gboolean kiln_draft_finish(KilnToolbox *toolbox, char **call_result, GError **error)
{
  KilnDraft *draft = kiln_draft_get(toolbox);
  KilnSpline spline = kiln_spline_describe(toolbox, draft->points);
  KilnSplineMode mode = kiln_spline_get_mode(toolbox);
  guint revision = kiln_history_get_revision(get_history(toolbox));
  guint position = kiln_history_get_position(get_history(toolbox));
  g_autofree char *result = NULL;
  draft->n_cleared = 0;
  gboolean is_laid = mode == KILN_SPLINE_WALL   ? lay_wall(toolbox, &spline, &result, error)
                     : mode == KILN_SPLINE_ROAD ? lay_road(toolbox, &spline, error)
                                                : lay_river(toolbox, &spline, &result, error);
  if (!is_laid)
    return FALSE;

  g_clear_pointer(&draft->laid_points, g_array_unref);
  draft->laid_revision = kiln_history_get_revision(get_history(toolbox));
  draft->laid_mode = mode;
  draft->is_adjusting = FALSE;
  if (mode != KILN_SPLINE_WALL && draft->laid_revision != revision &&
      kiln_history_get_position(get_history(toolbox)) > position)
    draft->laid_points = g_array_copy(draft->points);
  kiln_draft_abandon(toolbox);
  if (call_result != NULL)
    *call_result = g_steal_pointer(&result);
  return TRUE;
}

const char *kiln_draft_describe_clearing(KilnToolbox *toolbox)
{
  const KilnDraft *draft = kiln_draft_get(toolbox);
  if (draft->n_cleared == 0 || draft->laid_revision != kiln_history_get_revision(get_history(toolbox)))
    return NULL;
  g_autofree char *text = g_strdup_printf(
      ngettext("%u piece of scenery made way · To keep it, undo and turn off Clear scenery",
               "%u pieces of scenery made way · To keep them, undo and turn off Clear scenery",
               draft->n_cleared),
      draft->n_cleared);
  return g_intern_string(text);
}

gboolean kiln_draft_reopen_wall(KilnToolbox *toolbox, KilnEntityId part, GError **error)
{
  g_auto(KilnWall) wall = {0};
  if (!kiln_wall_find(toolbox->stage, part, &wall, error))
    return FALSE;
  kiln_toolbox_set_tool(toolbox, &kiln_spline_tool);
  kiln_draft_abandon(toolbox);
  kiln_spline_set_wall(toolbox, &wall);
  KilnDraft *draft = kiln_draft_get(toolbox);
  g_array_append_vals(draft->points, wall.points->data, wall.points->len);
  draft->replaced = wall.number;
  return TRUE;
}

static guint count_points(KilnToolbox *toolbox)
{
  return toolbox->tool == &kiln_spline_tool ? kiln_draft_get(toolbox)->points->len : 0;
}

gboolean kiln_draft_has_point(KilnToolbox *toolbox)
{
  return count_points(toolbox) > 0;
}

static gboolean has_line(KilnToolbox *toolbox)
{
  return count_points(toolbox) > 1;
}

static gboolean has_selected_part(KilnToolbox *toolbox)
{
  gboolean is_elsewhere =
      toolbox->tool == &kiln_spline_tool && kiln_spline_get_mode(toolbox) != KILN_SPLINE_WALL;
  return !kiln_draft_has_point(toolbox) && !is_elsewhere &&
         kiln_wall_may_include(toolbox->stage, kiln_stage_get_last_selected(toolbox->stage));
}

static gboolean has_just_laid(KilnToolbox *toolbox)
{
  const KilnDraft *draft = kiln_draft_get(toolbox);
  return draft->laid_points != NULL && draft->points->len == 0 &&
         draft->laid_revision == kiln_history_get_revision(get_history(toolbox));
}

static gboolean finish(KilnCall *call, GError **error)
{
  return kiln_draft_finish(call->toolbox, &call->result, error);
}

void kiln_draft_remove_last_point(KilnToolbox *toolbox)
{
  KilnDraft *draft = kiln_draft_get(toolbox);
  g_array_set_size(draft->points, draft->points->len - 1);
  if (draft->points->len == 0)
    kiln_draft_abandon(toolbox);
}

static gboolean remove_point(KilnCall *call, GError **error)
{
  kiln_draft_remove_last_point(call->toolbox);
  return TRUE;
}

static gboolean edit_wall(KilnCall *call, GError **error)
{
  return kiln_draft_reopen_wall(call->toolbox, kiln_stage_get_last_selected(call->stage), error);
}

static gboolean adjust(KilnCall *call, GError **error)
{
  KilnDraft *draft = kiln_draft_get(call->toolbox);
  KilnHistory *history = call->project->history;
  kiln_toolbox_set_tool(call->toolbox, &kiln_spline_tool);
  kiln_history_go_to(history, kiln_history_get_position(history) - 1);
  draft->laid_revision = kiln_history_get_revision(history);
  draft->is_adjusting = TRUE;
  kiln_option_set(call->toolbox, &kiln_spline_mode, (KilnValue){.choice = (int)draft->laid_mode});
  g_array_append_vals(draft->points, draft->laid_points->data, draft->laid_points->len);
  return TRUE;
}

const KilnCommand kiln_spline_commands[] = {
    {.name = "finish-spline",
     .label = N_("Finish"),
     .help = N_("Lay the wall, road or river along the line, and give the ids of any new entities"),
     .keys = "Return|KP_Enter",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_line,
     .run = finish},
    {.name = "remove-spline-point",
     .label = N_("Remove Last Point"),
     .help = N_("Take the last point off the line"),
     .icon = "edit-clear-symbolic",
     .keys = "BackSpace",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = kiln_draft_has_point,
     .run = remove_point},
    {.name = "edit-wall",
     .label = N_("Edit Wall"),
     .help = N_("Bring back the line of the selected wall, to lay it again"),
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_selected_part,
     .run = edit_wall},
    {.name = "adjust-spline",
     .label = N_("Adjust"),
     .help = N_("Undo the road or river that was just laid, and bring back its line"),
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_just_laid,
     .run = adjust},
    {NULL},
};
