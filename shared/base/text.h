/* Text files other than XML, which people save as UTF-8 or as UTF-16 with a byte-order mark. */
#pragma once
#include <glib.h>

#define KILN_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The file as UTF-8. What is not sound UTF-16 comes back unchanged, for its parser to refuse. The first keeps
 * a byte-order mark, and the second drops it. */
GBytes *kiln_text_recode(GBytes *bytes);
GBytes *kiln_text_decode(GBytes *bytes);

/* Decoded like that, up to any NUL. */
char *kiln_text_dup_string(GBytes *bytes);

/* Replaces every `old`, which is not empty, in one pass. g_string_replace() moves all the rest for each. */
void kiln_string_replace(GString *text, const char *old, const char *replacement);

/* The line of the first byte that is not UTF-8 text, or 0 if there is none. */
int kiln_text_find_invalid_line(GBytes *text);
