/* The state of a world as a whole. */
#include "runtime/sim/snapshot.h"
#include "runtime/base/hash.h"
#include "runtime/sim/world-private.h"

KilnSnapshot kiln_snapshot_init(KilnWorld *world, KilnStream *stream)
{
  return (KilnSnapshot){.world = world,
                        .stream = stream,
                        .plain = kiln_plain_new_for_saving(kiln_scripts_get_sandbox(world->scripts), stream)};
}

void kiln_snapshot_clear(KilnSnapshot *snapshot)
{
  g_clear_pointer(&snapshot->plain, kiln_plain_free);
  g_clear_pointer(&snapshot->ai_plain, kiln_plain_free);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    g_clear_pointer(&snapshot->layouts[kind], g_array_unref);
  g_clear_error(&snapshot->error);
}

void kiln_snapshot_stream_value(KilnSnapshot *snapshot, int *reference, const char *label, KilnOrigin origin)
{
  g_autoptr(GError) error = NULL;
  if (!kiln_plain_stream(snapshot->plain, reference, label, &error) && error != NULL)
    kiln_world_report(snapshot->world, origin, "%s", kiln_error_get_text(error));
}

gboolean kiln_snapshot_finish(KilnSnapshot *snapshot, const GPtrArray *entities, GError **error)
{
  KilnWorld *world = snapshot->world;
  const KilnReader *reader = &snapshot->stream->reader;
  if (snapshot->error != NULL || !kiln_stream_expect(snapshot->stream, reader->position == reader->size) ||
      kiln_stream_is_damaged(snapshot->stream)) {
    for (guint i = 0; i < entities->len; i++)
      kiln_entity_remove(world, entities->pdata[i]);
    return kiln_fail(error, NULL, 0, "%s",
                     snapshot->error != NULL ? snapshot->error->message : _("the saved state is damaged"));
  }

  world->is_restoring = TRUE;
  for (guint i = 0; i < entities->len; i++)
    kiln_entity_refresh(world, entities->pdata[i]);
  world->is_restoring = FALSE;
  for (guint i = 0; i < entities->len; i++)
    kiln_scripts_migrate(world->scripts, entities->pdata[i]);
  kiln_world_remove_leavers(world);
  return TRUE;
}

GBytes *kiln_snapshot_pack_scene(KilnWorld *world, const GPtrArray *entities)
{
  g_auto(KilnStream) stream = kiln_stream_for_writing();
  g_auto(KilnSnapshot) snapshot = kiln_snapshot_init(world, &stream);
  kiln_snapshot_stream_scene(&snapshot, (GPtrArray *)entities);
  return kiln_stream_steal_bytes(&stream);
}

gboolean kiln_snapshot_unpack_scene(KilnWorld *world, GBytes *bytes, GError **error)
{
  g_auto(KilnStream) stream = kiln_stream_for_reading(bytes);
  g_auto(KilnSnapshot) snapshot = kiln_snapshot_init(world, &stream);
  g_autoptr(GPtrArray) entities = g_ptr_array_new();
  kiln_snapshot_stream_scene(&snapshot, entities);
  return kiln_snapshot_finish(&snapshot, entities, error);
}

static void stream_frozen_layers(KilnWorld *world, KilnStream *stream)
{
  guint count = kiln_stream_count(stream, (guint)world->layers.count);
  for (guint i = 0; i < count; i++) {
    KilnEntityLayer saved = kiln_stream_is_reading(stream) ? (KilnEntityLayer){0} : world->layers.all[i];
    kiln_stream_word(stream, &saved.name);
    kiln_stream_boolean(stream, &saved.is_frozen);
    int layer = kiln_layers_find(&world->layers, saved.name);
    if (layer >= 0)
      world->layers.all[layer].is_frozen = saved.is_frozen;
  }
}

static void stream_queues(KilnSnapshot *snapshot)
{
  KilnStream *stream = snapshot->stream;
  GArray *messages = snapshot->world->messages, *commands = snapshot->world->ai_commands;
  g_array_set_size(messages, kiln_stream_count(stream, messages->len));
  for (guint i = 0; i < messages->len; i++) {
    KilnMessage *message = &g_array_index(messages, KilnMessage, i);
    kiln_stream_u32(stream, &message->target);
    kiln_stream_word(stream, &message->name);
    kiln_snapshot_stream_value(snapshot, &message->data, message->name, (KilnOrigin){0});
  }

  g_array_set_size(commands, kiln_stream_count(stream, commands->len));
  for (guint i = 0; i < commands->len; i++)
    kiln_parcel_stream(&g_array_index(commands, KilnParcel, i), stream);
}

static void stream_world(KilnSnapshot *snapshot, GPtrArray *entities)
{
  KilnWorld *world = snapshot->world;
  KilnStream *stream = snapshot->stream;
  const char *map_path = world->desc.map->path;
  kiln_stream_word(stream, &map_path);
  kiln_stream_u64(stream, &world->tick);
  kiln_stream_u64(stream, &world->random_state);
  kiln_stream_u64(stream, &world->n_timers_started);
  kiln_stream_u32(stream, &world->last_id);
  kiln_stream_u32(stream, &world->followed);
  kiln_stream_int(stream, &world->fog_player, 0, KILN_MAX_PLAYERS);
  kiln_stream_boolean(stream, &world->have_obstacles_changed);
  stream_frozen_layers(world, stream);
  kiln_scripts_stream_overruns(world->scripts, stream);
  kiln_scenes_stream(world, stream);
  kiln_snapshot_stream_scene(snapshot, entities);
  stream_queues(snapshot);
  kiln_live_environment_stream(world, stream);
}

GBytes *kiln_world_serialise(KilnWorld *world)
{
  g_return_val_if_fail(world->space != NULL, NULL);
  kiln_scripts_audit(world->scripts);
  kiln_ai_audit(world->ai);

  g_autoptr(GPtrArray) entities = g_ptr_array_sized_new(world->entities.length);
  KILN_FOREACH_ENTITY (entity, world)
    g_ptr_array_add(entities, entity);
  g_auto(KilnStream) stream = kiln_stream_for_writing();
  g_auto(KilnSnapshot) snapshot = kiln_snapshot_init(world, &stream);
  stream_world(&snapshot, entities);
  return kiln_stream_steal_bytes(&stream);
}

guint64 kiln_world_hash(KilnWorld *world)
{
  g_autoptr(GBytes) state = kiln_world_serialise(world);
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, g_bytes_get_data(state, NULL), g_bytes_get_size(state));
  return hash.value;
}

gboolean kiln_world_restore(KilnWorld *world, GBytes *state, GError **error)
{
  g_return_val_if_fail(world->space == NULL && world->entities.length == 0, FALSE);
  kiln_world_open_space(world);
  g_auto(KilnStream) stream = kiln_stream_for_reading(state);
  g_auto(KilnSnapshot) snapshot = kiln_snapshot_init(world, &stream);
  g_autoptr(GPtrArray) entities = g_ptr_array_new();
  stream_world(&snapshot, entities);
  return kiln_snapshot_finish(&snapshot, entities, error);
}
