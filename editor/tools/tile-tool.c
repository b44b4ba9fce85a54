/* The gestures of the Tiles tool. The scene is shown a stroke while it lasts, or what a click would do, and
 * the map is changed once, when the stroke ends. */
#include "editor/tools/catalogue.h"
#include "editor/tools/tile-hand.h"
#include "editor/tools/tile-layers.h"
#include "editor/tools/tile-marks.h"
#include "editor/tools/tile-solids.h"
#include "editor/tools/tool.h"
#include "runtime/base/hash.h"

#define LAYING_COLOUR 0xFFFFFFFFU
#define ERASING_COLOUR 0xFF6B5EFFU
#define PICKING_COLOUR 0x62C4FFFFU

typedef struct {
  KilnTileMode mode; /* As Ctrl has changed it. */
  gboolean erases;
  float metres;
  KilnCell first, latest; /* Where the pointer went down, and where it is. */
  KilnTileStroke *stroke; /* NULL if there is nothing to lay, or nowhere. */
  KilnTilePaint paint;
} Gesture;

typedef struct {
  Gesture gesture;      /* The one in progress, or else the one that a click would be. */
  GPtrArray *previewed; /* The KilnTileLayer that the scene has in the place of the map's, or NULL. */
  guint64 situation;    /* That the gesture was made for. */
  KilnTileSolids solids;
} State;

static State *get_state(KilnToolbox *toolbox)
{
  return kiln_toolbox_get_state(toolbox, &kiln_tile_tool);
}

static void clear_state(gpointer data)
{
  State *state = data;
  kiln_tile_stroke_free(state->gesture.stroke);
  g_clear_pointer(&state->previewed, g_ptr_array_unref);
  kiln_tile_solids_clear(&state->solids);
}

static void show_stroke(KilnToolbox *toolbox)
{
  State *state = get_state(toolbox);
  if (state->gesture.stroke == NULL && state->previewed == NULL)
    return;
  g_clear_pointer(&state->previewed, g_ptr_array_unref);
  if (state->gesture.stroke != NULL)
    state->previewed = kiln_tile_stroke_dup_layers(state->gesture.stroke);
  GPtrArray *layers =
      state->previewed != NULL ? state->previewed : kiln_stage_get_tile_layers(toolbox->stage);
  kiln_scene_set_tile_layers(kiln_stage_get_scene(toolbox->stage), layers);
}

static void drop_gesture(KilnToolbox *toolbox)
{
  State *state = get_state(toolbox);
  kiln_tile_stroke_free(state->gesture.stroke);
  state->gesture = (Gesture){0};
  state->situation = 0;
  show_stroke(toolbox);
}

/* A gesture may start or go on beside the map, but not far from it. */
static gboolean find_cell(KilnToolbox *toolbox, float metres, KilnCell *cell)
{
  const float least = -KILN_MAX_TILE_CELLS, most = 2 * KILN_MAX_TILE_CELLS;
  const float rounding = 1e-3f; /* A script may aim at the very corner of a cell. */
  vec3s point = toolbox->ground;
  if (metres == 0 || !toolbox->has_pointer ||
      (!toolbox->is_on_ground && !kiln_toolbox_cast_at_level(toolbox, toolbox->ground.y, &point)))
    return FALSE;
  *cell = (KilnCell){(int)glm_clamp(floorf(point.x / metres + rounding), least, most),
                     (int)glm_clamp(floorf(point.z / metres + rounding), least, most)};
  return TRUE;
}

static KilnRect span_cells(KilnCell from, KilnCell to)
{
  return (KilnRect){MIN(from.x, to.x), MIN(from.z, to.z), abs(to.x - from.x) + 1, abs(to.z - from.z) + 1};
}

/* Where the copy of a block starts that covers `place`, when copies lie side by side from `origin`. */
static int snap_to_block(int place, int origin, int size)
{
  return origin + (int)floor((double)(place - origin) / size) * size;
}

static KilnRect get_brush_cells(KilnToolbox *toolbox, const Gesture *gesture, KilnCell cell)
{
  const KilnTilePaint *paint = &gesture->paint;
  if (paint->block != NULL)
    return (KilnRect){snap_to_block(cell.x, paint->block_x, paint->block->width),
                      snap_to_block(cell.z, paint->block_z, paint->block->depth), paint->block->width,
                      paint->block->depth};
  int size = (int)kiln_option_get_number(toolbox, &kiln_tile_size);
  return (KilnRect){cell.x - (size - 1) / 2, cell.z - (size - 1) / 2, size, size};
}

