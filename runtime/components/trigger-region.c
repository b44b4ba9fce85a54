/* A region looks at who is in it only after something nearby has changed. Looking more often changes
 * nothing, so which regions are due to look is not saved. */
#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

static const KilnField fields[] = {
    {.key = "Active",
     .type = KILN_FIELD_BOOLEAN,
     .initial = "true",
     .help = N_("Off, it counts as empty"),
     .offset = offsetof(KilnTriggerRegion, is_active)},
    KILN_LENGTH_FIELD(KilnTriggerRegion, radius, "Radius", 0, .initial = "2",
                      .help = N_("Of the region, when that is round")),
    KILN_LENGTH_FIELD(KilnTriggerRegion, width, "Width", 0,
                      .help = N_("From side to side; with a depth, it makes the region a box")),
    KILN_LENGTH_FIELD(KilnTriggerRegion, depth, "Depth", 0, .help = N_("From front to back")),
    {.key = "Class",
     .type = KILN_FIELD_TEXT,
     .help = N_("Only entities of this class count. With none, all units and characters do"),
     .offset = offsetof(KilnTriggerRegion, class_name)},
    {.key = "Player",
     .type = KILN_FIELD_INTEGER,
     .min = 0,
     .max = KILN_MAX_PLAYERS,
     .help = N_("Only this player's entities count; 0 for anyone's"),
     .offset = offsetof(KilnTriggerRegion, player)},
};

static const char *const messages[] = {"Entered", "Left", "Emptied", NULL};
static const KilnField visitor = {.key = "Visitor", .type = KILN_FIELD_TEXT, .subject = KILN_NAMES_ENTITY};
static const KilnSignature signatures[] = {{"Entered", N_("Something has come in"), &visitor, 1},
                                           {"Left", N_("Something has gone out"), &visitor, 1},
                                           {"Emptied", N_("The last one has gone out")},
                                           {NULL}};

static double get_reach(const KilnTriggerRegion *region, const KilnPosition *position)
{
  return 1 + position->scale * MAX(region->radius, (region->width + region->depth) / 2);
}

void kiln_triggers_stir(KilnWorld *world, KilnPoint at)
{
  const KilnGrid *grid = &world->space->grids[KILN_GRID_REGIONS];
  if (grid->count == 0)
    return;
  KilnGridScan scan = kiln_grid_scan(grid, at, at, 0);
  KILN_GRID_FOREACH (entry, scan)
    if (kiln_point_distance(entry->at, at) <= entry->reach)
      kiln_roster_set(world, KILN_ROSTER_SENSING, entry->entity, TRUE);
}

/* KilnEntity elements, nearest first. */
static GPtrArray *list_inside(KilnWorld *world, const KilnTriggerRegion *region)
{
  GPtrArray *inside = g_ptr_array_new();
  if (!region->is_active)
    return inside;

  const KilnPosition *position = kiln_entity_get(world, region->entity, KILN_POSITION);
  KilnObstacle outline = kiln_outline_new(position, region->radius, region->width, region->depth);
  KilnFilter filter = KILN_FILTER_ANY;
  filter.except = region->entity->id;
  filter.class_name = *region->class_name != '\0' ? region->class_name : NULL;
  filter.players = region->player != 0 ? 1U << (int)region->player : KILN_ALL_PLAYERS;

  const GArray *matches = kiln_query_circle(world, position->at, get_reach(region, position), &filter);
  for (guint i = 0; i < matches->len; i++) {
    KilnEntity *entity = g_array_index(matches, KilnMatch, i).entity;
    KilnPoint at = ((const KilnPosition *)kiln_entity_get(world, entity, KILN_POSITION))->at;
    gboolean walks = entity->components[KILN_UNIT_MOTION] != 0 || entity->components[KILN_CHARACTER] != 0;
    if ((walks || filter.class_name != NULL) && kiln_point_equal(kiln_outline_find_nearest(&outline, at), at))
      g_ptr_array_add(inside, entity);
  }
  return inside;
}

static void sense(KilnWorld *world, KilnTriggerRegion *region)
{
  g_autoptr(GPtrArray) inside = list_inside(world, region);
  g_autoptr(GHashTable) newcomers = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < inside->len; i++)
    g_hash_table_add(newcomers, GUINT_TO_POINTER(((const KilnEntity *)inside->pdata[i])->id));

  GArray *occupants = region->occupants;
  guint n_before = occupants->len, n_kept = 0;
  for (guint i = 0; i < n_before; i++) {
    KilnEntityId id = g_array_index(occupants, KilnEntityId, i);
    if (g_hash_table_remove(newcomers, GUINT_TO_POINTER(id)))
      g_array_index(occupants, KilnEntityId, n_kept++) = id;
    else
      kiln_entity_announce(world, region->entity, "Left", id);
  }
  g_array_set_size(occupants, n_kept);

  for (guint i = 0; i < inside->len; i++) {
    KilnEntityId id = ((const KilnEntity *)inside->pdata[i])->id;
    if (!g_hash_table_contains(newcomers, GUINT_TO_POINTER(id)))
      continue;
    g_array_append_val(occupants, id);
    kiln_entity_announce(world, region->entity, "Entered", id);
  }
  if (n_before > 0 && occupants->len == 0)
    kiln_entity_announce(world, region->entity, "Emptied", 0);
}

static void tick(KilnWorld *world, double seconds)
{
  const GPtrArray *stirred = kiln_roster_settle(world, KILN_ROSTER_SENSING);
  for (guint i = 0; i < stirred->len; i++) {
    KilnEntity *entity = stirred->pdata[i];
    if (kiln_entity_is_frozen(world, entity))
      continue;
    sense(world, kiln_entity_get(world, entity, KILN_TRIGGER_REGION));
    kiln_roster_set(world, KILN_ROSTER_SENSING, entity, FALSE);
  }
}

static void init(KilnWorld *world, void *component, const KilnParam *values)
{
  ((KilnTriggerRegion *)component)->occupants = g_array_new(FALSE, TRUE, sizeof(KilnEntityId));
}

static void clear(KilnWorld *world, void *component)
{
  g_array_unref(((KilnTriggerRegion *)component)->occupants);
}

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  kiln_grid_put(&world->space->grids[KILN_GRID_REGIONS],
                (KilnGridEntry){position->at, position->entity, (float)get_reach(component, position), 0});
  kiln_roster_set(world, KILN_ROSTER_SENSING, position->entity, TRUE);
}

static void withdraw(KilnWorld *world, void *component)
{
  KilnTriggerRegion *region = component;
  kiln_grid_remove(&world->space->grids[KILN_GRID_REGIONS], region->entity);
  kiln_roster_set(world, KILN_ROSTER_SENSING, region->entity, FALSE);
}

static void act(void *component, const char *action)
{
  ((KilnTriggerRegion *)component)->is_active = g_str_equal(action, "Enable");
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  KilnTriggerRegion *region = component;
  guint count = kiln_entries_stream_count(snapshot->stream, &region->occupants, sizeof(KilnEntityId));
  for (guint i = 0; i < count; i++)
    kiln_stream_u32(snapshot->stream, &g_array_index(region->occupants, KilnEntityId, i));
}

const KilnNativeType kiln_trigger_region_type = {
    .description = {"TriggerRegion", N_("Sends messages as entities come into an area and leave it"), 1,
                    fields, G_N_ELEMENTS(fields), messages, kiln_switch_actions,
                    .message_signatures = signatures},
    .size = sizeof(KilnTriggerRegion),
    .init = init,
    .clear = clear,
    .update = update,
    .withdraw = withdraw,
    .tick = tick,
    .act = act,
    .stream = stream,
};
