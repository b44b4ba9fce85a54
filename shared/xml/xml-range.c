#include "shared/xml/xml-range.h"

#include "shared/base/number.h"

gboolean kiln_xml_read_in_range(const KilnXml *xml, KilnNode node, const char *name, double min, double max,
                                double *value, GError **error)
{
  const char *text = kiln_xml_attribute(xml, node, name);
  if (text == NULL || (kiln_number_parse(text, value) && *value >= min && *value <= max))
    return TRUE;
  KilnOrigin origin = kiln_xml_origin(xml, node);
  return kiln_fail(error, origin.path, origin.line, _("%s must be a number from %g to %g, not “%s”"), name,
                   min, max, text);
}
