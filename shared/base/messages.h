/* Kiln's own translations. A game's are the runtime's business; see runtime/text/translator.h. */
#pragma once
#include <glib/gi18n.h>

/* Gives "" and NULL back as they are. For "", gettext() would give the catalogue's header, and many labels
 * and helps come from plugins and scripts. */
G_GNUC_FORMAT(1) static inline const char *kiln_translate(const char *text)
{
  return text != NULL && *text != '\0' ? gettext(text) : text;
}

#undef _
#define _(text) kiln_translate(text) /* NOLINT(bugprone-reserved-identifier) */

/* Finds the catalogues from the place of the running program, which may be installed anywhere or lie in a
 * build folder. Without them, as in an exported game, messages stay English. */
void kiln_messages_init(void);

/* `pattern` is a translated phrase with one %s, like "Add %s". Languages differ in where the object goes. */
char *kiln_dup_phrase(const char *pattern, const char *object);
