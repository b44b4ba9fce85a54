#include "editor/tools/tool.h"

#define NOTCH_RATIO 1.25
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

KilnValue kiln_option_get(const KilnToolbox *toolbox, const KilnOption *option)
{
  const KilnValue *chosen = g_hash_table_lookup(toolbox->option_values, option);
  if (chosen != NULL)
    return *chosen;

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
  g_hash_table_insert(toolbox->option_values, (gpointer)option, g_memdup2(&value, sizeof value));
}

void kiln_option_step(KilnToolbox *toolbox, const KilnOption *option, int notches)
{
  KilnField field = kiln_option_get_field(toolbox, option);
  KilnValue value = kiln_option_get(toolbox, option);
  if (option->is_logarithmic)
    value.number *= pow(NOTCH_RATIO, notches);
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
