/* Commands that make maps, and that bring heights in and out. */
#include "editor/document/terrain-copy.h"
#include "editor/document/terrain-exchange.h"
#include "editor/project/generate.h"
#include "editor/project/new-map.h"
#include "editor/tools/catalogue.h"
#include "runtime/mapgen/mapgen.h"
#include "shared/base/number.h"
#include "shared/formats/pmp.h"
#include "shared/terrain/surface.h"

#define LIFTED_CAMERA_TILES 24.0f

#define NAME_PARAMETER                                                                                       \
  {                                                                                                          \
    "name", N_("Name"), KILN_FIELD_TEXT, .help = N_("The new map's name, or its whole path")                 \
  }

#define SEED_PARAMETER                                                                                       \
  {                                                                                                          \
    "seed", N_("Seed"), KILN_FIELD_INTEGER, "0", 0, 1e15, .help = N_("The same seed gives the same map")     \
  }

/* These follow one another in every command that reads a heightmap. */
enum {
  SOURCE_FILE,
  SOURCE_BLACK,
  SOURCE_WHITE,
  SOURCE_SMOOTH,
  SOURCE_WIDTH,
  SOURCE_DEPTH,
  SOURCE_BYTE_ORDER
};

/* clang-format off */
#define HEIGHTMAP_PARAMETERS(file_key)                                                                       \
  {file_key, N_("Heightmap"), KILN_FIELD_TEXT,                                                               \
   .help = N_("A PNG, or a .raw, .r16 or .r8 file, with its top row in the north")},                         \
  {"min_height", N_("Black"), KILN_FIELD_NUMBER, .unit = N_("m"),                                            \
   .help = N_("The height of black. Unless given it is the open map's lowest, or 0 in a new map")},          \
  {"max_height", N_("White"), KILN_FIELD_NUMBER, "64", .unit = N_("m"),                                      \
   .help = N_("The height of white. Unless given it is the open map's highest, or 64 in a new map")},        \
  {"smooth", N_("Smooth"), KILN_FIELD_BOOLEAN, .help = N_("Round off the steps of an 8-bit file")},          \
  {"raw_width", N_("Raw width"), KILN_FIELD_INTEGER, "0", 0, KILN_MAX_IMAGE_SIDE,                            \
   .help = N_("Samples in a row of a raw file; 0 if it is square")},                                         \
  {"raw_depth", N_("Raw depth"), KILN_FIELD_INTEGER, "0", 0, KILN_MAX_IMAGE_SIDE,                            \
   .help = N_("Rows of a raw file; 0 if it is square")},                                                     \
  {"byte_order", N_("Byte order"), KILN_FIELD_CHOICE, "auto", .help = N_("Of a raw file"),                   \
   .choices = kiln_byte_order_names}
/* clang-format on */

enum {
  NAME,
  SEED,
  BIOME,
  WIDTH,
  DEPTH,
  TILE_SIZE,
  HILLS,
  PLANTS,
  HEIGHTMAP
};

static const KilnField new_parameters[] = {
    NAME_PARAMETER,
    SEED_PARAMETER,
    {"biome", N_("Biome"), KILN_FIELD_TEXT, .help = N_("One that list_biomes gives; by default the first")},
    {"width", N_("Width"), KILN_FIELD_INTEGER, "256", 1, KILN_MAX_MAP_TILES, N_("tiles"),
     N_("From west to east")},
    {"depth", N_("Depth"), KILN_FIELD_INTEGER, "256", 1, KILN_MAX_MAP_TILES, N_("tiles"),
     N_("From south to north")},
    {"tile_size", N_("Tile size"), KILN_FIELD_NUMBER, "1", .unit = N_("m"),
     .help = N_("The distance between heights; 4 in a .pmp map")},
    {"hills", N_("Hills"), KILN_FIELD_NUMBER, "1", 0, 4,
     .help = N_("Times the height of the biome's hills; 0 is level ground")},
    {"plants", N_("Plants"), KILN_FIELD_NUMBER, "1", 0, 4,
     .help = N_("Times the number of the biome's trees and rocks; on a heightmap, 0 unless given")},
    HEIGHTMAP_PARAMETERS("heightmap"),
};

static const KilnField generate_parameters[] = {
    NAME_PARAMETER,
    SEED_PARAMETER,
    {"script", N_("Script"), KILN_FIELD_TEXT, .help = N_("A path such as maps/random/NAME.lua")},
};

static const KilnField import_parameters[] = {HEIGHTMAP_PARAMETERS("file")};

static const KilnField export_parameters[] = {
    {"file", N_("File"), KILN_FIELD_TEXT, .help = N_("Its name ends in .png, .raw or .r16")},
    {"byte_order", N_("Byte order"), KILN_FIELD_CHOICE, "little", .help = N_("Of a raw file"),
     .choices = kiln_byte_order_names + KILN_BYTES_LITTLE_ENDIAN},
};

