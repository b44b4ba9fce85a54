/* Components by name, and the packed arrays of the native ones. */
#include "runtime/sim/world-private.h"

void kiln_world_add_description(KilnWorld *world, const KilnDescription *description)
{
  g_ptr_array_add(world->descriptions, (gpointer)description);
  g_hash_table_insert(world->numbers_by_name, (gpointer)description->name,
                      GUINT_TO_POINTER(world->descriptions->len));
}

const GPtrArray *kiln_world_get_descriptions(const KilnWorld *world)
{
  return world->descriptions;
}

const KilnDescription *kiln_world_find_description(const KilnWorld *world, const char *name)
{
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(world->numbers_by_name, name));
  return number != 0 ? world->descriptions->pdata[number - 1] : NULL;
}

KilnNativeKind kiln_world_find_native(const KilnWorld *world, const char *name)
{
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(world->numbers_by_name, name));
  return number != 0 && number <= KILN_N_NATIVE_KINDS ? (KilnNativeKind)(number - 1) : KILN_N_NATIVE_KINDS;
}

gboolean kiln_entity_has_component(const KilnWorld *world, const KilnEntity *entity, const char *name)
{
  if (kiln_script_find(entity, name) != NULL)
    return TRUE;
  KilnNativeKind kind = kiln_world_find_native(world, name);
  return kind != KILN_N_NATIVE_KINDS && entity->components[kind] != 0;
}

/* Templates live as long as the world, so theirs are parsed once. An entity's own values may be freed, and
 * so share one slot that is never looked up. */
const KilnValue *kiln_world_parse_fields(KilnWorld *world, const KilnDescription *description,
                                         const KilnEntity *entity, const KilnParam *component)
{
  g_assert(description != NULL);
  gconstpointer key = description;
  if (component != NULL)
    key = entity->own_values == NULL ? component : NULL;
  KilnValue *values = key != NULL ? g_hash_table_lookup(world->parsed_fields, key) : NULL;
  if (values != NULL)
    return values;

  values = g_new(KilnValue, description->n_fields + 1);
  for (guint i = 0; i < description->n_fields; i++)
    values[i] = kiln_field_read(&description->fields[i], component, world->desc.problems);
  g_hash_table_insert(world->parsed_fields, (gpointer)key, values);
  return values;
}

void *kiln_entity_add(KilnWorld *world, KilnEntity *entity, KilnNativeKind kind, const KilnParam *values)
{
  const KilnNativeType *type = kiln_native_types[kind];
  g_array_set_size(world->pools[kind], world->pools[kind]->len + 1);
  entity->components[kind] = world->pools[kind]->len;

  guint8 *component = kiln_entity_get(world, entity, kind);
  *(KilnEntity **)component = entity;
  const KilnValue *parsed = kiln_world_parse_fields(world, &type->description, entity, values);
  for (guint i = 0; i < type->description.n_fields; i++) {
    const KilnField *field = &type->description.fields[i];
    memcpy(component + field->offset, &parsed[i], kiln_field_get_size(field));
  }
  if (type->init != NULL)
    type->init(world, component, values);
  return component;
}

void kiln_entity_drop(KilnWorld *world, KilnEntity *entity, KilnNativeKind kind)
{
  const KilnNativeType *type = kiln_native_types[kind];
  void *component = kiln_entity_get(world, entity, kind);
  if (component == NULL)
    return;
  if (type->withdraw != NULL && world->space != NULL)
    type->withdraw(world, component);
  if (type->clear != NULL)
    type->clear(world, component);

  guint32 place = entity->components[kind];
  entity->components[kind] = 0;
  g_array_remove_index_fast(world->pools[kind], place - 1);
  if (place <= world->pools[kind]->len)
    (*(KilnEntity **)component)->components[kind] = place;
}

void kiln_entity_refresh(KilnWorld *world, KilnEntity *entity)
{
  kiln_world_mark_changed(world, entity);
  if (world->space == NULL)
    return;

  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  if (position == NULL)
    kiln_entity_withdraw(world, entity);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++) {
    const KilnNativeType *type = kiln_native_types[kind];
    if (entity->components[kind] != 0 && type->update != NULL &&
        (position != NULL || type->needs_no_position))
      type->update(world, kiln_entity_get(world, entity, kind), position);
  }
  kiln_body_update(world, entity, position);
}

void kiln_entity_refresh_family(KilnWorld *world, KilnEntity *entity)
{
  kiln_entity_refresh(world, entity);
  for (guint i = 0; entity->children != NULL && i < entity->children->len; i++)
    kiln_entity_refresh_family(world, entity->children->pdata[i]);
}

void kiln_entity_withdraw(KilnWorld *world, KilnEntity *entity)
{
  if (world->space == NULL)
    return;
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    if (entity->components[kind] != 0 && kiln_native_types[kind]->withdraw != NULL)
      kiln_native_types[kind]->withdraw(world, kiln_entity_get(world, entity, kind));
  kiln_body_update(world, entity, NULL);
}
