#include "editor/project/language.h"

#include "editor/project/preferences.h"

#include <locale.h>

#define GROUP "Preferences"

const KilnLanguage kiln_languages[] = {
    {"", NULL}, {"de", "Deutsch"}, {"en", "English"}, {"es", "Español"}, {NULL}};

const KilnLanguage *kiln_language_get_chosen(void)
{
  g_autofree char *code = g_key_file_get_string(kiln_preferences_get(KILN_CHOICES), GROUP, "language", NULL);
  for (const KilnLanguage *language = kiln_languages; language->code != NULL; language++)
    if (g_strcmp0(language->code, code) == 0)
      return language;
  return &kiln_languages[0];
}

void kiln_language_choose(const KilnLanguage *language)
{
  g_key_file_set_string(kiln_preferences_edit(KILN_CHOICES), GROUP, "language", language->code);
  kiln_preferences_store(KILN_CHOICES);
}

void kiln_language_apply(void)
{
  const KilnLanguage *language = kiln_language_get_chosen();
  if (language->own_name == NULL)
    return;
  g_setenv("LANGUAGE", language->code, TRUE);

  /* In the C locale gettext pays no heed to LANGUAGE. */
  const char *locale = setlocale(LC_MESSAGES, NULL);
  gboolean is_plain = g_str_equal(locale, "C") || g_str_has_prefix(locale, "C.");
  if (is_plain && setlocale(LC_MESSAGES, "en_US.UTF-8") == NULL)
    setlocale(LC_MESSAGES, "C.UTF-8");
}
