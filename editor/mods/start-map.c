/* The starter that makes a map. Only a game knows what its maps need, so a Kiln game's own random-map script
 * makes it, or failing that its start map is copied. */
#include "editor/assets/rewrite.h"
#include "editor/assets/transfer.h"
#include "editor/document/map-edit.h"
#include "editor/document/player-edit.h"
#include "editor/document/terrain-exchange.h"
#include "editor/mods/starters.h"
#include "editor/project/new-map.h"
#include "editor/project/template-name.h"
#include "runtime/game/level.h"
#include "runtime/mapgen/mapgen.h"
#include "shared/formats/pmp.h"
#include "shared/terrain/surface.h"

enum {
  PLAIN_TILES = 128,
  TREES_IN_A_GROVE = 24
};

/* What each player of a 0 A.D. scenario starts with, in metres towards the middle and to the side. */
static const struct {
  const char *template_name; /* The player's civilisation goes between these two. */
  const char *ending;
  double ahead, aside;
} belongings[] = {
    {"structures/", "/civil_centre", 0, 0},        {"units/", "/support_female_citizen", 24, -6},
    {"units/", "/support_female_citizen", 24, -3}, {"units/", "/infantry_spearman_b", 24, 3},
    {"units/", "/infantry_spearman_b", 24, 6},     {"gaia/fruit/berry_01", NULL, 10, 32},
    {"gaia/fruit/berry_01", NULL, 15, 30},         {"gaia/ore/temperate_01", NULL, -36, 18},
    {"gaia/rock/temperate_large", NULL, -36, -18},
};

static const char *const civilisations[] = {"athen", "spart"};

/* The map that the file set holds becomes an unsaved document of the project. */
static KilnDocument *adopt_map(const KilnModStart *start, const char *path, GHashTable *files, GError **error)
{
  g_autoptr(KilnVfs) vfs = kiln_vfs_snapshot_with(start->project->vfs, files);
  KilnDocument *map = kiln_document_load_map(vfs, path, error);
  if (map == NULL)
    return NULL;
  map->is_absent = TRUE;
  kiln_project_adopt(start->project, map);
  kiln_map_restore(start->transaction, map, NULL);
  return map;
}

typedef struct {
  const KilnModStart *start;
  KilnDocument *map;
  guint32 last_id;
  double x, z, yaw; /* Of the town that is being settled. */
} Settling;

static void settle(Settling *settling, const char *template_name, int player, double ahead, double aside)
{
  KilnPlacement placement = {.id = ++settling->last_id,
                             .template_name = template_name,
                             .player = player,
                             .x = settling->x + ahead * sin(settling->yaw) + aside * cos(settling->yaw),
                             .z = settling->z + ahead * cos(settling->yaw) - aside * sin(settling->yaw),
                             .yaw = settling->yaw,
                             .seed = settling->last_id};
  if (kiln_template_check_exists(settling->start->project->vfs, template_name, NULL))
    kiln_map_add_entity(settling->start->transaction, settling->map, &placement);
}

static void settle_town(Settling *settling, int player)
{
  for (gsize i = 0; i < G_N_ELEMENTS(belongings); i++) {
    gboolean is_owned = belongings[i].ending != NULL;
    g_autofree char *name = g_strconcat(
        belongings[i].template_name, is_owned ? civilisations[player - 1] : NULL, belongings[i].ending, NULL);
    settle(settling, name, is_owned ? player : 0, belongings[i].ahead, belongings[i].aside);
  }

  /* A sunflower's spiral spaces them evenly, without rows. */
  const double golden_angle = 2.39996, spacing = 3.5, grove_aside = -52;
  for (int i = 0; i < TREES_IN_A_GROVE; i++)
    settle(settling, "gaia/tree/oak", 0, spacing * sqrt(i) * cos(i * golden_angle),
           grove_aside + spacing * sqrt(i) * sin(i * golden_angle));
}

