/* Finding, relating and removing entities. */
#include "runtime/sim/world-private.h"

/* What `destroy` handlers doom goes in the same tick, for this many generations. */
enum {
  MAX_REMOVAL_ROUNDS = 16
};

KilnEntity *kiln_world_find_entity(const KilnWorld *world, KilnEntityId id)
{
  return g_hash_table_lookup(world->by_id, GUINT_TO_POINTER(id));
}

KilnEntity *kiln_world_find_named(const KilnWorld *world, const char *name)
{
  GTreeNode *node = g_tree_lower_bound(world->by_name, &(KilnEntity){.name = (char *)name});
  KilnEntity *entity = node != NULL ? g_tree_node_key(node) : NULL;
  return entity != NULL && g_str_equal(entity->name, name) ? entity : NULL;
}

const KilnParam *kiln_world_get_values(const KilnWorld *world, KilnEntityId id)
{
  const KilnEntity *entity = kiln_world_find_entity(world, id);
  return entity != NULL ? entity->values : NULL;
}

guint kiln_world_count_entities(const KilnWorld *world)
{
  return world->entities.length;
}

int kiln_compare_serials(gconstpointer first, gconstpointer second)
{
  guint64 a = (*(KilnEntity *const *)first)->serial, b = (*(KilnEntity *const *)second)->serial;
  return (a > b) - (a < b);
}

KilnEntityId kiln_world_make_id(KilnWorld *world)
{
  do
    world->last_id = MAX(world->last_id + 1, KILN_SYSTEM_ENTITY + 1);
  while (kiln_world_find_entity(world, world->last_id) != NULL ||
         g_hash_table_contains(world->scenes.kept_ids, GUINT_TO_POINTER(world->last_id)));
  return world->last_id;
}

KilnEntity *kiln_entity_new(KilnWorld *world, KilnEntityId id)
{
  KilnEntity *entity = g_new0(KilnEntity, 1);
  entity->id = id;
  entity->serial = ++world->n_entities_made;
  entity->link.data = entity;
  g_queue_push_tail_link(&world->entities, &entity->link);
  g_hash_table_insert(world->by_id, GUINT_TO_POINTER(id), entity);
  kiln_entity_join_default_layers(world, entity);
  kiln_entity_set_age(world, entity, 0);
  kiln_world_mark_changed(world, entity);
  return entity;
}

void kiln_entity_set_name(KilnWorld *world, KilnEntity *entity, const char *name)
{
  if (entity->name != NULL)
    g_tree_remove(world->by_name, entity);
  g_free(entity->name);
  entity->name = name != NULL && *name != '\0' ? g_strdup(name) : NULL;
  if (entity->name != NULL)
    g_tree_insert(world->by_name, entity, entity);
}

static guint count_generations_below(const KilnEntity *entity)
{
  guint deepest = 0;
  for (guint i = 0; entity->children != NULL && i < entity->children->len; i++) {
    guint depth = 1 + count_generations_below(entity->children->pdata[i]);
    deepest = MAX(deepest, depth);
  }
  return deepest;
}

gboolean kiln_entity_may_adopt(const KilnEntity *parent, const KilnEntity *entity)
{
  guint depth = count_generations_below(entity);
  for (; parent != NULL; parent = parent->parent)
    if (parent == entity || ++depth > KILN_MAX_PARENT_DEPTH)
      return FALSE;
  return entity->id != KILN_SYSTEM_ENTITY;
}

gboolean kiln_entity_set_parent(KilnWorld *world, KilnEntity *entity, KilnEntity *parent)
{
  if (parent != NULL && !kiln_entity_may_adopt(parent, entity))
    return FALSE;
  if (entity->parent != NULL)
    g_ptr_array_remove(entity->parent->children, entity);
  entity->parent = parent;
  kiln_world_mark_changed(world, entity);
  if (parent == NULL)
    return TRUE;

  if (parent->children == NULL)
    parent->children = g_ptr_array_new();
  guint place = parent->children->len;
  while (place > 0 && ((const KilnEntity *)parent->children->pdata[place - 1])->serial > entity->serial)
    place--;
  g_ptr_array_insert(parent->children, (gint)place, entity);
  if (parent->is_doomed)
    kiln_entity_doom(world, entity);
  return TRUE;
}

gboolean kiln_entity_is_mobile(const KilnEntity *entity)
{
  for (; entity != NULL; entity = entity->parent)
    if (entity->components[KILN_UNIT_MOTION] || entity->components[KILN_CHARACTER] ||
        entity->components[KILN_PROJECTILE])
      return TRUE;
  return FALSE;
}

