#include "editor/tools/stage-private.h"

#include "shared/terrain/surface.h"

static gboolean sees_ground(KilnCamera camera, const KilnTerrain *terrain)
{
  KilnView view = {camera, 1, 1};
  vec3s hit;
  if (camera.eye.y <= kiln_terrain_height_at(terrain, camera.eye.x, camera.eye.z))
    return FALSE;
  return kiln_terrain_cast_ray(terrain, kiln_view_get_ray(&view, 0.5f, 0.5f), &hit) ||
         kiln_terrain_cast_ray(terrain, kiln_view_get_ray(&view, 0.5f, 1), &hit);
}

/* A stored camera that looks past the map would leave the user with an empty view. Without one, a map of
 * tiles is seen from straight above. */
static KilnCamera choose_camera(const KilnDocument *map)
{
  KilnCamera camera = kiln_map_read_camera(map->xml, map->terrain, NULL);
  KilnBox bounds = kiln_terrain_bounds(map->terrain);
  KilnNode root = kiln_xml_root(map->xml);
  if (kiln_xml_child(map->xml, root, "TileLayers") != 0 && kiln_xml_child(map->xml, root, "Camera") == 0) {
    camera = (KilnCamera){.pitch = KILN_PI / 2, .span = 1};
    kiln_camera_frame(&camera, kiln_box_centre(bounds), fmaxf(bounds.max.x, bounds.max.z) / 2);
  } else if (!sees_ground(camera, map->terrain)) {
    camera.pitch = KILN_PI / 4;
    kiln_camera_frame(&camera, kiln_box_centre(bounds), kiln_box_radius(bounds) / 2);
  }
  return camera;
}

KilnStage *kiln_stage_load(KilnProject *project, const char *map_path, GError **error)
{
  KilnDocument *open = kiln_project_find_document(project, map_path);
  KilnDocument *map = open != NULL ? open : kiln_project_load_map(project, map_path, error);
  if (map == NULL || kiln_document_get_xml(map, error) == NULL)
    return NULL;

  KilnStage *stage = g_new(KilnStage, 1);
  *stage = (KilnStage){
      .project = project,
      .map = map,
      .owns_map = open == NULL,
      .view = {choose_camera(map), 1, 1},
      .shifted_east = map->shifted_east,
      .shifted_north = map->shifted_north,
      .selection = g_array_new(FALSE, FALSE, sizeof(KilnEntityId)),
      .selected = g_hash_table_new(NULL, NULL),
      .index = kiln_entity_index_new(),
      .roster_log = g_array_new(FALSE, FALSE, sizeof(KilnEntityId)),
      .ghosts = g_array_new(FALSE, FALSE, sizeof(KilnEntityId)),
      .regions = g_hash_table_new(NULL, NULL),
      .stale_entities = g_hash_table_new(NULL, NULL),
      .world_is_stale = TRUE,
      .scene_is_stale = TRUE,
  };
  kiln_stage_checks_init(&stage->checks);
  if (open != NULL)
    kiln_xml_renumber_lines(map->xml);
  kiln_stage_catch_up(stage);
  return stage;
}

void kiln_stage_attach(KilnStage *stage)
{
  if (stage->owns_map)
    kiln_project_adopt(stage->project, stage->map);
  stage->owns_map = FALSE;
  kiln_history_add_observer(stage->project->history, kiln_stage_observe, stage);
}

void kiln_stage_free(KilnStage *stage)
{
  if (stage == NULL)
    return;
  kiln_history_remove_observer(stage->project->history, stage);
  kiln_scene_free(stage->scene);
  g_clear_pointer(&stage->tile_layers, g_ptr_array_unref);
  kiln_world_free(stage->world);
  kiln_stage_checks_clear(&stage->checks);
  kiln_entity_index_free(stage->index);
  g_array_unref(stage->roster_log);
  g_array_unref(stage->ghosts);
  g_hash_table_unref(stage->selected);
  g_hash_table_unref(stage->regions);
  g_hash_table_unref(stage->stale_entities);
  g_array_unref(stage->selection);
  if (stage->owns_map)
    kiln_document_free(stage->map);
  g_free(stage);
}

KilnProject *kiln_stage_get_project(const KilnStage *stage)
{
  return stage->project;
}

KilnDocument *kiln_stage_get_map(const KilnStage *stage)
{
  return stage->map;
}

