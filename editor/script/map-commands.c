/* What the pointer and the eye do on a map, for scripts. */
#include "editor/document/terrain-copy.h"
#include "editor/script/script-commands.h"
#include "editor/tools/paint-stroke.h"
#include "editor/tools/tile-layers.h"
#include "shared/base/limits.h"
#include "shared/terrain/surface.h"

#define HOLD_STEP_SECONDS 0.05

static const KilnField of_stroke[] = {
    {"points", N_("Points"), KILN_FIELD_TEXT,
     .help = N_("Metres east and north, as in {{10, 20}, {30, 25}}. One point is a click")},
    {"shift", N_("Shift"), KILN_FIELD_BOOLEAN, .help = N_("With Shift held")},
    {"control", N_("Control"), KILN_FIELD_BOOLEAN, .help = N_("With Ctrl held")},
    {"hold", N_("Hold"), KILN_FIELD_NUMBER, "0", 0, 60, "s",
     N_("How long the button stays down at the last point")},
    {"pressure", N_("Pressure"), KILN_FIELD_NUMBER, "1", 0.01, 1, .help = N_("Of a tablet’s pen")},
};

static gboolean stroke(KilnCall *call, GError **error)
{
  g_autoptr(GArray) numbers = kiln_call_dup_numbers(call, 0, error);
  if (numbers == NULL)
    return FALSE;
  if (numbers->len == 0 || numbers->len % 2 != 0)
    return kiln_fail(error, NULL, 0, _("each point needs an x and a z"));
  for (guint i = 0; i < numbers->len; i++)
    if (fabs(g_array_index(numbers, double, i)) > KILN_MAX_COORDINATE)
      return kiln_fail(error, NULL, 0, _("a point is too far from the map"));

  KilnPointerEvent event = {.shift = call->arguments[1].boolean,
                            .control = call->arguments[2].boolean,
                            .pressure = (float)call->arguments[4].number};
  for (guint i = 0; i < numbers->len; i += 2) {
    event.action = i == 0 ? KILN_POINTER_PRESS : KILN_POINTER_MOVE;
    event.button = i == 0 ? KILN_BUTTON_LEFT : KILN_BUTTON_NONE;
    event.x = (float)g_array_index(numbers, double, i);
    event.y = (float)g_array_index(numbers, double, i + 1);
    kiln_toolbox_handle_overhead(call->toolbox, event);
  }
  for (long i = 0; i < lround(call->arguments[3].number / HOLD_STEP_SECONDS); i++)
    kiln_toolbox_advance(call->toolbox, HOLD_STEP_SECONDS);
  event.action = KILN_POINTER_RELEASE;
  event.button = KILN_BUTTON_LEFT;
  kiln_toolbox_handle_overhead(call->toolbox, event);
  kiln_toolbox_handle_leave(call->toolbox);
  return TRUE;
}

