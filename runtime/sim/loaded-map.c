#include "runtime/sim/loaded-map.h"

#include "runtime/mapgen/mapgen.h"
#include "shared/formats/tiles.h"

/* They are read with the map, since their kinds are rules, which must not change under a running game. */
static GHashTable *load_tile_sets(KilnVfs *vfs, const GPtrArray *layers, KilnProblems *problems)
{
  GHashTable *sets = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint i = 0; i < layers->len; i++) {
    KilnReference file = ((const KilnTileLayer *)layers->pdata[i])->set;
    if (file.path == NULL || g_hash_table_contains(sets, file.path))
      continue;
    g_autoptr(GError) error = NULL;
    g_hash_table_insert(sets, (gpointer)file.path, kiln_tile_set_load(vfs, file.path, problems, &error));
    if (error != NULL)
      kiln_problems_add_error(problems, error, file.origin);
  }
  return sets;
}

static KilnLoadedMap *read_map(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_map_load(vfs, path, error);
  KilnTerrain *terrain = xml != NULL ? kiln_map_terrain_load(vfs, xml, error) : NULL;
  if (terrain == NULL)
    return NULL;

  kiln_map_check_sections(xml, problems);
  kiln_problems_add_all(problems, terrain->flaws);
  KilnLoadedMap *map = g_atomic_rc_box_new0(KilnLoadedMap);
  map->terrain = terrain;
  map->environment = kiln_map_read_environment(vfs, xml, problems);
  map->camera = kiln_map_read_camera(xml, terrain, problems);
  map->camera_paths = kiln_map_read_camera_paths(xml, problems);
  map->players = kiln_map_read_players(xml);
  const KilnPlayer *human = &map->players.each[1];
  map->start_camera = human->has_camera ? kiln_start_camera_to_camera(&human->camera) : map->camera;
  map->tile_layers = kiln_map_read_tile_layers(xml, problems);
  map->tile_sets = load_tile_sets(vfs, map->tile_layers, problems);
  map->xml = g_steal_pointer(&xml);
  return map;
}

/* The script's files lie over the stack as drafts, and are read like any map's. */
static KilnLoadedMap *generate_map(KilnVfs *vfs, const char *script, guint64 seed, KilnProblems *problems,
                                   GError **error)
{
  g_autofree char *path = g_strconcat(script, ".xml", NULL);
  g_autoptr(GHashTable) files = kiln_mapgen_run(vfs, script, seed, path, NULL, error);
  if (files == NULL)
    return NULL;

  g_autoptr(KilnVfs) with_map = kiln_vfs_snapshot_with(vfs, files);
  return read_map(with_map, path, problems, error);
}

KilnLoadedMap *kiln_loaded_map_new(KilnVfs *vfs, const char *path, guint64 seed, KilnProblems *problems,
                                   GError **error)
{
  KilnLoadedMap *map = kiln_path_is_map_script(path) ? generate_map(vfs, path, seed, problems, error)
                                                     : read_map(vfs, path, problems, error);
  if (map != NULL)
    map->path = g_intern_string(path);
  return map;
}

KilnLoadedMap *kiln_loaded_map_ref(KilnLoadedMap *map)
{
  return g_atomic_rc_box_acquire(map);
}

static void finalize(gpointer data)
{
  KilnLoadedMap *map = data;
  kiln_terrain_free(map->terrain);
  g_hash_table_unref(map->tile_sets);
  g_ptr_array_unref(map->tile_layers);
  g_ptr_array_unref(map->camera_paths);
  kiln_xml_free(map->xml);
}

void kiln_loaded_map_unref(KilnLoadedMap *map)
{
  if (map != NULL)
    g_atomic_rc_box_release_full(map, finalize);
}
