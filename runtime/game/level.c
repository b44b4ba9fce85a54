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

static gboolean build_world(KilnLevel *level, guint n_threads, GError **error)
{
  const KilnRecord *start = level->replay;
  level->map = kiln_loaded_map_new(level->vfs, start->map_path, start->seed, level->problems, error);
  if (level->map == NULL)
    return FALSE;
  level->world =
      kiln_world_new(&(KilnWorldDesc){level->vfs, level->problems, level->map, start->seed, n_threads});
  if (start->state != NULL)
    return kiln_world_restore(level->world, start->state, error);
  kiln_world_spawn_map(level->world, level->map->xml);
  return TRUE;
}

KilnLevel *kiln_level_open(const KilnLevelDesc *desc, GError **error)
{
  g_autoptr(KilnLevel) level = g_new0(KilnLevel, 1);
  level->vfs = kiln_vfs_ref(desc->vfs);
  level->problems = kiln_problems_ref(desc->problems);
  level->replay_file = g_intern_string(desc->replay_file);

  const char *file = desc->replay_file != NULL ? desc->replay_file : desc->save_file;
  KilnRecordKind kind = desc->replay_file != NULL ? KILN_RECORD_REPLAY : KILN_RECORD_SAVE;
  level->replay = file != NULL ? kiln_record_read(file, kind, desc->vfs, desc->problems, error)
                               : kiln_record_new(desc->map_path, desc->seed);
  if (level->replay == NULL)
    return NULL;

  g_autoptr(GError) reason = NULL;
  if (build_world(level, desc->n_threads, file != NULL ? &reason : error))
    return g_steal_pointer(&level);
  if (reason != NULL)
    kiln_fail(error, file, 0, "%s", reason->message);
  return NULL;
}

KilnLevel *kiln_level_load(KilnVfs *vfs, const char *map_path, guint64 seed, KilnProblems *problems,
                           GError **error)
{
  return kiln_level_open(&(KilnLevelDesc){vfs, problems, map_path, seed}, error);
}

void kiln_level_free(KilnLevel *level)
{
  if (level == NULL)
    return;
  kiln_record_free(level->replay);
  kiln_world_free(level->world);
  kiln_debugger_free(level->debugger);
  kiln_loaded_map_unref(level->map);
  kiln_problems_unref(level->problems);
  kiln_vfs_unref(level->vfs);
  g_free(level);
}

KilnScene *kiln_loaded_map_new_scene(const KilnLoadedMap *map, KilnSceneDesc desc)
{
  desc.terrain = map->terrain;
  desc.environment = map->environment;
  KilnScene *scene = kiln_scene_new(&desc);
  g_autoptr(KilnBakedLight) baked = kiln_baked_light_load(desc.vfs, map->path, desc.problems);
  kiln_scene_set_baked_light(scene, baked);
  kiln_scene_set_tile_layers(scene, map->tile_layers);
  return scene;
}

KilnScene *kiln_level_new_scene(const KilnLevel *level, const KilnLoadedMap *map, KilnAssets *assets)
{
  return kiln_loaded_map_new_scene(map, (KilnSceneDesc){level->vfs, assets, level->problems});
}
