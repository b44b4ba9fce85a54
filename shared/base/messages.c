#include "shared/base/messages.h"

#include "shared/base/program.h"

#define DOMAIN_NAME "kiln"

/* A catalogue that every Kiln has. */
#define LANDMARK "de/LC_MESSAGES/" DOMAIN_NAME ".mo"

enum {
  MAX_LEVELS = 6 /* From PREFIX/lib/ARCHITECTURE/kiln/plugins/NAME/, the deepest place of a program. */
};

static char *find_catalogues(const char *program)
{
  const char *places[] = {"po", "share/locale"};
  g_autofree char *folder = g_strdup(program);
  for (int level = 0; level < MAX_LEVELS; level++) {
    g_autofree char *child = folder;
    folder = g_path_get_dirname(child);
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
      g_autofree char *landmark = g_build_filename(folder, places[i], LANDMARK, NULL);
      if (g_file_test(landmark, G_FILE_TEST_EXISTS))
        return g_build_filename(folder, places[i], NULL);
    }
  }
  return NULL;
}

char *kiln_dup_phrase(const char *pattern, const char *object)
{
  GString *phrase = g_string_new(pattern);
  g_string_replace(phrase, "%s", object, 1);
  return g_string_free(phrase, FALSE);
}

void kiln_messages_init(void)
{
  g_autofree char *program = kiln_program_dup_filename();
  g_autofree char *folder = program != NULL ? find_catalogues(program) : NULL;
  if (folder == NULL)
    return;
  bindtextdomain(DOMAIN_NAME, folder);
  bind_textdomain_codeset(DOMAIN_NAME, "UTF-8");
  textdomain(DOMAIN_NAME);
}
