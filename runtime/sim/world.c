#include "runtime/script/data.h"
#include "runtime/script/sandbox.h"
#include "runtime/sim/world-private.h"

#define TUNING_FILE "simulation/data/tuning.lua"

enum {
  DEFAULT_TICK_RATE = 20,
  MAX_TICK_RATE = 240,
  TICKS_BETWEEN_AUDITS = 256
};

static KilnTuning read_tuning(KilnVfs *vfs, KilnProblems *problems)
{
  g_autoptr(KilnLuaData) data = kiln_lua_data_load(vfs, TUNING_FILE, problems);
  return (KilnTuning){
      .sight_cell_size = kiln_lua_data_get_number(data, "sight.cell_size", 0.25, 64, 2),
      .watch_interval = kiln_lua_data_get_number(data, "sight.watch_interval", 0, 60, 0.5),
      .searches_per_tick =
          (guint)kiln_lua_data_get_integer(data, "walking.searches_per_tick", 1, G_MAXINT, 128),
      .spreads_groups = kiln_lua_data_get_boolean(data, "walking.spread_groups", TRUE),
      .walk_animation = kiln_lua_data_get_text(data, "walking.animation", "walk"),
      .idle_animation = g_intern_static_string("idle"),
  };
}

static int compare_names(gconstpointer first, gconstpointer second)
{
  const KilnEntity *a = first, *b = second;
  int order = strcmp(a->name, b->name);
  return order != 0 ? order : kiln_compare_serials(&a, &b);
}

static void load_content(KilnWorld *world)
{
  KilnVfs *vfs = world->desc.vfs;
  KilnProblems *problems = world->desc.problems;
  double tick_rate =
      kiln_json_get_number(kiln_vfs_find_setting(vfs, "tick_rate"), "tick_rate", DEFAULT_TICK_RATE);
  world->tick_rate = (guint)CLAMP(tick_rate, 1, MAX_TICK_RATE);
  world->tuning = read_tuning(vfs, problems);
  world->templates = kiln_templates_new(vfs, problems);
  world->passabilities = kiln_passabilities_load(vfs, problems);
  world->shapes = kiln_shapes_new(vfs, problems);
  kiln_layers_load(&world->layers, vfs, problems);

  world->descriptions = g_ptr_array_new();
  world->numbers_by_name = g_hash_table_new(g_str_hash, g_str_equal);
  world->parsed_fields = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    kiln_world_add_description(world, &kiln_native_types[kind]->description);
  world->ai = kiln_ai_new(world);
  world->scripts = kiln_scripts_new(world);
  kiln_scripts_load(world->scripts);
}

KilnWorld *kiln_world_new(const KilnWorldDesc *desc)
{
  KilnWorld *world = g_new0(KilnWorld, 1);
  world->desc = *desc;
  kiln_vfs_ref(desc->vfs);
  kiln_problems_ref(desc->problems);
  if (desc->map != NULL)
    kiln_loaded_map_ref(desc->map);

  world->random_state = desc->seed;
  world->last_id = KILN_SYSTEM_ENTITY;
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    world->pools[kind] = g_array_new(FALSE, TRUE, kiln_native_types[kind]->size);
  world->messages = g_array_new(FALSE, TRUE, sizeof(KilnMessage));
  world->ai_commands = kiln_parcels_new();
  kiln_scenes_init(&world->scenes);

  world->by_id = g_hash_table_new(NULL, NULL);
  world->by_name = g_tree_new(compare_names);
  for (KilnRosterKind kind = 0; kind < KILN_N_ROSTERS; kind++)
    world->rosters[kind].entities = g_ptr_array_new();
  world->removed = g_ptr_array_new_with_free_func(g_free);
  world->matches = g_array_new(FALSE, FALSE, sizeof(KilnMatch));
  world->solids = g_array_new(FALSE, FALSE, sizeof(KilnSolid));
  world->jobs = kiln_jobs_new(desc->n_threads);
  world->casualties = g_array_new(FALSE, FALSE, sizeof(KilnCasualty));
  world->unpublished = kiln_output_new();
  world->vanished = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  load_content(world);
  return world;
}

static void free_content(KilnWorld *world)
{
  kiln_scripts_free(world->scripts);
  kiln_ai_free(world->ai);
  g_hash_table_unref(world->parsed_fields);
  g_hash_table_unref(world->numbers_by_name);
  g_ptr_array_unref(world->descriptions);
  kiln_layers_clear(&world->layers);
  kiln_shapes_free(world->shapes);
  kiln_passabilities_free(world->passabilities);
  kiln_templates_free(world->templates);
  kiln_loaded_map_unref(world->desc.map);
  kiln_problems_unref(world->desc.problems);
  kiln_vfs_unref(world->desc.vfs);
}

