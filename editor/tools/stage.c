#include "editor/tools/stage.h"

#include "shared/terrain/surface.h"
#include "shared/xml/xml-edit.h"

/* Above any uid that a map may hold. */
#define GHOST_ID G_MAXUINT32

struct KilnStage {
  KilnProject *project;
  KilnDocument *map;
  gboolean owns_map; /* Until it is attached. */
  KilnView view;
  GArray *selection;

  KilnProblems *problems; /* Of the map, its templates and the scripts. */
  KilnEnvironment environment;
  KilnWorld *world;
  KilnScene *scene;
  GHashTable *nodes_by_id, *ids_by_node;
  GHashTable *regions;
  KilnEntityId highest_id;
  guint roster_revision;

  /* What is out of date. */
  GHashTable *stale_entities; /* Elements. */
  gboolean world_is_stale, scene_is_stale, environment_is_stale;
  gboolean tiles_are_stale;
  gboolean has_edits_since_rebuild, has_new_parent_links, connections_are_unchecked;
};

/* For an entity that is in the world. */
static void index_entity(KilnStage *stage, KilnNode node, KilnEntityId id)
{
  g_hash_table_insert(stage->nodes_by_id, GUINT_TO_POINTER(id), GUINT_TO_POINTER(node));
  g_hash_table_insert(stage->ids_by_node, GUINT_TO_POINTER(node), GUINT_TO_POINTER(id));
  stage->highest_id = MAX(stage->highest_id, id);
  if (kiln_param_find(kiln_world_get_values(stage->world, id), "TriggerRegion") != NULL)
    g_hash_table_add(stage->regions, GUINT_TO_POINTER(id));
}

static gboolean is_indexed(const KilnStage *stage, KilnEntityId id)
{
  return g_hash_table_contains(stage->nodes_by_id, GUINT_TO_POINTER(id));
}

static void remove_visual(gpointer id, gpointer node, gpointer scene)
{
  kiln_scene_remove_visual(scene, GPOINTER_TO_UINT(id));
}

static void read_tiles(KilnStage *stage, KilnProblems *problems)
{
  g_autoptr(GPtrArray) layers = kiln_map_read_tile_layers(stage->map->xml, problems);
  kiln_scene_set_tile_layers(stage->scene, layers);
  stage->tiles_are_stale = FALSE;
}

/* The scene outlives the world unless art changed, so that models need not load again. */
static void rebuild(KilnStage *stage)
{
  KilnProject *project = stage->project;
  const KilnXml *xml = stage->map->xml;
  if (stage->has_edits_since_rebuild || kiln_document_is_dirty(stage->map))
    kiln_xml_renumber_lines(stage->map->xml);
  kiln_problems_clear(stage->problems);
  kiln_problems_add_all(stage->problems, stage->map->terrain->flaws);
  stage->environment = kiln_map_read_environment(project->vfs, xml, stage->problems);
  kiln_world_free(stage->world);
  stage->world = kiln_world_new(&(KilnWorldDesc){project->vfs, stage->problems});
  kiln_world_spawn_map(stage->world, xml);
  kiln_world_check_connections(stage->world);

  if (stage->scene_is_stale) {
    kiln_scene_free(stage->scene);
    stage->scene = kiln_scene_new(&(KilnSceneDesc){project->vfs, project->assets, project->art_problems,
                                                   stage->map->terrain, stage->environment, TRUE});
    g_autoptr(KilnBakedLight) baked =
        kiln_baked_light_load(project->vfs, stage->map->path, project->art_problems);
    kiln_scene_set_baked_light(stage->scene, baked);
  }
  kiln_scene_set_environment(stage->scene, &stage->environment);
  read_tiles(stage, stage->problems);
  kiln_scene_remove_visual(stage->scene, GHOST_ID);

  g_autoptr(GHashTable) departed = stage->nodes_by_id;
  stage->nodes_by_id = g_hash_table_new(NULL, NULL);
  g_hash_table_remove_all(stage->ids_by_node);
  g_hash_table_remove_all(stage->regions);
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    KilnEntityId id = kiln_map_read_id(xml, node);
    if (id != 0 && !is_indexed(stage, id))
      index_entity(stage, node, id);
    g_hash_table_remove(departed, GUINT_TO_POINTER(id));
  }
  g_hash_table_foreach(departed, remove_visual, stage->scene);
  stage->world_is_stale = stage->scene_is_stale = stage->has_edits_since_rebuild = FALSE;
  stage->has_new_parent_links = stage->connections_are_unchecked = FALSE;
}

