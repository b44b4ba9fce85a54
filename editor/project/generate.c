#include "editor/project/generate.h"

#include "editor/project/commit.h"
#include "runtime/game/level.h"
#include "runtime/gl/offscreen.h"
#include "shared/terrain/surface.h"

#define OVERVIEW_PITCH 0.8f

/* The share of the map's longer side that is kept in view, as a radius. */
#define OVERVIEW_RADIUS 0.56f

static gboolean check_absent(const KilnProject *project, const char *path, GError **error)
{
  /* Another program may have written it since the folder was indexed. */
  g_autofree char *filename = kiln_mod_dup_filename(kiln_vfs_get_top(project->vfs), path);
  if (kiln_vfs_exists(project->vfs, path) || g_file_test(filename, G_FILE_TEST_EXISTS))
    return kiln_fail(error, path, 0, _("already exists; choose another name"));
  return TRUE;
}

gboolean kiln_generate_check_path(const KilnProject *project, const char *map_path, GError **error)
{
  const KilnMod *top = kiln_vfs_get_top(project->vfs);
  if (top->archive != NULL)
    return kiln_fail(error, top->location, 0, _("an archive cannot be changed; make a mod of it instead"));

  /* The stack would list these under another name, or not at all. */
  gboolean is_plain =
      g_utf8_validate(map_path, -1, NULL) && strstr(map_path, "//") == NULL && !kiln_path_is_hidden(map_path);
  if (!is_plain || !kiln_path_is_safe(map_path) || !kiln_path_is_map(map_path))
    return kiln_fail(error, map_path, 0, _("a map's path is like maps/NAME.xml"));
  if (!kiln_vfs_exists(project->vfs, map_path) && kiln_project_find_document(project, map_path) != NULL)
    return kiln_fail(error, map_path, 0, _("is kept for undoing the removal of a map; choose another name"));
  return check_absent(project, map_path, error);
}

gboolean kiln_generate_add_map(KilnProject *project, const char *map_path, GHashTable *files, GError **error)
{
  const KilnMod *top = kiln_vfs_get_top(project->vfs);
  g_autoptr(KilnCommit) commit =
      kiln_generate_check_path(project, map_path, error) ? kiln_commit_begin(top->location, error) : NULL;
  if (commit == NULL)
    return FALSE;
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
  for (GList *path = paths; path != NULL; path = path->next)
    if (!check_absent(project, path->data, error))
      return FALSE;

  if (!kiln_commit_write_into_mod(commit, top, files, error) || !kiln_vfs_rescan(project->vfs, error))
    return FALSE;
  project->listing_revision++;
  return TRUE;
}

static KilnCamera choose_overview_camera(const KilnTerrain *terrain)
{
  KilnBox bounds = kiln_terrain_bounds(terrain);
  KilnCamera camera = {.pitch = OVERVIEW_PITCH};

  /* The near half of the map looks larger, so the aim is a little short of the middle. */
  vec3s aim = kiln_vec3(bounds.max.x / 2, (bounds.min.y + bounds.max.y) / 2, bounds.max.z * 0.42f);
  kiln_camera_frame(&camera, aim, OVERVIEW_RADIUS * MAX(bounds.max.x, bounds.max.z));
  return camera;
}

GBytes *kiln_generate_dup_overview(KilnVfs *vfs, const char *map_path, GHashTable *files, int width,
                                   int height, GError **error)
{
  g_autoptr(KilnVfs) with_map = kiln_vfs_snapshot_with(vfs, files);
  g_autoptr(KilnProblems) ignored = kiln_problems_new();
  g_autoptr(KilnLevel) level = kiln_level_load(with_map, map_path, 0, ignored, error);
  if (level == NULL)
    return NULL;

  /* From this far away, fog would hide the map. */
  level->map->environment.fog_density = 0;
  g_autoptr(KilnAssets) assets = kiln_assets_new(with_map, ignored);
  g_autoptr(KilnScene) scene = kiln_level_new_scene(level, level->map, assets);
  g_autoptr(KilnOutput) visuals = kiln_output_new();
  kiln_world_publish(level->world, visuals);
  kiln_scene_apply(scene, visuals, 0, 0);

  g_autoptr(KilnOffscreen) offscreen = kiln_offscreen_new(error);
  if (offscreen == NULL)
    return NULL;
  KilnFrame frame = {.view = {choose_overview_camera(level->map->terrain), (float)width, (float)height},
                     .quality = kiln_gl_is_software() ? KILN_QUALITY_LOW : KILN_QUALITY_HIGH};
  frame.effects = kiln_effects_for_quality(frame.quality);
  return kiln_photograph(kiln_offscreen_get_renderer(offscreen), scene, &frame);
}
