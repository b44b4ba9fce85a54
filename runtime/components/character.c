#include "runtime/physics/controller.h"
#include "runtime/sim/live-tiles.h"
#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

#define MAX_RADIUS 10.0

static const KilnField fields[] = {
    {.key = "Radius",
     .type = KILN_FIELD_NUMBER,
     .initial = "0.35",
     .min = 0.05,
     .max = MAX_RADIUS,
     .unit = "m",
     .help = N_("How far it keeps from walls"),
     .offset = offsetof(KilnCharacter, radius)},
    KILN_LENGTH_FIELD(KilnCharacter, height, "Height", 0.1, .initial = "1.8",
                      .help = N_("The headroom that it needs")),
    KILN_LENGTH_FIELD(KilnCharacter, step_height, "StepHeight", 0, .initial = "0.4",
                      .help = N_("The tallest step that it walks up")),
    {.key = "MaxSlope",
     .type = KILN_FIELD_NUMBER,
     .initial = "1",
     .min = 0,
     .max = 100,
     .help = N_("Rise over run; 1 is 45°. Anything steeper is a wall"),
     .offset = offsetof(KilnCharacter, max_slope)},
    {.key = "Gravity",
     .type = KILN_FIELD_NUMBER,
     .initial = "20",
     .min = 0,
     .max = 1000,
     .unit = "m/s²",
     .help = N_("How quickly it falls"),
     .offset = offsetof(KilnCharacter, gravity)},
};

static const char *const messages[] = {"Landed", NULL};

static gboolean is_still(KilnPoint velocity)
{
  return velocity.x == 0 && velocity.z == 0;
}

void kiln_character_drive(KilnWorld *world, KilnCharacter *character, KilnPoint velocity)
{
  if (is_still(velocity) != is_still(character->velocity))
    kiln_visual_actor_play(world, character->entity,
                           is_still(velocity) ? world->tuning.idle_animation : world->tuning.walk_animation);
  character->velocity = velocity;
  character->is_awake = TRUE;
  kiln_entity_refresh(world, character->entity);
}

void kiln_characters_wake_near(KilnWorld *world, KilnPoint at, double reach)
{
  if (world->pools[KILN_CHARACTER]->len == 0 || world->is_restoring)
    return;
  KilnGridScan scan = kiln_grid_scan(&world->space->grids[KILN_GRID_PLACES], at, at, reach + MAX_RADIUS);
  KILN_GRID_FOREACH (entry, scan) {
    KilnCharacter *character = kiln_entity_get(world, entry->entity, KILN_CHARACTER);
    if (character == NULL || kiln_point_distance(entry->at, at) > (float)reach + 2 * character->radius)
      continue;
    character->is_awake = TRUE;
    kiln_roster_set(world, KILN_ROSTER_DRIVEN, entry->entity, TRUE);
  }
}

/* Not its own body, nor what it carries. */
static gboolean is_apart(const KilnEntity *entity, const KilnEntity *character)
{
  while (entity != NULL && entity != character)
    entity = entity->parent;
  return entity == NULL;
}

static GArray *gather_solids(KilnWorld *world, const KilnCharacter *character, KilnPoint at, double seconds)
{
  double reach = kiln_point_length(character->velocity) * seconds + 2 * character->radius + 1;
  g_autoptr(GPtrArray) neighbours = g_ptr_array_new();
  KilnGridScan scan = kiln_grid_scan(&world->space->grids[KILN_GRID_BODIES], at, at, reach);
  KILN_GRID_FOREACH (entry, scan)
    if (kiln_point_distance(entry->at, at) <= reach + entry->reach &&
        is_apart(entry->entity, character->entity))
      g_ptr_array_add(neighbours, entry->entity);
  g_ptr_array_sort(neighbours, kiln_compare_serials);

  GArray *solids = g_array_new(FALSE, FALSE, sizeof(KilnSolid));
  for (guint i = 0; i < neighbours->len; i++) {
    const GArray *own = kiln_body_list_solids(world, neighbours->pdata[i], KILN_BODY_FOR_CHARACTERS);
    g_array_append_vals(solids, own->data, own->len);
  }
  kiln_live_tiles_list_solids(world, at, reach, solids);
  return solids;
}

static void move(KilnWorld *world, KilnCharacter *character, double seconds)
{
  KilnPosition *position = kiln_entity_get(world, character->entity, KILN_POSITION);
  g_autoptr(GArray) solids = gather_solids(world, character, position->at, seconds);
  KilnFigure figure = {character->radius, character->height, character->step_height, character->max_slope,
                       character->gravity};
  KilnSurroundings surroundings = {world->space->terrain, (const KilnSolid *)solids->data, solids->len};
  KilnStance before = {kiln_position_get_vector(world, position), character->rise_speed,
                       character->is_grounded},
             stance = before;
  kiln_figure_move(&figure, &surroundings, character->velocity, seconds, &stance);

  if (stance.is_grounded && !before.is_grounded)
    kiln_entity_announce(world, character->entity, "Landed", 0);
  character->rise_speed = stance.rise_speed;
  character->is_grounded = stance.is_grounded;

  /* Less than this is rounding between heights and altitudes. */
  const double least_movement = 1e-9;
  character->is_awake = !is_still(character->velocity) || !stance.is_grounded ||
                        kiln_vector_length(kiln_vector_sub(stance.feet, before.feet)) > least_movement;
  if (!character->is_awake) {
    kiln_roster_set(world, KILN_ROSTER_DRIVEN, character->entity, FALSE);
    return;
  }
  kiln_position_set_vector(world, position, stance.feet);
  if (!is_still(character->velocity))
    kiln_position_turn_towards(position, character->velocity, seconds);
  kiln_position_commit(world, position);
}

/* One that is woken meanwhile waits for the next tick. */
static void tick(KilnWorld *world, double seconds)
{
  const GPtrArray *driven = kiln_roster_settle(world, KILN_ROSTER_DRIVEN);
  for (guint i = 0, count = driven->len; i < count; i++)
    if (!kiln_entity_is_frozen(world, driven->pdata[i]))
      move(world, kiln_entity_get(world, driven->pdata[i], KILN_CHARACTER), seconds);
}

static void init(KilnWorld *world, void *component, const KilnParam *values)
{
  KilnCharacter *character = component;
  character->is_grounded = character->is_awake = TRUE;
}

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  kiln_roster_set(world, KILN_ROSTER_DRIVEN, position->entity, ((const KilnCharacter *)component)->is_awake);
}

static void withdraw(KilnWorld *world, void *component)
{
  kiln_roster_set(world, KILN_ROSTER_DRIVEN, ((KilnCharacter *)component)->entity, FALSE);
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  KilnCharacter *character = component;
  kiln_stream_point(snapshot->stream, &character->velocity);
  kiln_stream_number(snapshot->stream, &character->rise_speed);
  kiln_stream_boolean(snapshot->stream, &character->is_grounded);
  kiln_stream_boolean(snapshot->stream, &character->is_awake);
  kiln_stream_expect(snapshot->stream, kiln_point_length(character->velocity) <= 2 * KILN_MAX_SPEED);
}

const KilnNativeType kiln_character_type = {
    .description =
        {"Character",
         N_("Is driven directly: it climbs steps, walks on colliders, slides along walls and falls"), 1,
         fields, G_N_ELEMENTS(fields), messages},
    .size = sizeof(KilnCharacter),
    .init = init,
    .update = update,
    .withdraw = withdraw,
    .tick = tick,
    .stream = stream,
};
