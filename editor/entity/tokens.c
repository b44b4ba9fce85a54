#include "editor/entity/tokens.h"

#include <string.h>

GStrv kiln_tokens_split(const char *text)
{
  g_auto(GStrv) pieces = g_strsplit_set(text, " \t\r\n", -1);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  for (char **piece = pieces; *piece != NULL; piece++)
    if (**piece != '\0')
      g_strv_builder_add(words, *piece);
  return g_strv_builder_end(words);
}

static gboolean has(GStrv words, const char *word)
{
  return g_strv_contains((const char *const *)words, word);
}

static void append(GString *text, const char *prefix, const char *word)
{
  g_string_append_printf(text, "%s%s%s", text->len > 0 ? " " : "", prefix, word);
}

/* The inherited ones first, as a difference would leave them. */
static char *dup_in_inherited_order(GStrv inherited, GStrv words)
{
  GString *ordered = g_string_new(NULL);
  for (char **word = inherited; *word != NULL; word++)
    if (has(words, *word))
      append(ordered, "", *word);
  for (char **word = words; *word != NULL; word++)
    if (!has(inherited, *word))
      append(ordered, "", *word);
  return g_string_free(ordered, FALSE);
}

char *kiln_tokens_dup_difference(const char *inherited, const char *wanted)
{
  g_auto(GStrv) old = kiln_tokens_split(inherited);
  g_auto(GStrv) new = kiln_tokens_split(wanted);
  g_autofree char *reachable = dup_in_inherited_order(old, new), *asked = g_strjoinv(" ", new);
  if (!g_str_equal(reachable, asked) || *asked == '-' || strstr(asked, " -") != NULL)
    return NULL;

  GString *difference = g_string_new(NULL);
  for (char **word = old; *word != NULL; word++)
    if (!has(new, *word))
      append(difference, "-", *word);
  for (char **word = new; *word != NULL; word++)
    if (!has(old, *word))
      append(difference, "", *word);
  return g_string_free(difference, FALSE);
}

char *kiln_tokens_dup_changed(const char *inherited, const char *current, const char *words)
{
  g_auto(GStrv) old = kiln_tokens_split(inherited);
  g_auto(GStrv) held = kiln_tokens_split(current);
  g_auto(GStrv) changes = kiln_tokens_split(words);
  g_autoptr(GPtrArray) kept = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (char **word = held; *word != NULL; word++)
    g_ptr_array_add(kept, *word);

  for (char **change = changes; *change != NULL; change++) {
    guint index;
    gboolean removes = **change == '-';
    gboolean is_held = g_ptr_array_find_with_equal_func(kept, *change + removes, g_str_equal, &index);
    if (removes && is_held)
      g_ptr_array_remove_index(kept, index);
    else if (!removes && !is_held)
      g_ptr_array_add(kept, *change);
  }

  /* An order of the user's own is kept. */
  g_autofree char *difference = kiln_tokens_dup_difference(inherited, current);
  char *none[] = {NULL};
  GStrv result = kept->len > 0 ? (GStrv)kept->pdata : none;
  return difference != NULL ? dup_in_inherited_order(old, result) : g_strjoinv(" ", result);
}
