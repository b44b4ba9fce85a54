/* The keys that change the brush of whichever tool is in hand. */
#include "editor/tools/brush.h"
#include "editor/tools/catalogue.h"

#define NOTCHES_IN_A_SHARE 10

static const KilnOption *find_strength(KilnToolbox *toolbox)
{
  const char *const keys[] = {"strength", "flow", "stamp_height"};
  const KilnOption *option = NULL;
  for (gsize i = 0; option == NULL && i < G_N_ELEMENTS(keys); i++)
    option = kiln_brush_find_option(toolbox, keys[i]);
  return option;
}

static const KilnOption *find_size(KilnToolbox *toolbox)
{
  if (kiln_toolbox_get_tool(toolbox) == &kiln_tile_tool)
    return kiln_brush_find_option(toolbox, "size");
  return kiln_brush_find_radius(toolbox);
}

static gboolean has_size(KilnToolbox *toolbox)
{
  return find_size(toolbox) != NULL;
}

static gboolean has_falloff(KilnToolbox *toolbox)
{
  return kiln_brush_find_option(toolbox, "falloff") != NULL;
}

static gboolean has_strength(KilnToolbox *toolbox)
{
  return find_strength(toolbox) != NULL;
}

/* Shares land on round percentages, whatever their range. */
static gboolean step(const KilnCall *call, const KilnOption *option)
{
  int notches = call->command->variant;
  if (option->is_logarithmic) {
    kiln_option_step(call->toolbox, option, notches);
  } else if (option->field.type == KILN_FIELD_INTEGER) {
    kiln_option_set(call->toolbox, option,
                    (KilnValue){.number = kiln_option_get(call->toolbox, option).number + notches});
  } else {
    double notch = round(kiln_option_get(call->toolbox, option).number * NOTCHES_IN_A_SHARE) + notches;
    kiln_option_set(call->toolbox, option, (KilnValue){.number = notch / NOTCHES_IN_A_SHARE});
  }
  return TRUE;
}

static gboolean step_size(KilnCall *call, GError **error)
{
  return step(call, find_size(call->toolbox));
}

static gboolean step_falloff(KilnCall *call, GError **error)
{
  return step(call, kiln_brush_find_option(call->toolbox, "falloff"));
}

static gboolean step_strength(KilnCall *call, GError **error)
{
  return step(call, find_strength(call->toolbox));
}

const KilnCommand kiln_brush_commands[] = {
    {.name = "smaller-brush",
     .label = N_("Smaller Brush"),
     .help = N_("Make the brush smaller"),
     .keys = "bracketleft",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_size,
     .run = step_size,
     .variant = -1},
    {.name = "larger-brush",
     .label = N_("Larger Brush"),
     .help = N_("Make the brush larger"),
     .keys = "bracketright",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_size,
     .run = step_size,
     .variant = 1},
    {.name = "softer-brush",
     .label = N_("Softer Brush"),
     .help = N_("Make the brush fade over more of its radius"),
     .keys = "braceleft",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_falloff,
     .run = step_falloff,
     .variant = 1},
    {.name = "harder-brush",
     .label = N_("Harder Brush"),
     .help = N_("Make the brush fade over less of its radius"),
     .keys = "braceright",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_falloff,
     .run = step_falloff,
     .variant = -1},
    {.name = "weaker-brush",
     .label = N_("Weaker Brush"),
     .help = N_("Lower the brush’s strength or flow, or the stamp’s height"),
     .keys = "minus",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_strength,
     .run = step_strength,
     .variant = -1},
    {.name = "stronger-brush",
     .label = N_("Stronger Brush"),
     .help = N_("Raise the brush’s strength or flow, or the stamp’s height"),
     .keys = "equal|plus",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = has_strength,
     .run = step_strength,
     .variant = 1},
    {NULL},
};