static void dab(KilnToolbox *toolbox, Gesture *gesture, KilnCell cell)
{
  kiln_tile_stroke_fill_rectangle(gesture->stroke, get_brush_cells(toolbox, gesture, cell), &gesture->paint);
}

/* Each cell shares a side with the one before, so that a wall has no gaps at its corners. */
static void brush_line(KilnToolbox *toolbox, Gesture *gesture, KilnCell from, KilnCell to)
{
  int across = abs(to.x - from.x), along = abs(to.z - from.z);
  for (int x = 0, z = 0; x < across || z < along;) {
    if ((2 * x + 1) * along < (2 * z + 1) * across)
      x++;
    else
      z++;
    dab(toolbox, gesture, (KilnCell){from.x + (to.x > from.x ? x : -x), from.z + (to.z > from.z ? z : -z)});
  }
}

static void flood(KilnToolbox *toolbox, Gesture *gesture)
{
  KilnTileSolids *known = &get_state(toolbox)->solids;
  gboolean is_passability = gesture->stroke->set == NULL;
  if (is_passability)
    kiln_tile_solids_update(known, toolbox->stage, kiln_stage_get_tile_layers(toolbox->stage));
  kiln_tile_stroke_flood(gesture->stroke, gesture->first.x, gesture->first.z,
                         is_passability ? known->solids : NULL, &gesture->paint);
}

/* A block is held by its middle, except as the pattern of a rectangle or a fill. */
static gboolean choose_paint(KilnToolbox *toolbox, Gesture *gesture)
{
  KilnTilePaint *paint = &gesture->paint;
  *paint = (KilnTilePaint){.choice.frame = KILN_NO_TILE};
  if (!gesture->erases && !kiln_tile_hand_get_paint(toolbox, gesture->stroke, paint))
    return FALSE;
  if (paint->block == NULL)
    return TRUE;
  gboolean is_brush = gesture->mode == KILN_TILE_BRUSH;
  paint->block_x = gesture->first.x - (is_brush ? (paint->block->width - 1) / 2 : 0);
  paint->block_z = gesture->first.z - (is_brush ? paint->block->depth / 2 : paint->block->depth - 1);
  return TRUE;
}

static gboolean is_brush(const Gesture *gesture)
{
  return gesture->mode == KILN_TILE_BRUSH || gesture->mode == KILN_TILE_ERASE;
}

static void begin_gesture(KilnToolbox *toolbox)
{
  drop_gesture(toolbox);
  Gesture *gesture = &get_state(toolbox)->gesture;
  float metres = kiln_tile_hand_get_metres(toolbox);
  if (!find_cell(toolbox, metres, &gesture->first))
    return;
  gesture->metres = metres;
  gesture->latest = gesture->first;
  gesture->mode = toolbox->pointer.control ? KILN_TILE_PICK : kiln_tile_hand_get_mode(toolbox);
  gesture->erases = gesture->mode == KILN_TILE_ERASE || toolbox->pointer.shift;
  if (gesture->mode == KILN_TILE_PICK)
    return;

  gesture->stroke = kiln_tile_hand_begin_stroke(toolbox);
  if (gesture->stroke == NULL || !choose_paint(toolbox, gesture))
    g_clear_pointer(&gesture->stroke, kiln_tile_stroke_free);
  else if (is_brush(gesture))
    dab(toolbox, gesture, gesture->first);
  else if (gesture->mode == KILN_TILE_FILL)
    flood(toolbox, gesture);
  else
    kiln_tile_stroke_fill_rectangle(gesture->stroke, span_cells(gesture->first, gesture->first),
                                    &gesture->paint);
  show_stroke(toolbox);
}

static void press(KilnToolbox *toolbox)
{
  begin_gesture(toolbox);
  const Gesture *gesture = &get_state(toolbox)->gesture;
  if (gesture->stroke == NULL)
    return;
  if (gesture->stroke->set == NULL)
    kiln_toolbox_edit(toolbox, _("Paint Passability"));
  else
    kiln_toolbox_edit(toolbox, gesture->erases ? _("Erase Tiles") : _("Lay Tiles"));
}

static void drag(KilnToolbox *toolbox)
{
  Gesture *gesture = &get_state(toolbox)->gesture;
  KilnCell from = gesture->latest;
  if (!find_cell(toolbox, gesture->metres, &gesture->latest) || gesture->stroke == NULL ||
      (from.x == gesture->latest.x && from.z == gesture->latest.z))
    return;
  if (is_brush(gesture)) {
    brush_line(toolbox, gesture, from, gesture->latest);
  } else if (gesture->mode == KILN_TILE_RECTANGLE) {
    kiln_tile_stroke_restart(gesture->stroke);
    kiln_tile_stroke_fill_rectangle(gesture->stroke, span_cells(gesture->first, gesture->latest),
                                    &gesture->paint);
  }
  show_stroke(toolbox);
}

