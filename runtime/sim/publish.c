/* Copies what has changed out of the world, for whoever shows it. */
#include "runtime/sim/live-tiles.h"
#include "runtime/sim/world-private.h"

enum {
  MAX_UNREAD_SOUNDS = 64,
  MAX_UNREAD_LINES = 10000
};

void kiln_world_mark_changed(KilnWorld *world, KilnEntity *entity)
{
  if (!kiln_roster_has(KILN_ROSTER_CHANGED, entity))
    kiln_roster_set(world, KILN_ROSTER_CHANGED, entity, TRUE);
}

/* The more telling components come first: a teleport also has a region. */
static KilnMarker choose_marker(const KilnEntity *entity)
{
  static const struct {
    const char *component;
    KilnMarker marker;
  } signs[] = {{"Teleport", KILN_MARKER_TELEPORT},     {"Spawner", KILN_MARKER_SPAWNER},
               {"River", KILN_MARKER_RIVER},           {"Lake", KILN_MARKER_LAKE},
               {"TriggerRegion", KILN_MARKER_TRIGGER}, {"Light", KILN_MARKER_LIGHT},
               {"SoundEmitter", KILN_MARKER_SOUND},    {"AmbienceRegion", KILN_MARKER_SOUND}};

  for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
    if (kiln_param_find(entity->values, signs[i].component) != NULL)
      return signs[i].marker;
  return KILN_MARKER_PLAIN;
}

static KilnVisual describe(const KilnWorld *world, const KilnEntity *entity, const KilnPosition *position)
{
  const KilnLayers *layers = &world->layers;
  KilnVisual visual = {
      .id = entity->id,
      .is_broken = entity->is_broken,
      .x = (float)position->at.x,
      .z = (float)position->at.z,
      .yaw = (float)position->yaw,
      .pitch = (float)position->pitch,
      .roll = (float)position->roll,
      .scale = (float)position->scale,
      .altitude = (float)position->altitude,
      .floats = position->floats,
      .float_depth = (float)position->float_depth,
      .anchor = position->anchor,
      .player = kiln_entity_get_player(world, entity),
      .light = kiln_light_source_describe(kiln_entity_get(world, entity, KILN_LIGHT)),
      .draw_order = ((gint64)entity->realize_layer << 32) + entity->realize_priority,
      .is_on_top = layers->all[entity->realize_layer].is_on_top,
      .is_shadowless = !kiln_entity_is_in_layer(world, entity, layers->shadows),
      .is_unreflected = !kiln_entity_is_in_layer(world, entity, layers->reflections),
      .stays_in_fog = !kiln_entity_is_mobile(entity),
  };
  const KilnVisualActor *actor = kiln_entity_get(world, entity, KILN_VISUAL_ACTOR);
  if (actor != NULL) {
    visual.actor = kiln_visual_actor_get_actor(actor);
    visual.is_editor_only = actor->is_editor_only;
    visual.seed = actor->seed;
    visual.animation = actor->animation;
    visual.selections = actor->selections;
  }
  if (visual.actor.path == NULL && world->desc.map == NULL)
    visual.marker = choose_marker(entity);
  if (visual.actor.origin.path == NULL)
    visual.actor.origin = entity->origin;
  return visual;
}

static void publish_visual(const KilnWorld *world, const KilnEntity *entity, GHashTable *visuals)
{
  /* The editor shows what is in a frozen layer, or it could not be edited. */
  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  if (position == NULL || (world->desc.map != NULL && world->layers.all[entity->realize_layer].is_frozen)) {
    g_hash_table_replace(visuals, GUINT_TO_POINTER(entity->id), NULL);
    return;
  }

  KilnVisual *visual = g_hash_table_lookup(visuals, GUINT_TO_POINTER(entity->id));
  if (visual == NULL) {
    visual = g_new(KilnVisual, 1);
    g_hash_table_replace(visuals, GUINT_TO_POINTER(entity->id), visual);
  }
  *visual = describe(world, entity, position);
}

static void publish_visuals(KilnWorld *world, KilnOutput *output)
{
  for (guint i = 0; i < world->vanished->len; i++)
    g_hash_table_replace(output->visuals, GUINT_TO_POINTER(g_array_index(world->vanished, KilnEntityId, i)),
                         NULL);
  g_array_set_size(world->vanished, 0);

  const GPtrArray *changed = world->rosters[KILN_ROSTER_CHANGED].entities;
  for (guint i = 0; i < changed->len; i++) {
    KilnEntity *entity = changed->pdata[i];
    if (kiln_roster_has(KILN_ROSTER_CHANGED, entity))
      publish_visual(world, entity, output->visuals);
    kiln_roster_set(world, KILN_ROSTER_CHANGED, entity, FALSE);
  }
  kiln_roster_prune(world, KILN_ROSTER_CHANGED);
  kiln_world_free_removed(world);
}

