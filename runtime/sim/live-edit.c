#include "runtime/sim/live-edit.h"

#include "runtime/base/exact.h"
#include "runtime/script/arguments.h"
#include "runtime/script/live-state.h"
#include "runtime/sim/world-private.h"

#define EDIT_COMMAND "kiln:edit"

static void stream_edit(KilnStream *stream, KilnLiveEdit *edit)
{
  int kind = (int)edit->kind;
  kiln_stream_int(stream, &kind, KILN_LIVE_SET, KILN_LIVE_CALL);
  edit->kind = (KilnLiveEditKind)kind;
  kiln_stream_u32(stream, &edit->entity);
  kiln_stream_word(stream, &edit->path);
  kiln_stream_word(stream, &edit->text);
}

KilnParcel kiln_live_edit_pack(KilnLiveEdit edit)
{
  g_auto(KilnStream) stream = kiln_stream_for_writing();
  edit.path = g_intern_string(edit.path);
  edit.text = g_intern_string(edit.text != NULL ? edit.text : "");
  stream_edit(&stream, &edit);
  return (KilnParcel){g_intern_static_string(EDIT_COMMAND), kiln_stream_steal_bytes(&stream)};
}

gboolean kiln_parcel_is_live_edit(const KilnParcel *parcel)
{
  return g_str_equal(parcel->name, EDIT_COMMAND);
}

gboolean kiln_live_edit_unpack(const KilnParcel *parcel, KilnLiveEdit *edit)
{
  if (!kiln_parcel_is_live_edit(parcel) || parcel->data == NULL)
    return FALSE;
  g_auto(KilnStream) stream = kiln_stream_for_reading(parcel->data);
  *edit = (KilnLiveEdit){0};
  stream_edit(&stream, edit);
  return !kiln_stream_is_damaged(&stream);
}

void kiln_entity_set_field(KilnWorld *world, KilnEntity *entity, const KilnDescription *description,
                           const KilnField *field, KilnValue value)
{
  if (description->script != NULL) {
    kiln_script_set_field(world->scripts, kiln_script_find(entity, description->name), field, value);
    return;
  }
  KilnNativeKind kind = kiln_world_find_native(world, description->name);
  guint8 *component = kiln_entity_require(world, entity, kind);
  memcpy(component + field->offset, &value, kiln_field_get_size(field));
  if (kind == KILN_LAYERS)
    kiln_layers_component_apply(world, entity);
  if (kind == KILN_POSITION)
    kiln_position_jump(world, kiln_entity_require(world, entity, kind));
  kiln_entity_refresh_family(world, entity);
}

static gboolean parse_between(const char *key, const char *text, double min, double max, double *number,
                              GError **error)
{
  KilnValue value;
  if (!kiln_field_parse(&(KilnField){key, .type = KILN_FIELD_NUMBER, .min = min, .max = max}, text, &value,
                        error))
    return FALSE;
  *number = value.number;
  return TRUE;
}

static gboolean set_player(KilnWorld *world, KilnEntity *entity, const char *text, GError **error)
{
  KilnOwnership *ownership = kiln_entity_get(world, entity, KILN_OWNERSHIP);
  double player;
  if (ownership == NULL)
    return kiln_fail(error, NULL, 0, _("the entity has no %s component"), "Ownership");
  if (!parse_between("Owner", text, 0, KILN_MAX_PLAYERS, &player, error))
    return FALSE;
  if (ownership->player != (int)player)
    kiln_entity_announce(world, entity, "OwnerChanged", 0);
  ownership->player = (int)player;
  kiln_entity_refresh(world, entity);
  return TRUE;
}

static gboolean set_placement(KilnWorld *world, KilnEntity *entity, const char *key, const char *text,
                              GError **error)
{
  const double most_degrees = 3600;
  if (g_str_equal(key, "Owner"))
    return set_player(world, entity, text, error);
  KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  if (position == NULL)
    return kiln_fail(error, NULL, 0, _("the entity has no %s component"), "Position");

  double degrees;
  gboolean is_set = FALSE;
  if (g_str_equal(key, "X") || g_str_equal(key, "Z")) {
    is_set = parse_between(key, text, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE,
                           *key == 'X' ? &position->at.x : &position->at.z, error);
  } else if (g_str_equal(key, "Scale")) {
    is_set = parse_between(key, text, KILN_LEAST_SCALE, KILN_MOST_SCALE, &position->scale, error);
  } else if (!g_str_equal(key, "Facing")) {
    kiln_fail(error, NULL, 0, _("there is no such value"));
  } else if (parse_between(key, text, -most_degrees, most_degrees, &degrees, error)) {
    position->yaw = kiln_exact_wrap_angle(degrees * G_PI / 180);
    is_set = TRUE;
  }
  if (is_set)
    kiln_position_jump(world, position);
  return is_set;
}

static gboolean set_value(KilnWorld *world, KilnEntity *entity, KilnLiveEdit edit, GError **error)
{
  const char *slash = strchr(edit.path, '/');
  if (slash == NULL)
    return kiln_fail(error, NULL, 0, _("there is no such value"));
  g_autofree char *component = g_strndup(edit.path, slash - edit.path);
  if (g_str_equal(component, KILN_LIVE_PLACEMENT))
    return set_placement(world, entity, slash + 1, edit.text, error);

  const KilnDescription *description = kiln_world_find_description(world, component);
  if (description == NULL || !kiln_entity_has_component(world, entity, description->name))
    return kiln_fail(error, NULL, 0, _("the entity has no %s component"), component);
  const KilnField *field = kiln_description_find_field(description, slash + 1);
  if (field == NULL && description->script == NULL)
    return kiln_fail(error, NULL, 0, _("there is no such value"));
  if (field == NULL)
    return kiln_script_set_state(world->scripts, kiln_script_find(entity, description->name), slash + 1,
                                 edit.text, error);

  KilnValue value;
  if (!kiln_field_parse(field, edit.text, &value, error))
    return FALSE;
  kiln_entity_set_field(world, entity, description, field, value);
  return TRUE;
}

static gboolean call_action(KilnWorld *world, KilnEntity *entity, KilnLiveEdit edit, GError **error)
{
  const char *action = g_intern_string(edit.path);
  int data = kiln_arguments_keep(world->scripts, entity, action, edit.text != NULL ? edit.text : "", 0);
  gboolean is_offered = kiln_entity_act(world, entity, action, data);
  kiln_scripts_release(world->scripts, data);
  return is_offered || kiln_fail(error, NULL, 0, _("the entity has no action called “%s”"), action);
}

gboolean kiln_world_edit(KilnWorld *world, KilnLiveEdit edit, GError **error)
{
  KilnEntity *entity = kiln_world_find_entity(world, edit.entity);
  if (entity == NULL)
    return kiln_fail(error, NULL, 0, _("the entity has gone"));
  gboolean is_done = (edit.kind == KILN_LIVE_CALL ? call_action : set_value)(world, entity, edit, error);

  /* Between ticks nothing may be waiting to leave, as that is not saved. */
  kiln_world_remove_leavers(world);
  return is_done;
}
