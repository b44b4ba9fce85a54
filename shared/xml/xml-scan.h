/* Finds tags in UTF-8 source that ends in a NUL. It needs no well-formed text, and stops at that end. */
#pragma once
#include "shared/base/error.h"

/* The "<" of the next tag that opens or closes an element. */
const char *kiln_xml_find_element_tag(const char *at);

/* Just after the ">" of the tag at `at`, or after the "[" that opens a DOCTYPE's declarations. */
const char *kiln_xml_skip_tag(const char *at);

/* Refuses what would take libxml2 too long, or take too much memory, before any of it is parsed. */
gboolean kiln_xml_check_limits(const char *path, const char *source, GError **error);
