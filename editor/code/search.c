#include "editor/code/search.h"

#include "shared/formats/map.h"

enum {
  BYTES_BEFORE_MATCH = 60,
  MAX_LINE_BYTES = 200
};

static void line_clear(gpointer line)
{
  g_free(((KilnMatchingLine *)line)->text);
}

static char *dup_excerpt(const char *text, gsize match)
{
  gsize start = match;
  while (start > 0 && text[start - 1] != '\n' && match - start < BYTES_BEFORE_MATCH)
    start--;
  gsize length = strcspn(text + start, "\r\n");
  return g_strstrip(g_utf8_make_valid(text + start, (gssize)MIN(length, MAX_LINE_BYTES)));
}

static void search_file(KilnVfs *vfs, const char *path, const char *wanted, gboolean ignores_case, guint most,
                        GArray *lines)
{
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, NULL);
  if (bytes == NULL || g_bytes_get_size(bytes) == 0)
    return;
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autofree char *lower = ignores_case ? g_ascii_strdown(text, -1) : NULL;
  const char *searched = ignores_case ? lower : text, *counted = searched;
  int number = 1;
  for (const char *match = strstr(searched, wanted); match != NULL && lines->len < most;
       match = strstr(match + strcspn(match, "\n"), wanted)) {
    for (; counted < match; counted++)
      number += *counted == '\n';
    KilnMatchingLine line = {{g_intern_string(path), number}, dup_excerpt(text, match - searched)};
    g_array_append_val(lines, line);
  }
}

/* Lower is searched sooner; -1 is not at all. */
static int rank(KilnVfs *vfs, const char *path)
{
  const char *const extensions[] = {".lua", ".xml", ".json", ".glsl", ".js", ".po"};
  gsize kind = 0;
  while (kind < G_N_ELEMENTS(extensions) && !kiln_path_has_extension(path, extensions[kind]))
    kind++;
  if (kind == G_N_ELEMENTS(extensions) || g_str_has_prefix(path, KILN_EMBEDDED_MODS))
    return -1;
  gboolean is_inherited = !kiln_vfs_is_from_top(vfs, path);
  return (kind == 0 ? 0 : kiln_path_is_map(path) ? 4 : 2) + is_inherited;
}

GArray *kiln_search_files(KilnVfs *vfs, const char *text, guint most, const gint *is_cancelled)
{
  const int n_ranks = 6;
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(KilnMatchingLine));
  g_array_set_clear_func(lines, line_clear);
  g_autofree char *lower = g_ascii_strdown(text, -1);
  if (*text == '\0' || strchr(text, '\n') != NULL)
    return lines;

  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "", "");
  g_autofree int *ranks = g_new(int, paths->len + 1);
  for (guint i = 0; i < paths->len; i++)
    ranks[i] = rank(vfs, paths->pdata[i]);
  for (int wanted = 0; wanted < n_ranks; wanted++)
    for (guint i = 0; i < paths->len && lines->len < most; i++)
      if (ranks[i] == wanted && !(is_cancelled != NULL && g_atomic_int_get(is_cancelled)))
        search_file(vfs, paths->pdata[i], text, g_str_equal(lower, text), most, lines);
  return lines;
}
