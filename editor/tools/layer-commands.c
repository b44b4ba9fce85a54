/* What the layer list does. */
#include "editor/document/layer-edit.h"
#include "editor/document/map-edit.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/paint-stroke.h"
#include "editor/tools/paint-tool.h"
#include "shared/base/messages.h"

#include <json-glib/json-glib.h>

#define GROUND_PARAMETER                                                                                     \
  {                                                                                                          \
    "ground", N_("Ground"), KILN_FIELD_TEXT, .help = N_("The name of a ground type under art/terrains/")     \
  }

/* The first parameter of each command that changes a layer. */
#define LAYER_PARAMETER                                                                                      \
  {                                                                                                          \
    "layer", N_("Layer"), KILN_FIELD_TEXT, .help = N_("A layer’s id or ground; by default the chosen one")   \
  }

static const KilnTerrain *get_terrain(KilnToolbox *toolbox)
{
  return kiln_stage_get_map(kiln_toolbox_get_stage(toolbox))->terrain;
}

/* −1 after a failure. */
static int find_layer(const KilnCall *call, GError **error)
{
  const KilnTerrain *terrain = get_terrain(call->toolbox);
  if (!call->is_given[0]) {
    int chosen = kiln_paint_get_layer(call->toolbox);
    if (chosen < 0)
      kiln_fail(error, NULL, 0, _("No layer is chosen"));
    return chosen;
  }

  const char *name = call->arguments[0].text;
  for (int layer = 0; layer < (int)terrain->layers->len; layer++)
    if (g_strcmp0(kiln_terrain_get_layer(terrain, layer)->id, name) == 0)
      return layer;
  int layer = kiln_terrain_find_layer(terrain, name);
  if (layer < 0)
    kiln_fail(error, NULL, 0, _("The map has no layer “%s”"), name);
  return layer;
}

static int find_alpha_layer(const KilnCall *call, GError **error)
{
  if (!get_terrain(call->toolbox)->shape.is_tiled)
    return find_layer(call, error);
  kiln_fail(error, NULL, 0,
            _("Each tile of this map has one ground, so its layers cannot be moved, hidden or deleted"));
  return -1;
}

/* The ground of the layer fills `pattern`, to name the step. */
static KilnTransaction *begin(const KilnCall *call, const char *pattern, int layer)
{
  g_autofree char *name =
      kiln_dup_phrase(pattern, kiln_terrain_get_layer(get_terrain(call->toolbox), layer)->type);
  return kiln_history_begin(call->project->history, name);
}

static void move(const KilnCall *call, int layer, int place)
{
  KilnTransaction *transaction =
      begin(call, place > layer ? _("Raise Layer %s") : _("Lower Layer %s"), layer);
  kiln_map_move_layer(transaction, kiln_stage_get_map(call->stage), layer, place);
  kiln_transaction_commit(transaction);
}

static gboolean move_layer(KilnCall *call, GError **error)
{
  int layer = find_alpha_layer(call, error), n_layers = (int)get_terrain(call->toolbox)->layers->len;
  double position = call->arguments[1].number;
  if (layer < 0)
    return FALSE;
  if (layer == 0)
    return kiln_fail(error, NULL, 0, _("The base layer stays at the bottom"));
  if (position < 2 || position > n_layers)
    return kiln_fail(error, NULL, 0, _("The position must be from 2, just above the base layer, to %d"),
                     n_layers);
  move(call, layer, (int)position - 1);
  return TRUE;
}

static gboolean can_step(KilnToolbox *toolbox, int step)
{
  if (kiln_toolbox_get_tool(toolbox) != &kiln_paint_tool || get_terrain(toolbox)->shape.is_tiled)
    return FALSE;
  int layer = kiln_paint_get_layer(toolbox);
  return layer > 0 && layer + step > 0 && layer + step < (int)get_terrain(toolbox)->layers->len;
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
  int layer = kiln_paint_get_layer(call->toolbox);
  kiln_paint_choose_layer(call->toolbox, layer);
  move(call, layer, layer + call->command->variant);
  return TRUE;
}