static KilnHeightmap *read_heightmap(KilnCall *call, const KilnValue *arguments, GError **error)
{
  KilnHeightmapSource source = {arguments[SOURCE_FILE].text, (int)arguments[SOURCE_WIDTH].number,
                                (int)arguments[SOURCE_DEPTH].number, arguments[SOURCE_BYTE_ORDER].choice,
                                arguments[SOURCE_SMOOTH].boolean};
  KilnHeightmap *heightmap = kiln_heightmap_read(&source, error);
  gboolean has_chosen_smoothing = call->is_given[arguments - call->arguments + SOURCE_SMOOTH];
  if (heightmap != NULL && heightmap->is_coarse && !has_chosen_smoothing)
    call->notice =
        g_strdup(_("The heightmap has only 8 bits, so its slopes are stepped unless it is smoothed"));
  return heightmap;
}

static char *dup_new_path(const KilnCall *call, GError **error)
{
  if (*call->arguments[NAME].text == '\0') {
    kiln_fail(error, NULL, 0, _("The map needs a name."));
    return NULL;
  }
  g_autofree char *path = kiln_new_map_dup_path(call->project->vfs, call->arguments[NAME].text);
  return kiln_generate_check_path(call->project, path, error) ? g_steal_pointer(&path) : NULL;
}

/* `files` is NULL if making them has failed. */
static gboolean add_and_show(KilnCall *call, const char *path, GHashTable *files, GError **error)
{
  if (files == NULL || !kiln_generate_add_map(call->project, path, files, error))
    return FALSE;
  call->result = g_strdup(path);
  call->map_to_show = g_strdup(path);
  return TRUE;
}

static gboolean new_map(KilnCall *call, GError **error)
{
  const KilnValue *arguments = call->arguments, *source = arguments + HEIGHTMAP;
  g_autofree char *path = dup_new_path(call, error);
  if (path == NULL)
    return FALSE;
  gboolean has_heightmap = *source[SOURCE_FILE].text != '\0';
  g_autoptr(KilnHeightmap) heightmap = has_heightmap ? read_heightmap(call, source, error) : NULL;
  if (has_heightmap && heightmap == NULL)
    return FALSE;

  KilnMapRecipe recipe = {.biome = arguments[BIOME].text,
                          .tile_size = arguments[TILE_SIZE].number,
                          .seed = (guint64)arguments[SEED].number,
                          .tiles_x = (int)arguments[WIDTH].number,
                          .tiles_z = (int)arguments[DEPTH].number,
                          .hills = arguments[HILLS].number,
                          .plants = has_heightmap && !call->is_given[PLANTS] ? 0 : arguments[PLANTS].number,
                          .heightmap = heightmap,
                          .black = source[SOURCE_BLACK].number,
                          .white = source[SOURCE_WHITE].number};
  if (!call->is_given[TILE_SIZE] && !has_heightmap && kiln_vfs_is_pyrogenesis(call->project->vfs))
    recipe.tile_size = KILN_PMP_TILE_METRES;
  g_autoptr(GHashTable) files = kiln_new_map_dup_files(call->project->vfs, &recipe, path, error);
  return add_and_show(call, path, files, error);
}

static gboolean generate_map(KilnCall *call, GError **error)
{
  g_autofree char *path = dup_new_path(call, error);
  if (path == NULL)
    return FALSE;
  g_autoptr(GHashTable) files = kiln_mapgen_run(call->project->vfs, call->arguments[SEED + 1].text,
                                                (guint64)call->arguments[SEED].number, path, NULL, error);
  return add_and_show(call, path, files, error);
}

static gboolean list_biomes(KilnCall *call, GError **error)
{
  g_autoptr(GPtrArray) biomes = kiln_biomes_load(call->project->vfs, NULL);
  g_autoptr(JsonNode) list = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(list, json_array_new());
  for (guint i = 0; i < biomes->len; i++)
    json_array_add_string_element(json_node_get_array(list), ((const KilnBiome *)biomes->pdata[i])->name);
  call->result = json_to_string(list, FALSE);
  return TRUE;
}

/* From the range of `from` to that of `to`. */
static void convert_samples(KilnHeightmap *heightmap, const KilnTerrainShape *from,
                            const KilnTerrainShape *to)
{
  for (gsize i = 0; i < (gsize)heightmap->width * heightmap->depth; i++) {
    double metres = from->min_height + from->height_step * heightmap->samples[i];
    double sample = round((metres - to->min_height) / to->height_step);
    heightmap->samples[i] = (guint16)CLAMP(sample, 0, G_MAXUINT16);
  }
}

/* Ground that has risen past the camera would leave it looking out from within. */
static void lift_buried_camera(KilnStage *stage)
{
  const KilnTerrain *terrain = kiln_stage_get_map(stage)->terrain;
  KilnCamera *camera = &kiln_stage_get_view(stage)->camera;
  float ground = (float)kiln_terrain_height_at(terrain, camera->eye.x, camera->eye.z);
  if (camera->eye.y < ground)
    camera->eye.y = ground + LIFTED_CAMERA_TILES * terrain->shape.tile_size;
}

