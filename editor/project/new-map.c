#include "editor/project/new-map.h"

#include "editor/document/environment-edit.h"
#include "editor/document/map-edit.h"
#include "editor/document/player-edit.h"
#include "editor/document/terrain-exchange.h"
#include "editor/project/new-terrain.h"
#include "runtime/render/view.h"
#include "shared/formats/pmp.h"
#include "shared/terrain/surface.h"

#define CAMERA_PITCH 0.36f

/* Pyrogenesis keeps the lower ones for its system and its players. */
#define FIRST_UID 11

/* The radius that the first view takes in: a share of the map, up to a number of tiles. */
#define VIEW_SHARE 0.13f
#define MOST_VIEW_TILES 80

/* The most fog that may lie across a map, as its density times the map's side. */
#define MOST_FOG 0.5f

#define FARTHEST_HEIGHT 1e5
#define LEAST_HEIGHT_RANGE 0.01

/* For a biome that has none of its own. */
static const char *const plain_daylight = "<Environment>\n"
                                          "\t<SunColor r=\"0.86\" g=\"0.8\" b=\"0.68\"/>\n"
                                          "\t<SunElevation angle=\"0.62\"/>\n"
                                          "\t<SunRotation angle=\"0.95\"/>\n"
                                          "\t<AmbientColor r=\"0.48\" g=\"0.52\" b=\"0.6\"/>\n"
                                          "</Environment>";

char *kiln_new_map_dup_path(KilnVfs *vfs, const char *name)
{
  if (kiln_path_is_map(name))
    return kiln_path_normalise(name);
  g_autofree char *stem = kiln_path_dup_identifier(name);
  return g_strconcat(kiln_vfs_is_pyrogenesis(vfs) ? "maps/scenarios/" : "maps/", stem, ".xml", NULL);
}

gboolean kiln_map_check_size(int tiles_x, int tiles_z, gboolean is_tiled, GError **error)
{
  if (MIN(tiles_x, tiles_z) < 1 || MAX(tiles_x, tiles_z) > KILN_MAX_MAP_TILES)
    return kiln_fail(error, NULL, 0, _("A map has from 1 to %d tiles each way, not %d×%d"),
                     KILN_MAX_MAP_TILES, tiles_x, tiles_z);
  if (is_tiled && (tiles_x != tiles_z || tiles_x % KILN_PMP_PATCH_TILES != 0))
    return kiln_fail(error, NULL, 0, _("A .pmp map is square, and its side is a multiple of %d tiles"),
                     KILN_PMP_PATCH_TILES);
  return TRUE;
}

gboolean kiln_map_check_height_range(double lowest, double highest, GError **error)
{
  if (fmax(fabs(lowest), fabs(highest)) > FARTHEST_HEIGHT)
    return kiln_fail(error, NULL, 0, _("Heights lie within %.0f m of 0"), FARTHEST_HEIGHT);
  return highest >= lowest + LEAST_HEIGHT_RANGE ||
         kiln_fail(error, NULL, 0, _("The highest height must be above the lowest"));
}

static gboolean makes_pmp(KilnVfs *vfs, const KilnMapRecipe *recipe)
{
  return recipe->heightmap == NULL && kiln_vfs_is_pyrogenesis(vfs);
}

gboolean kiln_new_map_check_recipe(KilnVfs *vfs, const KilnMapRecipe *recipe, GError **error)
{
  const KilnHeightmap *heightmap = recipe->heightmap;
  if (recipe->tile_size < KILN_LEAST_TILE_SIZE || recipe->tile_size > KILN_MOST_TILE_SIZE)
    return kiln_fail(error, NULL, 0, _("A tile is from %g to %g m wide"), KILN_LEAST_TILE_SIZE,
                     KILN_MOST_TILE_SIZE);
  if (makes_pmp(vfs, recipe) && recipe->tile_size != KILN_PMP_TILE_METRES)
    return kiln_fail(error, NULL, 0, _("The tiles of a .pmp map are %d m wide"), KILN_PMP_TILE_METRES);
  if (heightmap == NULL)
    return kiln_map_check_size(recipe->tiles_x, recipe->tiles_z, makes_pmp(vfs, recipe), error);
  return kiln_map_check_size(heightmap->width - 1, heightmap->depth - 1, FALSE, error) &&
         kiln_map_check_height_range(recipe->black, recipe->white, error);
}

