#include "runtime/components/obstruction.h"

#include "runtime/base/exact.h"
#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

typedef struct {
  const char *name;
  double x, z, width, depth;
} Box;

static const KilnField fields[] = {
    {.key = "Active",
     .type = KILN_FIELD_BOOLEAN,
     .initial = "true",
     .help = N_("Off for an open gate"),
     .offset = offsetof(KilnObstruction, is_active)},
    {.key = "BlockPathfinding",
     .label = N_("Blocks paths"),
     .type = KILN_FIELD_BOOLEAN,
     .initial = "true",
     .help = N_("Off for a door that units plan to go through, and that stops only characters"),
     .offset = offsetof(KilnObstruction, blocks_paths)},
    KILN_LENGTH_FIELD(KilnObstruction, radius, "Circle/@radius", 0, .label = N_("Radius"),
                      .help = N_("For a round obstruction. With no size at all, the footprint is used")),
    KILN_LENGTH_FIELD(KilnObstruction, width, "Static/@width", 0, .label = N_("Width"),
                      .help = N_("From side to side; with a depth, it makes a box")),
    KILN_LENGTH_FIELD(KilnObstruction, depth, "Static/@depth", 0, .label = N_("Depth"),
                      .help = N_("From front to back")),
};

static const KilnField box_fields[] = {
    KILN_LENGTH_FIELD(Box, x, "@x", -10000, .label = N_("Right"),
                      .help = N_("Its middle, to the entity's right")),
    KILN_LENGTH_FIELD(Box, z, "@z", -10000, .label = N_("Ahead"),
                      .help = N_("Its middle, ahead of the entity")),
    KILN_LENGTH_FIELD(Box, width, "@width", 0, .label = N_("Width"), .initial = "1",
                      .help = N_("From side to side")),
    KILN_LENGTH_FIELD(Box, depth, "@depth", 0, .label = N_("Depth"), .initial = "1",
                      .help = N_("From front to back")),
};

static void init(KilnWorld *world, void *component, const KilnParam *values)
{
  ((KilnObstruction *)component)->boxes =
      kiln_entries_read(world, &kiln_obstruction_type.description, values, sizeof(Box));
}

static void clear(KilnWorld *world, void *component)
{
  g_clear_pointer(&((KilnObstruction *)component)->boxes, g_array_unref);
}

static GArray *list_obstacles(const KilnWorld *world, const KilnObstruction *obstruction,
                              const KilnPosition *position)
{
  GArray *obstacles = g_array_new(FALSE, FALSE, sizeof(KilnObstacle));
  KilnObstacle own = kiln_outline_new(position, obstruction->radius, obstruction->width, obstruction->depth);
  if (own.radius == 0 && own.half_width == 0 && obstruction->boxes == NULL)
    own = kiln_entity_get_outline(world, position);
  if (own.radius > 0 || own.half_width > 0)
    g_array_append_val(obstacles, own);

  for (guint i = 0; obstruction->boxes != NULL && i < obstruction->boxes->len; i++) {
    const Box *box = &g_array_index(obstruction->boxes, Box, i);
    KilnTurn turn = kiln_exact_turn(position->yaw);
    KilnPoint offset = kiln_point_scale((KilnPoint){box->x, box->z}, position->scale);
    KilnObstacle obstacle = {kiln_point_add(position->at, kiln_point_turn(offset, turn)), turn,
                             position->scale * box->width / 2, position->scale * box->depth / 2, 0};
    g_array_append_val(obstacles, obstacle);
  }
  for (guint i = 0; i < obstacles->len; i++)
    g_array_index(obstacles, KilnObstacle, i).is_door = !obstruction->blocks_paths;
  return obstacles;
}

static void tell_map(KilnWorld *world, const KilnObstruction *obstruction,
                     void (*change)(KilnNav *nav, const KilnObstacle *obstacle))
{
  for (guint i = 0; obstruction->has_blocked_paths && i < obstruction->placed->len; i++) {
    change(world->space->nav, &g_array_index(obstruction->placed, KilnObstacle, i));
    world->have_obstacles_changed |= !world->is_restoring;
  }
}

static void withdraw(KilnWorld *world, void *component)
{
  KilnObstruction *obstruction = component;
  if (obstruction->placed != NULL)
    tell_map(world, obstruction, kiln_nav_remove_obstacle);
  g_clear_pointer(&obstruction->placed, g_array_unref);
}

static gboolean is_placed_as(const KilnObstruction *obstruction, const GArray *obstacles)
{
  const GArray *placed = obstruction->placed;
  return placed != NULL && placed->len == obstacles->len &&
         (placed->len == 0 || memcmp(placed->data, obstacles->data, placed->len * sizeof(KilnObstacle)) == 0);
}

/* A unit would be in its own way, and so would what it carries. */
static gboolean obstructs(const KilnObstruction *obstruction)
{
  return obstruction->is_active && obstruction->entity->components[KILN_UNIT_MOTION] == 0 &&
         !kiln_entity_is_mobile(obstruction->entity->parent);
}

GArray *kiln_world_list_obstacles(const KilnWorld *world, KilnEntityId id, gboolean *blocks_paths)
{
  const KilnEntity *entity = kiln_world_find_entity(world, id);
  if (entity == NULL)
    return NULL;
  const KilnObstruction *obstruction = kiln_entity_get(world, entity, KILN_OBSTRUCTION);
  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  if (obstruction == NULL || position == NULL || !obstructs(obstruction))
    return NULL;
  *blocks_paths = obstruction->blocks_paths;
  return list_obstacles(world, obstruction, position);
}

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  KilnObstruction *obstruction = component;
  if (!obstructs(obstruction)) {
    withdraw(world, obstruction);
    return;
  }

  g_autoptr(GArray) obstacles = list_obstacles(world, obstruction, position);
  if (is_placed_as(obstruction, obstacles))
    return;
  withdraw(world, obstruction);
  obstruction->placed = g_steal_pointer(&obstacles);
  obstruction->has_blocked_paths =
      obstruction->blocks_paths || kiln_passabilities_heed_doors(world->passabilities);
  tell_map(world, obstruction, kiln_nav_add_obstacle);
}

static void act(void *component, const char *action)
{
  ((KilnObstruction *)component)->is_active = g_str_equal(action, "Enable");
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  KilnObstruction *obstruction = component;
  guint count = kiln_entries_stream_count(snapshot->stream, &obstruction->boxes, sizeof(Box));
  for (guint i = 0; i < count; i++) {
    Box *box = &g_array_index(obstruction->boxes, Box, i);
    kiln_stream_number(snapshot->stream, &box->x);
    kiln_stream_number(snapshot->stream, &box->z);
    kiln_stream_number(snapshot->stream, &box->width);
    kiln_stream_number(snapshot->stream, &box->depth);
  }
}

const KilnNativeType kiln_obstruction_type = {
    .description = {"Obstruction", N_("Is in the way of units and characters"), 1, fields,
                    G_N_ELEMENTS(fields), .actions = kiln_switch_actions, .entry_fields = box_fields,
                    .n_entry_fields = G_N_ELEMENTS(box_fields), .entry_group = "Obstructions"},
    .size = sizeof(KilnObstruction),
    .init = init,
    .clear = clear,
    .update = update,
    .withdraw = withdraw,
    .act = act,
    .stream = stream,
};
