#include "runtime/components/native.h"

static const char *const anchors[] = {"upright", "pitch", "roll", "pitch-roll", NULL};

static const KilnField fields[] = {
    {.key = "Altitude",
     .type = KILN_FIELD_NUMBER,
     .min = -10000,
     .max = 10000,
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
     .min = -10000,
     .max = 10000,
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

static void place(void *component, const KilnParam *values, const KilnPlacement *placement)
{
  KilnPosition *position = component;
  position->x = placement->x;
  position->z = placement->z;
  position->yaw = placement->yaw;
}

static void hash_state(const void *component, KilnHash *hash)
{
  const KilnPosition *position = component;
  kiln_hash_add_number(hash, position->x);
  kiln_hash_add_number(hash, position->z);
  kiln_hash_add_number(hash, position->yaw);
}

const KilnNativeType kiln_position_type = {
    .description = {"Position", N_("Has a place on the map"), 1, fields, G_N_ELEMENTS(fields)},
    .size = sizeof(KilnPosition),
    .place = place,
    .hash_state = hash_state,
};