gboolean kiln_entity_has_class(const KilnEntity *entity, const char *name)
{
  for (const char **own = entity->classes; own != NULL && *own != NULL; own++)
    if (*own == name)
      return TRUE;
  return FALSE;
}

void kiln_entity_set_class(KilnWorld *world, KilnEntity *entity, const char *name, gboolean has)
{
  if (kiln_entity_has_class(entity, name) == has)
    return;
  guint count = entity->classes != NULL ? g_strv_length((char **)entity->classes) : 0, n_kept = 0;
  entity->classes = g_renew(const char *, entity->classes, count + 2);
  for (guint i = 0; i < count; i++)
    if (entity->classes[i] != name)
      entity->classes[n_kept++] = entity->classes[i];
  entity->classes[n_kept] = has ? name : NULL;
  entity->classes[n_kept + 1] = NULL;

  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  if (position != NULL && world->space != NULL)
    kiln_triggers_stir(world, position->at);
}

void kiln_entity_doom(KilnWorld *world, KilnEntity *entity)
{
  if (entity->is_doomed)
    return;
  entity->is_doomed = TRUE;
  kiln_roster_set(world, KILN_ROSTER_LEAVING, entity, TRUE);
  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  if (position != NULL)
    kiln_triggers_stir(world, position->at);
  for (guint i = 0; entity->children != NULL && i < entity->children->len; i++)
    kiln_entity_doom(world, entity->children->pdata[i]);
}

void kiln_entity_remove(KilnWorld *world, KilnEntity *entity)
{
  kiln_entity_withdraw(world, entity);
  kiln_timers_cancel(world, entity, NULL, NULL);
  kiln_watches_remove(entity, NULL);
  kiln_scripts_drop_all(world->scripts, entity);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    kiln_entity_drop(world, entity, kind);

  for (guint i = 0; entity->children != NULL && i < entity->children->len; i++)
    ((KilnEntity *)entity->children->pdata[i])->parent = NULL;
  g_clear_pointer(&entity->children, g_ptr_array_unref);
  kiln_entity_set_parent(world, entity, NULL);
  kiln_entity_set_name(world, entity, NULL);
  g_clear_pointer(&entity->classes, g_free);
  g_clear_pointer(&entity->own_values, kiln_param_free);

  for (KilnRosterKind kind = 0; kind < KILN_N_ROSTERS; kind++)
    kiln_roster_set(world, kind, entity, FALSE);
  g_queue_unlink(&world->entities, &entity->link);
  g_hash_table_remove(world->by_id, GUINT_TO_POINTER(entity->id));
  g_array_append_val(world->vanished, entity->id);
  g_ptr_array_add(world->removed, entity);
}

void kiln_world_destroy(KilnWorld *world, KilnEntityId id)
{
  KilnEntity *entity = kiln_world_find_entity(world, id);
  if (entity != NULL)
    kiln_entity_remove(world, entity);
}

static void finish_leaving(KilnWorld *world, KilnEntity *entity)
{
  if (entity->is_doomed) {
    kiln_entity_remove(world, entity);
    return;
  }
  kiln_scripts_drop_leavers(world->scripts, entity);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    if ((entity->leaving >> kind) & 1)
      kiln_entity_drop(world, entity, kind);
  entity->leaving = 0;
  kiln_roster_set(world, KILN_ROSTER_LEAVING, entity, FALSE);
  kiln_entity_refresh_family(world, entity);
}

void kiln_world_remove_leavers(KilnWorld *world)
{
  for (int round = 0; round < MAX_REMOVAL_ROUNDS; round++) {
    const GPtrArray *leavers = kiln_roster_settle(world, KILN_ROSTER_LEAVING);
    guint count = leavers->len;
    gboolean has_run_script = FALSE;
    for (guint i = 0; i < count; i++)
      has_run_script |= kiln_scripts_bid_farewell(world->scripts, leavers->pdata[i]);
    if (!has_run_script)
      break;
  }

  const GPtrArray *leavers = kiln_roster_settle(world, KILN_ROSTER_LEAVING);
  for (guint i = 0; i < leavers->len; i++)
    finish_leaving(world, leavers->pdata[i]);
}

void kiln_world_free_removed(KilnWorld *world)
{
  if (world->removed->len == 0)
    return;
  for (KilnRosterKind kind = 0; kind < KILN_N_ROSTERS; kind++)
    kiln_roster_prune(world, kind);
  g_ptr_array_set_size(world->removed, 0);
}