static void settle_scenario(const KilnModStart *start, KilnDocument *map, JsonObject *settings)
{
  const double side = PLAIN_TILES * KILN_PMP_TILE_METRES, inset = 0.32 * side;
  const guint32 first_free_id = 100; /* Pyrogenesis keeps the lowest for itself and the players. */
  Settling settling = {start, map, first_free_id};
  for (int player = 1; player <= (int)G_N_ELEMENTS(civilisations); player++) {
    settling.x = settling.z = player == 1 ? inset : side - inset;
    settling.yaw = G_PI / 4 + (player - 1) * G_PI;
    settle_town(&settling, player);
    json_object_set_string_member(kiln_script_settings_ensure_player(settings, player), "Civ",
                                  civilisations[player - 1]);
  }
  JsonArray *conditions = json_array_new();
  json_array_add_string_element(conditions, "conquest");
  json_object_set_array_member(settings, "VictoryConditions", conditions);

  const float height = 70, setback = 90;
  KilnCamera camera = {
      kiln_vec3((float)inset, kiln_terrain_bounds(map->terrain).max.y + height, (float)inset - setback),
      .pitch = atan2f(height, setback)};
  kiln_map_set_camera(start->transaction, map, &camera);
}

static KilnDocument *make_plain(const KilnModStart *start, const char *path, GError **error)
{
  KilnVfs *vfs = start->project->vfs;
  g_autoptr(KilnBiome) temperate = kiln_biome_load(vfs, "temperate", NULL);
  KilnMapRecipe recipe = {.biome = temperate != NULL ? temperate->name : NULL,
                          .tile_size = kiln_vfs_is_pyrogenesis(vfs) ? KILN_PMP_TILE_METRES : 1,
                          .tiles_x = PLAIN_TILES,
                          .tiles_z = PLAIN_TILES,
                          .hills = 0.3};
  g_autoptr(GHashTable) files = kiln_new_map_dup_files(vfs, &recipe, path, error);
  return files != NULL ? adopt_map(start, path, files, error) : NULL;
}

/* `model` is the start map, or NULL. */
static KilnDocument *make_like(const KilnModStart *start, const char *model, const char *path, GError **error)
{
  KilnVfs *vfs = start->project->vfs;
  g_autoptr(GPtrArray) scripts = kiln_mapgen_list(vfs);
  guint64 seed = g_str_hash(kiln_vfs_get_top(vfs)->name);
  g_autoptr(GHashTable) files =
      scripts->len > 0 ? kiln_mapgen_run(vfs, scripts->pdata[0], seed, path, NULL, NULL) : NULL;
  if (files != NULL)
    return adopt_map(start, path, files, error);
  if (model == NULL || !kiln_path_is_map(model))
    return make_plain(start, path, error);
  return kiln_transfer_copy(start->project, start->transaction, model, path, error)
             ? kiln_project_get_parsed(start->project, path, error)
             : NULL;
}

/* Beside the start map, since that is where a game's menus look for maps. */
static char *dup_free_path(KilnVfs *vfs, const char *model)
{
  g_autoptr(GString) name = g_string_new(kiln_vfs_get_top(vfs)->name);
  g_autofree char *folder = model != NULL && kiln_path_is_map(model) ? g_path_get_dirname(model) : NULL;
  for (;; g_string_append(name, "_2")) {
    g_autofree char *path = folder != NULL ? g_strdup_printf("%s/%s.xml", folder, name->str)
                                           : kiln_new_map_dup_path(vfs, name->str);
    if (!kiln_vfs_exists(vfs, path))
      return g_steal_pointer(&path);
  }
}

char *kiln_start_map(const KilnModStart *start, GError **error)
{
  KilnVfs *vfs = start->project->vfs;
  gboolean is_0ad = kiln_vfs_is_pyrogenesis(vfs);
  g_autofree char *model = is_0ad ? NULL : kiln_level_dup_start_map(vfs, NULL);
  g_autofree char *path = dup_free_path(vfs, model);
  KilnDocument *map = is_0ad ? make_plain(start, path, error) : make_like(start, model, path, error);
  g_autoptr(JsonObject) settings = map != NULL ? kiln_map_dup_script_settings(map->xml, error) : NULL;
  if (settings == NULL)
    return NULL;

  json_object_set_string_member(settings, "Name", kiln_vfs_get_top(vfs)->label);
  if (is_0ad)
    settle_scenario(start, map, settings);
  else
    json_object_set_string_member(kiln_json_get_object(start->manifest, "kiln"), "start_map", path);
  kiln_map_write_script_settings(start->transaction, map, settings);
  return g_steal_pointer(&path);
}