static void retire_entity(gpointer node, gpointer unused, gpointer data)
{
  KilnStage *stage = data;
  gpointer id;
  if (!g_hash_table_steal_extended(stage->ids_by_node, node, NULL, &id))
    return;
  g_hash_table_remove(stage->nodes_by_id, id);
  g_hash_table_remove(stage->regions, id);
  kiln_world_destroy(stage->world, GPOINTER_TO_UINT(id));
}

static void revive_entity(gpointer node, gpointer unused, gpointer data)
{
  KilnStage *stage = data;
  const KilnXml *xml = stage->map->xml;
  if (kiln_xml_is_removed(xml, GPOINTER_TO_UINT(node)))
    return;
  KilnPlacement placement = kiln_map_read_placement(xml, GPOINTER_TO_UINT(node), stage->problems);
  if (placement.id == 0 || is_indexed(stage, placement.id))
    return;
  kiln_world_spawn(stage->world, xml, &placement);
  index_entity(stage, placement.node, placement.id);
}

static void publish(KilnStage *stage)
{
  g_autoptr(KilnOutput) output = kiln_output_new();
  kiln_world_publish(stage->world, output);
  kiln_scene_apply(stage->scene, output, 0, 0);
}

static void respawn_stale_entities(KilnStage *stage)
{
  g_hash_table_foreach(stage->stale_entities, retire_entity, stage);
  g_hash_table_foreach(stage->stale_entities, revive_entity, stage);
  if (!stage->connections_are_unchecked)
    return;
  stage->connections_are_unchecked = FALSE;
  kiln_world_check_connections(stage->world);

  /* Only starting afresh gives a new problem its true line. */
  stage->world_is_stale = kiln_problems_count_all(stage->problems) > 0;
}

static void catch_up(KilnStage *stage)
{
  if (stage->tiles_are_stale)
    read_tiles(stage, NULL);
  if (stage->environment_is_stale) {
    kiln_environment_read_settings(&stage->environment, stage->map->xml, NULL);
    kiln_scene_set_environment(stage->scene, &stage->environment);
    stage->environment_is_stale = FALSE;
  }
  if (!stage->world_is_stale && !stage->connections_are_unchecked &&
      g_hash_table_size(stage->stale_entities) == 0)
    return;
  if (!stage->world_is_stale)
    respawn_stale_entities(stage);
  if (stage->world_is_stale)
    rebuild(stage);
  g_hash_table_remove_all(stage->stale_entities);
  publish(stage);

  for (guint i = stage->selection->len; i > 0; i--)
    if (!is_indexed(stage, g_array_index(stage->selection, KilnEntityId, i - 1)))
      g_array_remove_index(stage->selection, i - 1);
}

static gboolean is_in_environment(const KilnXml *xml, KilnNode node)
{
  while (node != 0 && !kiln_xml_is(xml, node, "Environment"))
    node = kiln_xml_parent(xml, node);
  return node != 0;
}

