/* Lakes and rivers. Each is only a source; the space's KilnWaters knows where the water lies. */
#include "runtime/base/exact.h"
#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

#define MAX_WIDTH 200

typedef struct {
  KilnEntity *entity;
  KilnWaterLook look;
  double level, freeboard, radius;
} Lake;

typedef struct {
  KilnEntity *entity;
  KilnWaterLook look;
  double width, depth, speed;
  GArray *bends; /* NULL for none. */
} River;

typedef struct {
  const char *name;
  KilnPoint offset;
  double width;
} Bend;

#define NUMBER_FIELD(owner, member, name, least, most, ...)                                                  \
  {                                                                                                          \
    .key = (name), .type = KILN_FIELD_NUMBER, .min = (least), .max = (most),                                 \
    .offset = offsetof(owner, member), __VA_ARGS__                                                           \
  }

#define LOOK_FIELDS(owner, usual_waviness)                                                                   \
  NUMBER_FIELD(owner, look.colour[0], "Color/@r", 0, 1, .label = N_("Red"), .initial = "0.1",                \
               .help = N_("In the colour of deep water")),                                                   \
      NUMBER_FIELD(owner, look.colour[1], "Color/@g", 0, 1, .label = N_("Green"), .initial = "0.38",         \
                   .help = N_("In the colour of deep water")),                                               \
      NUMBER_FIELD(owner, look.colour[2], "Color/@b", 0, 1, .label = N_("Blue"), .initial = "0.48",          \
                   .help = N_("In the colour of deep water")),                                               \
      NUMBER_FIELD(owner, look.murkiness, "Murkiness", 0, 1, .initial = "0.8",                               \
                   .help = N_("How soon the bed is lost from sight")),                                       \
      NUMBER_FIELD(owner, look.waviness, "Waviness", 0, 10, .initial = (usual_waviness),                     \
                   .help = N_("From a mirror to rough water"))

static const KilnField lake_fields[] = {
    KILN_LENGTH_FIELD(Lake, level, "Level", -10000, .initial = "10000", .label = N_("Highest level"),
                      .help = N_("It rises to this height, unless it would spill first")),
    KILN_LENGTH_FIELD(Lake, freeboard, "Freeboard", 0, .label = N_("Below the brim"),
                      .help = N_("How far it stays under the height at which it would spill")),
    NUMBER_FIELD(Lake, radius, "Radius", 1, 1000, .unit = "m", .initial = "60",
                 .help = N_("Water that would get further than this counts as spilt")),
    LOOK_FIELDS(Lake, "1.5"),
};

static const KilnField river_fields[] = {
    NUMBER_FIELD(River, width, "Width", 0.5, MAX_WIDTH, .unit = "m", .initial = "4",
                 .help = N_("Where it starts")),
    NUMBER_FIELD(River, depth, "Depth", 0.05, 50, .unit = "m", .initial = "0.4",
                 .help = N_("Above its bed; pools are deeper")),
    NUMBER_FIELD(River, speed, "Speed", 0, 10, .unit = "m/s", .initial = "1",
                 .help = N_("Of its ripples and foam, where it is level")),
    LOOK_FIELDS(River, "4"),
};

static const KilnField bend_fields[] = {
    KILN_LENGTH_FIELD(Bend, offset.x, "@x", -10000, .label = N_("Right"),
                      .help = N_("To the entity's right")),
    KILN_LENGTH_FIELD(Bend, offset.z, "@z", -10000, .label = N_("Ahead"), .help = N_("Ahead of the entity")),
    NUMBER_FIELD(Bend, width, "@width", 0, MAX_WIDTH, .label = N_("Width"), .unit = "m",
                 .help = N_("With 0, it stays as wide as it was")),
};

static KilnWaterSource describe_lake(const Lake *lake, const KilnPosition *position)
{
  return (KilnWaterSource){.id = lake->entity->id,
                           .look = lake->look,
                           .level = lake->level,
                           .freeboard = lake->freeboard,
                           .radius = lake->radius,
                           .n_points = 1,
                           .points = {{position->at}}};
}

static KilnWaterSource describe_river(const River *river, const KilnPosition *position)
{
  KilnWaterSource source = {.id = river->entity->id,
                            .is_river = TRUE,
                            .look = river->look,
                            .depth = river->depth,
                            .speed = river->speed,
                            .n_points = 1,
                            .points = {{position->at, river->width}}};
  KilnTurn turn = kiln_exact_turn(position->yaw);
  for (guint i = 0; river->bends != NULL && i < MIN(river->bends->len, KILN_MAX_RIVER_POINTS); i++) {
    const Bend *bend = &g_array_index(river->bends, Bend, i);
    source.points[source.n_points++] =
        (KilnRiverPoint){kiln_point_add(position->at, kiln_point_turn(bend->offset, turn)),
                         bend->width > 0 ? bend->width : source.points[i].width};
  }
  return source;
}

