#include "runtime/sim/inspection.h"

#include "runtime/script/live-state.h"
#include "runtime/sim/live-edit.h"
#include "runtime/sim/world-private.h"
#include "shared/base/number.h"

static void add_number(KilnReading *parent, const char *name, double number)
{
  kiln_reading_new(parent, name, KILN_READING_NUMBER, kiln_number_format(number).text);
}

static void add_placement(const KilnWorld *world, const KilnEntity *entity, KilnReading *parent)
{
  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  gboolean is_owned = entity->components[KILN_OWNERSHIP] != 0;
  if (position == NULL && !is_owned)
    return;
  KilnReading *placement = kiln_reading_new(parent, KILN_LIVE_PLACEMENT, KILN_READING_TABLE, "");
  if (position != NULL) {
    add_number(placement, "X", round(position->at.x * 100) / 100);
    add_number(placement, "Z", round(position->at.z * 100) / 100);
    add_number(placement, "Facing", fmod(round(position->yaw * 1800 / G_PI) + 36000, 3600) / 10);
    add_number(placement, "Scale", position->scale);
  }
  if (is_owned)
    add_number(placement, "Owner", kiln_entity_get_player(world, entity));
}

static void add_field(KilnReading *parent, const KilnField *field, const guint8 *component)
{
  KilnValue value;
  memcpy(&value, component + field->offset, kiln_field_get_size(field));
  if (field->type == KILN_FIELD_NUMBER || field->type == KILN_FIELD_INTEGER) {
    add_number(parent, field->key, value.number);
  } else if (field->type == KILN_FIELD_BOOLEAN) {
    kiln_reading_new(parent, field->key, KILN_READING_BOOLEAN, value.boolean ? "true" : "false");
  } else if (field->type == KILN_FIELD_CHOICE) {
    kiln_reading_new(parent, field->key, KILN_READING_TEXT, field->choices[value.choice]);
  } else if (field->type == KILN_FIELD_FILE) {
    gboolean is_set = value.file.path != NULL && g_str_has_prefix(value.file.path, field->folder);
    kiln_reading_new(parent, field->key, KILN_READING_TEXT,
                     is_set ? value.file.path + strlen(field->folder) : "");
  } else {
    kiln_reading_new(parent, field->key, KILN_READING_TEXT, value.text != NULL ? value.text : "");
  }
}

/* What native components are doing, beyond their fields. */
static void add_activity(KilnReading *parent, KilnNativeKind kind, gconstpointer component)
{
  static const char *const gaits[] = {N_("resting"), N_("holding"), N_("walking")};
  if (kind == KILN_VISUAL_ACTOR && ((const KilnVisualActor *)component)->animation != NULL)
    kiln_reading_new(parent, "animation", KILN_READING_OTHER,
                     ((const KilnVisualActor *)component)->animation);
  if (kind == KILN_UNIT_MOTION)
    kiln_reading_new(parent, "gait", KILN_READING_OTHER, _(gaits[((const KilnUnitMotion *)component)->gait]));
}

KilnReading *kiln_world_inspect(KilnWorld *world, KilnEntityId id)
{
  const KilnEntity *entity = kiln_world_find_entity(world, id);
  if (entity == NULL)
    return NULL;
  KilnReading *reading = kiln_reading_new(NULL, entity->name != NULL ? entity->name : "", KILN_READING_TABLE,
                                          entity->template_name != NULL ? entity->template_name : "");
  add_placement(world, entity, reading);
  kiln_scripts_read(world->scripts, entity, reading);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++) {
    const KilnDescription *description = &kiln_native_types[kind]->description;
    const guint8 *component = kiln_entity_get(world, entity, kind);
    if (component == NULL || description->n_fields == 0)
      continue;
    KilnReading *values = kiln_reading_new(reading, description->name, KILN_READING_TABLE, "");
    for (guint i = 0; i < description->n_fields; i++)
      add_field(values, &description->fields[i], component);
    add_activity(values, kind, component);
  }
  return reading;
}

static gboolean holds(const char *text, const char *folded_part)
{
  g_autofree char *folded = text != NULL ? g_utf8_casefold(text, -1) : NULL;
  return folded != NULL && strstr(folded, folded_part) != NULL;
}

GArray *kiln_world_search(const KilnWorld *world, const char *text, guint most)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(KilnRosterLine));
  g_autofree char *folded = g_utf8_casefold(text, -1);
  guint64 id = 0;
  g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT32, &id, NULL);
  for (int wants_scenery = FALSE; wants_scenery <= TRUE; wants_scenery++) {
    KILN_FOREACH_ENTITY (entity, world) {
      gboolean is_scenery = entity->name == NULL && entity->scripts == NULL;
      if (lines->len == most)
        return lines;
      if (is_scenery != wants_scenery ||
          !(*folded == '\0' || entity->id == id || holds(entity->name, folded) ||
            holds(entity->template_name, folded)))
        continue;
      KilnRosterLine line = {entity->id, g_intern_string(entity->name != NULL ? entity->name : ""),
                             entity->template_name != NULL ? entity->template_name : ""};
      g_array_append_val(lines, line);
    }
  }
  return lines;
}
