/* Commands that copy and remove the selection. The window carries the text to and from the system's
 * clipboard.
 */
#include "editor/tools/catalogue.h"
#include "editor/tools/copied-groups.h"
#include "editor/tools/entity-text.h"
#include "editor/tools/outlines.h"
#include "editor/tools/selection.h"
#include "editor/tools/snapping.h"
#include "editor/tools/transform.h"

static gboolean copy(KilnCall *call, GError **error)
{
  call->result = kiln_entities_dup_text(call->stage);
  return TRUE;
}

static gboolean delete_selection(KilnCall *call, GError **error)
{
  kiln_reselection_watch(call->toolbox->reselection);
  kiln_selection_delete(call->stage, _(call->command->label));
  if (kiln_stage_get_last_selected(call->stage) != 0)
    call->notice = g_strdup(_("What is locked was left on the map"));
  return TRUE;
}

static gboolean cut(KilnCall *call, GError **error)
{
  return copy(call, error) && delete_selection(call, error);
}

static char *dup_selection_as_json(KilnStage *stage)
{
  const GArray *selection = kiln_stage_get_selection(stage);
  GString *json = g_string_new("[");
  for (guint i = 0; i < selection->len; i++)
    g_string_append_printf(json, "%s%u", i > 0 ? "," : "", g_array_index(selection, KilnEntityId, i));
  return g_string_free(g_string_append_c(json, ']'), FALSE);
}

/* `find_shift` says how far the copies go from where the text has them. */
static gboolean insert(KilnCall *call, const char *text,
                       KilnVector (*find_shift)(KilnCall *call, const GPtrArray *families), GError **error)
{
  g_autoptr(KilnXml) entities = kiln_entities_parse(text, error);
  if (entities == NULL)
    return FALSE;
  if (kiln_toolbox_get_tool(call->toolbox) != &kiln_select_tool)
    kiln_toolbox_set_tool(call->toolbox, &kiln_select_tool);

  KilnTransaction *transaction = kiln_history_begin(call->project->history, _(call->command->label));
  kiln_copies_rename_groups(call->stage, entities);
  kiln_entities_insert(transaction, call->stage, entities);
  g_autoptr(GPtrArray) families = kiln_family_gather_selection(call->stage);
  kiln_transform_families(transaction, kiln_stage_get_map(call->stage), families,
                          (KilnTransform){.shift = find_shift(call, families)});
  kiln_transaction_commit(transaction);
  kiln_reselection_watch(call->toolbox->reselection);
  call->result = dup_selection_as_json(call->stage);
  return TRUE;
}

/* To the right along its own side; but what is long and thin goes lengthways, so that walls join up. */
static KilnVector find_side(KilnToolbox *toolbox, const KilnPlacement *placement)
{
  const double thin = 2;
  KilnVector right = kiln_snap_find_way(toolbox, placement->yaw, KILN_WAY_RIGHT);
  KilnVector nearer = kiln_snap_find_way(toolbox, placement->yaw, KILN_WAY_NEARER);
  double across = kiln_outlines_measure_reach(toolbox->stage, placement->id, right);
  return kiln_outlines_measure_reach(toolbox->stage, placement->id, nearer) > thin * across ? nearer : right;
}

/* Just clear of the originals. */
static KilnVector step_aside(KilnCall *call, const GPtrArray *families)
{
  double grid = kiln_option_get(call->toolbox, &kiln_snap_grid).number;
  gboolean snaps = kiln_option_get(call->toolbox, &kiln_snap).boolean;
  KilnVector way = families->len == 1 && !snaps
                       ? find_side(call->toolbox, kiln_family_get_head(families->pdata[0]))
                       : kiln_snap_find_way(call->toolbox, 0, KILN_WAY_RIGHT);

  double least = INFINITY, most = -INFINITY;
  for (guint i = 0; i < families->len; i++) {
    const KilnPlacement *head = kiln_family_get_head(families->pdata[i]);
    double along = kiln_vector_dot(kiln_placement_get_foot(head), way);
    double reach = fmax(kiln_outlines_measure_reach(call->stage, head->id, way), grid / 2);
    least = fmin(least, along - reach);
    most = fmax(most, along + reach);
  }
  double width = kiln_round_to_centimetres(most - least);
  return kiln_vector_scale(way, snaps ? ceil(width / grid) * grid : width);
}

static gboolean is_on_map(const KilnTerrainShape *shape, KilnVector place)
{
  return place.x >= 0 && place.x <= (double)shape->tiles_x * shape->tile_size && place.z >= 0 &&
         place.z <= (double)shape->tiles_z * shape->tile_size;
}

/* Copies of the last copies go as far again as those now are from their originals, which makes a row. */
static KilnVector continue_row(KilnCall *call, const GPtrArray *families)
{
  KilnToolbox *toolbox = call->toolbox;
  KilnVector centre = kiln_families_find_centre(families);
  KilnVector shift = toolbox->duplication.latest != 0 ? kiln_vector_sub(centre, toolbox->duplication.source)
                                                      : step_aside(call, families);
  toolbox->duplication.source = centre;

  const KilnTerrainShape *shape = &kiln_stage_get_map(call->stage)->terrain->shape;
  if (is_on_map(shape, kiln_vector_add(centre, shift)))
    return shift;
  double grid = kiln_option_get(toolbox, &kiln_snap_grid).number;
  return (KilnVector){centre.x > grid ? -grid : grid, 0, centre.z > grid ? -grid : grid};
}

