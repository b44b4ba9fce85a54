/* Creating, finding and destroying entities and their packed components. */
#include "runtime/sim/world-private.h"

KilnEntity *kiln_world_find_entity(const KilnWorld *world, KilnEntityId id)
{
  guint slot = GPOINTER_TO_UINT(g_hash_table_lookup(world->slots, GUINT_TO_POINTER(id)));
  return slot != 0 ? &g_array_index(world->entities, KilnEntity, slot - 1) : NULL;
}

static void *get_pooled(const KilnWorld *world, KilnNativeKind kind, guint place)
{
  return world->pools[kind]->data + place * kiln_native_types[kind]->size;
}

void *kiln_world_get_component(const KilnWorld *world, KilnEntityId id, KilnNativeKind kind)
{
  const KilnEntity *entity = kiln_world_find_entity(world, id);
  return entity != NULL && entity->components[kind] != 0
             ? get_pooled(world, kind, entity->components[kind] - 1)
             : NULL;
}

const KilnParam *kiln_world_get_values(const KilnWorld *world, KilnEntityId id)
{
  const KilnEntity *entity = kiln_world_find_entity(world, id);
  return entity != NULL ? entity->values : NULL;
}

guint kiln_world_count_entities(const KilnWorld *world)
{
  return g_hash_table_size(world->slots);
}

static void remove_component(KilnWorld *world, KilnNativeKind kind, guint place)
{
  g_array_remove_index_fast(world->pools[kind], place);
  if (place < world->pools[kind]->len) {
    KilnEntityId moved = *(KilnEntityId *)get_pooled(world, kind, place);
    kiln_world_find_entity(world, moved)->components[kind] = place + 1;
  }
}

void kiln_world_destroy(KilnWorld *world, KilnEntityId id)
{
  KilnEntity *entity = kiln_world_find_entity(world, id);
  if (entity == NULL)
    return;

  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    if (entity->components[kind] != 0)
      remove_component(world, kind, entity->components[kind] - 1);
  kiln_param_free(entity->own_values);
  *entity = (KilnEntity){0};

  guint slot = (guint)(entity - (KilnEntity *)world->entities->data);
  g_array_append_val(world->free_slots, slot);
  g_hash_table_remove(world->slots, GUINT_TO_POINTER(id));
  kiln_world_mark_changed(world, id);
}

static KilnEntity *add_entity(KilnWorld *world, KilnEntityId id)
{
  guint slot = world->entities->len;
  if (world->free_slots->len > 0) {
    slot = g_array_index(world->free_slots, guint, world->free_slots->len - 1);
    g_array_set_size(world->free_slots, world->free_slots->len - 1);
  } else {
    g_array_set_size(world->entities, slot + 1);
  }
  g_hash_table_insert(world->slots, GUINT_TO_POINTER(id), GUINT_TO_POINTER(slot + 1));
  g_array_index(world->entities, KilnEntity, slot).id = id;
  return &g_array_index(world->entities, KilnEntity, slot);
}

static void add_component(KilnWorld *world, KilnEntity *entity, KilnNativeKind kind, const KilnParam *values,
                          const KilnPlacement *placement)
{
  const KilnNativeType *type = kiln_native_types[kind];
  guint place = world->pools[kind]->len;
  g_array_set_size(world->pools[kind], place + 1);
  entity->components[kind] = place + 1;

  guint8 *component = get_pooled(world, kind, place);
  memcpy(component, &entity->id, sizeof entity->id);
  for (guint i = 0; i < type->description.n_fields; i++) {
    const KilnField *field = &type->description.fields[i];
    KilnValue value = kiln_field_read(field, values, world->problems);
    memcpy(component + field->offset, &value, kiln_field_get_size(field));
  }
  if (type->place != NULL)
    type->place(component, entity->values, placement);
}

void kiln_world_spawn(KilnWorld *world, const KilnXml *map, const KilnPlacement *placement)
{
  g_return_if_fail(placement->id != 0);
  kiln_world_destroy(world, placement->id);

  KilnEntity *entity = add_entity(world, placement->id);
  entity->name = g_intern_string(placement->name);
  entity->origin = placement->template_origin;
  entity->values = kiln_templates_get(world->templates, placement->template_name, placement->template_origin);
  if (entity->values != NULL && placement->overrides != 0) {
    entity->own_values = kiln_templates_override(world->templates, entity->values, map, placement->overrides);
    entity->values = entity->own_values;
    kiln_world_check_values(world, entity->values);
  }

  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++) {
    const KilnParam *values = kiln_param_find(entity->values, kiln_native_types[kind]->description.name);
    if (values != NULL || (entity->values == NULL && kind == KILN_POSITION))
      add_component(world, entity, kind, values, placement);
  }
  kiln_world_mark_changed(world, entity->id);
}

void kiln_world_spawn_map(KilnWorld *world, const KilnXml *map)
{
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    if (!kiln_xml_is(map, node, "Entity"))
      continue;
    KilnPlacement placement = kiln_map_read_placement(map, node, world->problems);
    if (placement.id == 0 || kiln_world_find_entity(world, placement.id) != NULL)
      kiln_problems_add(world->problems, KILN_SEVERITY_ERROR, kiln_xml_origin(map, node),
                        _("an entity needs a uid above 0 that no other has"));
    else
      kiln_world_spawn(world, map, &placement);
  }
}