/* The tile that is seen there, whichever layer it is on. */
static void pick_tile(KilnToolbox *toolbox)
{
  for (guint i = kiln_tile_layers_count(toolbox->stage); i > 0 && toolbox->is_on_ground; i--) {
    const KilnTileLayer *layer = kiln_tile_layers_get(toolbox->stage, i - 1);
    const KilnTileSet *set = kiln_stage_get_tile_set(toolbox->stage, layer->set);
    KilnCell cell;
    if (set == NULL || layer->is_hidden || !find_cell(toolbox, set->metres, &cell) ||
        kiln_tile_layer_get(layer, cell.x, cell.z) == KILN_NO_TILE)
      continue;
    kiln_tile_hand_take_cells(toolbox, layer, span_cells(cell, cell), toolbox->pointer.shift);
    return;
  }
}

static void pick_passage(KilnToolbox *toolbox, KilnCell cell)
{
  const KilnTileLayer *painted = kiln_tile_layers_get_passability(toolbox->stage);
  guint16 passage = painted != NULL ? kiln_tile_layer_get(painted, cell.x, cell.z) : KILN_NO_TILE;
  int choice = passage == KILN_TILE_BLOCKED ? 0 : passage == KILN_TILE_OPEN ? 1 : 2;
  kiln_option_set(toolbox, &kiln_tile_passage, (KilnValue){.choice = choice});
  if (kiln_tile_hand_get_mode(toolbox) == KILN_TILE_PICK)
    kiln_option_set(toolbox, &kiln_tile_mode, (KilnValue){.choice = KILN_TILE_BRUSH});
}

static void release(KilnToolbox *toolbox)
{
  const Gesture *gesture = &get_state(toolbox)->gesture;
  if (gesture->mode != KILN_TILE_PICK)
    return;
  const KilnTileLayer *layer = kiln_tile_hand_get_layer(toolbox);
  KilnRect cells = kiln_rect_intersect(span_cells(gesture->first, gesture->latest),
                                       (KilnRect){0, 0, KILN_MAX_TILE_CELLS, KILN_MAX_TILE_CELLS});
  if (kiln_tile_hand_paints_passability(toolbox))
    pick_passage(toolbox, gesture->latest);
  else if (cells.width * cells.depth <= 1)
    pick_tile(toolbox);
  else if (layer != NULL)
    kiln_tile_hand_take_cells(toolbox, layer, cells, FALSE);
}

static void conclude(KilnToolbox *toolbox, gboolean is_kept)
{
  const KilnTileStroke *stroke = get_state(toolbox)->gesture.stroke;
  if (is_kept && stroke != NULL)
    kiln_tile_stroke_write(stroke, toolbox->transaction);
  drop_gesture(toolbox);
}

/* All that decides what a click would do. 0 while the pointer is off the map. */
static guint64 sign_situation(KilnToolbox *toolbox)
{
  KilnCell cell;
  if (!toolbox->is_on_ground || !find_cell(toolbox, kiln_tile_hand_get_metres(toolbox), &cell))
    return 0;
  KilnHash hash = {0};
  const gint64 facts[] = {cell.x, cell.z, toolbox->pointer.shift, toolbox->pointer.control,
                          kiln_history_get_revision(kiln_stage_get_project(toolbox->stage)->history)};
  kiln_hash_add_bytes(&hash, (const char *)facts, sizeof facts);
  KILN_TOOL_FOREACH_OPTION (option, &kiln_tile_tool) {
    KilnValue value = kiln_option_get(toolbox, *option);
    KilnFieldType type = (*option)->field.type;
    if (type == KILN_FIELD_TEXT)
      kiln_hash_add_integer(&hash, GPOINTER_TO_SIZE(kiln_option_get_name(toolbox, *option)));
    else if (type == KILN_FIELD_INTEGER)
      kiln_hash_add_number(&hash, value.number);
    else
      kiln_hash_add_integer(&hash, type == KILN_FIELD_CHOICE ? value.choice : value.boolean);
  }
  return hash.value;
}

static gboolean is_preview_stale(KilnToolbox *toolbox)
{
  return !toolbox->is_pressed && sign_situation(toolbox) != get_state(toolbox)->situation;
}

