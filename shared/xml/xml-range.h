/* Attributes that a file cannot be used without. */
#pragma once
#include "shared/xml/xml.h"

/* Leaves `value` alone if the attribute is absent, and fails if it is not a number in that range. */
gboolean kiln_xml_read_in_range(const KilnXml *xml, KilnNode node, const char *name, double min, double max,
                                double *value, GError **error);
