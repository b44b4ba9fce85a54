/* Lays the chosen tile in the cells that the pointer crosses, or with Shift clears them. */
#include "editor/document/tile-edit.h"
#include "editor/tools/tool.h"
#include "runtime/render/overlay.h"

/* The first layer's order is −1. */
static const KilnOption tile_layer = {
    .field = {"layer", N_("Layer"), KILN_FIELD_CHOICE,
              .choices = (const char *const[]){"floor", "detail", "overhead", NULL}},
    .place = KILN_OPTION_IS_MODE,
    .choice_labels = (const char *const[]){N_("Floor"), N_("Detail"), N_("Overhead")}};
const KilnOption kiln_tile_set = {.field = {"tile_set", N_("Tile set"), KILN_FIELD_TEXT},
                                  .place = KILN_OPTION_UNSHOWN};
const KilnOption kiln_tile_number = {
    .field = {"tile", N_("Tile"), KILN_FIELD_INTEGER, "0", 0, KILN_NO_TILE - 1},
    .place = KILN_OPTION_UNSHOWN};

/* Metres; 0 when no usable set is chosen. */
static float get_cell_size(KilnToolbox *toolbox)
{
  KilnReference file = {
      kiln_path_intern(KILN_TILE_SET_FOLDER, kiln_option_get_name(toolbox, &kiln_tile_set))};
  const KilnTileSet *set = kiln_stage_get_tile_set(toolbox->stage, file);
  return set != NULL ? set->metres : 0;
}

static KilnRect find_cell(vec3s point, float size)
{
  return (KilnRect){(int)floorf(point.x / size), (int)floorf(point.z / size), 1, 1};
}

static void lay(KilnToolbox *toolbox, KilnRect cell)
{
  const char *set = kiln_option_get_name(toolbox, &kiln_tile_set);
  int order = kiln_option_get(toolbox, &tile_layer).choice - 1;
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  gboolean erases = toolbox->press.shift;
  if (cell.x >= KILN_MAX_TILE_CELLS || cell.z >= KILN_MAX_TILE_CELLS)
    return;

  KilnTransaction *transaction = kiln_toolbox_edit(toolbox, erases ? _("Erase Tiles") : _("Lay Tiles"));
  KilnNode layer = erases ? kiln_map_find_tile_layer(map, set, order)
                          : kiln_map_ensure_tile_layer(transaction, map, set, order);
  if (layer != 0)
    kiln_map_fill_tiles(transaction, map, layer, cell,
                        erases ? KILN_NO_TILE : (guint16)kiln_option_get_number(toolbox, &kiln_tile_number));
}

static void drag(KilnToolbox *toolbox)
{
  float size = get_cell_size(toolbox);
  gboolean continues = toolbox->brush.has_dabbed;
  toolbox->brush.has_dabbed = toolbox->is_on_ground && size > 0;
  if (!toolbox->brush.has_dabbed)
    return;

  vec3s to = toolbox->ground, from = continues ? toolbox->brush.last_dab : to;
  int n_steps = 1 + (int)fminf(2 * glms_vec3_distance(from, to) / size, 4 * KILN_MAX_TILE_CELLS);
  for (int i = 1; i <= n_steps; i++)
    lay(toolbox, find_cell(glms_vec3_lerp(from, to, (float)i / (float)n_steps), size));
  toolbox->brush.last_dab = to;
}

static void press(KilnToolbox *toolbox)
{
  toolbox->brush.has_dabbed = FALSE;
  drag(toolbox);
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  float size = get_cell_size(toolbox);
  if (!toolbox->is_on_ground || size == 0)
    return;
  KilnRect cell = find_cell(toolbox->ground, size);
  float west = (float)cell.x * size, south = (float)cell.z * size, y = toolbox->ground.y;
  const vec3s corners[] = {{{west, y, south}},
                           {{west + size, y, south}},
                           {{west + size, y, south + size}},
                           {{west, y, south + size}}};
  for (int i = 0; i < 4; i++)
    kiln_overlay_add_line(list, corners[i], corners[(i + 1) % 4], 4, 0x00000060U);
  for (int i = 0; i < 4; i++)
    kiln_overlay_add_line(list, corners[i], corners[(i + 1) % 4], 2, 0xFFFFFFFFU);
}

static const char *get_hint(KilnToolbox *toolbox)
{
  if (kiln_option_get_name(toolbox, &kiln_tile_set) == NULL)
    return _("Choose a tile from the assets below; tile sets are files under art/tiles/");
  return _("Drag to lay tiles · Shift-drag erases · Esc cancels the stroke");
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  return KILN_OVERLAY_MOVED;
}

const KilnTool kiln_tile_tool = {
    .name = "tiles",
    .label = N_("Tiles"),
    .help = N_("Lay tiles from a tile set"),
    .icon = "kiln-tiles-symbolic",
    .keys = "t",
    .options = (const KilnOption *const[]){&tile_layer, &kiln_tile_set, &kiln_tile_number, NULL},
    .hides_selection = TRUE,
    .get_hint = get_hint,
    .hover = hover,
    .press = press,
    .drag = drag,
    .draw = draw};
