#include "runtime/sim/world-private.h"

static void add_field(KilnHash *hash, const KilnField *field, const guint8 *component)
{
  KilnValue value = {0};
  memcpy(&value, component + field->offset, kiln_field_get_size(field));
  switch (field->type) {
  case KILN_FIELD_NUMBER:
  case KILN_FIELD_INTEGER:
    kiln_hash_add_number(hash, value.number);
    break;
  case KILN_FIELD_BOOLEAN:
  case KILN_FIELD_CHOICE:
    kiln_hash_add_integer(hash, value.choice);
    break;
  case KILN_FIELD_TEXT:
    kiln_hash_add_text(hash, value.text);
    break;
  case KILN_FIELD_FILE:
    kiln_hash_add_text(hash, value.file.path);
    break;
  }
}

static void add_entity(KilnHash *hash, const KilnWorld *world, KilnEntityId id)
{
  kiln_hash_add_integer(hash, id);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++) {
    const KilnNativeType *type = kiln_native_types[kind];
    const guint8 *component = kiln_world_get_component(world, id, kind);
    if (component == NULL)
      continue;
    kiln_hash_add_text(hash, type->description.name);
    for (guint i = 0; i < type->description.n_fields; i++)
      add_field(hash, &type->description.fields[i], component);
    type->hash_state(component, hash);
  }
}

guint64 kiln_world_hash(KilnWorld *world)
{
  KilnHash hash = {0};
  kiln_hash_add_integer(&hash, world->tick);
  kiln_hash_add_integer(&hash, world->random_state);
  for (guint slot = 0; slot < world->entities->len; slot++)
    add_entity(&hash, world, g_array_index(world->entities, KilnEntity, slot).id);
  for (guint i = 0; i < world->messages->len; i++) {
    kiln_hash_add_integer(&hash, g_array_index(world->messages, KilnMessage, i).target);
    kiln_hash_add_text(&hash, g_array_index(world->messages, KilnMessage, i).name);
  }
  kiln_scripts_hash(world->scripts, &hash);
  return hash.value;
}