static void update_preview(KilnToolbox *toolbox, double seconds)
{
  guint64 situation = sign_situation(toolbox);
  if (situation != 0)
    begin_gesture(toolbox);
  else
    drop_gesture(toolbox);
  get_state(toolbox)->situation = situation;
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  if (!is_preview_stale(toolbox))
    return KILN_NOTHING_MOVED;
  update_preview(toolbox, 0);
  return KILN_PICTURE_MOVED;
}

static gboolean put_down(KilnToolbox *toolbox)
{
  drop_gesture(toolbox);
  return FALSE;
}

static void draw_passability(KilnToolbox *toolbox, KilnDrawList *list)
{
  State *state = get_state(toolbox);
  const GPtrArray *layers =
      state->previewed != NULL ? state->previewed : kiln_stage_get_tile_layers(toolbox->stage);
  const KilnTileLayer *last = layers->len > 0 ? layers->pdata[layers->len - 1] : NULL;
  kiln_tile_solids_update(&state->solids, toolbox->stage, layers);
  kiln_tile_marks_draw_passability(list, state->solids.solids,
                                   last != NULL && kiln_tile_layer_is_passability(last) ? last : NULL);
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  const Gesture *gesture = &get_state(toolbox)->gesture;
  if (kiln_tile_hand_paints_passability(toolbox))
    draw_passability(toolbox, list);
  if (gesture->metres == 0 || is_preview_stale(toolbox))
    return;

  KilnRect cells =
      span_cells(gesture->first, gesture->mode == KILN_TILE_FILL ? gesture->first : gesture->latest);
  if (is_brush(gesture))
    cells = get_brush_cells(toolbox, gesture, gesture->latest);
  guint32 colour = gesture->erases ? ERASING_COLOUR : LAYING_COLOUR;
  kiln_tile_marks_draw_frame(list, cells, gesture->metres,
                             gesture->mode == KILN_TILE_PICK ? PICKING_COLOUR : colour);
}

/* NULL if nothing is in the way of laying tiles. */
static const char *get_hindrance(KilnToolbox *toolbox)
{
  const KilnTileLayer *layer = kiln_tile_hand_get_layer(toolbox);
  if (kiln_tile_hand_get_set(toolbox).path == NULL)
    return _("Choose a tile from the assets below; tile sets are files under art/tiles/");
  if (layer == NULL && kiln_tile_layers_count(toolbox->stage) == KILN_MAX_TILE_LAYERS)
    return _("No layer has this tile set, and the map has all the layers that it may");
  if (layer != NULL && layer->is_hidden)
    return _("This layer is hidden, so what you lay on it will not show");
  return NULL;
}

static const char *get_hint(KilnToolbox *toolbox)
{
  static const char *const hints[] = {
      [KILN_TILE_BRUSH] = N_("Drag to lay tiles · Shift erases · Ctrl picks · [ and ] set the size"),
      [KILN_TILE_RECTANGLE] = N_("Drag from corner to corner · Shift erases · Ctrl picks · Esc cancels"),
      [KILN_TILE_FILL] = N_("Click to fill all that is alike and joined · Shift erases · Ctrl picks"),
      [KILN_TILE_ERASE] = N_("Drag to erase tiles of the chosen layer · [ and ] set the size"),
      [KILN_TILE_PICK] = N_("Click to take a tile, with Shift its very frame · Drag to take a block")};
  if (kiln_tile_hand_paints_passability(toolbox))
    return _("Red is blocked · A cross or a tick overrules the tiles · Shift erases those");
  const char *hindrance = get_hindrance(toolbox);
  return hindrance != NULL ? hindrance : _(hints[kiln_tile_hand_get_mode(toolbox)]);
}

const KilnTool kiln_tile_tool = {
    .name = "tiles",
    .label = N_("Tiles"),
    .help = N_("Lay tiles from a tile set"),
    .icon = "kiln-tiles-symbolic",
    .keys = "t",
    .options = (const KilnOption *const[]){&kiln_tile_mode, &kiln_tile_layer, &kiln_tile_set, &kiln_tile_kind,
                                           &kiln_tile_number, &kiln_tile_size, &kiln_tile_passability,
                                           &kiln_tile_passage, &kiln_tile_grid, NULL},
    .commands = (const char *const[]){"paint-passability", NULL},
    .hides_selection = TRUE,
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .get_hint = get_hint,
    .hover = hover,
    .leave = drop_gesture,
    .press = press,
    .drag = drag,
    .release = release,
    .conclude = conclude,
    .draw = draw,
    .abandon = put_down,
    .is_animating = is_preview_stale,
    .animate = update_preview};
