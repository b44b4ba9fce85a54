/* Makes the stage's world and scene follow the documents. An edit costs in proportion to what it touched. */
#include "editor/tools/stage-private.h"

/* Above any uid that a map may hold. */
#define FIRST_GHOST_ID 0xFFF00000U

static void make_ghostly(KilnVisual *visual)
{
  visual->draw_order = KILN_GHOST_ORDER;
  visual->is_on_top = visual->is_shadowless = TRUE;
}

static void publish(KilnStage *stage)
{
  g_autoptr(KilnOutput) output = kiln_output_new();
  kiln_world_publish(stage->world, output);

  GHashTableIter iter;
  gpointer id, visual;
  g_hash_table_iter_init(&iter, output->visuals);
  while (g_hash_table_iter_next(&iter, &id, &visual)) {
    if (visual != NULL && GPOINTER_TO_UINT(id) >= FIRST_GHOST_ID)
      make_ghostly(visual);
    const KilnIndexEntry *entry = kiln_entity_index_find(stage->index, GPOINTER_TO_UINT(id));
    if (entry != NULL && entry->is_hidden)
      g_hash_table_iter_replace(&iter, NULL);
  }
  kiln_scene_apply(stage->scene, output, 0, 0);
}

static void spawn(KilnStage *stage, const KilnPlacement *placement)
{
  gpointer id = GUINT_TO_POINTER(placement->id);
  kiln_world_spawn(stage->world, stage->map->xml, placement);
  if (kiln_stage_find_region(kiln_world_get_values(stage->world, placement->id)) != NULL)
    g_hash_table_add(stage->regions, id);
  if (kiln_world_has_links(stage->world, placement->id))
    g_hash_table_add(stage->checks.linkers, id);
}

/* Puts an element into the index, if it is not there, and into the world. */
static void admit(KilnStage *stage, KilnNode node)
{
  const KilnXml *xml = stage->map->xml;
  if (kiln_xml_is_removed(xml, node) || !kiln_xml_is(xml, node, "Entity"))
    return;

  KilnPlacement placement = kiln_map_read_placement(xml, node, stage->checks.fresh);
  const KilnIndexEntry *holder = kiln_entity_index_find(stage->index, placement.id);
  if (placement.id != 0 && holder == NULL)
    holder = kiln_entity_index_add(stage->index, xml, &placement);
  if (holder != NULL && holder->node == node)
    spawn(stage, &placement);
  else
    kiln_world_report_uid(stage->world, kiln_xml_origin(xml, node));
  stage->highest_id = MAX(stage->highest_id, placement.id);
  kiln_stage_file_problems(stage, node);
}

/* Returns the entry that the element had, whose id is 0 if it had none. */
static KilnIndexEntry dismiss(KilnStage *stage, KilnNode node)
{
  if (g_hash_table_remove(stage->checks.of_entities, GUINT_TO_POINTER(node)))
    stage->checks.is_merged = FALSE;
  const KilnIndexEntry *found = kiln_entity_index_find_node(stage->index, node);
  if (found == NULL)
    return (KilnIndexEntry){.node = node};

  KilnIndexEntry entry = *found;
  kiln_entity_index_remove(stage->index, entry.id);
  g_hash_table_remove(stage->regions, GUINT_TO_POINTER(entry.id));
  g_hash_table_remove(stage->checks.linkers, GUINT_TO_POINTER(entry.id));
  kiln_world_destroy(stage->world, entry.id);
  return entry;
}

static void check_orphans(KilnStage *stage, KilnEntityId parent)
{
  const GArray *children = kiln_entity_index_get_children(stage->index, parent);
  for (guint i = 0; children != NULL && i < children->len; i++)
    kiln_stage_check_parent(
        stage, kiln_entity_index_find(stage->index, g_array_index(children, KilnEntityId, i))->node);
}

/* Returns TRUE if the entity that the element stood for has gone. */
static gboolean note_outcome(KilnStage *stage, const KilnIndexEntry *before)
{
  const KilnIndexEntry *after = kiln_entity_index_find_node(stage->index, before->node);
  gboolean has_left = before->id != 0 && (after == NULL || after->id != before->id);
  if (has_left) {
    g_array_append_val(stage->roster_log, before->id);
    check_orphans(stage, before->id);
  }
  if (after != NULL && (after->id != before->id || after->row_hash != before->row_hash))
    g_array_append_val(stage->roster_log, after->id);
  kiln_stage_check_parent(stage, before->node);
  return has_left;
}

/* Those that held a uid go first, so that a copy of one does not take it from them. */
static int compare_claims(gconstpointer first, gconstpointer second)
{
  const KilnIndexEntry *a = first, *b = second;
  if ((a->id == 0) != (b->id == 0))
    return a->id == 0 ? 1 : -1;
  return (a->node > b->node) - (a->node < b->node);
}

