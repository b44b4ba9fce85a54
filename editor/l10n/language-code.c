#include "editor/l10n/language-code.h"

#include "runtime/text/languages.h"

char *kiln_language_dup_code(const char *wanted, GError **error)
{
  g_autofree char *text = g_strstrip(g_strdup(wanted));
  for (const KilnKnownLanguage *known = kiln_known_languages; known->code != NULL; known++)
    if (g_ascii_strcasecmp(text, known->english_name) == 0 ||
        g_ascii_strcasecmp(text, known->own_name) == 0 || g_ascii_strcasecmp(text, known->code) == 0)
      return g_strdup(known->code);
  if (g_regex_match_simple("^[a-z]{2,3}(_[A-Za-z0-9]{2,4})?$", g_strdelimit(text, "-", '_'), 0, 0))
    return g_steal_pointer(&text);
  kiln_fail(error, NULL, 0, _("“%s” is no language that Kiln knows; give its code, such as de or pt_BR"),
            wanted);
  return NULL;
}

const char *kiln_language_get_plural_forms(const char *code)
{
  const KilnKnownLanguage *known = kiln_find_known_language(code);
  return (known != NULL ? known : kiln_find_known_language("en"))->plural_forms;
}