GArray *kiln_world_list_water_sources(const KilnWorld *world)
{
  GArray *sources = g_array_new(FALSE, FALSE, sizeof(KilnWaterSource));
  for (KilnNativeKind kind = KILN_LAKE; kind <= KILN_RIVER; kind++) {
    for (guint i = 0; i < world->pools[kind]->len; i++) {
      const void *component = world->pools[kind]->data + i * kiln_native_types[kind]->size;
      const KilnPosition *position = kiln_entity_get(world, *(KilnEntity *const *)component, KILN_POSITION);
      if (position == NULL)
        continue;
      KilnWaterSource source =
          kind == KILN_LAKE ? describe_lake(component, position) : describe_river(component, position);
      g_array_append_val(sources, source);
    }
  }
  return sources;
}

static void note_change(KilnWorld *world, gboolean has_changed)
{
  if (!has_changed)
    return;
  kiln_nav_note_new_water(world->space->nav);
  world->have_obstacles_changed |= !world->is_restoring;
}

static void update_lake(KilnWorld *world, void *component, const KilnPosition *position)
{
  KilnWaterSource source = describe_lake(component, position);
  note_change(world, kiln_waters_put(world->space->waters, &source));
}

static void update_river(KilnWorld *world, void *component, const KilnPosition *position)
{
  KilnWaterSource source = describe_river(component, position);
  note_change(world, kiln_waters_put(world->space->waters, &source));
}

static void withdraw_lake(KilnWorld *world, void *component)
{
  note_change(world, kiln_waters_remove(world->space->waters, ((Lake *)component)->entity->id, FALSE));
}

static void withdraw_river(KilnWorld *world, void *component)
{
  note_change(world, kiln_waters_remove(world->space->waters, ((River *)component)->entity->id, TRUE));
}

static void init_river(KilnWorld *world, void *component, const KilnParam *values)
{
  ((River *)component)->bends = kiln_entries_read(world, &kiln_river_type.description, values, sizeof(Bend));
}

static void clear_river(KilnWorld *world, void *component)
{
  g_clear_pointer(&((River *)component)->bends, g_array_unref);
}

static void stream_river(KilnSnapshot *snapshot, void *component)
{
  River *river = component;
  guint count = kiln_entries_stream_count(snapshot->stream, &river->bends, sizeof(Bend));
  for (guint i = 0; i < count; i++) {
    Bend *bend = &g_array_index(river->bends, Bend, i);
    kiln_stream_point(snapshot->stream, &bend->offset);
    kiln_stream_number(snapshot->stream, &bend->width);
    if (!kiln_stream_expect(snapshot->stream, kiln_point_length(bend->offset) <= KILN_MAX_COORDINATE &&
                                                  bend->width <= MAX_WIDTH))
      *bend = (Bend){0};
  }
}

static void check_river(const KilnWorld *world, const KilnParam *values)
{
  const KilnParam *bends = kiln_description_get_entries(&kiln_river_type.description, values);
  if (kiln_param_count(bends) <= KILN_MAX_RIVER_POINTS)
    return;
  const KilnParam *first_too_many = bends->children->pdata[KILN_MAX_RIVER_POINTS];
  kiln_problems_add(world->desc.problems, KILN_SEVERITY_ERROR, first_too_many->origin,
                    _("a river has at most %d points; go on with another river"), KILN_MAX_RIVER_POINTS);
}

const KilnNativeType kiln_lake_type = {
    .description = {"Lake", N_("Fills the hollow that it stands in with water"), 1, lake_fields,
                    G_N_ELEMENTS(lake_fields)},
    .size = sizeof(Lake),
    .update = update_lake,
    .withdraw = withdraw_lake,
};

const KilnNativeType kiln_river_type = {
    .description = {"River", N_("Water that flows from here through a row of points"), 1, river_fields,
                    G_N_ELEMENTS(river_fields), .entry_fields = bend_fields,
                    .n_entry_fields = G_N_ELEMENTS(bend_fields), .entry_group = "Points"},
    .size = sizeof(River),
    .init = init_river,
    .clear = clear_river,
    .update = update_river,
    .withdraw = withdraw_river,
    .stream = stream_river,
    .check = check_river,
};
