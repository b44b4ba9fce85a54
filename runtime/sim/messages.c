#include "runtime/sim/world-private.h"

#define DESTROY_ACTION "Destroy"

/* Replies after this many rounds wait for the next tick, so two scripts cannot keep one going for ever. */
enum {
  MAX_ROUNDS = 16
};

void kiln_world_send(KilnWorld *world, KilnEntityId target, const char *name, int data)
{
  KilnMessage message = {target, name, data};
  g_array_append_val(world->messages, message);
}

void kiln_entity_announce(KilnWorld *world, const KilnEntity *entity, const char *name, KilnEntityId other)
{
  int data = other != 0 ? kiln_scripts_keep_integer(world->scripts, other) : 0;
  kiln_world_send(world, entity->id, g_intern_string(name), data);
}

static void deliver_to_all(KilnWorld *world, const KilnMessage *message)
{
  kiln_scripts_broadcast(world->scripts, message->name, message->data);

  GArray *pool = world->pools[KILN_CONNECTIONS];
  g_autoptr(GPtrArray) wired = g_ptr_array_new();
  for (guint i = 0; i < pool->len; i++)
    g_ptr_array_add(wired, g_array_index(pool, KilnConnections, i).entity);
  g_ptr_array_sort(wired, kiln_compare_serials);
  for (guint i = 0; i < wired->len; i++)
    kiln_connections_fire(world, wired->pdata[i], message->name, message->data);
}

static void deliver(KilnWorld *world, KilnMessage message)
{
  KilnEntity *entity = kiln_world_find_entity(world, message.target);
  if (message.target == 0) {
    deliver_to_all(world, &message);
  } else if (entity != NULL) {
    kiln_scripts_message(world->scripts, entity, message.name, message.data);
    kiln_connections_fire(world, entity, message.name, message.data);
  }
  kiln_scripts_release(world->scripts, message.data);
}

void kiln_world_deliver_messages(KilnWorld *world)
{
  for (int round = 0; round < MAX_ROUNDS && world->messages->len > 0; round++) {
    guint count = world->messages->len;
    for (guint i = 0; i < count; i++)
      deliver(world, g_array_index(world->messages, KilnMessage, i));
    g_array_remove_range(world->messages, 0, count);
  }
}

gboolean kiln_entity_act_natively(KilnWorld *world, KilnEntity *entity, const char *action)
{
  gboolean is_offered = g_str_equal(action, DESTROY_ACTION);
  if (is_offered)
    kiln_entity_doom(world, entity);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++) {
    const KilnNativeType *type = kiln_native_types[kind];
    if (entity->components[kind] == 0 || !kiln_description_offers(&type->description, action))
      continue;
    type->act(kiln_entity_get(world, entity, kind), action);
    kiln_entity_refresh(world, entity);
    is_offered = TRUE;
  }
  return is_offered;
}

gboolean kiln_entity_act(KilnWorld *world, KilnEntity *entity, const char *action, int data)
{
  gboolean is_native = kiln_entity_act_natively(world, entity, action);
  return kiln_scripts_act(world->scripts, entity, action, data) || is_native;
}

gboolean kiln_entity_offers(const KilnWorld *world, const KilnEntity *entity, const char *action)
{
  for (guint i = 0; i < kiln_param_count(entity->values); i++) {
    const KilnParam *component = entity->values->children->pdata[i];
    const KilnDescription *description = kiln_world_find_description(world, component->name);
    if (description != NULL && kiln_description_offers(description, action))
      return TRUE;
  }
  return g_str_equal(action, DESTROY_ACTION);
}