static gboolean hide_layer(KilnCall *call, GError **error)
{
  int layer = find_alpha_layer(call, error);
  gboolean hides = call->arguments[1].boolean;
  if (layer < 0)
    return FALSE;
  if (layer == 0 && hides)
    return kiln_fail(error, NULL, 0, _("Nothing lies under the base layer, so it cannot be hidden"));
  KilnTransaction *transaction = begin(call, hides ? _("Hide Layer %s") : _("Show Layer %s"), layer);
  kiln_map_set_layer_hidden(transaction, kiln_stage_get_map(call->stage), layer, hides);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean add_layer(KilnCall *call, GError **error)
{
  const char *type = g_intern_string(call->arguments[0].text);
  if (!kiln_paint_check_ground(call->project->vfs, type, error))
    return FALSE;
  g_autofree char *name = g_strdup_printf(_("Add Layer %s"), type);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, name);
  int layer = kiln_map_ensure_layer(transaction, kiln_stage_get_map(call->stage), type);
  kiln_transaction_commit(transaction);
  kiln_paint_choose_layer(call->toolbox, layer);
  return TRUE;
}

static gboolean swap_layer_ground(KilnCall *call, GError **error)
{
  KilnDocument *map = kiln_stage_get_map(call->stage);
  const char *type = call->arguments[1].text;
  int layer = find_layer(call, error);
  if (layer < 0 || !kiln_paint_check_ground(call->project->vfs, type, error))
    return FALSE;

  gboolean is_chosen = kiln_paint_get_layer(call->toolbox) == layer;
  g_autofree char *name =
      g_strdup_printf(_("Swap %s for %s"), kiln_terrain_get_layer(map->terrain, layer)->type, type);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, name);

  /* A .pmp names each ground once. */
  int twin = map->terrain->shape.is_tiled ? kiln_terrain_find_layer(map->terrain, type) : -1;
  if (twin >= 0)
    kiln_paint_everywhere(&(KilnPaint){map, KILN_PAINT_REPLACES, twin, layer, 1, {map->terrain}},
                          transaction);
  else
    kiln_map_set_layer_type(transaction, map, layer, type);
  kiln_transaction_commit(transaction);
  if (is_chosen)
    kiln_paint_choose_layer(call->toolbox, twin >= 0 ? twin : layer);
  return TRUE;
}

static gboolean delete_layer(KilnCall *call, GError **error)
{
  int layer = find_alpha_layer(call, error);
  if (layer < 0)
    return FALSE;
  if (get_terrain(call->toolbox)->layers->len == 1)
    return kiln_fail(error, NULL, 0, _("A map needs at least one layer"));

  gboolean is_chosen = kiln_paint_get_layer(call->toolbox) == layer;
  KilnTransaction *transaction = begin(call, _("Delete Layer %s"), layer);
  kiln_map_delete_layer(transaction, kiln_stage_get_map(call->stage), layer);
  kiln_transaction_commit(transaction);
  if (is_chosen)
    kiln_paint_choose_layer(call->toolbox, MAX(layer - 1, 0));
  return TRUE;
}

static gboolean list_layers(KilnCall *call, GError **error)
{
  const KilnTerrain *terrain = get_terrain(call->toolbox);
  g_autoptr(JsonArray) layers = json_array_new();
  for (int i = 0; i < (int)terrain->layers->len; i++) {
    const KilnLayer *layer = kiln_terrain_get_layer(terrain, i);
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "id", kiln_layer_get_name(layer));
    json_object_set_string_member(object, "ground", layer->type);
    json_object_set_boolean_member(object, "hidden", layer->is_hidden);
    json_array_add_object_element(layers, object);
  }
  g_autoptr(JsonNode) root = json_node_init_array(json_node_alloc(), layers);
  call->result = json_to_string(root, FALSE);
  return TRUE;
}

