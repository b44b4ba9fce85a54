#include "runtime/sim/world-private.h"

const KilnNativeType *const kiln_native_types[KILN_N_NATIVE_KINDS] = {
    [KILN_POSITION] = &kiln_position_type,
    [KILN_OWNERSHIP] = &kiln_ownership_type,
    [KILN_VISUAL_ACTOR] = &kiln_visual_actor_type,
    [KILN_FOOTPRINT] = &kiln_footprint_type,
    [KILN_OBSTRUCTION] = &kiln_obstruction_type,
    [KILN_COLLIDER] = &kiln_collider_type,
    [KILN_UNIT_MOTION] = &kiln_unit_motion_type,
    [KILN_CHARACTER] = &kiln_character_type,
    [KILN_PROJECTILE] = &kiln_projectile_type,
    [KILN_VISION] = &kiln_vision_type,
    [KILN_TRIGGER_REGION] = &kiln_trigger_region_type,
    [KILN_LOCATORS] = &kiln_locators_type,
    [KILN_SOUND_EMITTER] = &kiln_sound_emitter_type,
    [KILN_AMBIENCE_REGION] = &kiln_ambience_region_type,
    [KILN_CONNECTIONS] = &kiln_connections_type,
    [KILN_LAYERS] = &kiln_layers_type,
    [KILN_COMPUTER_PLAYER] = &kiln_computer_player_type,
    [KILN_LAKE] = &kiln_lake_type,
    [KILN_RIVER] = &kiln_river_type,
    [KILN_LIGHT] = &kiln_light_type,
};

const char *const kiln_switch_actions[] = {"Enable", "Disable", NULL};

GArray *kiln_entries_read(const KilnWorld *world, const KilnDescription *description, const KilnParam *values,
                          guint size)
{
  const KilnParam *group = kiln_description_get_entries(description, values);
  guint count = kiln_param_count(group);
  if (count == 0)
    return NULL;

  GArray *entries = g_array_set_size(g_array_new(FALSE, TRUE, size), count);
  for (guint i = 0; i < count; i++) {
    const KilnParam *entry = group->children->pdata[i];
    void *record = entries->data + (gsize)i * size;
    *(const char **)record = entry->name;
    kiln_description_read_entry(description, entry, record, world->desc.problems);
  }
  return entries;
}

guint kiln_entries_stream_count(KilnStream *stream, GArray **entries, guint size)
{
  guint count = kiln_stream_count(stream, *entries != NULL ? (*entries)->len : 0);
  if (*entries == NULL && count > 0)
    *entries = g_array_new(FALSE, TRUE, size);
  if (*entries != NULL)
    g_array_set_size(*entries, count);
  return count;
}
