/* Lists of words, and the differences between them that datatype="tokens" holds. */
#pragma once
#include <glib.h>

/* Never NULL, and with no empty words. */
GStrv kiln_tokens_split(const char *text);

/* Such as "-Soldier Hero". NULL if no difference gives `wanted`, as when it is in another order. */
char *kiln_tokens_dup_difference(const char *inherited, const char *wanted);

/* `current` with the `words` added, or taken out for those that start with a minus. A word that was inherited
 * goes back to its place. */
char *kiln_tokens_dup_changed(const char *inherited, const char *current, const char *words);
