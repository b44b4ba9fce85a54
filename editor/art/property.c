#include "editor/art/property.h"

#include "shared/base/number.h"

const char *kiln_property_read_plainly(const KilnArtProperty *property, KilnArtPlace place)
{
  g_autofree char *address = kiln_address_join(place.scope, property->address);
  return kiln_address_read(place.xml, address);
}

void kiln_property_write_plainly(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                                 const char *value)
{
  g_autofree char *address = kiln_address_join(place.scope, property->address);
  kiln_address_write(edit, address, value);
}

static gboolean is_true(const char *text)
{
  gboolean value;
  return text != NULL && kiln_boolean_parse(text, &value) && value;
}

static char *read_flag(const KilnArtProperty *property, KilnArtPlace place)
{
  return kiln_property_read_plainly(property, place) != NULL ? g_strdup("true") : NULL;
}

static void write_flag(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                       const char *value)
{
  g_autofree char *address = kiln_address_join(place.scope, property->address);
  if (is_true(value))
    kiln_address_ensure(edit, address);
  while (!is_true(value) && kiln_address_find(place.xml, address) != 0)
    kiln_address_remove(edit, address);
}

const KilnArtCodec kiln_flag_codec = {read_flag, write_flag};

static char *read_digit(const KilnArtProperty *property, KilnArtPlace place)
{
  const char *text = kiln_property_read_plainly(property, place);
  double number;
  if (text == NULL)
    return NULL;
  return g_strdup(kiln_number_parse(text, &number) && number == 1 ? "true" : "false");
}

static void write_digit(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                        const char *value)
{
  const char *digit = is_true(value) ? "1" : "0";
  kiln_property_write_plainly(property, place, edit, value != NULL ? digit : NULL);
}

const KilnArtCodec kiln_digit_codec = {read_digit, write_digit};

char *kiln_property_dup_own(const KilnArtProperty *property, KilnArtPlace place)
{
  if (property->codec != NULL && property->codec->read != NULL)
    return property->codec->read(property, place);
  const char *text = kiln_property_read_plainly(property, place);
  return text != NULL && *text != '\0' ? g_strdup(text) : NULL;
}

char *kiln_property_dup_initial(const KilnArtProperty *property, KilnArtPlace place)
{
  char *initial = property->dup_initial != NULL ? property->dup_initial(property, place) : NULL;
  return initial != NULL ? initial : g_strdup(property->initial);
}

char *kiln_property_dup_value(const KilnArtProperty *property, KilnArtPlace place)
{
  char *own = kiln_property_dup_own(property, place);
  return own != NULL ? own : kiln_property_dup_initial(property, place);
}

gboolean kiln_property_is_on(const KilnArtProperty *property, KilnArtPlace place)
{
  g_autofree char *value = kiln_property_dup_value(property, place);
  return is_true(value);
}

void kiln_property_write(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                         const char *value)
{
  if (property->codec != NULL)
    property->codec->write(property, place, edit, value);
  else
    kiln_property_write_plainly(property, place, edit, value);
}

void kiln_property_get_limits(const KilnArtProperty *property, double *least, double *most)
{
  gboolean has_own = property->least < property->most;
  *least = has_own ? property->least : property->min;
  *most = has_own ? property->most : property->max;
}

static gboolean is_choice(const KilnArtProperty *property, const char *value)
{
  for (const char *const *choice = property->choices; *choice != NULL; choice++)
    if (g_ascii_strcasecmp(*choice, value) == 0)
      return TRUE;
  return FALSE;
}

char *kiln_property_dup_fault(const KilnArtProperty *property, const char *value)
{
  double numbers[3];
  gboolean is_on;
  switch (property->type) {
  case KILN_ART_NUMBER:
  case KILN_ART_INTEGER:
    return kiln_number_parse(value, numbers) ? NULL : g_strdup_printf(_("“%s” is not a number"), value);
  case KILN_ART_RANGE:
    return kiln_numbers_parse(value, ' ', numbers, 2) ? NULL
                                                      : g_strdup_printf(_("“%s” is not two numbers"), value);
  case KILN_ART_COLOUR:
    return kiln_numbers_parse(value, ' ', numbers, 3) ? NULL
                                                      : g_strdup_printf(_("“%s” is not a colour"), value);
  case KILN_ART_SWITCH:
    return kiln_boolean_parse(value, &is_on) ? NULL : g_strdup_printf(_("“%s” is not true or false"), value);
  case KILN_ART_CHOICE:
    return is_choice(property, value) ? NULL : g_strdup_printf(_("“%s” is none of the choices"), value);
  default:
    return NULL;
  }
}

static const KilnArtProperty *find_in_section(const KilnArtSection *section, const char *key)
{
  for (const KilnArtProperty *property = section->properties; property->key != NULL; property++)
    if (g_str_equal(property->key, key))
      return property;
  return section->inner != NULL ? find_in_section(section->inner, key) : NULL;
}

gboolean kiln_section_shows(const KilnArtSection *section, const KilnArtProperty *property,
                            KilnArtPlace place)
{
  if (property->shown_if == NULL)
    return TRUE;
  gboolean is_negated = *property->shown_if == '!';
  g_auto(GStrv) words = g_strsplit_set(property->shown_if + is_negated, "= ", 0);
  const KilnArtProperty *ruling = find_in_section(section, words[0]);
  if (words[1] == NULL)
    return kiln_property_is_on(ruling, place) != is_negated;
  g_autofree char *value = kiln_property_dup_value(ruling, place);
  return g_strv_contains((const char *const *)words + 1, value) != is_negated;
}

const KilnArtProperty *kiln_sections_find_property(const KilnArtSection *sections, const char *key)
{
  const KilnArtProperty *found = NULL;
  for (const KilnArtSection *section = sections; section->key != NULL && found == NULL; section++)
    found = find_in_section(section, key);
  return found;
}

char *kiln_numbers_dup_text(const double *values, int count)
{
  GString *text = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? " " : "", kiln_number_format(values[i]).text);
  return g_string_free(text, FALSE);
}