static void publish_fog(KilnWorld *world, KilnOutput *output)
{
  int player = world->fog_player;
  guint64 revision = kiln_sight_get_revision(world->space->sight, player);
  if (player == world->published_fog_player && revision == world->published_fog_revision)
    return;
  world->published_fog_player = player;
  world->published_fog_revision = revision;
  g_bytes_unref(output->fog.cells);
  output->fog = player != 0 ? kiln_sight_dup_fog(world->space->sight, player) : (KilnFog){0};
  output->has_new_fog = TRUE;
}

static void publish_water(KilnWorld *world, KilnOutput *output)
{
  g_autoptr(GArray) sources = kiln_world_list_water_sources(world);
  const GArray *old = world->published_water;
  if (old != NULL && old->len == sources->len &&
      (old->len == 0 || memcmp(old->data, sources->data, old->len * sizeof(KilnWaterSource)) == 0))
    return;
  g_clear_pointer(&world->published_water, g_array_unref);
  g_clear_pointer(&output->water_sources, g_array_unref);
  world->published_water = g_array_ref(sources);
  output->water_sources = g_array_ref(sources);
}

static void publish_events(KilnOutput *events, KilnOutput *output)
{
  for (guint i = 0; i < events->sounds->len; i++) {
    const KilnSoundEvent *sound = &g_array_index(events->sounds, KilnSoundEvent, i);
    gboolean may_be_dropped = sound->emitter == 0 || sound->action == KILN_SOUND_MOVE;
    if (!may_be_dropped || output->sounds->len < MAX_UNREAD_SOUNDS)
      g_array_append_vals(output->sounds, sound, 1);
  }
  g_array_set_size(events->sounds, 0);

  for (guint i = 0; i < events->log->len && output->log->len < MAX_UNREAD_LINES; i++)
    g_ptr_array_add(output->log, g_strdup(events->log->pdata[i]));
  g_ptr_array_set_size(events->log, 0);
  kiln_parcels_move(output->notices, events->notices);
  if (output->firings->len < KILN_MAX_FIRINGS)
    g_array_append_vals(output->firings, events->firings->data, events->firings->len);
  g_array_set_size(events->firings, 0);
  if (events->camera_path != NULL)
    output->camera_path = g_steal_pointer(&events->camera_path);
}

void kiln_world_drop_events(KilnWorld *world)
{
  KilnOutput *events = world->unpublished;
  g_array_set_size(events->sounds, 0);
  g_ptr_array_set_size(events->log, 0);
  g_array_set_size(events->notices, 0);
  g_array_set_size(events->firings, 0);
  events->camera_path = NULL;
}

static void restart_emitters(KilnWorld *world, KilnEntity *entity)
{
  const KilnNativeKind kinds[] = {KILN_SOUND_EMITTER, KILN_AMBIENCE_REGION};
  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  for (gsize i = 0; i < G_N_ELEMENTS(kinds) && position != NULL; i++) {
    void *emitter = kiln_entity_get(world, entity, kinds[i]);
    if (emitter == NULL)
      continue;
    kiln_native_types[kinds[i]]->withdraw(world, emitter);
    kiln_native_types[kinds[i]]->update(world, emitter, position);
  }
}

void kiln_world_publish_whole(KilnWorld *world, KilnOutput *output)
{
  g_hash_table_remove_all(output->visuals);
  g_array_set_size(output->sounds, 0);
  g_array_set_size(world->unpublished->sounds, 0);
  KILN_FOREACH_ENTITY (entity, world) {
    kiln_world_mark_changed(world, entity);
    restart_emitters(world, entity);
  }
  output->is_whole = world->has_entered_map = world->environment.is_unpublished = TRUE;
  world->published_fog_player = -1;
  kiln_world_publish(world, output);
}

void kiln_world_publish(KilnWorld *world, KilnOutput *output)
{
  if (world->space != NULL)
    kiln_live_tiles_publish(world->space->tiles, output, world->has_entered_map);
  if (world->has_entered_map) {
    kiln_loaded_map_unref(output->entered);
    output->entered = kiln_loaded_map_ref(world->desc.map);
    output->has_new_environment = FALSE;
    output->camera_path = NULL;
    world->has_entered_map = FALSE;
    g_clear_pointer(&world->published_water, g_array_unref);
  }
  publish_visuals(world, output);
  publish_water(world, output);
  if (world->space != NULL)
    publish_fog(world, output);
  kiln_live_environment_publish(world, output);
  publish_events(world->unpublished, output);
  output->followed = world->followed;
}
