#include "runtime/base/exact.h"
#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"
#include "shared/terrain/surface.h"

static const char *const anchors[] = {"upright", "pitch", "roll", "pitch-roll", NULL};

static const KilnField fields[] = {
    {.key = "Altitude",
     .type = KILN_FIELD_NUMBER,
     .min = -KILN_MAX_ALTITUDE,
     .max = KILN_MAX_ALTITUDE,
     .unit = "m",
     .help = N_("Height above the ground, or above the water when floating"),
     .offset = offsetof(KilnPosition, altitude)},
    {.key = "Anchor",
     .type = KILN_FIELD_CHOICE,
     .choices = anchors,
     .help = N_("Which ways it tilts with the ground"),
     .offset = offsetof(KilnPosition, anchor)},
    {.key = "Floating",
     .type = KILN_FIELD_BOOLEAN,
     .help = N_("Rests on the water instead of sinking"),
     .offset = offsetof(KilnPosition, floats)},
    {.key = "FloatDepth",
     .type = KILN_FIELD_NUMBER,
     .min = -KILN_MAX_ALTITUDE,
     .max = KILN_MAX_ALTITUDE,
     .unit = "m",
     .help = N_("How deep it lies in the water"),
     .offset = offsetof(KilnPosition, float_depth)},
    {.key = "TurnRate",
     .type = KILN_FIELD_NUMBER,
     .initial = "10",
     .min = 0,
     .max = 1000,
     .unit = "rad/s",
     .help = N_("How fast it turns while walking"),
     .offset = offsetof(KilnPosition, turn_rate)},
};

static double get_base_height(const KilnWorld *world, const KilnPosition *position)
{
  double ground = kiln_terrain_height_at(world->space->terrain, position->at.x, position->at.z);
  if (!position->floats)
    return ground;
  double level = kiln_waters_get_level(world->space->waters, position->at.x, position->at.z);
  return fmax(ground, level - position->float_depth);
}

KilnVector kiln_position_get_vector(const KilnWorld *world, const KilnPosition *position)
{
  return (KilnVector){position->at.x, get_base_height(world, position) + position->altitude, position->at.z};
}

static double limit(double metres)
{
  return CLAMP(metres, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
}

void kiln_position_set_vector(const KilnWorld *world, KilnPosition *position, KilnVector place)
{
  position->at = (KilnPoint){limit(place.x), limit(place.z)};
  position->altitude =
      CLAMP(place.y - get_base_height(world, position), -KILN_MAX_ALTITUDE, KILN_MAX_ALTITUDE);
}

KilnVector kiln_position_to_map(const KilnWorld *world, const KilnPosition *position, KilnVector offset)
{
  KilnPoint turned = kiln_point_turn(kiln_vector_flatten(offset), kiln_exact_turn(position->yaw));
  return kiln_vector_add(kiln_position_get_vector(world, position),
                         (KilnVector){turned.x, offset.y, turned.z});
}

void kiln_position_remember_offset(const KilnWorld *world, const KilnEntity *entity)
{
  KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  const KilnPosition *carrier =
      entity->parent != NULL ? kiln_entity_get(world, entity->parent, KILN_POSITION) : NULL;
  if (position == NULL || carrier == NULL)
    return;
  KilnVector apart =
      kiln_vector_sub(kiln_position_get_vector(world, position), kiln_position_get_vector(world, carrier));
  KilnPoint unturned = kiln_point_unturn(kiln_vector_flatten(apart), kiln_exact_turn(carrier->yaw));
  position->offset = (KilnVector){unturned.x, apart.y, unturned.z};
  position->offset_yaw = position->yaw - carrier->yaw;
}

static void carry_children(KilnWorld *world, const KilnPosition *carrier)
{
  const GPtrArray *children = carrier->entity->children;
  for (guint i = 0; children != NULL && i < children->len; i++) {
    KilnPosition *position = kiln_entity_get(world, children->pdata[i], KILN_POSITION);
    if (position == NULL)
      continue;
    kiln_position_set_vector(world, position, kiln_position_to_map(world, carrier, position->offset));
    position->yaw = kiln_exact_wrap_angle(carrier->yaw + position->offset_yaw);
    kiln_entity_refresh(world, position->entity);
    carry_children(world, position);
  }
}

void kiln_position_commit(KilnWorld *world, const KilnPosition *position)
{
  if (position->entity->parent != NULL)
    kiln_position_remember_offset(world, position->entity);
  kiln_entity_refresh(world, position->entity);
  carry_children(world, position);
}

void kiln_position_jump(KilnWorld *world, const KilnPosition *position)
{
  KilnUnitMotion *motion = kiln_entity_get(world, position->entity, KILN_UNIT_MOTION);
  KilnCharacter *character = kiln_entity_get(world, position->entity, KILN_CHARACTER);
  if (motion != NULL)
    kiln_unit_motion_unsettle(world, motion);
  if (character != NULL)
    character->is_awake = TRUE;
  kiln_position_commit(world, position);
}

void kiln_position_turn_towards(KilnPosition *position, KilnPoint direction, double seconds)
{
  double turn = kiln_exact_wrap_angle(kiln_exact_atan2(direction.x, direction.z) - position->yaw);
  double most = position->turn_rate * seconds;
  position->yaw = kiln_exact_wrap_angle(position->yaw + CLAMP(turn, -most, most));
}

static void init(KilnWorld *world, void *component, const KilnParam *values)
{
  ((KilnPosition *)component)->scale = 1;
}

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  kiln_space_place(world, position->entity, &position->at);
}

static void withdraw(KilnWorld *world, void *component)
{
  kiln_space_place(world, ((KilnPosition *)component)->entity, NULL);
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  KilnPosition *position = component;
  kiln_stream_point(snapshot->stream, &position->at);
  kiln_stream_number(snapshot->stream, &position->yaw);
  kiln_stream_number(snapshot->stream, &position->pitch);
  kiln_stream_vector(snapshot->stream, &position->offset);
  kiln_stream_number(snapshot->stream, &position->offset_yaw);
  position->at = (KilnPoint){limit(position->at.x), limit(position->at.z)};
  if (snapshot->entities_format < KILN_SCALED_ENTITIES_FORMAT)
    return;
  kiln_stream_number(snapshot->stream, &position->roll);
  kiln_stream_number(snapshot->stream, &position->scale);
  position->scale = CLAMP(position->scale, KILN_LEAST_SCALE, KILN_MOST_SCALE);
}

const KilnNativeType kiln_position_type = {
    .description = {"Position", N_("Has a place on the map"), 1, fields, G_N_ELEMENTS(fields)},
    .size = sizeof(KilnPosition),
    .init = init,
    .update = update,
    .withdraw = withdraw,
    .stream = stream,
};
