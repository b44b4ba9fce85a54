#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

typedef struct {
  const char *path; /* Interned. */
  GBytes *state;
  GArray *ids;
} Kept;

static Kept *kept_new(const char *path)
{
  Kept *kept = g_new(Kept, 1);
  *kept = (Kept){path, NULL, g_array_new(FALSE, TRUE, sizeof(KilnEntityId))};
  return kept;
}

static void kept_free(gpointer data)
{
  Kept *kept = data;
  g_bytes_unref(kept->state);
  g_array_unref(kept->ids);
  g_free(kept);
}

void kiln_scenes_init(KilnScenes *scenes)
{
  *scenes = (KilnScenes){
      .loaded = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)kiln_loaded_map_unref),
      .kept = g_ptr_array_new_with_free_func(kept_free),
      .kept_ids = g_hash_table_new(NULL, NULL),
      .next.carried = g_array_new(FALSE, FALSE, sizeof(KilnEntityId)),
  };
}

void kiln_scenes_clear(KilnScenes *scenes)
{
  kiln_loaded_map_unref(scenes->next.map);
  g_array_unref(scenes->next.carried);
  g_hash_table_unref(scenes->kept_ids);
  g_ptr_array_unref(scenes->kept);
  g_hash_table_unref(scenes->loaded);
}

KilnLoadedMap *kiln_scenes_load(KilnWorld *world, const char *path, GError **error)
{
  KilnLoadedMap *map =
      path == world->desc.map->path ? world->desc.map : g_hash_table_lookup(world->scenes.loaded, path);
  if (map != NULL)
    return map;
  map = kiln_loaded_map_new(world->desc.vfs, path, world->desc.seed, world->desc.problems, error);
  if (map != NULL)
    g_hash_table_insert(world->scenes.loaded, (gpointer)path, map);
  return map;
}

static void add_kept(KilnScenes *scenes, Kept *kept)
{
  g_ptr_array_add(scenes->kept, kept);
  for (guint i = 0; i < kept->ids->len; i++)
    g_hash_table_add(scenes->kept_ids, GUINT_TO_POINTER(g_array_index(kept->ids, KilnEntityId, i)));
}

/* Forgets the scene, and gives its state if it was kept. */
static GBytes *take_kept(KilnScenes *scenes, const char *path)
{
  g_hash_table_remove(scenes->loaded, path);
  for (guint i = 0; i < scenes->kept->len; i++) {
    Kept *kept = scenes->kept->pdata[i];
    if (kept->path != path)
      continue;
    for (guint n = 0; n < kept->ids->len; n++)
      g_hash_table_remove(scenes->kept_ids, GUINT_TO_POINTER(g_array_index(kept->ids, KilnEntityId, n)));
    GBytes *state = g_steal_pointer(&kept->state);
    g_ptr_array_remove_index(scenes->kept, i);
    return state;
  }
  return NULL;
}

void kiln_scenes_drop(KilnWorld *world, const char *path)
{
  g_bytes_unref(take_kept(&world->scenes, path));
}

static gboolean is_carried(const KilnEntity *entity, GHashTable *chosen)
{
  for (; entity != NULL; entity = entity->parent)
    if (entity->id == KILN_SYSTEM_ENTITY || g_hash_table_contains(chosen, GUINT_TO_POINTER(entity->id)))
      return TRUE;
  return FALSE;
}

static void keep_scene(KilnWorld *world, const GPtrArray *entities)
{
  KilnLoadedMap *map = world->desc.map;
  Kept *kept = kept_new(map->path);
  for (guint i = 0; i < entities->len; i++)
    g_array_append_val(kept->ids, ((const KilnEntity *)entities->pdata[i])->id);
  kept->state = kiln_snapshot_pack_scene(world, entities);
  add_kept(&world->scenes, kept);
  g_hash_table_insert(world->scenes.loaded, (gpointer)map->path, kiln_loaded_map_ref(map));
}

static void leave_scene(KilnWorld *world, const KilnSwitch *change)
{
  g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < change->carried->len; i++)
    g_hash_table_add(chosen, GUINT_TO_POINTER(g_array_index(change->carried, KilnEntityId, i)));
  g_autoptr(GPtrArray) staying = g_ptr_array_new();
  KILN_FOREACH_ENTITY (entity, world)
    if (!is_carried(entity, chosen))
      g_ptr_array_add(staying, entity);

  if (change->keeps)
    keep_scene(world, staying);
  kiln_world_close_space(world);
  for (guint i = 0; i < staying->len; i++)
    kiln_entity_remove(world, staying->pdata[i]);
  KILN_FOREACH_ENTITY (entity, world)
    kiln_unit_motion_stop(world, entity);
}

