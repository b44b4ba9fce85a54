#pragma once
#include "shared/base/error.h"

/* Converts `bytes` to UTF-8 by its byte-order mark or declaration. `*encoding` is NULL for UTF-8. */
GString *kiln_xml_decode(const char *path, GBytes *bytes, char **encoding, GError **error);

/* Takes `text`. Characters that `encoding` lacks become character references, and bytes that are not UTF-8
 * become U+FFFD. With no encoding, or one that this system does not know, the text stays as it is. */
GBytes *kiln_xml_encode(GString *text, const char *encoding);
