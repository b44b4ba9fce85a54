#include "runtime/sim/world-private.h"

#define CHANNEL_FIELD(member, name, title)                                                                   \
  {                                                                                                          \
    .key = (name), .label = (title), .type = KILN_FIELD_NUMBER, .initial = "1", .min = 0, .max = 1,          \
    .help = N_("Of its colour"), .offset = offsetof(KilnLightSource, member)                                 \
  }

static const KilnField fields[] = {
    {.key = "Active",
     .type = KILN_FIELD_BOOLEAN,
     .initial = "true",
     .help = N_("Off, it waits for the action Enable"),
     .offset = offsetof(KilnLightSource, is_active)},
    {.key = "Range",
     .type = KILN_FIELD_NUMBER,
     .initial = "10",
     .max = KILN_MAX_LIGHT_RANGE,
     .unit = "m",
     .help = N_("Where it has faded to nothing"),
     .offset = offsetof(KilnLightSource, range)},
    {.key = "Intensity",
     .type = KILN_FIELD_NUMBER,
     .initial = "1",
     .max = KILN_MAX_LIGHT_INTENSITY,
     .help = N_("1 lights a wall at half the range about as an overcast day does"),
     .offset = offsetof(KilnLightSource, intensity)},
    {.key = "Flicker",
     .type = KILN_FIELD_NUMBER,
     .max = 1,
     .help = N_("The share of it that comes and goes"),
     .offset = offsetof(KilnLightSource, flicker)},
    CHANNEL_FIELD(red, "Color/@r", N_("Red")),
    CHANNEL_FIELD(green, "Color/@g", N_("Green")),
    CHANNEL_FIELD(blue, "Color/@b", N_("Blue")),
    KILN_LENGTH_FIELD(KilnLightSource, offset.x, "Offset/@x", -KILN_MAX_LIGHT_RANGE, .label = N_("Right"),
                      .help = N_("From the entity's origin")),
    KILN_LENGTH_FIELD(KilnLightSource, offset.y, "Offset/@y", -KILN_MAX_LIGHT_RANGE, .label = N_("Up"),
                      .initial = "2", .help = N_("From the entity's origin")),
    KILN_LENGTH_FIELD(KilnLightSource, offset.z, "Offset/@z", -KILN_MAX_LIGHT_RANGE, .label = N_("Ahead"),
                      .help = N_("From the entity's origin")),
};

KilnLight kiln_light_source_describe(const KilnLightSource *source)
{
  if (source == NULL || !source->is_active)
    return (KilnLight){0};
  return (KilnLight){
      .range = (float)source->range,
      .intensity = (float)source->intensity,
      .flicker = (float)source->flicker,
      .colour = kiln_vec3((float)source->red, (float)source->green, (float)source->blue),
      /* Along a mesh's axes, and a mesh faces −Z. */
      .offset = kiln_vec3(-(float)source->offset.x, (float)source->offset.y, -(float)source->offset.z),
  };
}

static void act(void *component, const char *action)
{
  ((KilnLightSource *)component)->is_active = g_str_equal(action, "Enable");
}

const KilnNativeType kiln_light_type = {
    .description = {"Light", N_("Shines in all directions, and casts no shadows unless it is baked"), 1,
                    fields, G_N_ELEMENTS(fields), .actions = kiln_switch_actions},
    .size = sizeof(KilnLightSource),
    .act = act,
};
