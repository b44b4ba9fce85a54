#include "runtime/sim/world-private.h"

typedef struct {
  KilnEntity *entity;
  double range;

  KilnEye eye; /* What the map has been given. */
} Vision;

static const KilnField fields[] = {
    KILN_LENGTH_FIELD(Vision, range, "Range", 0, .initial = "20", .help = N_("How far it sees")),
};

static void look_with(KilnWorld *world, Vision *vision, KilnEye eye)
{
  kiln_sight_replace_eye(world->space->sight, vision->eye, eye);
  vision->eye = eye;
}

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  Vision *vision = component;
  int player = kiln_entity_get_player(world, vision->entity);
  look_with(world, vision, kiln_sight_make_eye(world->space->sight, player, position->at, vision->range));
}

static void withdraw(KilnWorld *world, void *component)
{
  look_with(world, component, (KilnEye){0});
}

const KilnNativeType kiln_vision_type = {
    .description = {"Vision", N_("Lifts its owner's fog of war; needs Ownership"), 1, fields,
                    G_N_ELEMENTS(fields)},
    .size = sizeof(Vision),
    .update = update,
    .withdraw = withdraw,
};