void kiln_world_free(KilnWorld *world)
{
  if (world == NULL)
    return;
  kiln_world_close_space(world);
  while (world->entities.tail != NULL)
    kiln_entity_remove(world, world->entities.tail->data);
  free_content(world);

  g_clear_pointer(&world->published_water, g_array_unref);
  g_array_unref(world->vanished);
  kiln_output_free(world->unpublished);
  g_array_unref(world->casualties);
  for (int i = 0; i < KILN_MAX_THREADS; i++)
    g_clear_pointer(&world->pathfinders[i], kiln_pathfinder_free);
  kiln_jobs_free(world->jobs);
  g_array_unref(world->solids);
  g_array_unref(world->matches);
  g_ptr_array_unref(world->removed);
  for (KilnRosterKind kind = 0; kind < KILN_N_ROSTERS; kind++)
    g_ptr_array_unref(world->rosters[kind].entities);
  g_tree_unref(world->by_name);
  g_hash_table_unref(world->by_id);

  kiln_scenes_clear(&world->scenes);
  g_array_unref(world->ai_commands);
  g_array_unref(world->messages);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    g_array_unref(world->pools[kind]);
  g_free(world);
}

void kiln_world_report(KilnWorld *world, KilnOrigin origin, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  kiln_problems_add(world->desc.problems, KILN_SEVERITY_ERROR, origin, "%s", text);
  world->n_script_errors++;
}

static void obey(KilnWorld *world, const GArray *commands)
{
  for (guint i = 0; commands != NULL && i < commands->len; i++)
    kiln_scripts_command(world->scripts, &g_array_index(commands, KilnParcel, i));
}

/* Who takes a turn in which layer is fixed first, so that one who changes layer takes exactly one. */
static void run_execute_layers(KilnWorld *world, double seconds)
{
  const GPtrArray *ticking = kiln_roster_settle(world, KILN_ROSTER_TICKING);
  guint counts[KILN_MAX_LAYERS] = {0}, first = 0;
  for (guint i = 0; i < ticking->len; i++)
    counts[((const KilnEntity *)ticking->pdata[i])->execute_layer]++;

  for (int layer = 0; layer < world->layers.count; first += counts[layer++]) {
    if (world->layers.all[layer].is_frozen)
      continue;
    gint64 start = kiln_profile_start(world->profile);
    kiln_timers_fire(world, layer);
    for (guint i = first; i < first + counts[layer]; i++)
      kiln_scripts_tick(world->scripts, ticking->pdata[i], seconds);
    if (world->layers.all[layer].kind == KILN_LAYER_EXECUTE)
      kiln_profile_add(world->profile, KILN_COST_LAYER, world->layers.all[layer].name, start);
  }
}

static void run_native_components(KilnWorld *world, double seconds)
{
  gint64 start = kiln_profile_start(world->profile);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++) {
    const KilnNativeType *type = kiln_native_types[kind];
    if (type->tick == NULL)
      continue;
    type->tick(world, seconds);
    start = kiln_profile_add(world->profile, KILN_COST_COMPONENT, type->description.name, start);
  }
}

/* In a profile, the parts of a tick that are outside the layers stand beside them. */
void kiln_world_tick(KilnWorld *world, const GArray *commands)
{
  double seconds = 1.0 / world->tick_rate;
  KilnProfile *profile = world->profile;
  for (int layer = 0; layer < world->layers.count; layer++)
    world->layers.all[layer].clock += !world->layers.all[layer].is_frozen;
  kiln_sandbox_begin_round(kiln_scripts_get_sandbox(world->scripts));
  gint64 start = kiln_profile_start(profile);
  obey(world, commands);
  obey(world, world->ai_commands);
  g_array_set_size(world->ai_commands, 0);
  kiln_profile_add(profile, KILN_COST_LAYER, N_("Commands"), start);

  run_execute_layers(world, seconds);
  start = kiln_profile_start(profile);
  run_native_components(world, seconds);
  start = kiln_profile_add(profile, KILN_COST_LAYER, N_("Native components"), start);
  kiln_watches_tick(world);
  start = kiln_profile_add(profile, KILN_COST_LAYER, N_("Watches"), start);

  kiln_world_deliver_messages(world);
  start = kiln_profile_add(profile, KILN_COST_LAYER, N_("Messages"), start);
  kiln_world_remove_leavers(world);
  kiln_scenes_switch(world);
  kiln_world_free_removed(world);
  start = kiln_profile_add(profile, KILN_COST_LAYER, N_("Removals"), start);
  kiln_ai_think(world->ai);
  kiln_profile_add(profile, KILN_COST_LAYER, N_("AI"), start);
  kiln_profile_end_round(profile);
  kiln_sandbox_end_round(kiln_scripts_get_sandbox(world->scripts));
  if (world->tick++ % TICKS_BETWEEN_AUDITS == 0)
    kiln_scripts_audit(world->scripts);
}

void kiln_world_attach(KilnWorld *world, KilnDebugger *debugger, KilnProfile *profile)
{
  world->debugger = debugger;
  world->profile = profile;
}

GArray *kiln_world_get_casualties(KilnWorld *world)
{
  return world->casualties;
}

guint64 kiln_world_get_tick(const KilnWorld *world)
{
  return world->tick;
}

guint kiln_world_get_tick_rate(const KilnWorld *world)
{
  return world->tick_rate;
}

guint kiln_world_count_script_errors(const KilnWorld *world)
{
  return world->n_script_errors;
}

const KilnWorldDesc *kiln_world_get_desc(const KilnWorld *world)
{
  return &world->desc;
}

KilnTemplates *kiln_world_get_templates(const KilnWorld *world)
{
  return world->templates;
}