static gboolean duplicate(KilnCall *call, GError **error)
{
  KilnToolbox *toolbox = call->toolbox;
  if (toolbox->duplication.latest != kiln_stage_get_last_selected(call->stage) ||
      toolbox->duplication.count != kiln_stage_get_selection(call->stage)->len)
    toolbox->duplication.latest = 0;

  g_autofree char *text = kiln_entities_dup_text(call->stage);
  if (!insert(call, text, continue_row, error))
    return FALSE;
  toolbox->duplication.latest = kiln_stage_get_last_selected(call->stage);
  toolbox->duplication.count = kiln_stage_get_selection(call->stage)->len;
  return TRUE;
}

enum {
  TEXT,
  X,
  Z,
  IN_PLACE
};

static const KilnField paste_parameters[] = {
    [TEXT] = {"text", N_("Text"), KILN_FIELD_TEXT,
              .help = N_("XML as Copy gives it, or bare <Entity> elements")},
    [X] = {"x", N_("X"), KILN_FIELD_NUMBER, NULL, 0, KILN_MAX_COORDINATE, "m",
           N_("Where their centre goes; by default under the pointer, or else in the middle of the view")},
    [Z] = {"z", N_("Z"), KILN_FIELD_NUMBER, NULL, 0, KILN_MAX_COORDINATE, "m", N_("Goes with x")},
    [IN_PLACE] = {"in_place", N_("In place"), KILN_FIELD_BOOLEAN,
                  .help = N_("Leave them where the text has them")},
};

/* Snapping rounds the distance, so what was on the grid stays on it. */
static KilnVector go_to_pointer(KilnCall *call, const GPtrArray *families)
{
  if (call->arguments[IN_PLACE].boolean)
    return (KilnVector){0};
  const KilnView *view = kiln_stage_get_view(call->stage);
  const KilnTerrain *terrain = kiln_stage_get_map(call->stage)->terrain;
  vec3s goal;
  if (!kiln_toolbox_get_ground(call->toolbox, &goal))
    goal = kiln_view_find_ground(view, terrain, view->width / 2, view->height / 2);
  goal.x = glm_clamp(goal.x, 0, (float)terrain->shape.tiles_x * terrain->shape.tile_size);
  goal.z = glm_clamp(goal.z, 0, (float)terrain->shape.tiles_z * terrain->shape.tile_size);

  KilnVector centre = kiln_families_find_centre(families);
  call->toolbox->pointer.control = FALSE; /* It belongs to the key that pastes. */
  return (KilnVector){
      .x = call->is_given[X] ? call->arguments[X].number - centre.x
                             : kiln_snap_to(call->toolbox, &kiln_snap_grid, goal.x - centre.x),
      .z = call->is_given[Z] ? call->arguments[Z].number - centre.z
                             : kiln_snap_to(call->toolbox, &kiln_snap_grid, goal.z - centre.z)};
}

static gboolean paste(KilnCall *call, GError **error)
{
  return insert(call, call->is_given[TEXT] ? call->arguments[TEXT].text : "", go_to_pointer, error);
}

const KilnCommand kiln_clipboard_commands[] = {
    {.name = "cut",
     .label = N_("Cut"),
     .help = N_("Delete the selection with its descendants, and give them back as XML text"),
     .section = KILN_SECTION_EDIT,
     .is_unlisted = TRUE,
     .is_enabled = kiln_selection_is_shown,
     .run = cut},
    {.name = "copy",
     .label = N_("Copy"),
     .help = N_("Give the selection with its descendants as XML text"),
     .section = KILN_SECTION_EDIT,
     .is_unlisted = TRUE,
     .is_enabled = kiln_selection_is_shown,
     .run = copy},
    {.name = "paste",
     .label = N_("Paste"),
     .help = N_("Add the entities in XML text and select them. Gives their new uids"),
     .section = KILN_SECTION_EDIT,
     .is_unlisted = TRUE,
     .parameters = paste_parameters,
     .n_parameters = G_N_ELEMENTS(paste_parameters),
     .run = paste},
    {.name = "duplicate",
     .label = N_("Duplicate"),
     .help = N_("Add a copy of the selection beside it. Move the copy and duplicate again to make a row"),
     .icon = "edit-copy-symbolic",
     .keys = "<Control>d",
     .section = KILN_SECTION_EDIT,
     .is_enabled = kiln_selection_is_shown,
     .run = duplicate},
    {.name = "delete",
     .label = N_("Delete"),
     .help = N_("Delete the selection"),
     .icon = "user-trash-symbolic",
     .keys = "Delete",
     .section = KILN_SECTION_EDIT,
     .is_enabled = kiln_selection_is_shown,
     .run = delete_selection},
    {NULL},
};