static void respawn_stale_entities(KilnStage *stage)
{
  if (g_hash_table_size(stage->stale_entities) == 0)
    return;
  kiln_stage_file_problems(stage, 0);

  g_autoptr(GArray) before = g_array_new(FALSE, FALSE, sizeof(KilnIndexEntry));
  GHashTableIter iter;
  gpointer node;
  g_hash_table_iter_init(&iter, stage->stale_entities);
  while (g_hash_table_iter_next(&iter, &node, NULL)) {
    KilnIndexEntry entry = dismiss(stage, GPOINTER_TO_UINT(node));
    g_array_append_val(before, entry);
  }
  g_hash_table_remove_all(stage->stale_entities);

  g_array_sort(before, compare_claims);
  for (guint i = 0; i < before->len; i++)
    admit(stage, g_array_index(before, KilnIndexEntry, i).node);
  gboolean has_departures = FALSE;
  for (guint i = 0; i < before->len; i++)
    has_departures |= note_outcome(stage, &g_array_index(before, KilnIndexEntry, i));
  if (has_departures)
    kiln_stage_deselect_missing(stage);
  publish(stage);
}

static void rebuild_scene(KilnStage *stage)
{
  KilnProject *project = stage->project;
  kiln_scene_free(stage->scene);
  stage->scene = kiln_scene_new(&(KilnSceneDesc){project->vfs, project->assets, project->art_problems,
                                                 stage->map->terrain, stage->environment, TRUE});
  g_autoptr(KilnBakedLight) baked =
      kiln_baked_light_load(project->vfs, stage->map->path, project->art_problems);
  kiln_scene_set_baked_light(stage->scene, baked);
  stage->scene_terrain = stage->map->terrain;
  stage->scene_is_stale = stage->has_new_terrain = FALSE;
  stage->tiles_are_stale = TRUE;
}

/* The scene outlives the world unless art changed, so that models need not load again. */
static void rebuild_world(KilnStage *stage)
{
  KilnStageChecks *checks = &stage->checks;
  const KilnXml *xml = stage->map->xml;
  kiln_problems_clear(checks->fresh);
  kiln_problems_clear(checks->of_content);
  g_hash_table_remove_all(checks->of_entities);
  g_hash_table_remove_all(checks->linkers);
  g_hash_table_remove_all(stage->regions);

  kiln_world_free(stage->world);
  stage->world = kiln_world_new(&(KilnWorldDesc){stage->project->vfs, checks->fresh});
  kiln_stage_file_problems(stage, 0);
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml))
    admit(stage, node);
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml))
    kiln_stage_check_parent(stage, node);
  kiln_stage_check_links(stage);
  kiln_stage_check_setting(stage);

  if (stage->scene_is_stale)
    rebuild_scene(stage);
  kiln_scene_set_environment(stage->scene, &stage->environment);
  for (guint i = 0; i < stage->ghosts->len; i++)
    kiln_scene_remove_visual(stage->scene, FIRST_GHOST_ID + i);
  g_array_set_size(stage->ghosts, 0);
  publish(stage);
  stage->world_is_stale = FALSE;
}

static void mark_element_stale(gpointer node, gpointer unused, gpointer stage)
{
  g_hash_table_add(((KilnStage *)stage)->stale_entities, node);
}

static void mark_entity_stale(gpointer id, gpointer unused, gpointer stage)
{
  const KilnIndexEntry *entry = kiln_entity_index_find(((KilnStage *)stage)->index, GPOINTER_TO_UINT(id));
  mark_element_stale(GUINT_TO_POINTER(entry->node), NULL, stage);
}

/* One entity's edit may mend another's flaw, such as a uid that they shared. */
static void check_entities(KilnStage *stage)
{
  g_hash_table_foreach(stage->checks.of_entities, mark_element_stale, stage);
  respawn_stale_entities(stage);
  kiln_stage_check_links(stage);
}

static void check_settled_edit(KilnStage *stage)
{
  gboolean was_saved = stage->checks.numbered_revision != stage->map->saved_revision;
  gboolean has_changed = stage->entities_are_unchecked || stage->setting_is_unchecked;
  if (stage->entities_are_unchecked)
    check_entities(stage);
  if (stage->setting_is_unchecked)
    kiln_stage_check_setting(stage);

  /* Whatever holds a line number must read it again. */
  if ((has_changed || was_saved) && kiln_stage_count_lines(stage)) {
    g_hash_table_foreach(stage->checks.linkers, mark_entity_stale, stage);
    check_entities(stage);
    kiln_stage_check_setting(stage);
  }
  kiln_scene_set_environment(stage->scene, &stage->environment);
  stage->has_settled = stage->entities_are_unchecked = stage->setting_is_unchecked = FALSE;
}

