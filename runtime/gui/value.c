#include "runtime/gui/value.h"

#include "shared/base/error.h"
#include "shared/base/number.h"

#include <math.h>

gboolean kiln_gui_colour_parse(const char *text, double rgba[4])
{
  if (strcmp(text, "none") == 0) {
    memset(rgba, 0, 4 * sizeof(double));
    return TRUE;
  }
  gsize n_digits = text[0] == '#' ? strlen(text + 1) : 0;
  if ((n_digits != 3 && n_digits != 6 && n_digits != 8) ||
      strspn(text + 1, "0123456789abcdefABCDEF") != n_digits)
    return FALSE;

  gsize width = n_digits == 3 ? 1 : 2;
  rgba[3] = 1;
  for (gsize i = 0; i < n_digits / width; i++) {
    const char *digits = text + 1 + i * width;
    rgba[i] = (16 * g_ascii_xdigit_value(digits[0]) + g_ascii_xdigit_value(digits[width - 1])) / 255.0;
  }
  return TRUE;
}

static gboolean parse_size(const char *text, KilnGuiValue *value)
{
  if (strcmp(text, "auto") == 0 || strcmp(text, "fill") == 0) {
    value->extent = text[0] == 'a' ? KILN_EXTENT_AUTO : KILN_EXTENT_FILL;
    return TRUE;
  }
  if (!g_str_has_suffix(text, "%"))
    return kiln_number_parse(text, value->numbers);
  g_autofree char *number = g_strndup(text, strlen(text) - 1);
  value->extent = KILN_EXTENT_PERCENT;
  return kiln_number_parse(number, value->numbers);
}

static gboolean parse_insets(const char *text, double *sides)
{
  if (kiln_numbers_parse(text, ' ', sides, 4))
    return TRUE;
  if (!kiln_numbers_parse(text, ' ', sides, 2)) {
    if (!kiln_number_parse(text, sides))
      return FALSE;
    sides[1] = sides[0];
  }
  sides[2] = sides[0];
  sides[3] = sides[1];
  return TRUE;
}

static gboolean parse_choice(const char *const *words, const char *text, double *place)
{
  for (int i = 0; words[i] != NULL; i++)
    if (strcmp(words[i], text) == 0) {
      *place = i;
      return TRUE;
    }
  return FALSE;
}

static gboolean parse_numbers(const KilnGuiAttributeInfo *info, const char *text, KilnGuiValue *value)
{
  gboolean truth = FALSE;
  switch (info->type) {
  case KILN_GUI_TYPE_BOOLEAN:
    if (!kiln_boolean_parse(text, &truth))
      return FALSE;
    value->numbers[0] = truth;
    return TRUE;
  case KILN_GUI_TYPE_INTEGER:
    return kiln_number_parse(text, value->numbers) && value->numbers[0] == floor(value->numbers[0]);
  case KILN_GUI_TYPE_SIZE:
    return parse_size(text, value);
  case KILN_GUI_TYPE_INSETS:
    return parse_insets(text, value->numbers);
  case KILN_GUI_TYPE_PAIR:
    return kiln_numbers_parse(text, ' ', value->numbers, 2);
  case KILN_GUI_TYPE_COLOUR:
    return kiln_gui_colour_parse(text, value->numbers);
  case KILN_GUI_TYPE_CHOICE:
    return parse_choice(info->words, text, value->numbers);
  default:
    return kiln_number_parse(text, value->numbers);
  }
}

static char *describe_expected(const KilnGuiAttributeInfo *info)
{
  switch (info->type) {
  case KILN_GUI_TYPE_BOOLEAN:
    return g_strdup(_("true or false"));
  case KILN_GUI_TYPE_INTEGER:
    return g_strdup(_("a whole number"));
  case KILN_GUI_TYPE_SIZE:
    return g_strdup(_("a number, a percentage, fill or auto"));
  case KILN_GUI_TYPE_INSETS:
    return g_strdup(_("one, two or four numbers"));
  case KILN_GUI_TYPE_PAIR:
    return g_strdup(_("two numbers"));
  case KILN_GUI_TYPE_COLOUR:
    return g_strdup(_("#rrggbb, #rrggbbaa or none"));
  case KILN_GUI_TYPE_CHOICE: {
    g_autofree char *words = g_strjoinv(", ", (char **)info->words);
    return g_strdup_printf(_("one of %s"), words);
  }
  default:
    return g_strdup(_("a number"));
  }
}

static int count_numbers(KilnGuiType type)
{
  return type == KILN_GUI_TYPE_INSETS ? 4 : type == KILN_GUI_TYPE_PAIR ? 2 : 1;
}