/* Looks only among the new map's entities, which follow the carried ones. */
static const KilnPosition *find_arrival(KilnWorld *world, const KilnSwitch *change, guint n_carried)
{
  for (GList *link = g_queue_peek_nth_link(&world->entities, n_carried); link != NULL; link = link->next) {
    const KilnEntity *entity = link->data;
    if (g_strcmp0(entity->name, change->arrival) == 0 && entity->components[KILN_POSITION] != 0)
      return kiln_entity_get(world, entity, KILN_POSITION);
  }
  kiln_world_report(world, change->origin, _("%s has no entity called “%s” to arrive at"), change->map->path,
                    change->arrival);
  return NULL;
}

static void place_carried(KilnWorld *world, const KilnSwitch *change, guint n_carried)
{
  const KilnPosition *arrival = change->arrival != NULL ? find_arrival(world, change, n_carried) : NULL;
  GList *link = world->entities.head;
  for (guint i = 0; i < n_carried; i++, link = link->next) {
    KilnEntity *entity = link->data;
    KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
    if (position == NULL || (entity->parent != NULL && entity->parent->components[KILN_POSITION] != 0))
      continue;
    position->at = arrival != NULL ? arrival->at : position->at;
    position->yaw = arrival != NULL ? arrival->yaw : position->yaw;
    kiln_position_jump(world, position);
  }
}

/* The carried entities stay out of the new space until they have been placed, or they would explore it. */
static void enter_scene(KilnWorld *world, const KilnSwitch *change)
{
  GQueue carried = world->entities;
  g_queue_init(&world->entities);
  kiln_world_open_space(world);
  world->entities = carried;

  g_autoptr(GBytes) state = take_kept(&world->scenes, change->map->path);
  g_autoptr(GError) error = NULL;
  if (state == NULL)
    kiln_world_spawn_map(world, change->map->xml);
  else if (!kiln_snapshot_unpack_scene(world, state, &error))
    kiln_world_report(world, change->origin, "%s", error->message);

  place_carried(world, change, carried.length);
  if (state == NULL)
    kiln_world_start_entities(world, carried.length);
  KILN_FOREACH_ENTITY (entity, world)
    kiln_entity_refresh(world, entity);
}

void kiln_scenes_switch(KilnWorld *world)
{
  KilnSwitch change = world->scenes.next;
  if (change.map == NULL)
    return;
  world->scenes.next = (KilnSwitch){.carried = g_array_new(FALSE, FALSE, sizeof(KilnEntityId))};

  leave_scene(world, &change);
  kiln_loaded_map_unref(world->desc.map);
  world->desc.map = change.map;
  world->has_entered_map = TRUE;
  enter_scene(world, &change);
  kiln_world_remove_leavers(world);
  kiln_world_send(world, 0, g_intern_static_string(KILN_SCENE_ENTERED),
                  kiln_scripts_keep_text(world->scripts, change.map->path));
  g_array_unref(change.carried);
}

static void stream_ids(KilnStream *stream, GArray *ids)
{
  g_array_set_size(ids, kiln_stream_count(stream, ids->len));
  for (guint i = 0; i < ids->len; i++)
    kiln_stream_u32(stream, &g_array_index(ids, KilnEntityId, i));
}

/* A switch is due between ticks when a map's `init` has asked for it. */
static void stream_switch(KilnWorld *world, KilnStream *stream)
{
  KilnSwitch *next = &world->scenes.next;
  const char *path = next->map != NULL ? next->map->path : NULL;
  kiln_stream_name(stream, &path);
  if (path == NULL)
    return;
  stream_ids(stream, next->carried);
  kiln_stream_name(stream, &next->arrival);
  kiln_stream_boolean(stream, &next->keeps);
  KilnLoadedMap *map = next->map == NULL ? kiln_scenes_load(world, path, NULL) : NULL;
  if (map != NULL)
    next->map = kiln_loaded_map_ref(map);
}

void kiln_scenes_stream(KilnWorld *world, KilnStream *stream)
{
  KilnScenes *scenes = &world->scenes;
  guint count = kiln_stream_count(stream, scenes->kept->len);
  for (guint i = 0; i < count; i++) {
    Kept *kept = kiln_stream_is_reading(stream) ? kept_new(NULL) : scenes->kept->pdata[i];
    kiln_stream_word(stream, &kept->path);
    kiln_stream_bytes(stream, &kept->state);
    stream_ids(stream, kept->ids);
    if (kiln_stream_is_reading(stream))
      add_kept(scenes, kept);
  }
  stream_switch(world, stream);
}
