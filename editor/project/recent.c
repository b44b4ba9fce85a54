#include "editor/project/recent.h"

enum {
  MAX_RECENT = 8
};

static char *dup_filename(void)
{
  return g_build_filename(g_get_user_state_dir(), "kiln", "recent-projects", NULL);
}

GPtrArray *kiln_recent_list(void)
{
  GPtrArray *locations = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *filename = dup_filename(), *text = NULL;
  if (!g_file_get_contents(filename, &text, NULL, NULL))
    return locations;

  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (char **line = lines; *line != NULL && locations->len < MAX_RECENT; line++)
    if (g_file_test(*line, G_FILE_TEST_EXISTS))
      g_ptr_array_add(locations, g_strdup(*line));
  return locations;
}

/* Failing to remember is no reason to trouble the user. */
void kiln_recent_add(const char *location)
{
  g_autoptr(GPtrArray) earlier = kiln_recent_list();
  g_autoptr(GString) text = g_string_new(location);
  for (guint i = 0; i < earlier->len; i++)
    if (!g_str_equal(earlier->pdata[i], location))
      g_string_append_printf(text, "\n%s", (const char *)earlier->pdata[i]);

  g_autofree char *filename = dup_filename(), *folder = g_path_get_dirname(filename);
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents(filename, text->str, -1, NULL);
}
