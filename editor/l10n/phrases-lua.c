#include "editor/code/lua-tokens.h"
#include "editor/l10n/phrases.h"

#include "shared/base/text.h"

#include <lauxlib.h>

#define MARK "--[[tr]]"

typedef struct {
  lua_State *lua; /* With no libraries. It is given only literals, to undo their escapes. */
  const GArray *tokens;
  int next;
} Reader;

static gboolean take(Reader *reader, const char *symbol)
{
  if (!kiln_token_is(kiln_token_at(reader->tokens, reader->next), symbol))
    return FALSE;
  reader->next++;
  return TRUE;
}

static gboolean is_string(const Reader *reader, int ahead)
{
  return kiln_token_at(reader->tokens, reader->next + ahead).kind == KILN_TOKEN_STRING;
}

/* One literal, or several joined by "..". NULL if that is not what comes, or is joined to anything else. */
static char *read_literal(Reader *reader)
{
  g_autoptr(GString) text = g_string_new(NULL);
  do {
    if (!is_string(reader, 0))
      return NULL;
    KilnToken token = kiln_token_at(reader->tokens, reader->next++);
    g_autofree char *chunk = g_strdup_printf("return %.*s", (int)token.length, token.start);
    lua_settop(reader->lua, 0);
    if (luaL_dostring(reader->lua, chunk) != LUA_OK || !lua_isstring(reader->lua, -1))
      return NULL;
    g_string_append(text, lua_tostring(reader->lua, -1));
  } while (take(reader, ".."));
  return g_string_free(g_steal_pointer(&text), FALSE);
}

/* Moves past the comma that ends this argument. FALSE if it is the last. */
static gboolean skip_argument(Reader *reader)
{
  for (int depth = 0; depth >= 0 && reader->next < (int)reader->tokens->len; reader->next++) {
    if (depth == 0 && take(reader, ","))
      return TRUE;
    KilnToken token = kiln_token_at(reader->tokens, reader->next);
    if (token.kind == KILN_TOKEN_SYMBOL)
      depth += (strchr("({[", *token.start) != NULL) - (strchr(")}]", *token.start) != NULL);
  }
  return FALSE;
}

static void read_call(Reader reader, KilnPhrases *phrases, KilnOrigin origin, gboolean is_plural)
{
  gboolean has_brackets = take(&reader, "(");
  g_autofree char *text = read_literal(&reader);
  g_autofree char *plural = is_plural && take(&reader, ",") ? read_literal(&reader) : NULL;
  gboolean has_context = has_brackets && take(&reader, ",") && (!is_plural || skip_argument(&reader));
  g_autofree char *context = has_context ? read_literal(&reader) : NULL;
  kiln_phrases_add(phrases, origin, text, context, plural);
}

static gboolean follows_mark(const char *source, KilnToken token)
{
  const char *end = token.start;
  while (end > source && g_ascii_isspace(end[-1]))
    end--;
  return (gsize)(end - source) >= strlen(MARK) && g_str_has_prefix(end - strlen(MARK), MARK);
}

void kiln_phrases_add_lua(KilnPhrases *phrases, const char *interned_path, GBytes *source)
{
  g_autofree char *text = kiln_text_dup_string(source);
  g_autoptr(GArray) tokens = kiln_lua_tokenise(text, strlen(text), NULL);
  lua_State *lua = luaL_newstate();
  for (int i = 0; i < (int)tokens->len; i++) {
    KilnToken token = kiln_token_at(tokens, i);
    KilnOrigin origin = {interned_path, token.line};
    if (kiln_token_is(token, "tr") || kiln_token_is(token, "tr_plural")) {
      read_call((Reader){lua, tokens, i + 1}, phrases, origin, kiln_token_is(token, "tr_plural"));
    } else if (token.kind == KILN_TOKEN_STRING && follows_mark(text, token)) {
      g_autofree char *literal = read_literal(&(Reader){lua, tokens, i});
      kiln_phrases_add(phrases, origin, literal, NULL, NULL);
    }
  }
  lua_close(lua);
}
