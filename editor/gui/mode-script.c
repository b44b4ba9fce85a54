#include "editor/gui/mode-script.h"

#include "editor/assets/mentions.h"
#include "runtime/gui/kit.h"
#include "runtime/shell/shell.h"
#include "shared/base/text.h"

static const char mode_text[] =
    "local $CLASS = { page = \"$NAME\", contexts = { \"menu\" }, shows_below = true }\n"
    "\n"
    "function $CLASS:close()\n"
    "  kiln.pop_mode()\n"
    "end\n"
    "\n"
    "return $CLASS\n";

static char *dup_page_name(const char *page_path)
{
  return kiln_path_dup_without_extension(page_path + strlen(KILN_PAGE_FOLDER));
}

char *kiln_mode_script_dup_namesake(const char *page_path)
{
  g_autofree char *name = dup_page_name(page_path);
  return g_strconcat(KILN_MODE_FOLDER, name, ".lua", NULL);
}

char *kiln_mode_script_dup_path(KilnVfs *vfs, const char *page_path)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_MODE_FOLDER, ".lua");
  g_autoptr(KilnScanner) scanner = kiln_scanner_new(vfs);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GArray) mentions = kiln_scanner_scan_file(scanner, paths->pdata[i]);
    for (guint n = 0; n < mentions->len; n++)
      if (g_str_equal(g_array_index(mentions, KilnMention, n).target, page_path))
        return g_strdup(paths->pdata[i]);
  }
  return kiln_mode_script_dup_namesake(page_path);
}

/* "HighScores" for "high_scores". */
static char *dup_class_name(const char *page_path)
{
  g_autofree char *stem = kiln_path_dup_stem(page_path);
  GString *name = g_string_new(g_ascii_isalpha(stem[0]) ? "" : "Mode");
  for (const char *letter = stem; *letter != '\0'; letter++)
    if (g_ascii_isalnum(*letter))
      g_string_append_c(name,
                        letter == stem || !g_ascii_isalnum(letter[-1]) ? g_ascii_toupper(*letter) : *letter);
  return g_string_free(name, FALSE);
}

GBytes *kiln_mode_script_new(const char *page_path)
{
  g_autofree char *class_name = dup_class_name(page_path), *name = dup_page_name(page_path);
  GString *text = g_string_new(mode_text);
  kiln_string_replace(text, "$CLASS", class_name);
  g_string_replace(text, "$NAME", name, 1);
  return g_string_free_to_bytes(text);
}

/* The byte at which the pattern first matches, or −1. `group` may be NULL. */
static int search(const char *text, const char *pattern, char **group)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int start = -1;
  if (g_regex_match(regex, text, 0, &match))
    g_match_info_fetch_pos(match, 0, &start, NULL);
  if (start >= 0 && group != NULL)
    *group = g_match_info_fetch(match, 1);
  return start;
}

static int count_lines(const char *text, int length)
{
  int line = 1;
  for (int i = 0; i < length; i++)
    line += text[i] == '\n';
  return line;
}

int kiln_mode_script_ensure_function(KilnProject *project, KilnTransaction *transaction,
                                     const char *page_path, const char *name, GError **error)
{
  if (!g_regex_match_simple("^[A-Za-z_][A-Za-z0-9_]*$", name, 0, 0))
    return kiln_fail(error, NULL, 0, _("A function's name is made of letters, digits and “_”"));
  g_autofree char *path = kiln_mode_script_dup_path(project->vfs, page_path);
  KilnDocument *document = kiln_project_get_document(project, path, error);
  if (document != NULL && !kiln_document_exists(document)) {
    g_autoptr(GBytes) starter = kiln_mode_script_new(page_path);
    kiln_transaction_write_file(transaction, document, starter);
  }
  g_autofree char *text = document != NULL ? kiln_document_dup_text(document, error) : NULL;
  if (text == NULL)
    return 0;

  g_autofree char *definition =
      g_strdup_printf("function\\s+\\w+[.:]%s\\b|\\b%s\\s*=\\s*function", name, name);
  int at = search(text, definition, NULL);
  if (at >= 0)
    return count_lines(text, at);
  g_autofree char *class_name = NULL;
  at = search(text, "^return\\s+(\\w+)\\s*\\z", &class_name);
  if (at < 0)
    return kiln_fail(error, path, 0,
                     _("it does not end by returning its table, so add the function by hand"));

  g_autofree char *longer =
      g_strdup_printf("%.*sfunction %s:%s(widget)\nend\n\n%s", at, text, class_name, name, text + at);
  g_autoptr(GBytes) bytes = kiln_document_encode_text(document, longer);
  kiln_transaction_write_file(transaction, document, bytes);
  return count_lines(text, at);
}
