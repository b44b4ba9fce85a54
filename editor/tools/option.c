#include "editor/tools/tool.h"

#define NOTCHES_IN_RANGE 10.0

static double get_scale(const KilnToolbox *toolbox, const KilnOption *option)
{
  return option->is_in_tiles ? kiln_stage_get_map(toolbox->stage)->terrain->shape.tile_size : 1;
}

static gboolean is_numeric(const KilnOption *option)
{
  return option->field.type == KILN_FIELD_NUMBER || option->field.type == KILN_FIELD_INTEGER;
}

KilnField kiln_option_get_field(KilnToolbox *toolbox, const KilnOption *option)
{
  KilnField field = option->field;
  field.min *= get_scale(toolbox, option);
  field.max *= get_scale(toolbox, option);
  if (option->is_height) {
    const KilnTerrainShape *shape = &kiln_stage_get_map(toolbox->stage)->terrain->shape;
    field.min = shape->min_height;
    field.max = shape->min_height + G_MAXUINT16 * shape->height_step;
  }
  return field;
}

static const KilnTool *get_owner(const KilnToolbox *toolbox, const KilnOption *option)
{
  return option->is_per_tool ? toolbox->tool : NULL;
}

static KilnOptionChoice *find_choice(const KilnToolbox *toolbox, const KilnOption *option)
{
  for (guint i = 0; i < toolbox->choices->len; i++) {
    KilnOptionChoice *choice = &g_array_index(toolbox->choices, KilnOptionChoice, i);
    if (choice->option == option && choice->tool == get_owner(toolbox, option))
      return choice;
  }
  return NULL;
}

KilnValue kiln_option_get(const KilnToolbox *toolbox, const KilnOption *option)
{
  const KilnOptionChoice *choice = find_choice(toolbox, option);
  if (choice != NULL)
    return choice->value;

  KilnValue initial = kiln_field_read(&option->field, NULL, NULL);
  if (is_numeric(option))
    initial.number *= get_scale(toolbox, option);
  return initial;
}

float kiln_option_get_number(const KilnToolbox *toolbox, const KilnOption *option)
{
  return (float)kiln_option_get(toolbox, option).number;
}

const char *kiln_option_get_name(const KilnToolbox *toolbox, const KilnOption *option)
{
  const char *text = kiln_option_get(toolbox, option).text;
  return text != NULL && *text != '\0' ? text : NULL;
}

void kiln_option_set(KilnToolbox *toolbox, const KilnOption *option, KilnValue value)
{
  KilnField field = kiln_option_get_field(toolbox, option);
  if (field.type == KILN_FIELD_INTEGER)
    value.number = round(value.number);
  if (is_numeric(option) && field.min < field.max)
    value.number = CLAMP(value.number, field.min, field.max);
  if (field.type == KILN_FIELD_TEXT)
    value.text = g_intern_string(value.text != NULL ? value.text : "");
  KilnOptionChoice *choice = find_choice(toolbox, option);
  if (choice != NULL)
    choice->value = value;
  else
    g_array_append_vals(toolbox->choices, &(KilnOptionChoice){option, get_owner(toolbox, option), value}, 1);
}

/* Counts on from the nearest of a series of round numbers, each about a quarter more than the last. */
static double step_by_ratio(double value, int notches)
{
  static const double decade[] = {1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 8};
  const int count = G_N_ELEMENTS(decade);
  int notch = (int)lround(log10(value) * count) + notches;
  int power = (int)floor((double)notch / count);
  return decade[notch - power * count] * pow(10, power);
}

void kiln_option_step(KilnToolbox *toolbox, const KilnOption *option, int notches)
{
  KilnField field = kiln_option_get_field(toolbox, option);
  KilnValue value = kiln_option_get(toolbox, option);
  if (option->is_logarithmic)
    value.number = step_by_ratio(value.number, notches);
  else
    value.number += notches * (field.max - field.min) / NOTCHES_IN_RANGE;
  kiln_option_set(toolbox, option, value);
}

gboolean kiln_option_applies(KilnToolbox *toolbox, const KilnOption *option)
{
  if (toolbox->tool->ignores != NULL && toolbox->tool->ignores(toolbox, option))
    return FALSE;
  return option->applies == NULL || option->applies(toolbox);
}