static gboolean is_painting(KilnToolbox *toolbox)
{
  return kiln_toolbox_get_tool(toolbox) == &kiln_paint_tool;
}

static gboolean shows_alpha_map(KilnToolbox *toolbox)
{
  return kiln_paint_get_alpha_view(toolbox).is_on;
}

static gboolean toggle_alpha_map(KilnCall *call, GError **error)
{
  kiln_option_set(call->toolbox, &kiln_paint_alpha_view,
                  (KilnValue){.boolean = !shows_alpha_map(call->toolbox)});
  return TRUE;
}

static const KilnField move_parameters[] = {
    LAYER_PARAMETER,
    {"position", N_("Position"), KILN_FIELD_INTEGER,
     .help = N_("Counted from the base layer, which is 1 and stays")}};
static const KilnField hide_parameters[] = {
    LAYER_PARAMETER,
    {"hidden", N_("Hidden"), KILN_FIELD_BOOLEAN, "true", .help = N_("False shows it again")}};
static const KilnField add_parameters[] = {GROUND_PARAMETER};
static const KilnField swap_parameters[] = {LAYER_PARAMETER, GROUND_PARAMETER};
static const KilnField delete_parameters[] = {LAYER_PARAMETER};

const KilnCommand kiln_layer_commands[] = {
    {.name = "raise-layer",
     .label = N_("Raise Layer"),
     .help = N_("Move the chosen layer above the next"),
     .icon = "go-up-symbolic",
     .keys = "<Alt>Page_Up",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = can_raise,
     .run = step_layer,
     .variant = 1},
    {.name = "lower-layer",
     .label = N_("Lower Layer"),
     .help = N_("Move the chosen layer below the next"),
     .icon = "go-down-symbolic",
     .keys = "<Alt>Page_Down",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = can_lower,
     .run = step_layer,
     .variant = -1},
    {.name = "show-alpha-map",
     .label = N_("Show Alpha Map"),
     .help = N_("Draw the chosen layer’s alpha map in place of the ground"),
     .icon = "kiln-alpha-map-symbolic",
     .keys = "backslash",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = is_painting,
     .is_on = shows_alpha_map,
     .run = toggle_alpha_map},
    {.name = "add-layer",
     .label = N_("Add Layer"),
     .help = N_("Choose a ground to paint with, and give it an empty layer on top unless it has one"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = add_parameters,
     .n_parameters = G_N_ELEMENTS(add_parameters),
     .run = add_layer},
    {.name = "move-layer",
     .label = N_("Move Layer"),
     .help = N_("Give a layer of ground another place in the order"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = move_parameters,
     .n_parameters = G_N_ELEMENTS(move_parameters),
     .run = move_layer},
    {.name = "hide-layer",
     .label = N_("Hide Layer"),
     .help = N_("Stop drawing a layer of ground, in the game too, but keep its paint"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = hide_parameters,
     .n_parameters = G_N_ELEMENTS(hide_parameters),
     .run = hide_layer},
    {.name = "swap-layer-ground",
     .label = N_("Swap Layer’s Ground"),
     .help = N_("Show another ground wherever a layer is painted"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = swap_parameters,
     .n_parameters = G_N_ELEMENTS(swap_parameters),
     .run = swap_layer_ground},
    {.name = "delete-layer",
     .label = N_("Delete Layer"),
     .help = N_("Remove a layer of ground and its paint. Without the base layer, the next covers everything"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = delete_parameters,
     .n_parameters = G_N_ELEMENTS(delete_parameters),
     .run = delete_layer},
    {.name = "list-layers",
     .label = N_("List Layers"),
     .help = N_("Give the layers of ground, lowest first, each with its id, ground and whether it is hidden"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .run = list_layers},
    {NULL},
};