/* A map takes on the range of a heightmap whose every sample it can keep, or that would not fit otherwise.
 * Any other leaves it its room to sculpt in. A .pmp's range is fixed. */
static gboolean takes_on_range(const KilnTerrainShape *map, const KilnTerrainShape *file,
                               const KilnHeightmap *heightmap)
{
  gboolean fits =
      file->min_height >= map->min_height &&
      kiln_terrain_shape_get_max_height(file) <= kiln_terrain_shape_get_max_height(map) + map->height_step;
  return !map->is_tiled && (!fits || kiln_heightmap_is_exact_for(heightmap, map));
}

static gboolean import_heightmap(KilnCall *call, GError **error)
{
  KilnDocument *map = kiln_stage_get_map(call->stage);
  KilnTerrainShape old = map->terrain->shape, shape = old;
  double black = call->is_given[SOURCE_BLACK] ? call->arguments[SOURCE_BLACK].number : old.min_height;
  double white = call->is_given[SOURCE_WHITE] ? call->arguments[SOURCE_WHITE].number
                                              : kiln_terrain_shape_get_max_height(&old);
  if (!kiln_map_check_height_range(black, white, error))
    return FALSE;
  gboolean has_new_range = kiln_terrain_shape_set_range(&shape, black, white);
  g_autoptr(KilnHeightmap) heightmap = read_heightmap(call, call->arguments, error);
  if (heightmap == NULL)
    return FALSE;
  gboolean reshapes = has_new_range && takes_on_range(&old, &shape, heightmap);
  if (reshapes && !kiln_map_check_terrain_is_whole(map, error))
    return FALSE;

  KilnRect all = kiln_terrain_plane_rect(map->terrain, KILN_PLANE_HEIGHTS);
  g_autoptr(KilnHeightmap) fitted = kiln_heightmap_dup_resampled(heightmap, all.width, all.depth);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Import Heightmap"));
  if (has_new_range && !reshapes)
    convert_samples(fitted, &shape, &old);
  if (reshapes) {
    KilnTerrain *terrain = kiln_terrain_dup_reshaped(map->terrain, shape, 0, 0);
    kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, all, fitted->samples);
    kiln_map_replace_terrain(transaction, map, terrain);
  } else {
    kiln_transaction_patch_terrain(transaction, map, KILN_PLANE_HEIGHTS, all, fitted->samples);
  }
  kiln_transaction_commit(transaction);
  lift_buried_camera(call->stage);
  return TRUE;
}

static gboolean export_heightmap(KilnCall *call, GError **error)
{
  const KilnTerrain *terrain = kiln_stage_get_map(call->stage)->terrain;
  if (!kiln_heightmap_write(terrain, call->arguments[0].text,
                            KILN_BYTES_LITTLE_ENDIAN + call->arguments[1].choice, error))
    return FALSE;
  KilnHeightmap heightmap = kiln_heightmap_of_terrain(terrain);
  KilnNumberText black = kiln_number_format(terrain->shape.min_height);
  KilnNumberText white = kiln_number_format(kiln_terrain_shape_get_max_height(&terrain->shape));
  call->notice = g_strdup_printf(_("Exported %d×%d heights; black is %s m and white %s m"), heightmap.width,
                                 heightmap.depth, black.text, white.text);
  call->result = kiln_heightmap_dup_description(terrain);
  return TRUE;
}

const KilnCommand kiln_map_commands[] = {
    {.name = "new-map",
     .label = N_("New Map"),
     .help = N_("Write a new map from a biome, with its hills or a heightmap's, and open it. Gives its path"),
     .keys = "<Control>n",
     .section = KILN_SECTION_PROJECT,
     .needs_no_map = TRUE,
     .parameters = new_parameters,
     .n_parameters = G_N_ELEMENTS(new_parameters),
     .run = new_map},
    {.name = "generate-map",
     .label = N_("New Map from Script"),
     .help = N_("Write a new map with a random-map script, and open it. Gives its path"),
     .keys = "<Control>g",
     .section = KILN_SECTION_MAP,
     .needs_no_map = TRUE,
     .parameters = generate_parameters,
     .n_parameters = G_N_ELEMENTS(generate_parameters),
     .run = generate_map},
    {.name = "list-biomes",
     .label = N_("List Biomes"),
     .help = N_("Give the names of the biomes that a new map can start from"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .needs_no_map = TRUE,
     .run = list_biomes},
    {.name = "import-heightmap",
     .label = N_("Import Heightmap"),
     .help = N_("Replace the map's heights with a file's, stretched to fit"),
     .section = KILN_SECTION_MAP,
     .parameters = import_parameters,
     .n_parameters = G_N_ELEMENTS(import_parameters),
     .run = import_heightmap},
    {.name = "export-heightmap",
     .label = N_("Export Heightmap"),
     .help = N_("Write the map's heights with all 16 bits. Gives width, depth, min_height and max_height"),
     .section = KILN_SECTION_MAP,
     .parameters = export_parameters,
     .n_parameters = G_N_ELEMENTS(export_parameters),
     .run = export_heightmap},
    {NULL},
};
