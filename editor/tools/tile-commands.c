/* What the list of tile layers does. */
#include "editor/document/tile-edit.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/tile-hand.h"
#include "editor/tools/tile-layers.h"
#include "shared/base/number.h"

enum {
  MAX_NAME_BYTES = 64
};

/* The first parameter of each command that changes a layer. */
#define LAYER_PARAMETER                                                                                      \
  {                                                                                                          \
    "layer", N_("Layer"), KILN_FIELD_TEXT,                                                                   \
        .help = N_("A tile layer’s name, or “#1” for the lowest if it has none; by default the chosen one")  \
  }

/* NULL after a failure. */
static KilnTileLayer *find_layer(const KilnCall *call, GError **error)
{
  KilnTileLayer *layer = call->is_given[0] ? kiln_tile_layers_find(call->stage, call->arguments[0].text)
                                           : kiln_tile_hand_get_layer(call->toolbox);
  if (layer == NULL && call->is_given[0])
    kiln_fail(error, NULL, 0, _("The map has no layer “%s”"), call->arguments[0].text);
  else if (layer == NULL)
    kiln_fail(error, NULL, 0, _("No layer is chosen"));
  return layer;
}

static gboolean check_name(const KilnCall *call, const char *name, GError **error)
{
  if (strlen(name) > MAX_NAME_BYTES || !g_regex_match_simple("^[^#\\p{C}][^\\p{C}]*\\z", name, 0, 0))
    return kiln_fail(error, NULL, 0, _("A layer needs a short name, which does not start with “#”"));
  return kiln_tile_layers_find(call->stage, name) == NULL ||
         kiln_fail(error, NULL, 0, _("Another layer is called “%s”"), name);
}

static KilnTransaction *begin(const KilnCall *call)
{
  return kiln_history_begin(call->project->history, _(call->command->label));
}

/* An edit may have changed its key. */
static void choose_element(const KilnCall *call, KilnNode node)
{
  for (guint i = 0; i < kiln_tile_layers_count(call->stage); i++)
    if (kiln_tile_layers_get(call->stage, i)->node == node)
      kiln_tile_hand_choose_layer(call->toolbox, kiln_tile_layers_get(call->stage, i));
}

/* The set in hand, or else the project's first. */
static const char *choose_set(const KilnCall *call)
{
  if (*call->arguments[1].text != '\0')
    return kiln_path_intern(KILN_TILE_SET_FOLDER, call->arguments[1].text);
  const char *held = kiln_tile_hand_get_set(call->toolbox).path;
  if (held != NULL)
    return held;
  g_autoptr(GPtrArray) paths = kiln_vfs_list(call->project->vfs, KILN_TILE_SET_FOLDER, ".xml");
  return paths->len > 0 ? g_intern_string(paths->pdata[0]) : NULL;
}

static gboolean add_layer(KilnCall *call, GError **error)
{
  const char *name = *call->arguments[0].text != '\0' ? call->arguments[0].text
                                                      : kiln_tile_layers_make_name(call->stage, "layer");
  const char *path = choose_set(call);
  if (path == NULL)
    return kiln_fail(error, NULL, 0, _("There is no tile set yet; New Tile Set makes one from a picture"));
  g_autofree KilnTileSet *set = kiln_tile_set_load(call->project->vfs, path, NULL, error);
  if (set == NULL || !check_name(call, name, error))
    return FALSE;
  if (kiln_tile_layers_count(call->stage) == KILN_MAX_TILE_LAYERS)
    return kiln_fail(error, NULL, 0, _("a map has at most %d tile layers"), KILN_MAX_TILE_LAYERS);

  g_autofree KilnTileLayer *layer = g_new0(KilnTileLayer, 1);
  layer->name = g_intern_string(name);
  layer->set.path = path;
  layer->order = (int)call->arguments[2].number;
  KilnTransaction *transaction = begin(call);
  KilnNode node = kiln_map_add_tile_layer(transaction, kiln_stage_get_map(call->stage), layer);
  kiln_transaction_commit(transaction);
  choose_element(call, node);
  call->result = g_strdup(layer->name);
  return TRUE;
}

