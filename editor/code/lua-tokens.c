#include "editor/code/lua-tokens.h"

const char *const kiln_lua_keywords[] = {
    "and",   "break", "do",  "else", "elseif", "end",    "false", "for",  "function", "goto",  "if", "in",
    "local", "nil",   "not", "or",   "repeat", "return", "then",  "true", "until",    "while", NULL};

/* The level of a long bracket such as [==[ that opens at `at`, or -1. */
static int measure_long_bracket(const char *at, const char *end)
{
  if (at >= end || *at != '[')
    return -1;
  int level = (int)strspn(at + 1, "=");
  return at + level + 1 < end && at[level + 1] == '[' ? level : -1;
}

/* Each of these gives the place after the token, or NULL if that is not closed. */
static const char *skip_long_bracket(const char *at, const char *end, int level)
{
  for (at += level + 2; at + level + 2 <= end; at++)
    if (*at == ']' && (int)strspn(at + 1, "=") == level && at[level + 1] == ']')
      return at + level + 2;
  return NULL;
}

static const char *skip_comment(const char *at, const char *end)
{
  int level = measure_long_bracket(at + 2, end);
  return level >= 0 ? skip_long_bracket(at + 2, end, level) : memchr(at, '\n', end - at);
}

/* One that runs into the end of its line stops there. */
static const char *skip_quoted(const char *at, const char *end)
{
  for (const char *inside = at + 1; inside < end; inside++) {
    if (*inside == *at || *inside == '\n')
      return inside + 1;
    inside += *inside == '\\';
  }
  return NULL;
}

static const char *skip_word(const char *at, const char *end, gboolean is_number)
{
  while (at < end && (g_ascii_isalnum(*at) || *at == '_' || (is_number && *at == '.')))
    at++;
  return at;
}

static gboolean is_keyword(KilnToken token)
{
  for (const char *const *keyword = kiln_lua_keywords; *keyword != NULL; keyword++)
    if (kiln_token_is(token, *keyword))
      return TRUE;
  return FALSE;
}

static KilnToken read_token(const char *at, const char *end)
{
  KilnToken token = {KILN_TOKEN_SYMBOL, at};
  const char *after = at + 1;
  if (*at == '"' || *at == '\'' || measure_long_bracket(at, end) >= 0) {
    token.kind = KILN_TOKEN_STRING;
    after = *at == '[' ? skip_long_bracket(at, end, measure_long_bracket(at, end)) : skip_quoted(at, end);
  } else if (g_ascii_isalnum(*at) || *at == '_') {
    token.kind = g_ascii_isdigit(*at) ? KILN_TOKEN_NUMBER : KILN_TOKEN_NAME;
    after = skip_word(at, end, token.kind == KILN_TOKEN_NUMBER);
  } else if (strchr(".:", *at) != NULL) {
    while (after < end && *after == *at)
      after++;
  } else if (strchr("=~<>", *at) != NULL && after < end && *after == '=') {
    after++;
  }
  token.is_open = after == NULL;
  token.length = (after != NULL ? after : end) - at;
  if (token.kind == KILN_TOKEN_NAME && is_keyword(token))
    token.kind = KILN_TOKEN_KEYWORD;
  return token;
}

GArray *kiln_lua_tokenise(const char *source, gsize length, gboolean *ends_in_comment)
{
  GArray *tokens = g_array_new(FALSE, FALSE, sizeof(KilnToken));
  const char *at = source, *end = source + length, *after = source;
  for (int line = 1; at < end; at = after) {
    if (g_ascii_isspace(*at)) {
      after = at + 1;
    } else if (*at == '-' && at + 1 < end && at[1] == '-') {
      after = skip_comment(at, end);
    } else {
      KilnToken token = read_token(at, end);
      token.line = line;
      g_array_append_val(tokens, token);
      after = at + token.length;
    }
    if (after == NULL)
      break;
    for (const char *each = at; each < after; each++)
      line += *each == '\n';
  }
  if (ends_in_comment != NULL)
    *ends_in_comment = after == NULL;
  return tokens;
}

KilnToken kiln_token_at(const GArray *tokens, int index)
{
  return index >= 0 && index < (int)tokens->len ? g_array_index(tokens, KilnToken, index)
                                                : (KilnToken){.start = ""};
}

gboolean kiln_token_is(KilnToken token, const char *text)
{
  return strlen(text) == token.length && strncmp(token.start, text, token.length) == 0;
}

char *kiln_token_dup_text(KilnToken token)
{
  if (token.kind != KILN_TOKEN_STRING)
    return g_strndup(token.start, token.length);
  return g_strndup(token.start + 1, token.length - 1 - !token.is_open);
}

int kiln_tokens_find_opening(const GArray *tokens, int index, int *n_commas)
{
  *n_commas = 0;
  for (int depth = 0; index >= 0; index--) {
    KilnToken token = kiln_token_at(tokens, index);
    if (token.kind != KILN_TOKEN_SYMBOL)
      continue;
    if (strchr(")}]", *token.start) != NULL)
      depth++;
    else if (strchr("({[", *token.start) != NULL && depth-- == 0)
      break;
    else
      *n_commas += depth == 0 && *token.start == ',';
  }
  return index;
}
