#include "runtime/base/exact.h"
#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

/* Seconds. A shot at point-blank range would otherwise leave at any speed. */
#define SHORTEST_FLIGHT 0.001

static const KilnField fields[] = {
    {.key = "Gravity",
     .type = KILN_FIELD_NUMBER,
     .initial = "9.81",
     .min = 0,
     .max = 1000,
     .unit = "m/s²",
     .help = N_("With none it flies straight"),
     .offset = offsetof(KilnProjectile, gravity)},
    {.key = "Radius",
     .type = KILN_FIELD_NUMBER,
     .min = 0,
     .max = 100,
     .unit = "m",
     .help = N_("How near it must pass to hit"),
     .offset = offsetof(KilnProjectile, radius)},
    {.key = "Lifetime",
     .type = KILN_FIELD_NUMBER,
     .initial = "20",
     .min = 0,
     .max = 3600,
     .unit = "s",
     .help = N_("After this it counts as having hit nothing"),
     .offset = offsetof(KilnProjectile, lifetime)},
};

static const char *const messages[] = {"Hit", NULL};

static void point_along_flight(KilnPosition *position, KilnVector velocity)
{
  position->pitch = kiln_exact_atan2(velocity.y, kiln_point_length(kiln_vector_flatten(velocity)));
}

double kiln_projectile_launch(KilnWorld *world, KilnProjectile *projectile, KilnVector aim, double speed,
                              const KilnFilter *targets)
{
  KilnPosition *position = kiln_entity_get(world, projectile->entity, KILN_POSITION);
  projectile->at = kiln_position_get_vector(world, position);
  KilnVector way = kiln_vector_sub(aim, projectile->at);
  double seconds = fmax(kiln_vector_length(way) / speed, SHORTEST_FLIGHT);
  projectile->velocity = kiln_vector_scale(way, 1 / seconds);
  projectile->velocity.y += projectile->gravity * seconds / 2;
  projectile->is_flying = TRUE;
  projectile->age = 0;
  projectile->targets = *targets;

  position->yaw = kiln_exact_atan2(way.x, way.z);
  point_along_flight(position, projectile->velocity);
  kiln_position_commit(world, position);
  return seconds;
}

static void fly(KilnWorld *world, KilnProjectile *projectile, double seconds)
{
  KilnVector way = kiln_vector_scale(projectile->velocity, seconds);
  way.y -= projectile->gravity * seconds * seconds / 2;
  KilnSweep sweep = {projectile->at, kiln_vector_add(projectile->at, way), projectile->radius};
  KilnFilter targets = projectile->targets;
  targets.also_except = projectile->entity->id;
  KilnHit hit;
  gboolean has_hit = kiln_query_sweep(world, &sweep, &targets, TRUE, &hit);

  projectile->at =
      has_hit ? kiln_vector_add(sweep.from, kiln_vector_scale(way, hit.contact.share)) : sweep.to;
  projectile->velocity.y -= projectile->gravity * seconds;
  projectile->age += seconds;
  projectile->is_flying = !has_hit && projectile->age < projectile->lifetime;
  if (!projectile->is_flying)
    kiln_entity_announce(world, projectile->entity, "Hit",
                         has_hit && hit.entity != NULL ? hit.entity->id : 0);

  KilnPosition *position = kiln_entity_get(world, projectile->entity, KILN_POSITION);
  kiln_position_set_vector(world, position, projectile->at);
  point_along_flight(position, way);
  kiln_position_commit(world, position);
}

static void tick(KilnWorld *world, double seconds)
{
  const GPtrArray *flying = kiln_roster_settle(world, KILN_ROSTER_FLYING);
  for (guint i = 0; i < flying->len; i++)
    if (!kiln_entity_is_frozen(world, flying->pdata[i]))
      fly(world, kiln_entity_get(world, flying->pdata[i], KILN_PROJECTILE), seconds);
}

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  kiln_roster_set(world, KILN_ROSTER_FLYING, position->entity,
                  ((const KilnProjectile *)component)->is_flying);
}

static void withdraw(KilnWorld *world, void *component)
{
  kiln_roster_set(world, KILN_ROSTER_FLYING, ((KilnProjectile *)component)->entity, FALSE);
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  KilnProjectile *projectile = component;
  kiln_stream_boolean(snapshot->stream, &projectile->is_flying);
  if (!projectile->is_flying)
    return;
  kiln_stream_vector(snapshot->stream, &projectile->at);
  kiln_stream_vector(snapshot->stream, &projectile->velocity);
  kiln_stream_number(snapshot->stream, &projectile->age);
  kiln_filter_stream(snapshot->world, &projectile->targets, snapshot->stream);
}

const KilnNativeType kiln_projectile_type = {
    .description = {"Projectile", N_("Once launched, flies in an arc until it hits something"), 1, fields,
                    G_N_ELEMENTS(fields), messages},
    .size = sizeof(KilnProjectile),
    .update = update,
    .withdraw = withdraw,
    .tick = tick,
    .stream = stream,
};