KilnView *kiln_stage_get_view(KilnStage *stage)
{
  return &stage->view;
}

KilnWorld *kiln_stage_get_world(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return stage->world;
}

KilnScene *kiln_stage_get_scene(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return stage->scene;
}

const KilnEnvironment *kiln_stage_get_environment(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return &stage->environment;
}

GPtrArray *kiln_stage_get_tile_layers(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return stage->tile_layers;
}

const KilnTileSet *kiln_stage_get_tile_set(KilnStage *stage, KilnReference file)
{
  return kiln_flat_art_get_tile_set(kiln_scene_get_flat_art(kiln_stage_get_scene(stage)), file);
}

/* All zeroes for an entity that is not in the map. */
static const KilnIndexEntry *find_entry(KilnStage *stage, KilnEntityId id)
{
  static const KilnIndexEntry none;
  kiln_stage_catch_up(stage);
  const KilnIndexEntry *entry = kiln_entity_index_find(stage->index, id);
  return entry != NULL ? entry : &none;
}

KilnNode kiln_stage_find(KilnStage *stage, KilnEntityId id)
{
  return find_entry(stage, id)->node;
}

KilnPlacement kiln_stage_get_placement(KilnStage *stage, KilnEntityId id)
{
  return kiln_map_read_placement(stage->map->xml, kiln_stage_find(stage, id), NULL);
}

KilnEntityId kiln_stage_look_up(KilnStage *stage, const char *name_or_uid)
{
  guint64 uid;
  if (g_ascii_string_to_unsigned(name_or_uid, 10, 1, G_MAXINT32, &uid, NULL))
    return kiln_stage_find(stage, (KilnEntityId)uid) != 0 ? (KilnEntityId)uid : 0;

  kiln_stage_catch_up(stage);
  const GArray *named = kiln_entity_index_get_named(stage->index, name_or_uid);
  if (named == NULL || named->len == 1)
    return named != NULL ? g_array_index(named, KilnEntityId, 0) : 0;

  const KilnXml *xml = stage->map->xml;
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml))
    if (g_strcmp0(kiln_xml_attribute(xml, node, "name"), name_or_uid) == 0)
      return kiln_map_read_id(xml, node);
  return 0;
}

GList *kiln_stage_list_linkers(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return g_hash_table_get_keys(stage->checks.linkers);
}

const char *kiln_stage_find_region(const KilnParam *values)
{
  if (kiln_param_find(values, "TriggerRegion") != NULL)
    return "TriggerRegion";
  return kiln_param_find(values, "AmbienceRegion") != NULL ? "AmbienceRegion" : NULL;
}

GList *kiln_stage_list_regions(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return g_hash_table_get_keys(stage->regions);
}

KilnEntityId kiln_stage_make_id(KilnStage *stage)
{
  /* Pyrogenesis keeps the first ids for itself, and those from 2^29 for entities that are never saved. */
  const KilnEntityId first_free = 11, limit = 1 << 29;
  kiln_stage_catch_up(stage);
  if (stage->map->terrain->shape.is_tiled && stage->highest_id < limit - 1)
    return MAX(stage->highest_id + 1, first_free);

  KilnEntityId id;
  do
    id = g_random_int_range((gint32)first_free, (gint32)limit);
  while (kiln_entity_index_find(stage->index, id) != NULL);
  return id;
}

guint kiln_stage_count_entities(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return kiln_entity_index_count(stage->index);
}

const GArray *kiln_stage_get_children(KilnStage *stage, KilnEntityId id)
{
  kiln_stage_catch_up(stage);
  return kiln_entity_index_get_children(stage->index, id);
}

GArray *kiln_stage_find_within(KilnStage *stage, double west, double south, double east, double north)
{
  kiln_stage_catch_up(stage);
  return kiln_entity_index_find_within(stage->index, west, south, east, north);
}

gboolean kiln_stage_is_hidden(KilnStage *stage, KilnEntityId id)
{
  return find_entry(stage, id)->is_hidden;
}

gboolean kiln_stage_is_locked(KilnStage *stage, KilnEntityId id)
{
  return find_entry(stage, id)->is_locked;
}

const GArray *kiln_stage_get_roster_log(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return stage->roster_log;
}

guint kiln_stage_get_roster_revision(KilnStage *stage)
{
  return kiln_stage_get_roster_log(stage)->len;
}
