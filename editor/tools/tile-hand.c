#include "editor/tools/tile-hand.h"

#include "editor/document/tile-edit.h"
#include "editor/tools/tile-layers.h"
#include "editor/tools/tool.h"

/* A map need not name its layers, so these also stand for those of the orders −1, 0 and 1. */
static const char *const usual_layers[] = {"floor", "detail", "overhead"};

static gboolean has_size(KilnToolbox *toolbox)
{
  KilnTileMode mode = kiln_tile_hand_get_mode(toolbox);
  return mode == KILN_TILE_ERASE || (mode == KILN_TILE_BRUSH && kiln_tile_hand_get_block(toolbox) == NULL);
}

const KilnOption kiln_tile_mode = {
    .field = {"mode", N_("Mode"), KILN_FIELD_CHOICE, .help = N_("What a stroke does to the tiles"),
              .choices = (const char *const[]){"brush", "rectangle", "fill", "erase", "pick", NULL}},
    .place = KILN_OPTION_IS_MODE,
    .choice_labels =
        (const char *const[]){N_("Brush"), N_("Rectangle"), N_("Fill"), N_("Erase"), N_("Pick")}};
const KilnOption kiln_tile_layer = {
    .field = {"layer", N_("Layer"), KILN_FIELD_TEXT,
              .help =
                  N_("A tile layer’s name, or “#1” for the lowest if it has none. A new name adds a layer")},
    .place = KILN_OPTION_UNSHOWN};
const KilnOption kiln_tile_set = {
    .field = {"tile_set", N_("Tile set"), KILN_FIELD_TEXT,
              .help = N_("A file under art/tiles/; by default that of the layer")},
    .place = KILN_OPTION_UNSHOWN};
const KilnOption kiln_tile_kind = {
    .field = {"kind", N_("Kind"), KILN_FIELD_TEXT,
              .help = N_("One of the set’s kinds, which is fitted to its neighbours")},
    .place = KILN_OPTION_UNSHOWN};
const KilnOption kiln_tile_number = {.field = {"tile", N_("Tile"), KILN_FIELD_INTEGER, "0", 0,
                                               KILN_NO_TILE - 1,
                                               .help = N_("The frame to lay while there is no kind")},
                                     .place = KILN_OPTION_UNSHOWN};
const KilnOption kiln_tile_size = {.field = {"size", N_("Size"), KILN_FIELD_INTEGER, "1", 1, 32,
                                             .help = N_("Cells along the side of the brush")},
                                   .applies = has_size};
const KilnOption kiln_tile_grid = {.field = {"grid", N_("Grid"), KILN_FIELD_BOOLEAN, "true",
                                             .help = N_("Show the cells while this tool is in hand")}};
const KilnOption kiln_tile_passability = {
    .field = {"passability", N_("Passability"), KILN_FIELD_BOOLEAN,
              .help = N_("Paint where movers can go, and leave the tiles alone")},
    .place = KILN_OPTION_UNSHOWN};
const KilnOption kiln_tile_passage = {
    .field = {"passage", N_("Paint as"), KILN_FIELD_CHOICE,
              .help = N_("What painting passability makes of a cell"),
              .choices = (const char *const[]){"blocked", "open", "tiles", NULL}},
    .choice_labels = (const char *const[]){N_("Blocked"), N_("Passable"), N_("As the tiles say")},
    .applies = kiln_tile_hand_paints_passability};

/* A block is in hand for as long as the options stay as they were when it was taken. */
typedef struct {
  KilnTileBlock *block;
  const char *set;
} Hand;

static void clear_hand(gpointer hand)
{
  g_free(((Hand *)hand)->block);
}

static Hand *get_hand(KilnToolbox *toolbox)
{
  static const KilnTool keeper = {.state_size = sizeof(Hand), .clear_state = clear_hand};
  return kiln_toolbox_get_state(toolbox, &keeper);
}

static const char *get_chosen_set(KilnToolbox *toolbox)
{
  return kiln_path_intern(KILN_TILE_SET_FOLDER, kiln_option_get_name(toolbox, &kiln_tile_set));
}

/* FALSE for a name that is none of the usual ones. */
static gboolean find_usual_order(const char *name, int *order)
{
  for (int i = 0; i < (int)G_N_ELEMENTS(usual_layers); i++) {
    if (g_strcmp0(name, usual_layers[i]) == 0) {
      *order = i - 1;
      return TRUE;
    }
  }
  return FALSE;
}

