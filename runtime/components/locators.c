#include "runtime/base/exact.h"
#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

typedef struct {
  KilnEntity *entity;
  GArray *points; /* NULL for none. */
} Locators;

typedef struct {
  const char *name;
  KilnVector offset;
  double degrees;
} Locator;

static const KilnField point_fields[] = {
    KILN_LENGTH_FIELD(Locator, offset.x, "@x", -10000, .label = N_("Right"),
                      .help = N_("To the entity's right")),
    KILN_LENGTH_FIELD(Locator, offset.y, "@y", -10000, .label = N_("Up"),
                      .help = N_("Above the entity's foot")),
    KILN_LENGTH_FIELD(Locator, offset.z, "@z", -10000, .label = N_("Ahead"),
                      .help = N_("Ahead of the entity")),
    {.key = "@facing",
     .label = N_("Facing"),
     .type = KILN_FIELD_NUMBER,
     .min = -360,
     .max = 360,
     .unit = "°",
     .help = N_("Clockwise from the way the entity faces"),
     .offset = offsetof(Locator, degrees)},
};

gboolean kiln_locators_find(const KilnWorld *world, const KilnEntity *entity, const char *name,
                            KilnVector *place, double *yaw)
{
  const Locators *locators = kiln_entity_get(world, entity, KILN_LOCATORS);
  const KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  if (locators == NULL || locators->points == NULL || position == NULL)
    return FALSE;

  for (guint i = 0; i < locators->points->len; i++) {
    const Locator *locator = &g_array_index(locators->points, Locator, i);
    if (!g_str_equal(locator->name, name))
      continue;
    *place = kiln_position_to_map(world, position, kiln_vector_scale(locator->offset, position->scale));
    *yaw = kiln_exact_wrap_angle(position->yaw + locator->degrees * G_PI / 180);
    return TRUE;
  }
  return FALSE;
}

static void init(KilnWorld *world, void *component, const KilnParam *values)
{
  ((Locators *)component)->points =
      kiln_entries_read(world, &kiln_locators_type.description, values, sizeof(Locator));
}

static void clear(KilnWorld *world, void *component)
{
  g_clear_pointer(&((Locators *)component)->points, g_array_unref);
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  Locators *locators = component;
  guint count = kiln_entries_stream_count(snapshot->stream, &locators->points, sizeof(Locator));
  for (guint i = 0; i < count; i++) {
    Locator *locator = &g_array_index(locators->points, Locator, i);
    kiln_stream_word(snapshot->stream, &locator->name);
    kiln_stream_vector(snapshot->stream, &locator->offset);
    kiln_stream_number(snapshot->stream, &locator->degrees);
  }
}

const KilnNativeType kiln_locators_type = {
    .description = {"Locators", N_("Named points that move with it, such as a muzzle or a doorstep"), 1,
                    .entry_fields = point_fields, .n_entry_fields = G_N_ELEMENTS(point_fields)},
    .size = sizeof(Locators),
    .init = init,
    .clear = clear,
    .stream = stream,
};
