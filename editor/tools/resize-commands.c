/* Commands that give the map another terrain. */
#include "editor/document/terrain-copy.h"
#include "editor/document/terrain-exchange.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/resize.h"

enum {
  WIDTH,
  DEPTH,
  ANCHOR,
  EAST,
  NORTH,
  MIN_HEIGHT,
  MAX_HEIGHT,
  KEEP_FALLEN
};

static const KilnField resize_parameters[] = {
    [WIDTH] = {"width", N_("Width"), KILN_FIELD_INTEGER, "1", 1, KILN_MAX_MAP_TILES, N_("tiles"),
               N_("From west to east; as it is, unless given")},
    [DEPTH] = {"depth", N_("Depth"), KILN_FIELD_INTEGER, "1", 1, KILN_MAX_MAP_TILES, N_("tiles"),
               N_("From south to north; as it is, unless given")},
    [ANCHOR] = {"anchor", N_("Anchor"), KILN_FIELD_CHOICE, "centre",
                .help = N_("Where the old map sits in the new one"), .choices = kiln_anchor_names},
    [EAST] = {"east", N_("Shift east"), KILN_FIELD_INTEGER, "0", -KILN_MAX_MAP_TILES, KILN_MAX_MAP_TILES,
              N_("tiles"), N_("How far everything moves east from the anchor")},
    [NORTH] = {"north", N_("Shift north"), KILN_FIELD_INTEGER, "0", -KILN_MAX_MAP_TILES, KILN_MAX_MAP_TILES,
               N_("tiles"), N_("How far everything moves north from the anchor")},
    [MIN_HEIGHT] = {"min_height", N_("Lowest"), KILN_FIELD_NUMBER, .unit = N_("m"),
                    .help = N_("How low the ground can be sculpted; as it is, unless given")},
    [MAX_HEIGHT] = {"max_height", N_("Highest"), KILN_FIELD_NUMBER, .unit = N_("m"),
                    .help = N_("How high the ground can be sculpted; as it is, unless given")},
    [KEEP_FALLEN] = {"keep_fallen", N_("Keep entities"), KILN_FIELD_BOOLEAN,
                     .help =
                         N_("Leave the entities that fall off beyond the edge, instead of deleting them")},
};

static KilnResize read_resize(const KilnCall *call, const KilnTerrainShape *old)
{
  const KilnValue *arguments = call->arguments;
  KilnResize resize = {*old, (int)arguments[EAST].number, (int)arguments[NORTH].number,
                       arguments[KEEP_FALLEN].boolean};
  if (call->is_given[WIDTH])
    resize.shape.tiles_x = (int)arguments[WIDTH].number;
  if (call->is_given[DEPTH])
    resize.shape.tiles_z = (int)arguments[DEPTH].number;
  kiln_terrain_shape_set_range(
      &resize.shape, call->is_given[MIN_HEIGHT] ? arguments[MIN_HEIGHT].number : old->min_height,
      call->is_given[MAX_HEIGHT] ? arguments[MAX_HEIGHT].number : kiln_terrain_shape_get_max_height(old));
  kiln_resize_apply_anchor(&resize, old, arguments[ANCHOR].choice);
  return resize;
}

static gboolean resize_map(KilnCall *call, GError **error)
{
  KilnDocument *map = kiln_stage_get_map(call->stage);
  KilnTerrainShape old = map->terrain->shape;
  KilnResize resize = read_resize(call, &old);
  if (!kiln_resize_check(&resize, map, error))
    return FALSE;

  gboolean only_shifts = resize.shape.tiles_x == old.tiles_x && resize.shape.tiles_z == old.tiles_z &&
                         (resize.east != 0 || resize.north != 0);
  KilnTransaction *transaction =
      kiln_history_begin(call->project->history, only_shifts ? _("Shift Map") : _("Resize Map"));
  guint n_fallen = kiln_resize_apply(transaction, call->stage, &resize);
  kiln_transaction_commit(transaction);
  call->result = g_strdup_printf("{\"fallen\": %u}", n_fallen);
  if (n_fallen > 0 && !resize.keeps_fallen)
    call->notice = g_strdup_printf(
        ngettext("%u entity fell off and was deleted", "%u entities fell off and were deleted", n_fallen),
        n_fallen);
  return TRUE;
}

static gboolean is_tiled(KilnToolbox *toolbox)
{
  return kiln_stage_get_map(kiln_toolbox_get_stage(toolbox))->terrain->shape.is_tiled;
}

static gboolean convert_terrain(KilnCall *call, GError **error)
{
  KilnDocument *map = kiln_stage_get_map(call->stage);
  if (!kiln_map_check_terrain_is_whole(map, error))
    return FALSE;
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Convert to Alpha Terrain"));
  kiln_map_replace_terrain(transaction, map, kiln_terrain_dup_with_alpha(map->terrain));
  kiln_transaction_commit(transaction);
  call->notice = g_strdup(_("The map now has alpha layers, which 0 A.D. cannot read"));
  return TRUE;
}

const KilnCommand kiln_resize_commands[] = {
    {.name = "resize-map",
     .label = N_("Resize or Shift Map"),
     .help = N_("Change the map's size or its range of heights, or shift all that is on it. Gives how many "
                "entities have fallen off"),
     .section = KILN_SECTION_MAP,
     .parameters = resize_parameters,
     .n_parameters = G_N_ELEMENTS(resize_parameters),
     .run = resize_map},
    {.name = "convert-terrain",
     .label = N_("Convert to Alpha Terrain"),
     .help = N_("Turn a .pmp map, which is painted by tile, into one with alpha layers that only Kiln reads"),
     .section = KILN_SECTION_MAP,
     .is_enabled = is_tiled,
     .run = convert_terrain},
    {NULL},
};