/* An empty layer takes the set of whatever is first laid on it. */
static gboolean can_hold(const KilnTileLayer *layer, const char *set)
{
  return set == NULL || layer->set.path == set || layer->digest == 0;
}

KilnTileLayer *kiln_tile_hand_get_layer(KilnToolbox *toolbox)
{
  const char *key = kiln_option_get_name(toolbox, &kiln_tile_layer), *set = get_chosen_set(toolbox);
  KilnTileLayer *chosen = kiln_tile_layers_find(toolbox->stage, key);
  if (chosen != NULL && can_hold(chosen, set))
    return chosen;

  int order = 0;
  gboolean wants_order = chosen == NULL && find_usual_order(key, &order);
  if (key != NULL && chosen == NULL && !wants_order)
    return NULL;
  for (guint i = 0; i < kiln_tile_layers_count(toolbox->stage); i++) {
    KilnTileLayer *layer = kiln_tile_layers_get(toolbox->stage, i);
    if ((set == NULL || layer->set.path == set) && (!wants_order || layer->order == order))
      return layer;
  }
  return NULL;
}

KilnReference kiln_tile_hand_get_set(KilnToolbox *toolbox)
{
  const char *chosen = get_chosen_set(toolbox);
  const KilnTileLayer *layer = chosen == NULL ? kiln_tile_hand_get_layer(toolbox) : NULL;
  if (chosen == NULL && layer == NULL && kiln_tile_layers_count(toolbox->stage) > 0)
    layer = kiln_tile_layers_get(toolbox->stage, 0);
  return layer != NULL ? layer->set : (KilnReference){chosen};
}

float kiln_tile_hand_get_metres(KilnToolbox *toolbox)
{
  const KilnTileSet *set = kiln_stage_get_tile_set(toolbox->stage, kiln_tile_hand_get_set(toolbox));
  if (!kiln_tile_hand_paints_passability(toolbox))
    return set != NULL ? set->metres : 0;
  const KilnTileLayer *painted = kiln_tile_layers_get_passability(toolbox->stage);
  if (painted != NULL)
    return painted->metres;
  return set != NULL ? set->metres : kiln_stage_get_map(toolbox->stage)->terrain->shape.tile_size;
}

static void hold(KilnToolbox *toolbox, const char *set, const char *kind, guint16 frame)
{
  g_clear_pointer(&get_hand(toolbox)->block, g_free);
  kiln_option_set(toolbox, &kiln_tile_set, (KilnValue){.text = set});
  kiln_option_set(toolbox, &kiln_tile_kind, (KilnValue){.text = kind});
  kiln_option_set(toolbox, &kiln_tile_number, (KilnValue){.number = frame});
}

void kiln_tile_hand_choose_layer(KilnToolbox *toolbox, const KilnTileLayer *layer)
{
  kiln_option_set(toolbox, &kiln_tile_layer,
                  (KilnValue){.text = kiln_tile_layers_get_key(toolbox->stage, layer)});
  if (get_chosen_set(toolbox) != NULL && can_hold(layer, get_chosen_set(toolbox)))
    return;
  const KilnTileSet *set = kiln_stage_get_tile_set(toolbox->stage, layer->set);
  hold(toolbox, kiln_tile_layer_get_set_name(layer),
       set != NULL && set->n_kinds > 0 ? set->kinds[0].name : NULL, 0);
}

void kiln_tile_hand_take(KilnToolbox *toolbox, const char *set, const char *kind, guint16 frame)
{
  hold(toolbox, set, kind, frame);
  kiln_option_set(toolbox, &kiln_tile_passability, (KilnValue){.boolean = FALSE});
  if (kiln_tile_hand_get_mode(toolbox) >= KILN_TILE_ERASE)
    kiln_option_set(toolbox, &kiln_tile_mode, (KilnValue){.choice = KILN_TILE_BRUSH});
}

/* No set has so many frames, so choosing any tile or kind afterwards is told from this. */
#define BLOCK_FRAME (KILN_NO_TILE - 1)

void kiln_tile_hand_take_block(KilnToolbox *toolbox, const char *set, KilnTileBlock *block)
{
  kiln_tile_hand_take(toolbox, set, NULL, BLOCK_FRAME);
  *get_hand(toolbox) = (Hand){block, get_chosen_set(toolbox)};
}