static void note_map_node(KilnStage *stage, KilnNode node)
{
  const KilnXml *xml = stage->map->xml;
  KilnNode entity = node;
  while (entity != 0 && !(kiln_xml_is(xml, kiln_xml_parent(xml, entity), "Entities") &&
                          kiln_xml_parent(xml, kiln_xml_parent(xml, entity)) == kiln_xml_root(xml)))
    entity = kiln_xml_parent(xml, entity);
  stage->has_edits_since_rebuild |= entity != 0 || is_in_environment(xml, node);
  stage->environment_is_stale |= entity == 0;
  stage->tiles_are_stale |= kiln_xml_is(xml, node, "Row") || kiln_xml_is(xml, node, "TileLayer") ||
                            kiln_xml_is(xml, node, "TileLayers");
  if (entity == 0)
    return;

  g_hash_table_add(stage->stale_entities, GUINT_TO_POINTER(entity));
  stage->has_new_parent_links |= node == entity && kiln_xml_attribute(xml, entity, "parent") != NULL;
  if (node == entity || kiln_xml_is(xml, node, "Template") || kiln_xml_is(xml, node, "Player"))
    stage->roster_revision++;
}

static void observe(const KilnChange *change, gpointer data)
{
  KilnStage *stage = data;
  if (change->kind == KILN_CHANGE_SETTLED) {
    /* An edit may have mended a listed problem, and only starting afresh shows which. */
    stage->world_is_stale |= stage->has_edits_since_rebuild && kiln_problems_count_all(stage->problems) > 0;

    /* The world checks parents only as it spawns a whole map. */
    stage->world_is_stale |= stage->has_new_parent_links;
    stage->connections_are_unchecked = stage->has_edits_since_rebuild;
  } else if (change->document->terrain == NULL) {
    stage->world_is_stale = TRUE;
    stage->scene_is_stale |= g_str_has_prefix(change->document->path, "art/") ||
                             g_str_has_suffix(change->document->path, ".kbake");
  } else if (change->document == stage->map && change->kind == KILN_CHANGE_NODE) {
    note_map_node(stage, change->node);
  }
}

static gboolean sees_ground(KilnCamera camera, const KilnTerrain *terrain)
{
  KilnView view = {camera, 1, 1};
  vec3s hit;
  if (camera.eye.y <= kiln_terrain_height_at(terrain, camera.eye.x, camera.eye.z))
    return FALSE;
  return kiln_terrain_cast_ray(terrain, kiln_view_get_ray(&view, 0.5f, 0.5f), &hit) ||
         kiln_terrain_cast_ray(terrain, kiln_view_get_ray(&view, 0.5f, 1), &hit);
}

/* A stored camera that looks past the map would leave the user with an empty view. */
static KilnCamera choose_camera(const KilnDocument *map)
{
  KilnCamera camera = kiln_map_read_camera(map->xml, map->terrain, NULL);
  KilnBox bounds = kiln_terrain_bounds(map->terrain);
  if (!sees_ground(camera, map->terrain)) {
    camera.pitch = KILN_PI / 4;
    kiln_camera_frame(&camera, kiln_box_centre(bounds), kiln_box_radius(bounds) / 2);
  }
  return camera;
}

KilnStage *kiln_stage_load(KilnProject *project, const char *map_path, GError **error)
{
  KilnDocument *open = kiln_project_find_document(project, map_path);
  KilnDocument *map = open != NULL ? open : kiln_document_load_map(project->vfs, map_path, error);
  if (map == NULL)
    return NULL;

  KilnStage *stage = g_new(KilnStage, 1);
  *stage = (KilnStage){
      .project = project,
      .map = map,
      .owns_map = open == NULL,
      .view = {choose_camera(map), 1, 1},
      .selection = g_array_new(FALSE, FALSE, sizeof(KilnEntityId)),
      .problems = kiln_problems_new(),
      .nodes_by_id = g_hash_table_new(NULL, NULL),
      .ids_by_node = g_hash_table_new(NULL, NULL),
      .regions = g_hash_table_new(NULL, NULL),
      .stale_entities = g_hash_table_new(NULL, NULL),
      .world_is_stale = TRUE,
      .scene_is_stale = TRUE,
  };
  catch_up(stage);
  return stage;
}

void kiln_stage_attach(KilnStage *stage)
{
  if (stage->owns_map)
    kiln_project_adopt(stage->project, stage->map);
  stage->owns_map = FALSE;
  kiln_history_add_observer(stage->project->history, observe, stage);
}

