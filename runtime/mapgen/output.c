/* A generated map as files: its XML, and its terrain's pages. */
#include "runtime/base/exact.h"
#include "runtime/mapgen/generator.h"
#include "shared/base/number.h"
#include "shared/formats/map.h"

/* Metres of the height range that are left free for sculpting. */
enum {
  ROOM_BELOW = 32,
  ROOM_ABOVE = 64
};

typedef struct {
  int min, max;
} HeightRange;

/* Each "#" in `pattern` stands for the next of `numbers`. */
static void append_numbers(GString *xml, const char *pattern, const double *numbers)
{
  for (; *pattern != '\0'; pattern++) {
    if (*pattern == '#') {
      KilnNumberText number = kiln_number_format(*numbers++);
      g_string_append(xml, number.text);
    } else {
      g_string_append_c(xml, *pattern);
    }
  }
}

static void append_text(GString *xml, const char *before, const char *text, const char *after)
{
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_string_append_printf(xml, "%s%s%s", before, escaped, after);
}

void kiln_generator_add_entity(KilnGenerator *generator, const KilnGeneratedEntity *entity)
{
  GString *xml = generator->entities;
  g_string_append_printf(xml, "    <Entity uid=\"%u\"", ++generator->n_entities);
  if (entity->name != NULL)
    append_text(xml, " name=\"", entity->name, "\"");
  append_text(xml, ">\n      <Template>", entity->template_name, "</Template>\n");
  if (entity->player != 0)
    g_string_append_printf(xml, "      <Player>%d</Player>\n", entity->player);
  append_numbers(xml,
                 "      <Position x=\"#\" z=\"#\"/>\n"
                 "      <Orientation y=\"#\"/>\n"
                 "    </Entity>\n",
                 (double[]){entity->position.x, entity->position.z, kiln_exact_wrap_angle(entity->yaw)});
}

static HeightRange choose_height_range(const KilnGenerator *generator)
{
  double lowest = generator->heights[0], highest = lowest;
  for (int i = 1; i < kiln_grid_count(&generator->grid); i++) {
    lowest = MIN(lowest, generator->heights[i]);
    highest = MAX(highest, generator->heights[i]);
  }
  return (HeightRange){(int)floor(lowest) - ROOM_BELOW, (int)ceil(highest) + ROOM_ABOVE};
}

static void add_layer(KilnTerrain *terrain, const KilnGeneratedLayer *layer)
{
  int plane = kiln_map_terrain_add_layer(terrain, layer->type);
  if (layer->alpha != NULL)
    kiln_terrain_write(terrain, plane, kiln_terrain_plane_rect(terrain, plane), layer->alpha);
}

static KilnTerrain *build_terrain(const KilnGenerator *generator, HeightRange range)
{
  const KilnGrid *grid = &generator->grid;
  double step = (double)(range.max - range.min) / G_MAXUINT16;
  KilnTerrain *terrain = kiln_terrain_new((KilnTerrainShape){
      grid->tiles_x, grid->tiles_z, (float)grid->tile_size, range.min, step, KILN_GENERATED_TEXELS_PER_TILE});

  g_autofree guint16 *samples = g_new(guint16, kiln_grid_count(grid));
  for (int i = 0; i < kiln_grid_count(grid); i++)
    samples[i] = (guint16)floor((generator->heights[i] - range.min) / step + 0.5);
  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS),
                     samples);
  for (guint i = 0; i < generator->layers->len; i++)
    add_layer(terrain, &g_array_index(generator->layers, KilnGeneratedLayer, i));
  return terrain;
}

static void append_terrain(GString *xml, const KilnGrid *grid, const KilnTerrain *terrain, HeightRange range)
{
  append_numbers(xml,
                 "  <Terrain tilesx=\"#\" tilesz=\"#\" tilesize=\"#\" texels=\"#\" minheight=\"#\" "
                 "maxheight=\"#\">\n",
                 (double[]){grid->tiles_x, grid->tiles_z, grid->tile_size, KILN_GENERATED_TEXELS_PER_TILE,
                            range.min, range.max});
  for (guint i = 0; i < terrain->layers->len; i++) {
    const KilnLayer *layer = &g_array_index(terrain->layers, KilnLayer, i);
    append_text(xml, "    <Layer id=\"", layer->id, "\"");
    append_text(xml, " type=\"", layer->type, "\"/>\n");
  }
  g_string_append(xml, "  </Terrain>\n");
}

/* Rows stand north first, so that the file looks like the map. */
static void append_tile_layer(GString *xml, const KilnGeneratedTiles *layer)
{
  append_text(xml, "    <TileLayer name=\"", layer->name, "\"");
  append_text(xml, " set=\"", layer->file, "\"");
  g_string_append_printf(xml, " order=\"%d\">\n", layer->order);
  for (int z = layer->grid->depth - 1; z >= 0; z--) {
    int x;
    g_autofree char *text = kiln_tile_row_format(layer->grid->tiles[z], &x);
    if (*text == '\0')
      continue;
    g_string_append_printf(xml, "      <Row z=\"%d\"", z);
    if (x > 0)
      g_string_append_printf(xml, " x=\"%d\"", x);
    g_string_append_printf(xml, ">%s</Row>\n", text);
  }
  g_string_append(xml, "    </TileLayer>\n");
}