void kiln_stage_catch_up(KilnStage *stage)
{
  if (stage->art_is_stale && stage->project->n_art_designers == 0) {
    stage->scene_is_stale = stage->world_is_stale = TRUE;
    stage->art_is_stale = FALSE;
  }
  if (stage->has_new_terrain) {
    rebuild_scene(stage);
    stage->world_is_stale = TRUE;
  }
  respawn_stale_entities(stage);
  if (stage->world_is_stale)
    rebuild_world(stage);
  if (stage->tiles_are_stale) {
    g_clear_pointer(&stage->tile_layers, g_ptr_array_unref);
    stage->tile_layers = kiln_map_read_tile_layers(stage->map->xml, NULL);
    kiln_scene_set_tile_layers(stage->scene, stage->tile_layers);
    stage->tiles_are_stale = FALSE;
  }
  if (stage->environment_is_stale) {
    kiln_environment_read_settings(&stage->environment, stage->map->xml, NULL);
    kiln_scene_set_environment(stage->scene, &stage->environment);
    stage->environment_is_stale = FALSE;
  }
  if (stage->has_settled)
    check_settled_edit(stage);
}

/* The child of <Entities> that the node is in, or 0. */
static KilnNode find_entity_element(const KilnXml *xml, KilnNode node)
{
  for (; node != 0; node = kiln_xml_parent(xml, node)) {
    KilnNode parent = kiln_xml_parent(xml, node);
    if (kiln_xml_is(xml, parent, "Entities") && kiln_xml_parent(xml, parent) == kiln_xml_root(xml))
      break;
  }
  return node;
}

static void note_map_node(KilnStage *stage, KilnNode node)
{
  const KilnXml *xml = stage->map->xml;
  KilnNode entity = find_entity_element(xml, node);
  if (entity != 0) {
    g_hash_table_add(stage->stale_entities, GUINT_TO_POINTER(entity));
    stage->entities_are_unchecked = TRUE;
    return;
  }
  stage->environment_is_stale = stage->setting_is_unchecked = TRUE;
  stage->tiles_are_stale |= kiln_xml_is(xml, node, "Row") || kiln_map_is_tile_layer(xml, node) ||
                            kiln_xml_is(xml, node, "TileLayers");
}

static void note_file(KilnStage *stage, const char *path)
{
  stage->art_is_stale |= g_str_has_prefix(path, "art/");
  stage->scene_is_stale |= g_str_has_suffix(path, ".kbake");
  stage->world_is_stale |=
      stage->scene_is_stale || g_str_has_prefix(path, "simulation/") || g_str_has_suffix(path, ".lua");
}

/* The same ground stays in view. */
static void follow_shift(KilnStage *stage)
{
  stage->view.camera.eye.x += (float)(stage->map->shifted_east - stage->shifted_east);
  stage->view.camera.eye.z += (float)(stage->map->shifted_north - stage->shifted_north);
  stage->shifted_east = stage->map->shifted_east;
  stage->shifted_north = stage->map->shifted_north;
}

void kiln_stage_observe(const KilnChange *change, gpointer data)
{
  KilnStage *stage = data;
  stage->has_settled = change->kind == KILN_CHANGE_SETTLED;
  if (stage->has_settled)
    return;
  follow_shift(stage);
  stage->has_new_terrain |= stage->map->terrain != stage->scene_terrain;
  if (change->document->terrain == NULL)
    note_file(stage, change->document->path);
  else if (change->document == stage->map && change->kind == KILN_CHANGE_NODE)
    note_map_node(stage, change->node);
}

void kiln_stage_set_ghosts(KilnStage *stage, const KilnXml *xml, const KilnPlacement *placements, guint count)
{
  kiln_stage_catch_up(stage);
  for (guint i = count; i < stage->ghosts->len; i++)
    kiln_world_destroy(stage->world, FIRST_GHOST_ID + i);
  g_array_set_size(stage->ghosts, count);
  for (guint i = 0; i < count; i++) {
    KilnPlacement ghost = placements[i];
    ghost.id = g_array_index(stage->ghosts, KilnEntityId, i) = FIRST_GHOST_ID + i;
    ghost.name = "";
    kiln_world_spawn(stage->world, xml, &ghost);
  }
  publish(stage);
}

void kiln_stage_set_ghost(KilnStage *stage, const KilnPlacement *placement)
{
  kiln_stage_set_ghosts(stage, NULL, placement, placement != NULL ? 1 : 0);
}

const GArray *kiln_stage_get_ghosts(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return stage->ghosts;
}