gboolean kiln_gui_value_parse(KilnGuiAttribute attribute, const char *text, float units, KilnGuiValue *value,
                              GError **error)
{
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[attribute];
  *value = (KilnGuiValue){.units = units};
  if (kiln_gui_type_is_text(info->type)) {
    if (strlen(text) > KILN_MAX_WIDGET_TEXT_BYTES)
      return kiln_fail(error, NULL, 0, _("“%s” is longer than %d bytes"), info->name,
                       KILN_MAX_WIDGET_TEXT_BYTES);
    value->text = g_utf8_make_valid(text, -1);
    return TRUE;
  }
  if (text[0] == '\0' && info->initial[0] == '\0') {
    value->extent = KILN_EXTENT_AUTO;
    return TRUE;
  }
  if (!parse_numbers(info, text, value)) {
    g_autofree char *expected = describe_expected(info);
    return kiln_fail(error, NULL, 0, _("“%s” must be %s, not “%s”"), info->name, expected, text);
  }
  for (int i = 0; i < count_numbers(info->type) && info->min < info->max; i++)
    if (value->numbers[i] < info->min || value->numbers[i] > info->max)
      return kiln_fail(error, NULL, 0, _("“%s” must be from %s to %s"), info->name,
                       kiln_number_format(info->min).text, kiln_number_format(info->max).text);
  return TRUE;
}

static char *format_colour(const double *rgba)
{
  guint8 bytes[4];
  for (int i = 0; i < 4; i++)
    bytes[i] = (guint8)lround(255 * rgba[i]);
  if ((bytes[0] | bytes[1] | bytes[2] | bytes[3]) == 0)
    return g_strdup("none");
  if (bytes[3] == 255)
    return g_strdup_printf("#%02x%02x%02x", bytes[0], bytes[1], bytes[2]);
  return g_strdup_printf("#%02x%02x%02x%02x", bytes[0], bytes[1], bytes[2], bytes[3]);
}

static char *format_numbers(const double *numbers, int count)
{
  GString *text = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, i > 0 ? " %s" : "%s", kiln_number_format(numbers[i]).text);
  return g_string_free(text, FALSE);
}

char *kiln_gui_value_format(KilnGuiAttribute attribute, const KilnGuiValue *value)
{
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[attribute];
  const double *numbers = value->numbers;
  if (kiln_gui_type_is_text(info->type))
    return g_strdup(value->text);
  if (value->extent == KILN_EXTENT_AUTO)
    return g_strdup(info->type == KILN_GUI_TYPE_SIZE ? "auto" : "");
  if (value->extent == KILN_EXTENT_FILL)
    return g_strdup("fill");
  if (value->extent == KILN_EXTENT_PERCENT)
    return g_strconcat(kiln_number_format(numbers[0]).text, "%", NULL);

  switch (info->type) {
  case KILN_GUI_TYPE_BOOLEAN:
    return g_strdup(numbers[0] != 0 ? "true" : "false");
  case KILN_GUI_TYPE_COLOUR:
    return format_colour(numbers);
  case KILN_GUI_TYPE_CHOICE:
    return g_strdup(info->words[(int)numbers[0]]);
  case KILN_GUI_TYPE_INSETS:
    if (numbers[0] != numbers[2] || numbers[1] != numbers[3])
      return format_numbers(numbers, 4);
    return format_numbers(numbers, numbers[0] == numbers[1] ? 1 : 2);
  default:
    return format_numbers(numbers, count_numbers(info->type));
  }
}

KilnGuiValue kiln_gui_value_convert(KilnGuiAttribute attribute, const KilnGuiValue *value, float units)
{
  KilnGuiType type = kiln_gui_attributes[attribute].type;
  gboolean has_lengths = type == KILN_GUI_TYPE_LENGTH || type == KILN_GUI_TYPE_SIZE ||
                         (type == KILN_GUI_TYPE_INSETS && attribute != KILN_GUI_SLICE);
  KilnGuiValue converted = *value;
  converted.units = units;
  if (has_lengths && value->extent == KILN_EXTENT_UNITS && units != value->units)
    for (int i = 0; i < 4; i++)
      converted.numbers[i] *= (double)units / value->units;
  return converted;
}

gboolean kiln_gui_value_equal(const KilnGuiValue *a, const KilnGuiValue *b)
{
  if (a->text != NULL || b->text != NULL)
    return g_strcmp0(a->text, b->text) == 0;
  for (int i = 0; i < 4; i++)
    if (a->numbers[i] != b->numbers[i])
      return FALSE;
  return a->extent == b->extent && a->units == b->units;
}

void kiln_gui_value_clear(KilnGuiValue *value)
{
  g_clear_pointer(&value->text, g_free);
}

char *kiln_gui_attribute_dup_path(KilnGuiAttribute attribute, const char *name)
{
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[attribute];
  return g_strconcat(info->folder, name, info->extension, NULL);
}
