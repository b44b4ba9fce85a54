#include "editor/code/flaws.h"

#include "editor/code/lua-api.h"
#include "editor/code/lua-tokens.h"
#include "editor/plugins/folder.h"
#include "runtime/script/lint.h"

static void flaw_clear(gpointer flaw)
{
  g_free(((KilnFlaw *)flaw)->text);
}

GArray *kiln_flaws_new(void)
{
  GArray *flaws = g_array_new(FALSE, FALSE, sizeof(KilnFlaw));
  g_array_set_clear_func(flaws, flaw_clear);
  return flaws;
}

static void add_at_token(GArray *flaws, const char *source, KilnToken token, const char *message)
{
  const char *line_start = token.start;
  while (line_start > source && line_start[-1] != '\n')
    line_start--;
  KilnFlaw flaw = {KILN_SEVERITY_WARNING, token.line, (int)(token.start - line_start), (int)token.length,
                   g_strdup(message)};
  g_array_append_val(flaws, flaw);
}

/* Adds the names in a list such as `a <const>, b` that starts at `index`. */
static void declare_list(const GArray *tokens, int index, GHashTable *declared)
{
  while (kiln_token_at(tokens, index).kind == KILN_TOKEN_NAME) {
    g_hash_table_add(declared, kiln_token_dup_text(kiln_token_at(tokens, index++)));
    if (kiln_token_is(kiln_token_at(tokens, index), "<")) {
      g_hash_table_add(declared, kiln_token_dup_text(kiln_token_at(tokens, index + 1)));
      index += 3;
    }
    if (!kiln_token_is(kiln_token_at(tokens, index++), ","))
      break;
  }
}

/* Scopes are not followed: a name counts as known if the file declares it anywhere. */
static GHashTable *list_declared(const GArray *tokens)
{
  GHashTable *declared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < (int)tokens->len; i++) {
    KilnToken token = kiln_token_at(tokens, i);
    if (kiln_token_is(token, "local") || kiln_token_is(token, "for") || kiln_token_is(token, "goto"))
      declare_list(tokens, i + 1 + kiln_token_is(kiln_token_at(tokens, i + 1), "function"), declared);
    if (!kiln_token_is(token, "function"))
      continue;
    int bracket = i;
    for (; bracket < (int)tokens->len && !kiln_token_is(kiln_token_at(tokens, bracket), "("); bracket++)
      if (kiln_token_is(kiln_token_at(tokens, bracket), ":"))
        g_hash_table_add(declared, g_strdup("self"));
    declare_list(tokens, bracket + 1, declared);
  }
  return declared;
}

static gboolean has_word(const char *words, const char *word)
{
  g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
  return strstr(words, spaced) != NULL;
}

static gboolean is_variable(const GArray *tokens, int index)
{
  KilnToken before = kiln_token_at(tokens, index - 1);
  gboolean is_key = kiln_token_is(kiln_token_at(tokens, index + 1), "=") &&
                    before.kind == KILN_TOKEN_SYMBOL && strchr("{,;", *before.start) != NULL;
  return kiln_token_at(tokens, index).kind == KILN_TOKEN_NAME && !is_key && !kiln_token_is(before, ".") &&
         !kiln_token_is(before, ":") && !kiln_token_is(before, "::");
}

static void find_unknown_names(const char *path, const char *source, GArray *flaws)
{
  const KilnApi *api = kiln_api_for_script(path);
  g_autoptr(GArray) tokens = kiln_lua_tokenise(source, strlen(source), NULL);
  g_autoptr(GHashTable) declared = list_declared(tokens);
  for (int i = 0; i < (int)tokens->len; i++) {
    g_autofree char *name = kiln_token_dup_text(kiln_token_at(tokens, i));
    if (!is_variable(tokens, i) || g_hash_table_contains(declared, name))
      continue;
    if (!has_word(kiln_lua_globals, name)) {
      g_autofree char *message =
          g_strdup_printf(_("“%s” is neither a local nor in the library, and scripts have no globals"), name);
      add_at_token(flaws, source, kiln_token_at(tokens, i), message);
      continue;
    }

    g_autofree char *member = kiln_token_dup_text(kiln_token_at(tokens, i + 2));
    gboolean is_missing =
        g_str_equal(name, "kiln")
            ? api->is_certain && !g_hash_table_contains(api->functions, member)
            : kiln_lua_get_library(name) != NULL && !has_word(kiln_lua_get_library(name), member);
    if (!is_missing || !kiln_token_is(kiln_token_at(tokens, i + 1), "."))
      continue;
    g_autofree char *message = g_strdup_printf(_("This kind of script has no %s.%s"), name, member);
    add_at_token(flaws, source, kiln_token_at(tokens, i + 2), message);
  }
}

void kiln_flaws_add_error(GArray *flaws, const GError *error)
{
  KilnFlaw flaw = {KILN_SEVERITY_ERROR, MAX(kiln_error_get_origin(error).line, 1),
                   .text = g_utf8_make_valid(kiln_error_get_text(error), -1)};
  g_array_append_val(flaws, flaw);
}

void kiln_flaws_find_in_lua(const char *path, const char *text, GArray *flaws)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) source = g_bytes_new_static(text, strlen(text));
  gboolean is_for_game = !g_str_has_prefix(path, "editor/") && !g_str_has_prefix(path, KILN_SOURCES_FOLDER) &&
                         !g_str_has_prefix(path, KILN_PLUGIN_FOLDER);
  if (!kiln_script_check_syntax(path, source, &error))
    kiln_flaws_add_error(flaws, error);
  else if (is_for_game)
    find_unknown_names(path, text, flaws);
}

void kiln_flaws_add_problems(const char *path, KilnProblems *problems, GArray *flaws)
{
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  guint n_own = flaws->len;
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    gboolean is_wanted = g_strcmp0(problem->origin.path, path) == 0;
    for (guint n = 0; n < n_own && is_wanted; n++)
      is_wanted = g_array_index(flaws, KilnFlaw, n).line != problem->origin.line;
    if (!is_wanted)
      continue;
    KilnFlaw flaw = {problem->severity, problem->origin.line,
                     .text = g_utf8_make_valid(problem->text, (gssize)strcspn(problem->text, "\n"))};
    g_array_append_val(flaws, flaw);
  }
}
