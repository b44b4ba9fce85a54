/* Recognises files from a later Kiln, which this one must not rewrite: it would drop what it does not know.
 */
#pragma once
#include "shared/xml/xml.h"

/* Both fail only for such a file, and not for a damaged one. */
gboolean kiln_xml_check_not_newer(const KilnXml *xml, GError **error);
gboolean kiln_file_check_not_newer(const char *path, GBytes *bytes, GError **error);