void kiln_stage_free(KilnStage *stage)
{
  if (stage == NULL)
    return;
  kiln_history_remove_observer(stage->project->history, stage);
  kiln_scene_free(stage->scene);
  kiln_world_free(stage->world);
  kiln_problems_unref(stage->problems);
  g_hash_table_unref(stage->nodes_by_id);
  g_hash_table_unref(stage->ids_by_node);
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
  catch_up(stage);
  return stage->world;
}

KilnScene *kiln_stage_get_scene(KilnStage *stage)
{
  catch_up(stage);
  return stage->scene;
}

KilnProblems *kiln_stage_get_problems(KilnStage *stage)
{
  catch_up(stage);
  return stage->problems;
}

const KilnEnvironment *kiln_stage_get_environment(KilnStage *stage)
{
  catch_up(stage);
  return &stage->environment;
}

const KilnTileSet *kiln_stage_get_tile_set(KilnStage *stage, KilnReference file)
{
  return kiln_flat_art_get_tile_set(kiln_scene_get_flat_art(kiln_stage_get_scene(stage)), file);
}

KilnNode kiln_stage_find(KilnStage *stage, KilnEntityId id)
{
  catch_up(stage);
  return GPOINTER_TO_UINT(g_hash_table_lookup(stage->nodes_by_id, GUINT_TO_POINTER(id)));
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

  const KilnXml *xml = stage->map->xml;
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml))
    if (g_strcmp0(kiln_xml_attribute(xml, node, "name"), name_or_uid) == 0)
      return kiln_map_read_id(xml, node);
  return 0;
}

GList *kiln_stage_list_regions(KilnStage *stage)
{
  catch_up(stage);
  return g_hash_table_get_keys(stage->regions);
}

KilnEntityId kiln_stage_make_id(KilnStage *stage)
{
  /* Pyrogenesis keeps the first ids for itself, and those from 2^29 for entities that are never saved. */
  const KilnEntityId first_free = 11, limit = 1 << 29;
  catch_up(stage);
  if (stage->map->terrain->shape.is_tiled && stage->highest_id < limit - 1)
    return MAX(stage->highest_id + 1, first_free);

  KilnEntityId id;
  do
    id = g_random_int_range((gint32)first_free, (gint32)limit);
  while (is_indexed(stage, id));
  return id;
}

guint kiln_stage_get_roster_revision(KilnStage *stage)
{
  return stage->roster_revision;
}

const GArray *kiln_stage_get_selection(KilnStage *stage)
{
  catch_up(stage);
  return stage->selection;
}

KilnEntityId kiln_stage_get_last_selected(KilnStage *stage)
{
  const GArray *selection = kiln_stage_get_selection(stage);
  return selection->len > 0 ? g_array_index(selection, KilnEntityId, selection->len - 1) : 0;
}

static int find_selected(const KilnStage *stage, KilnEntityId id)
{
  for (guint i = 0; i < stage->selection->len; i++)
    if (g_array_index(stage->selection, KilnEntityId, i) == id)
      return (int)i;
  return -1;
}

gboolean kiln_stage_is_selected(KilnStage *stage, KilnEntityId id)
{
  catch_up(stage);
  return find_selected(stage, id) >= 0;
}

void kiln_stage_toggle_selected(KilnStage *stage, KilnEntityId id)
{
  if (kiln_stage_is_selected(stage, id))
    g_array_remove_index(stage->selection, find_selected(stage, id));
  else if (is_indexed(stage, id))
    g_array_append_val(stage->selection, id);
}

void kiln_stage_select(KilnStage *stage, KilnEntityId id)
{
  g_array_set_size(stage->selection, 0);
  kiln_stage_toggle_selected(stage, id);
}

void kiln_stage_set_ghost(KilnStage *stage, const KilnPlacement *placement)
{
  catch_up(stage);
  kiln_world_destroy(stage->world, GHOST_ID);
  if (placement != NULL) {
    KilnPlacement ghost = *placement;
    ghost.id = GHOST_ID;
    kiln_world_spawn(stage->world, NULL, &ghost);
  }
  publish(stage);
}