static gboolean rename_layer(KilnCall *call, GError **error)
{
  const KilnTileLayer *layer = find_layer(call, error);
  g_autofree char *name = g_strstrip(g_strdup(call->arguments[1].text));
  if (layer == NULL || g_strcmp0(layer->name, name) == 0)
    return layer != NULL;
  if (!check_name(call, name, error))
    return FALSE;

  KilnDocument *map = kiln_stage_get_map(call->stage);
  KilnNode node = layer->node;
  const char *old_name = layer->name;
  gboolean is_chosen = layer == kiln_tile_hand_get_layer(call->toolbox);
  KilnTransaction *transaction = begin(call);

  /* A merge goes on knowing it by its first name. */
  if (old_name != NULL && kiln_xml_attribute(map->xml, node, "id") == NULL)
    kiln_transaction_set_attribute(transaction, map, node, "id", old_name);
  kiln_transaction_set_attribute(transaction, map, node, "name", name);
  kiln_transaction_commit(transaction);
  if (is_chosen)
    choose_element(call, node);
  return TRUE;
}

static gboolean hide_layer(KilnCall *call, GError **error)
{
  const KilnTileLayer *layer = find_layer(call, error);
  gboolean hides = call->arguments[1].boolean;
  if (layer == NULL)
    return FALSE;
  KilnTransaction *transaction =
      kiln_history_begin(call->project->history, hides ? _("Hide Tile Layer") : _("Show Tile Layer"));
  kiln_transaction_set_attribute(transaction, kiln_stage_get_map(call->stage), layer->node, "hidden",
                                 hides ? "true" : NULL);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean delete_layer(KilnCall *call, GError **error)
{
  const KilnTileLayer *layer = find_layer(call, error), *chosen = kiln_tile_hand_get_layer(call->toolbox);
  if (layer == NULL)
    return FALSE;
  KilnNode next_chosen = chosen != NULL && chosen != layer ? chosen->node : 0;
  KilnTransaction *transaction = begin(call);
  kiln_map_remove_tile_layer(transaction, kiln_stage_get_map(call->stage), layer->node);
  kiln_transaction_commit(transaction);
  kiln_option_set(call->toolbox, &kiln_tile_layer, (KilnValue){.text = ""});
  choose_element(call, next_chosen);
  return TRUE;
}

/* The elements of the layers, lowest first, with a 0 where the sprites are drawn. */
static GArray *list_stack(KilnStage *stage)
{
  GArray *stack = g_array_new(FALSE, FALSE, sizeof(KilnNode));
  guint n_under = 0;
  for (guint i = 0; i < kiln_tile_layers_count(stage); i++) {
    g_array_append_val(stack, kiln_tile_layers_get(stage, i)->node);
    n_under += kiln_tile_layers_get(stage, i)->order <= 0;
  }
  return g_array_insert_vals(stack, n_under, &(KilnNode){0}, 1);
}

static int find_in_stack(const GArray *stack, KilnNode node)
{
  int place = 0;
  while (g_array_index(stack, KilnNode, place) != node)
    place++;
  return place;
}

static void write_orders(KilnTransaction *transaction, KilnDocument *map, const GArray *stack)
{
  int sprites = find_in_stack(stack, 0);
  for (int place = 0; place < (int)stack->len; place++) {
    KilnNode node = g_array_index(stack, KilnNode, place);
    int order = place - sprites + (place < sprites);
    if (node != 0 && kiln_xml_number(map->xml, node, "order", 0, NULL) != order)
      kiln_transaction_set_attribute(transaction, map, node, "order", kiln_number_format(order).text);
  }
}

static gboolean can_step(KilnToolbox *toolbox, int step)
{
  const KilnTileLayer *layer =
      kiln_toolbox_get_tool(toolbox) == &kiln_tile_tool ? kiln_tile_hand_get_layer(toolbox) : NULL;
  if (layer == NULL)
    return FALSE;
  g_autoptr(GArray) stack = list_stack(kiln_toolbox_get_stage(toolbox));
  int place = find_in_stack(stack, layer->node) + step;
  return place >= 0 && place < (int)stack->len;
}

static gboolean can_raise(KilnToolbox *toolbox)
{
  return can_step(toolbox, 1);
}

static gboolean can_lower(KilnToolbox *toolbox)
{
  return can_step(toolbox, -1);
}

static gboolean step_layer(KilnCall *call, GError **error)
{
  KilnNode node = kiln_tile_hand_get_layer(call->toolbox)->node;
  g_autoptr(GArray) stack = list_stack(call->stage);
  int place = find_in_stack(stack, node);
  g_array_insert_val(g_array_remove_index(stack, place), place + call->command->variant, node);
  KilnTransaction *transaction = begin(call);
  write_orders(transaction, kiln_stage_get_map(call->stage), stack);
  kiln_transaction_commit(transaction);
  choose_element(call, node);
  return TRUE;
}

static gboolean is_in_hand(KilnToolbox *toolbox)
{
  return kiln_toolbox_get_tool(toolbox) == &kiln_tile_tool;
}

static gboolean toggle_passability(KilnCall *call, GError **error)
{
  gboolean is_on = kiln_tile_hand_paints_passability(call->toolbox);
  kiln_option_set(call->toolbox, &kiln_tile_passability, (KilnValue){.boolean = !is_on});
  return TRUE;
}

static const KilnField of_adding[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("What scripts call the layer; by default a new one")},
    {"tile_set", N_("Tile set"), KILN_FIELD_TEXT,
     .help = N_("A file under art/tiles/; by default the one in hand")},
    {"order", N_("Order"), KILN_FIELD_INTEGER, "0", -KILN_MOST_TILE_ORDER, KILN_MOST_TILE_ORDER,
     .help = N_("Lower is drawn first, and above 0 it covers sprites")},
};
static const KilnField of_layer[] = {LAYER_PARAMETER};
static const KilnField of_renaming[] = {
    LAYER_PARAMETER, {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("What scripts call the layer")}};
