#include "runtime/game/level.h"

char *kiln_level_dup_start_map(KilnVfs *vfs, GError **error)
{
  const char *named = kiln_json_get_string(kiln_vfs_find_setting(vfs, "start_map"), "start_map", NULL);
  if (named != NULL)
    return g_strdup(named);

  g_autoptr(GPtrArray) maps = kiln_map_list(vfs);
  if (maps->len == 0) {
    kiln_fail(error, kiln_vfs_get_top(vfs)->location, 0, _("there is no map under maps/"));
    return NULL;
  }
  return g_strdup(maps->pdata[0]);
}

KilnLevel *kiln_level_load(KilnVfs *vfs, const char *map_path, guint64 seed, KilnProblems *problems,
                           GError **error)
{
  g_autoptr(KilnXml) map = kiln_map_load(vfs, map_path, error);
  KilnTerrain *terrain = map != NULL ? kiln_map_terrain_load(vfs, map, error) : NULL;
  if (terrain == NULL)
    return NULL;

  kiln_problems_add_all(problems, terrain->flaws);
  KilnLevel *level = g_new(KilnLevel, 1);
  *level = (KilnLevel){
      .vfs = kiln_vfs_ref(vfs),
      .problems = kiln_problems_ref(problems),
      .terrain = terrain,
      .environment = kiln_map_read_environment(vfs, map, problems),
      .camera = kiln_map_read_camera(map, terrain, problems),
      .world = kiln_world_new(&(KilnWorldDesc){vfs, problems, terrain, seed}),
  };
  kiln_world_spawn_map(level->world, map);
  return level;
}

void kiln_level_free(KilnLevel *level)
{
  if (level == NULL)
    return;
  kiln_world_free(level->world);
  kiln_terrain_free(level->terrain);
  kiln_problems_unref(level->problems);
  kiln_vfs_unref(level->vfs);
  g_free(level);
}

KilnScene *kiln_level_new_scene(const KilnLevel *level, KilnAssets *assets)
{
  return kiln_scene_new(
      &(KilnSceneDesc){level->vfs, assets, level->problems, level->terrain, level->environment, FALSE});
}
