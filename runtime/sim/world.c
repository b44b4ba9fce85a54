#include "runtime/sim/world-private.h"

enum {
  DEFAULT_TICK_RATE = 20,
  MAX_TICK_RATE = 240,
  MAX_UNREAD_SOUNDS = 64,
  MAX_UNREAD_LINES = 10000
};

static void entity_clear(gpointer data)
{
  kiln_param_free(((KilnEntity *)data)->own_values);
}

KilnWorld *kiln_world_new(const KilnWorldDesc *desc)
{
  KilnWorld *world = g_new0(KilnWorld, 1);
  world->vfs = kiln_vfs_ref(desc->vfs);
  world->problems = kiln_problems_ref(desc->problems);
  world->terrain = desc->terrain;
  world->templates = kiln_templates_new(desc->vfs, desc->problems);
  world->random_state = desc->seed;
  double tick_rate =
      kiln_json_get_number(kiln_vfs_find_setting(desc->vfs, "tick_rate"), "tick_rate", DEFAULT_TICK_RATE);
  world->tick_rate = (guint)CLAMP(tick_rate, 1, MAX_TICK_RATE);

  world->entities = g_array_new(FALSE, TRUE, sizeof(KilnEntity));
  g_array_set_clear_func(world->entities, entity_clear);
  world->free_slots = g_array_new(FALSE, FALSE, sizeof(guint));
  world->slots = g_hash_table_new(NULL, NULL);
  world->messages = g_array_new(FALSE, FALSE, sizeof(KilnMessage));
  world->changed = g_hash_table_new(NULL, NULL);
  world->unpublished = kiln_output_new();

  world->descriptions = g_ptr_array_new();
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++) {
    world->pools[kind] = g_array_new(FALSE, TRUE, kiln_native_types[kind]->size);
    g_ptr_array_add(world->descriptions, (gpointer)&kiln_native_types[kind]->description);
  }
  world->scripts = kiln_scripts_new(world);
  kiln_scripts_load(world->scripts);
  return world;
}

void kiln_world_free(KilnWorld *world)
{
  if (world == NULL)
    return;
  kiln_scripts_free(world->scripts);
  g_ptr_array_unref(world->descriptions);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    g_array_unref(world->pools[kind]);
  kiln_output_free(world->unpublished);
  g_hash_table_unref(world->changed);
  g_array_unref(world->messages);
  g_hash_table_unref(world->slots);
  g_array_unref(world->free_slots);
  g_array_unref(world->entities);
  kiln_templates_free(world->templates);
  kiln_problems_unref(world->problems);
  kiln_vfs_unref(world->vfs);
  g_free(world);
}

void kiln_world_mark_changed(KilnWorld *world, KilnEntityId id)
{
  g_hash_table_add(world->changed, GUINT_TO_POINTER(id));
}

void kiln_world_send(KilnWorld *world, KilnEntityId target, const char *name)
{
  KilnMessage message = {target, g_intern_string(name)};
  g_array_append_val(world->messages, message);
}

void kiln_world_start(KilnWorld *world)
{
  kiln_scripts_start(world->scripts);
}

void kiln_world_tick(KilnWorld *world, const KilnCommand *commands, guint n_commands)
{
  double seconds = 1.0 / world->tick_rate;
  for (guint i = 0; i < n_commands; i++)
    kiln_scripts_command(world->scripts, &commands[i]);
  kiln_scripts_tick(world->scripts, seconds);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    if (kiln_native_types[kind]->tick != NULL)
      kiln_native_types[kind]->tick(world, seconds);

  /* Replies wait for the next tick, so two scripts cannot keep one tick going for ever. */
  guint n_messages = world->messages->len;
  for (guint i = 0; i < n_messages; i++) {
    KilnMessage message = g_array_index(world->messages, KilnMessage, i);
    kiln_scripts_message(world->scripts, message.target, message.name);
  }
  g_array_remove_range(world->messages, 0, n_messages);
  world->tick++;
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
  return kiln_scripts_count_errors(world->scripts);
}