static const KilnField of_hiding[] = {
    LAYER_PARAMETER, {"hidden", N_("Hidden"), KILN_FIELD_BOOLEAN, "true", .help = N_("Off shows it again")}};

#define UNLISTED(command, title, text, fields, function)                                                     \
  {                                                                                                          \
    .name = (command), .label = (title), .help = (text), .section = KILN_SECTION_TOOLS, .is_unlisted = TRUE, \
    .parameters = (fields), .n_parameters = G_N_ELEMENTS(fields), .run = (function)                          \
  }

const KilnCommand kiln_tile_commands[] = {
    UNLISTED("add-tile-layer", N_("Add Tile Layer"), N_("Add an empty tile layer, and choose it"), of_adding,
             add_layer),
    UNLISTED("rename-tile-layer", N_("Rename Tile Layer"), N_("Give a tile layer another name"), of_renaming,
             rename_layer),
    UNLISTED("hide-tile-layer", N_("Hide Tile Layer"),
             N_("Hide a tile layer, in the game too. Its solid tiles still block"), of_hiding, hide_layer),
    UNLISTED("delete-tile-layer", N_("Delete Tile Layer"), N_("Delete a tile layer and its tiles"), of_layer,
             delete_layer),
    {.name = "raise-tile-layer",
     .label = N_("Raise Tile Layer"),
     .help = N_("Draw the chosen tile layer over the next one, or over the sprites"),
     .icon = "go-up-symbolic",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = can_raise,
     .run = step_layer,
     .variant = 1},
    {.name = "lower-tile-layer",
     .label = N_("Lower Tile Layer"),
     .help = N_("Draw the chosen tile layer under the next one, or under the sprites"),
     .icon = "go-down-symbolic",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = can_lower,
     .run = step_layer,
     .variant = -1},
    {.name = "paint-passability",
     .label = N_("Paint Passability"),
     .help = N_("Paint where movers can go, and leave the tiles alone"),
     .keys = "<Shift>t",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = is_in_hand,
     .is_on = kiln_tile_hand_paints_passability,
     .run = toggle_passability},
    {NULL},
};