const KilnTileBlock *kiln_tile_hand_get_block(KilnToolbox *toolbox)
{
  const Hand *hand = get_hand(toolbox);
  gboolean is_held = hand->set == get_chosen_set(toolbox) &&
                     kiln_option_get_name(toolbox, &kiln_tile_kind) == NULL &&
                     kiln_option_get_number(toolbox, &kiln_tile_number) == BLOCK_FRAME;
  return is_held && !kiln_tile_hand_paints_passability(toolbox) ? hand->block : NULL;
}

void kiln_tile_hand_take_cells(KilnToolbox *toolbox, const KilnTileLayer *layer, KilnRect cells,
                               gboolean is_exact)
{
  const KilnTileSet *set = kiln_stage_get_tile_set(toolbox->stage, layer->set);
  if (set == NULL)
    return;
  kiln_tile_hand_choose_layer(toolbox, layer);
  if (cells.width == 1 && cells.depth == 1) {
    guint16 frame = kiln_tile_layer_get(layer, cells.x, cells.z);
    const KilnTileKind *kind = is_exact ? NULL : kiln_tile_set_get_kind(set, frame);
    kiln_tile_hand_take(toolbox, kiln_tile_layer_get_set_name(layer), kind != NULL ? kind->name : NULL,
                        frame);
    return;
  }

  KilnTileBlock *block = g_malloc(sizeof *block + sizeof(guint16) * cells.width * cells.depth);
  block->width = cells.width;
  block->depth = cells.depth;
  for (int z = 0; z < cells.depth; z++)
    for (int x = 0; x < cells.width; x++)
      block->frames[z * cells.width + x] = kiln_tile_layer_get(layer, cells.x + x, cells.z + z);
  kiln_tile_hand_take_block(toolbox, kiln_tile_layer_get_set_name(layer), block);
}

/* The first is a floor. Any other lies on top of those under the sprites, unless its name says otherwise. */
static void describe_new_layer(KilnToolbox *toolbox, KilnTileLayer *layer)
{
  const char *key = kiln_option_get_name(toolbox, &kiln_tile_layer);
  gboolean is_first = kiln_tile_layers_count(toolbox->stage) == 0;
  g_autofree char *stem = kiln_path_dup_stem(layer->set.path);
  if (key == NULL || *key == '#' || kiln_tile_layers_find(toolbox->stage, key) != NULL)
    key = is_first ? usual_layers[0] : stem;
  layer->name = kiln_tile_layers_make_name(toolbox->stage, key);
  find_usual_order(key, &layer->order);
}

KilnTileStroke *kiln_tile_hand_begin_stroke(KilnToolbox *toolbox)
{
  gboolean is_passability = kiln_tile_hand_paints_passability(toolbox);
  const KilnTileLayer *stored =
      is_passability ? kiln_tile_layers_get_passability(toolbox->stage) : kiln_tile_hand_get_layer(toolbox);

  /* It only lends the stored one's rows to the stroke. */
  g_autofree KilnTileLayer *layer =
      stored != NULL ? g_memdup2(stored, sizeof *stored) : g_new0(KilnTileLayer, 1);
  if (is_passability) {
    layer->metres = kiln_tile_hand_get_metres(toolbox);
    return kiln_tile_stroke_new(toolbox->stage, layer);
  }

  layer->set.path = kiln_tile_hand_get_set(toolbox).path;
  if (layer->set.path == NULL ||
      (stored == NULL && kiln_tile_layers_count(toolbox->stage) == KILN_MAX_TILE_LAYERS))
    return NULL;
  if (stored == NULL)
    describe_new_layer(toolbox, layer);
  return kiln_tile_stroke_new(toolbox->stage, layer);
}

gboolean kiln_tile_hand_get_paint(KilnToolbox *toolbox, const KilnTileStroke *stroke, KilnTilePaint *paint)
{
  const guint16 passages[] = {KILN_TILE_BLOCKED, KILN_TILE_OPEN, KILN_NO_TILE};
  const char *kind = kiln_option_get_name(toolbox, &kiln_tile_kind);
  *paint = (KilnTilePaint){.block = kiln_tile_hand_get_block(toolbox)};
  if (stroke->set == NULL) {
    paint->choice.frame = passages[kiln_option_get(toolbox, &kiln_tile_passage).choice];
    return TRUE;
  }
  if (kind != NULL) {
    paint->choice.kind = kiln_tile_set_find_kind(stroke->set, kind);
    return paint->choice.kind != NULL;
  }
  paint->choice.frame = (guint16)kiln_option_get_number(toolbox, &kiln_tile_number);
  return paint->block != NULL || kiln_tile_set_get_frame(stroke->set, paint->choice.frame) != NULL;
}
