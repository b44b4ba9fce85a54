/* Cuts Lua into tokens. The source need not be valid, or whole. */
#pragma once
#include <glib.h>

typedef enum {
  KILN_TOKEN_NONE, /* Before the first and after the last. */
  KILN_TOKEN_NAME,
  KILN_TOKEN_KEYWORD,
  KILN_TOKEN_STRING,
  KILN_TOKEN_NUMBER,
  KILN_TOKEN_SYMBOL,
} KilnTokenKind;

typedef struct {
  KilnTokenKind kind;
  const char *start; /* In the source. */
  gsize length;
  int line;
  gboolean is_open; /* A string whose end has not been typed. */
} KilnToken;

extern const char *const kiln_lua_keywords[];

/* KilnToken elements of the first `length` bytes. `ends_in_comment` may be NULL. */
GArray *kiln_lua_tokenise(const char *source, gsize length, gboolean *ends_in_comment);

/* Any index will do. */
KilnToken kiln_token_at(const GArray *tokens, int index);
gboolean kiln_token_is(KilnToken token, const char *text);

/* A string's is without its quotes. */
char *kiln_token_dup_text(KilnToken token);

/* The index of the innermost bracket that is still open at `index`, or -1; and how many commas follow it. */
int kiln_tokens_find_opening(const GArray *tokens, int index, int *n_commas);