KilnTemplates *kiln_world_get_templates(const KilnWorld *world)
{
  return world->templates;
}

const GPtrArray *kiln_world_get_descriptions(const KilnWorld *world)
{
  return world->descriptions;
}

const KilnDescription *kiln_world_find_description(const KilnWorld *world, const char *name)
{
  for (guint i = 0; i < world->descriptions->len; i++)
    if (g_str_equal(((const KilnDescription *)world->descriptions->pdata[i])->name, name))
      return world->descriptions->pdata[i];
  return NULL;
}

static void check_component(const KilnWorld *world, const KilnParam *component)
{
  /* 0 A.D. has components and fields that only its own engine knows. */
  KilnProblems *strangers = kiln_vfs_is_pyrogenesis(world->vfs) ? NULL : world->problems;
  const KilnDescription *description = kiln_world_find_description(world, component->name);
  if (description == NULL) {
    kiln_problems_add(strangers, KILN_SEVERITY_WARNING, component->origin,
                      _("there is no component called %s"), component->name);
    return;
  }

  for (guint i = 0; i < kiln_param_count(component); i++) {
    const KilnParam *child = component->children->pdata[i];
    const KilnField *field = kiln_description_find_field(description, child->name);
    if (field != NULL)
      kiln_field_read(field, component, world->problems);
    else
      kiln_problems_add(strangers, KILN_SEVERITY_WARNING, child->origin, _("%s has no field called %s"),
                        component->name, child->name);
  }
}

void kiln_world_check_values(const KilnWorld *world, const KilnParam *values)
{
  for (guint i = 0; i < kiln_param_count(values); i++)
    check_component(world, values->children->pdata[i]);
}

static KilnVisual *dup_visual(const KilnWorld *world, KilnEntityId id)
{
  const KilnPosition *position = kiln_world_get_component(world, id, KILN_POSITION);
  if (position == NULL)
    return NULL;

  const KilnEntity *entity = kiln_world_find_entity(world, id);
  const KilnVisualActor *actor = kiln_world_get_component(world, id, KILN_VISUAL_ACTOR);
  const KilnOwnership *ownership = kiln_world_get_component(world, id, KILN_OWNERSHIP);
  KilnVisual visual = {
      .id = id,
      .is_broken = entity->values == NULL,
      .x = (float)position->x,
      .z = (float)position->z,
      .yaw = (float)position->yaw,
      .altitude = (float)position->altitude,
      .floats = position->floats,
      .float_depth = (float)position->float_depth,
      .anchor = position->anchor,
      .player = ownership != NULL ? ownership->player : 0,
  };
  if (actor != NULL) {
    visual.actor = actor->actor;
    visual.is_editor_only = actor->is_editor_only;
    visual.seed = actor->seed;
    visual.animation = actor->animation;
  }
  if (visual.actor.origin.path == NULL)
    visual.actor.origin = entity->origin;
  return g_memdup2(&visual, sizeof visual);
}

void kiln_world_publish(KilnWorld *world, KilnOutput *output)
{
  GHashTableIter iter;
  gpointer id;
  g_hash_table_iter_init(&iter, world->changed);
  while (g_hash_table_iter_next(&iter, &id, NULL))
    g_hash_table_replace(output->visuals, id, dup_visual(world, GPOINTER_TO_UINT(id)));
  g_hash_table_remove_all(world->changed);

  KilnOutput *events = world->unpublished;
  if (output->sounds->len < MAX_UNREAD_SOUNDS)
    g_array_append_vals(output->sounds, events->sounds->data, MIN(events->sounds->len, MAX_UNREAD_SOUNDS));
  for (guint i = 0; i < events->log->len && output->log->len < MAX_UNREAD_LINES; i++)
    g_ptr_array_add(output->log, g_strdup(events->log->pdata[i]));
  output->followed = events->followed;
  g_array_set_size(events->sounds, 0);
  g_ptr_array_set_size(events->log, 0);
}