static KilnDocument *new_bare_map(const char *map_path, gboolean is_tiled, GError **error)
{
  GString *text = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  if (is_tiled)
    g_string_append(text, "<Scenario version=\"7\">\n\t<Environment/>\n\t<Entities/>\n");
  else
    g_string_append_printf(
        text, "<Scenario version=\"7\" kiln=\"%d\">\n  <Terrain/>\n  <Environment/>\n  <Entities/>\n",
        KILN_MAP_FORMAT);
  g_string_append(text, "</Scenario>\n");

  g_autoptr(KilnDocument) map = g_new0(KilnDocument, 1);
  map->path = g_intern_string(map_path);
  map->bytes = g_string_free_to_bytes(text);
  return kiln_document_get_xml(map, error) != NULL ? g_steal_pointer(&map) : NULL;
}

static void write_environment(KilnTransaction *transaction, KilnDocument *map, const KilnBiome *biome)
{
  KilnNode root = kiln_xml_root(map->xml), placeholder = kiln_xml_child(map->xml, root, "Environment");
  kiln_transaction_insert(transaction, map, root, placeholder,
                          biome->environment != NULL ? biome->environment : plain_daylight, NULL);
  kiln_transaction_remove(transaction, map, placeholder);

  KilnEnvironment environment = kiln_environment_default();
  kiln_environment_read_settings(&environment, map->xml, NULL);
  KilnBox bounds = kiln_terrain_bounds(map->terrain);
  float density = fminf(environment.fog_density, MOST_FOG / fmaxf(bounds.max.x, bounds.max.z));
  kiln_map_write_setting(transaction, map, &kiln_settings[KILN_SETTING_FOG_DENSITY],
                         (KilnSettingValue){.number = density});
}

static void write_plants(KilnTransaction *transaction, KilnDocument *map, const GArray *plants)
{
  for (guint i = 0; i < plants->len; i++) {
    KilnPlacement plant = g_array_index(plants, KilnPlacement, i);
    plant.id = FIRST_UID + i;
    if (map->terrain->shape.is_tiled)
      plant.scale = 1;
    kiln_map_add_entity(transaction, map, &plant);
  }
}

static KilnCamera choose_camera(const KilnTerrain *terrain)
{
  KilnBox bounds = kiln_terrain_bounds(terrain);
  float radius =
      fminf(VIEW_SHARE * fmaxf(bounds.max.x, bounds.max.z), MOST_VIEW_TILES * terrain->shape.tile_size);
  vec3s aim = kiln_vec3(bounds.max.x / 2, 0, bounds.max.z / 2);
  aim.y = (float)kiln_terrain_height_at(terrain, aim.x, aim.z);

  KilnCamera camera = {.pitch = CAMERA_PITCH};
  kiln_camera_frame(&camera, aim, radius);
  float clear_of_ground = (float)kiln_terrain_height_at(terrain, camera.eye.x, camera.eye.z) + radius / 2;
  camera.eye.y = fmaxf(camera.eye.y, clear_of_ground);
  camera.pitch = atan2f(camera.eye.y - aim.y, aim.z - camera.eye.z);
  return camera;
}

/* 0 A.D. lists and starts only a map that has these. */
static void write_scenario_settings(KilnTransaction *transaction, KilnDocument *map)
{
  g_autofree char *name = kiln_path_dup_stem(map->path);
  g_autoptr(JsonObject) settings = json_object_new();
  json_object_set_string_member(settings, "Description", "");
  json_object_set_string_member(settings, "Name", name);
  kiln_script_settings_set_player_count(settings, 2);
  kiln_map_write_script_settings(transaction, map, settings);
}

GHashTable *kiln_new_map_dup_files(KilnVfs *vfs, const KilnMapRecipe *recipe, const char *map_path,
                                   GError **error)
{
  if (!kiln_new_map_check_recipe(vfs, recipe, error))
    return NULL;
  g_autoptr(KilnBiome) biome = kiln_biome_load(vfs, recipe->biome, error);
  if (biome == NULL)
    return NULL;
  g_autoptr(GArray) plants = g_array_new(FALSE, FALSE, sizeof(KilnPlacement));
  g_autoptr(KilnTerrain) terrain = kiln_new_terrain(recipe, biome, makes_pmp(vfs, recipe), plants);
  g_autoptr(KilnDocument) map = new_bare_map(map_path, terrain->shape.is_tiled, error);
  if (map == NULL)
    return NULL;

  KilnHistory *history = kiln_history_new();
  KilnTransaction *transaction = kiln_history_begin(history, "");
  kiln_map_replace_terrain(transaction, map, g_steal_pointer(&terrain));
  write_environment(transaction, map, biome);
  write_plants(transaction, map, plants);
  KilnCamera camera = choose_camera(map->terrain);
  kiln_map_set_camera(transaction, map, &camera);
  if (map->terrain->shape.is_tiled)
    write_scenario_settings(transaction, map);
  kiln_transaction_commit(transaction);
  kiln_history_free(history);

  GHashTable *files = kiln_file_set_new();
  kiln_document_collect_changes(map, files);
  return files;
}