static const KilnField of_point[] = {
    {"x", N_("X"), KILN_FIELD_NUMBER, "0", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m"},
    {"z", N_("Z"), KILN_FIELD_NUMBER, "0", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m"},
};

static gboolean get_height(KilnCall *call, GError **error)
{
  const KilnTerrain *terrain = kiln_stage_get_map(call->stage)->terrain;
  return kiln_call_require(call, 2, error) &&
         kiln_call_give_number(
             call, kiln_terrain_height_at(terrain, call->arguments[0].number, call->arguments[1].number));
}

static gboolean get_ground(KilnCall *call, GError **error)
{
  const KilnTerrain *terrain = kiln_stage_get_map(call->stage)->terrain;
  int layer =
      kiln_paint_find_layer_at(terrain, (float)call->arguments[0].number, (float)call->arguments[1].number);
  return kiln_call_require(call, 2, error) &&
         kiln_call_give_text(call, kiln_terrain_get_layer(terrain, layer)->type);
}

static const KilnField of_tile[] = {
    {"layer", N_("Layer"), KILN_FIELD_TEXT,
     .help = N_("A tile layer’s name, or “#1” for the lowest if it has none")},
    {"x", N_("X"), KILN_FIELD_NUMBER, "0", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m"},
    {"z", N_("Z"), KILN_FIELD_NUMBER, "0", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m"},
};

static gboolean get_tile(KilnCall *call, GError **error)
{
  if (!kiln_call_require(call, 3, error))
    return FALSE;
  const KilnTileLayer *layer = kiln_tile_layers_find(call->stage, call->arguments[0].text);
  const KilnTileSet *set = layer != NULL ? kiln_stage_get_tile_set(call->stage, layer->set) : NULL;
  if (set == NULL)
    return kiln_fail(error, NULL, 0, _("The map has no layer “%s”"), call->arguments[0].text);

  guint16 frame = kiln_tile_layer_get(layer, (int)floor(call->arguments[1].number / set->metres),
                                      (int)floor(call->arguments[2].number / set->metres));
  const KilnTileKind *kind = kiln_tile_set_get_kind(set, frame);
  JsonObject *tile = json_object_new();
  if (frame != KILN_NO_TILE)
    json_object_set_int_member(tile, "frame", frame);
  if (kind != NULL)
    json_object_set_string_member(tile, "kind", kind->name);
  return kiln_call_give_object(call, tile);
}

static gboolean list_tile_layers(KilnCall *call, GError **error)
{
  JsonArray *keys = json_array_new();
  for (guint i = 0; i < kiln_tile_layers_count(call->stage); i++)
    json_array_add_string_element(
        keys, kiln_tile_layers_get_key(call->stage, kiln_tile_layers_get(call->stage, i)));
  return kiln_call_give_array(call, keys);
}

static const KilnField of_heights[] = {
    {"column", N_("Column"), KILN_FIELD_INTEGER, .help = N_("The first vertex, counted from 0 in the west")},
    {"row", N_("Row"), KILN_FIELD_INTEGER, .help = N_("The first vertex, counted from 0 in the south")},
    {"width", N_("Width"), KILN_FIELD_INTEGER, "1", 1, KILN_MAX_MAP_TILES + 1,
     .help = N_("Vertices in each row")},
    {"heights", N_("Heights"), KILN_FIELD_TEXT, .help = N_("A list of metres, row by row from the south")},
};

static gboolean set_heights(KilnCall *call, GError **error)
{
  g_autoptr(GArray) metres = kiln_call_require(call, 4, error) ? kiln_call_dup_numbers(call, 3, error) : NULL;
  if (metres == NULL)
    return FALSE;
  KilnDocument *map = kiln_stage_get_map(call->stage);
  KilnRect all = kiln_terrain_plane_rect(map->terrain, KILN_PLANE_HEIGHTS);
  double column = call->arguments[0].number, row = call->arguments[1].number;
  int width = (int)call->arguments[2].number, depth = (int)metres->len / width;
  if (metres->len % width != 0)
    return kiln_fail(error, NULL, 0, _("%u heights do not make rows of %d"), metres->len, width);
  if (column < 0 || row < 0 || column + width > all.width || row + depth > all.depth)
    return kiln_fail(error, NULL, 0, _("the heights reach beyond the map's %d × %d vertices"), all.width,
                     all.depth);

  const KilnTerrainShape *shape = &map->terrain->shape;
  g_autofree guint16 *samples = g_new(guint16, metres->len);
  for (guint i = 0; i < metres->len; i++) {
    double sample = round((g_array_index(metres, double, i) - shape->min_height) / shape->height_step);
    samples[i] = (guint16)CLAMP(sample, 0, G_MAXUINT16);
  }
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Set Heights"));
  kiln_transaction_patch_terrain(transaction, map, KILN_PLANE_HEIGHTS,
                                 (KilnRect){(int)column, (int)row, width, depth}, samples);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean describe_map(KilnCall *call, GError **error)
{
  const KilnDocument *map = kiln_stage_get_map(call->stage);
  const KilnTerrainShape *shape = &map->terrain->shape;
  JsonArray *layers = json_array_new();
  for (guint i = 0; i < map->terrain->layers->len; i++)
    json_array_add_string_element(layers, g_array_index(map->terrain->layers, KilnLayer, i).type);

  JsonObject *description = json_object_new();
  json_object_set_string_member(description, "path", map->path);
  json_object_set_int_member(description, "tiles_x", shape->tiles_x);
  json_object_set_int_member(description, "tiles_z", shape->tiles_z);
  json_object_set_double_member(description, "tile_size", shape->tile_size);
  json_object_set_double_member(description, "min_height", shape->min_height);
  json_object_set_double_member(description, "max_height", kiln_terrain_shape_get_max_height(shape));
  json_object_set_int_member(description, "entities", kiln_stage_count_entities(call->stage));
  json_object_set_array_member(description, "layers", layers);
  return kiln_call_give_object(call, description);
}

static gboolean list_problems(KilnCall *call, GError **error)
{
  g_autoptr(GArray) problems = kiln_problems_dup_list(kiln_stage_get_problems(call->stage));
  JsonArray *lines = json_array_new();
  for (guint i = 0; i < problems->len; i++) {
    const KilnProblem *problem = &g_array_index(problems, KilnProblem, i);
    g_autofree char *line = kiln_origin_format(problem->origin, problem->text);
    json_array_add_string_element(lines, line);
  }
  return kiln_call_give_array(call, lines);
}

static const KilnField of_camera[] = {
    {"x", N_("X"), KILN_FIELD_NUMBER, "0", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m"},
    {"y", N_("Y"), KILN_FIELD_NUMBER, "0", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m"},
    {"z", N_("Z"), KILN_FIELD_NUMBER, "0", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m"},
    {"yaw", N_("Yaw"), KILN_FIELD_NUMBER, "0", -360, 360, "°", N_("Clockwise from north")},
    {"pitch", N_("Tilt"), KILN_FIELD_NUMBER, "0", -90, 90, "°", N_("Downwards")},
};

static gboolean move_camera(KilnCall *call, GError **error)
{
  KilnCamera *camera = &kiln_stage_get_view(call->stage)->camera;
  float *members[] = {&camera->eye.x, &camera->eye.y, &camera->eye.z, &camera->yaw, &camera->pitch};
  JsonObject *description = json_object_new();
  for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
    double scale = g_str_equal(of_camera[i].unit, "°") ? G_PI / 180 : 1;
    if (call->is_given[i])
      *members[i] = (float)(call->arguments[i].number * scale);
    json_object_set_double_member(description, of_camera[i].key, *members[i] / scale);
  }
  return kiln_call_give_object(call, description);
}

const KilnCommand kiln_map_script_commands[] = {
    {"stroke", N_("Stroke"),
     N_("Use the tool in hand: press at the first point, drag through the others, and release"),
     KILN_PARAMETERS(of_stroke), .run = stroke},
    {"height", N_("Height"), N_("Return the height of the ground in metres"), KILN_PARAMETERS(of_point),
     .run = get_height},
    {"ground-at", N_("Ground At"), N_("Return the name of the ground that shows most at a point"),
     KILN_PARAMETERS(of_point), .run = get_ground},
    {"tile-at", N_("Tile At"), N_("Return a table of the frame and the kind at a point, where there are any"),
     KILN_PARAMETERS(of_tile), .run = get_tile},
    {"tile-layers", N_("Tile Layers"), N_("Return the names of the tile layers, lowest first"),
     .run = list_tile_layers},
    {"set-heights", N_("Set Heights"), N_("Set a rectangle of the ground's vertices"),
     KILN_PARAMETERS(of_heights), .run = set_heights},
    {"map", N_("Map"),
     N_("Return a table of path, tiles_x, tiles_z, tile_size, min_height and max_height (what it can store), "
        "entities (a count) and layers"),
     .run = describe_map},
    {"problems", N_("Problems"), N_("Return what is wrong with the map, as a list of lines"),
     .run = list_problems},
    {"camera", N_("Camera"), N_("Change what is given of the editor's camera, and return all of it"),
     KILN_PARAMETERS(of_camera), .run = move_camera},
    {NULL},
};
