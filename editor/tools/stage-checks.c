/* Keeps the stage's list of problems true as the map is edited. */
#include "editor/tools/stage-private.h"
#include "shared/formats/camera-path.h"

/* Counting lines reads the whole file. With more entities than this it waits for a save. */
enum {
  MAX_ENTITIES_TO_COUNT_LINES = 20000
};

void kiln_stage_checks_init(KilnStageChecks *checks)
{
  *checks = (KilnStageChecks){
      .fresh = kiln_problems_new(),
      .of_content = kiln_problems_new(),
      .of_setting = kiln_problems_new(),
      .of_links = kiln_problems_new(),
      .of_entities = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)kiln_problems_unref),
      .linkers = g_hash_table_new(NULL, NULL),
      .all = kiln_problems_new(),
  };
}

void kiln_stage_checks_clear(KilnStageChecks *checks)
{
  KilnProblems *lists[] = {checks->fresh, checks->of_content, checks->of_setting, checks->of_links,
                           checks->all};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    kiln_problems_unref(lists[i]);
  g_hash_table_unref(checks->of_entities);
  g_hash_table_unref(checks->linkers);
}

static KilnProblems *get_entity_problems(KilnStageChecks *checks, KilnNode entity)
{
  if (!g_hash_table_contains(checks->of_entities, GUINT_TO_POINTER(entity)))
    g_hash_table_insert(checks->of_entities, GUINT_TO_POINTER(entity), kiln_problems_new());
  return g_hash_table_lookup(checks->of_entities, GUINT_TO_POINTER(entity));
}

void kiln_stage_file_problems(KilnStage *stage, KilnNode entity)
{
  KilnStageChecks *checks = &stage->checks;
  if (kiln_problems_count_all(checks->fresh) == 0)
    return;

  g_autoptr(GArray) list = kiln_problems_dup_list(checks->fresh);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    gboolean is_in_entity = entity != 0 && problem->origin.path == stage->map->path;
    kiln_problems_add(is_in_entity ? get_entity_problems(checks, entity) : checks->of_content,
                      problem->severity, problem->origin, "%s", problem->text);
  }
  kiln_problems_clear(checks->fresh);
  checks->is_merged = FALSE;
}

void kiln_stage_check_parent(KilnStage *stage, KilnNode entity)
{
  const KilnIndexEntry *entry = kiln_entity_index_find_node(stage->index, entity);
  if (entry == NULL || entry->parent == 0)
    return;

  guint n_ancestors = 0;
  const KilnIndexEntry *ancestor = kiln_entity_index_find(stage->index, entry->parent), *latest = entry;
  for (; ancestor != NULL && ancestor != entry && n_ancestors <= KILN_MAX_PARENT_DEPTH; n_ancestors++) {
    latest = ancestor->id > latest->id ? ancestor : latest;
    ancestor = kiln_entity_index_find(stage->index, ancestor->parent);
  }

  /* A loop is listed once, whichever of its members is asked about. */
  gboolean is_loop = ancestor == entry;
  const KilnIndexEntry *culprit = is_loop ? latest : entry;
  if (is_loop || n_ancestors == 0 || n_ancestors > KILN_MAX_PARENT_DEPTH)
    kiln_world_report_parent(stage->world, kiln_xml_origin(stage->map->xml, culprit->node), culprit->parent);
  kiln_stage_file_problems(stage, culprit->node);
}

static void check_linker(gpointer id, gpointer unused, gpointer world)
{
  kiln_world_check_links(world, GPOINTER_TO_UINT(id));
}

void kiln_stage_check_links(KilnStage *stage)
{
  KilnStageChecks *checks = &stage->checks;
  g_hash_table_foreach(checks->linkers, check_linker, stage->world);
  kiln_problems_clear(checks->of_links);
  kiln_problems_add_all(checks->of_links, checks->fresh);
  kiln_problems_clear(checks->fresh);
  checks->is_merged = FALSE;
}

void kiln_stage_check_setting(KilnStage *stage)
{
  KilnProblems *problems = stage->checks.of_setting;
  kiln_problems_clear(problems);
  kiln_map_check_sections(stage->map->xml, problems);
  kiln_problems_add_all(problems, stage->map->terrain->flaws);
  stage->environment = kiln_map_read_environment(stage->project->vfs, stage->map->xml, problems);
  g_ptr_array_unref(kiln_map_read_tile_layers(stage->map->xml, problems));
  g_ptr_array_unref(kiln_map_read_camera_paths(stage->map->xml, problems));
  stage->checks.is_merged = FALSE;
}

gboolean kiln_stage_count_lines(KilnStage *stage)
{
  KilnStageChecks *checks = &stage->checks;
  gboolean shows_lines = g_hash_table_size(checks->of_entities) > 0 ||
                         kiln_problems_count_all(checks->of_links) > 0 ||
                         kiln_problems_count_all(checks->of_setting) > 0;
  gboolean is_affordable = kiln_entity_index_count(stage->index) <= MAX_ENTITIES_TO_COUNT_LINES ||
                           checks->numbered_revision != stage->map->saved_revision;
  if (!shows_lines || !is_affordable)
    return FALSE;
  kiln_xml_renumber_lines(stage->map->xml);
  checks->numbered_revision = stage->map->saved_revision;
  return TRUE;
}

static void merge_entity(gpointer node, gpointer problems, gpointer all)
{
  kiln_problems_add_all(all, problems);
}

KilnProblems *kiln_stage_get_problems(KilnStage *stage)
{
  KilnStageChecks *checks = &stage->checks;
  kiln_stage_catch_up(stage);

  /* Panes load templates through the world too. */
  kiln_stage_file_problems(stage, 0);
  if (checks->is_merged)
    return checks->all;

  kiln_problems_clear(checks->all);
  kiln_problems_add_all(checks->all, checks->of_content);
  kiln_problems_add_all(checks->all, checks->of_setting);
  kiln_problems_add_all(checks->all, checks->of_links);
  g_hash_table_foreach(checks->of_entities, merge_entity, checks->all);
  checks->is_merged = TRUE;
  return checks->all;
}
