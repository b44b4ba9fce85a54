#include "shared/formats/sheet.h"

#include "shared/base/number.h"

KilnXml *kiln_art_load(KilnVfs *vfs, const char *path, const char *root_name, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, root_name, error);
  return xml != NULL && kiln_xml_expect_version(xml, "version", KILN_SHEET_FORMAT, error)
             ? g_steal_pointer(&xml)
             : NULL;
}

void kiln_art_complain(const KilnArtReader *reader, KilnNode node, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, kiln_xml_origin(reader->xml, node), "%s", text);
}

float kiln_art_read_number(const KilnArtReader *reader, KilnNode node, const char *attribute, float fallback,
                           float least, float most)
{
  double value = kiln_xml_number(reader->xml, node, attribute, NAN, reader->problems);
  if (isnan(value))
    return fallback;
  if (fabs(value) <= FLT_MAX && (float)value >= least && (float)value <= most)
    return (float)value;
  kiln_art_complain(reader, node, _("%s must be from %g to %g"), attribute, least, most);
  return fallback;
}

int kiln_art_read_integer(const KilnArtReader *reader, KilnNode node, const char *attribute, int fallback,
                          int least, int most)
{
  double value = kiln_xml_number(reader->xml, node, attribute, NAN, reader->problems);
  if (isnan(value))
    return fallback;
  if (value >= least && value <= most && value == floor(value))
    return (int)value;
  kiln_art_complain(reader, node, _("%s must be a whole number from %d to %d"), attribute, least, most);
  return fallback;
}

gboolean kiln_art_read_boolean(const KilnArtReader *reader, KilnNode node, const char *attribute,
                               gboolean fallback)
{
  const char *text = kiln_xml_attribute(reader->xml, node, attribute);
  gboolean value;
  if (text == NULL)
    return fallback;
  if (kiln_boolean_parse(text, &value))
    return value;
  kiln_art_complain(reader, node, _("%s must be true or false"), attribute);
  return fallback;
}

int kiln_art_read_choice(const KilnArtReader *reader, KilnNode node, const char *attribute,
                         const char *const *words, int fallback)
{
  const char *text = kiln_xml_attribute(reader->xml, node, attribute);
  for (int i = 0; text != NULL && words[i] != NULL; i++)
    if (g_ascii_strcasecmp(text, words[i]) == 0)
      return i;

  /* A negative fallback is no choice at all, so the attribute is required. */
  if (text != NULL || fallback < 0) {
    g_autofree char *all = g_strjoinv(", ", (char **)words);
    kiln_art_complain(reader, node, _("%s must be one of: %s"), attribute, all);
  }
  return fallback;
}

vec3s kiln_art_read_colour(const KilnArtReader *reader, KilnNode node, const char *attribute)
{
  const char *text = kiln_xml_attribute(reader->xml, node, attribute);
  double values[3];
  gboolean is_good = text != NULL && kiln_numbers_parse(text, ' ', values, G_N_ELEMENTS(values));
  for (gsize i = 0; is_good && i < G_N_ELEMENTS(values); i++)
    is_good = values[i] >= 0 && values[i] <= 1;
  if (is_good)
    return kiln_vec3((float)values[0], (float)values[1], (float)values[2]);
  kiln_art_complain(reader, node, _("%s must be three numbers from 0 to 1: red, green and blue"), attribute);
  return glms_vec3_one();
}

KilnSheet kiln_art_read_sheet(const KilnArtReader *reader, float default_emission)
{
  const KilnXml *xml = reader->xml;
  KilnNode root = kiln_xml_root(xml), grid = kiln_xml_child(xml, root, "sheet"),
           emissive = kiln_xml_child(xml, root, "emissive");
  KilnSheet sheet = {
      .texture = kiln_xml_reference(xml, kiln_xml_child(xml, root, "texture"), NULL, ""),
      .columns = kiln_art_read_integer(reader, grid, "columns", 1, 1, KILN_MAX_SHEET_FRAMES),
      .rows = kiln_art_read_integer(reader, grid, "rows", 1, 1, KILN_MAX_SHEET_FRAMES),
      .is_pixel_art = kiln_xml_child(xml, root, "pixel_art") != 0,
      .emission = kiln_xml_child(xml, root, "lit") != 0 ? 0 : default_emission,
  };
  if (emissive != 0)
    sheet.emission = kiln_art_read_number(reader, emissive, "strength", 1, 0.01f, KILN_MAX_LIGHT_INTENSITY);
  if (kiln_sheet_count_frames(&sheet) > KILN_MAX_SHEET_FRAMES) {
    kiln_art_complain(reader, grid, _("a sheet has at most %d frames"), KILN_MAX_SHEET_FRAMES);
    sheet.columns = sheet.rows = 1;
  }
  return sheet;
}

static gboolean is_among(const KilnXml *xml, KilnNode node, const char *const *names)
{
  while (*names != NULL && !kiln_xml_is(xml, node, *names))
    names++;
  return *names != NULL;
}

void kiln_art_check_children(const KilnArtReader *reader, const char *const *single,
                             const char *const *repeated)
{
  const char *const sheet_names[] = {"texture", "sheet", "pixel_art", "lit", "emissive", NULL};
  const KilnXml *xml = reader->xml;
  kiln_xml_report_repeats(xml, kiln_xml_root(xml), sheet_names, KILN_SEVERITY_WARNING, reader->problems);
  kiln_xml_report_repeats(xml, kiln_xml_root(xml), single, KILN_SEVERITY_WARNING, reader->problems);
  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml))
    if (!is_among(xml, child, single) && !is_among(xml, child, repeated) &&
        !is_among(xml, child, sheet_names))
      kiln_problems_add(reader->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(xml, child),
                        _("<%s> means nothing in <%s>"), kiln_xml_name(xml, child),
                        kiln_xml_name(xml, kiln_xml_root(xml)));
}