static void append_tile_layers(GString *xml, const KilnGenerator *generator)
{
  g_string_append(xml, "  <TileLayers>\n");
  for (int i = 0; i < generator->n_tile_layers; i++)
    append_tile_layer(xml, &generator->tile_layers[i]);
  g_string_append(xml, "  </TileLayers>\n");
}

static void append_water(GString *xml, const KilnGeneratedEnvironment *environment, double height)
{
  g_string_append(xml, "    <Water>\n      <WaterBody>\n");
  append_numbers(xml, "        <Color r=\"#\" g=\"#\" b=\"#\"/>\n", environment->water_colour);
  append_numbers(xml, "        <Tint r=\"#\" g=\"#\" b=\"#\"/>\n", environment->water_tint);
  append_numbers(xml, "        <Height>#</Height>\n", &height);
  append_numbers(xml, "        <Murkiness>#</Murkiness>\n", &environment->water_murkiness);
  g_string_append(xml, "      </WaterBody>\n    </Water>\n");
}

static void append_environment(GString *xml, const KilnGenerator *generator)
{
  const KilnGeneratedEnvironment *environment = &generator->environment;
  g_string_append(xml, "  <Environment>\n");
  append_numbers(xml, "    <SunColor r=\"#\" g=\"#\" b=\"#\"/>\n", environment->sun_colour);
  append_numbers(xml, "    <SunElevation angle=\"#\"/>\n", &environment->sun_elevation);
  append_numbers(xml, "    <SunRotation angle=\"#\"/>\n", &environment->sun_rotation);
  append_numbers(xml, "    <AmbientColor r=\"#\" g=\"#\" b=\"#\"/>\n", environment->ambient_colour);
  g_string_append(xml, "    <Fog>\n");
  append_numbers(xml, "      <FogFactor>#</FogFactor>\n", &environment->fog_density);
  append_numbers(xml, "      <FogThickness>#</FogThickness>\n", &environment->fog_transparency);
  append_numbers(xml, "      <FogColor r=\"#\" g=\"#\" b=\"#\"/>\n", environment->fog_colour);
  g_string_append(xml, "    </Fog>\n");
  if (generator->has_water)
    append_water(xml, environment, generator->water_height);
  g_string_append(xml, "  </Environment>\n");
}

static void append_camera(GString *xml, const KilnGenerator *generator)
{
  append_numbers(xml,
                 "  <Camera>\n"
                 "    <Position x=\"#\" y=\"#\" z=\"#\"/>\n"
                 "    <Rotation angle=\"#\"/>\n"
                 "    <Declination angle=\"#\"/>\n",
                 (double[]){generator->camera_position.x, generator->camera_height,
                            generator->camera_position.z, kiln_exact_wrap_angle(generator->camera_yaw),
                            generator->camera_pitch});
  if (generator->camera_span > 0)
    append_numbers(xml, "    <Orthographic span=\"#\"/>\n", &generator->camera_span);
  g_string_append(xml, "  </Camera>\n");
}

static void append_players(GString *xml, const KilnPlayers *players)
{
  JsonArray *player_data = json_array_new();
  for (int number = 1; number <= players->count; number++) {
    const KilnPlayer *player = &players->each[number];
    JsonObject *entry = json_object_new();
    if (player->name != NULL)
      json_object_set_string_member(entry, "Name", player->name);
    json_object_set_int_member(entry, "Team", player->team - 1); /* The file counts from 0. */
    json_array_add_object_element(player_data, entry);
  }
  g_autoptr(JsonNode) node = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(node, player_data);
  g_autofree char *text = json_to_string(node, FALSE);

  /* A name could otherwise end the CDATA section. */
  g_autoptr(GString) safe = g_string_new(text);
  g_string_replace(safe, "]]>", "]]\\u003e", 0);
  g_string_append_printf(xml, "  <ScriptSettings><![CDATA[{\"PlayerData\":%s}]]></ScriptSettings>\n",
                         safe->str);
}

static void append_comment(GString *xml, const char *text)
{
  /* A comment cannot hold two hyphens in a row. */
  g_autoptr(GString) safe = g_string_new(text);
  while (g_string_replace(safe, "--", "- -", 0) > 0)
    continue;
  append_text(xml, "<!-- ", safe->str, " -->\n");
}

GHashTable *kiln_generator_dup_files(const KilnGenerator *generator, const char *map_path, const char *remark)
{
  HeightRange range = choose_height_range(generator);
  g_autoptr(KilnTerrain) terrain = build_terrain(generator, range);

  GString *xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  append_comment(xml, remark);
  g_string_append_printf(xml, "<Scenario version=\"7\" kiln=\"%d\">\n", KILN_MAP_FORMAT);
  append_terrain(xml, &generator->grid, terrain, range);
  if (generator->n_tile_layers > 0)
    append_tile_layers(xml, generator);
  append_environment(xml, generator);
  if (generator->has_camera)
    append_camera(xml, generator);
  if (generator->players.count > 0)
    append_players(xml, &generator->players);
  g_string_append_printf(xml, "  <Entities>\n%s  </Entities>\n</Scenario>\n", generator->entities->str);

  GHashTable *files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(map_path), g_string_free_to_bytes(xml));
  kiln_map_terrain_collect_changes(terrain, map_path, files);
  return files;
}
