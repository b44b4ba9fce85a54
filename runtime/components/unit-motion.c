#include "runtime/base/exact.h"
#include "runtime/sim/world-private.h"

static const KilnField fields[] = {
    {.key = "WalkSpeed",
     .type = KILN_FIELD_NUMBER,
     .initial = "3",
     .min = 0,
     .max = 1000,
     .unit = "m/s",
     .help = N_("How fast it walks"),
     .offset = offsetof(KilnUnitMotion, walk_speed)},
};

static const char *const messages[] = {"Arrived", NULL};

void kiln_unit_motion_walk_to(KilnWorld *world, KilnUnitMotion *motion, double x, double z)
{
  const KilnTerrainShape *shape = &world->terrain->shape;
  motion->target_x = CLAMP(x, 0, shape->tiles_x * (double)shape->tile_size);
  motion->target_z = CLAMP(z, 0, shape->tiles_z * (double)shape->tile_size);
  motion->is_walking = TRUE;
  kiln_visual_actor_play(world, motion->entity, "walk");
}

static void walk(KilnWorld *world, KilnUnitMotion *motion, KilnPosition *position, double seconds)
{
  double east = motion->target_x - position->x, north = motion->target_z - position->z;
  double distance = sqrt(east * east + north * north), stride = motion->walk_speed * seconds;
  kiln_world_mark_changed(world, motion->entity);

  if (distance <= stride) {
    position->x = motion->target_x;
    position->z = motion->target_z;
    motion->is_walking = FALSE;
    kiln_visual_actor_play(world, motion->entity, "idle");
    kiln_world_send(world, motion->entity, "Arrived");
    return;
  }

  double turn = kiln_exact_wrap_angle(kiln_exact_atan2(east, north) - position->yaw);
  double max_turn = position->turn_rate * seconds;
  position->yaw = kiln_exact_wrap_angle(position->yaw + CLAMP(turn, -max_turn, max_turn));
  position->x += east / distance * stride;
  position->z += north / distance * stride;
}

static void tick(KilnWorld *world, double seconds)
{
  GArray *pool = world->pools[KILN_UNIT_MOTION];
  for (guint i = 0; i < pool->len; i++) {
    KilnUnitMotion *motion = &g_array_index(pool, KilnUnitMotion, i);
    KilnPosition *position =
        motion->is_walking ? kiln_world_get_component(world, motion->entity, KILN_POSITION) : NULL;
    if (position != NULL)
      walk(world, motion, position, seconds);
  }
}

static void hash_state(const void *component, KilnHash *hash)
{
  const KilnUnitMotion *motion = component;
  kiln_hash_add_integer(hash, motion->is_walking);
  kiln_hash_add_number(hash, motion->target_x);
  kiln_hash_add_number(hash, motion->target_z);
}

const KilnNativeType kiln_unit_motion_type = {
    .description = {"UnitMotion", N_("Walks in a straight line to where it is sent"), 1, fields,
                    G_N_ELEMENTS(fields), messages},
    .size = sizeof(KilnUnitMotion),
    .tick = tick,
    .hash_state = hash_state,
};
