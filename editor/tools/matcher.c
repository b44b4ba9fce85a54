#include "editor/tools/matcher.h"

#include <string.h>

enum {
  AT_TITLE_START = 400,
  AT_TITLE_WORD = 340,
  IN_TITLE = 200,
  AT_CONTEXT_WORD = 160,
  IN_CONTEXT = 100,
  SCATTERED = 180,
  COST_OF_JUMP_TO_WORD = 10,
  COST_OF_JUMP = 35,
  LONGEST_TITLE = 60 /* Shorter titles win ties, up to this length. */
};

static char *dup_without_accents(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1), *folded = g_utf8_casefold(valid, -1);
  g_autofree char *decomposed = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
  GString *plain = g_string_new(NULL);
  for (const char *next = decomposed; *next != '\0'; next = g_utf8_next_char(next))
    if (!g_unichar_ismark(g_utf8_get_char(next)))
      g_string_append_unichar(plain, g_utf8_get_char(next));
  return g_string_free(plain, FALSE);
}

char *kiln_match_dup_folded(const char *text)
{
  char *folded = g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : dup_without_accents(text);
  for (char *underscore = folded; (underscore = strchr(underscore, '_')) != NULL;)
    *underscore = ' ';
  return folded;
}

guint64 kiln_match_get_letters(const char *folded)
{
  guint64 letters = 0;
  for (const char *next = folded; *next != '\0'; next++) {
    int bit = g_ascii_isdigit(*next) ? *next - '0' : (guchar)*next % 64;
    if (*next != ' ')
      letters |= G_GUINT64_CONSTANT(1) << bit;
  }
  return letters;
}

KilnQuery kiln_query_init(const char *typed)
{
  char *whole = g_strstrip(kiln_match_dup_folded(typed));
  return (KilnQuery){whole, g_strsplit(whole, " ", -1), kiln_match_get_letters(whole)};
}

void kiln_query_clear(KilnQuery *query)
{
  g_free(query->whole);
  g_strfreev(query->words);
}

static gboolean starts_word(const char *text, const char *place)
{
  return place == text || g_ascii_isspace(place[-1]) || g_ascii_ispunct(place[-1]);
}

static int score_substring(const char *text, const char *word, int at_word, int within)
{
  int score = KILN_NO_MATCH;
  for (const char *place = text; (place = strstr(place, word)) != NULL; place++) {
    if (starts_word(text, place))
      return at_word;
    score = within;
  }
  return score;
}

static int score_scattered(const char *title, const char *word)
{
  int score = SCATTERED;
  const char *next = title;
  for (const char *letter = word; *letter != '\0'; letter++) {
    const char *place = strchr(next, *letter);
    if (place == NULL)
      return KILN_NO_MATCH;
    if (place != next)
      score -= starts_word(title, place) ? COST_OF_JUMP_TO_WORD : COST_OF_JUMP;
    next = place + 1;
  }
  return score > 0 ? score : KILN_NO_MATCH;
}

static int score_word(const char *word, const char *title, const char *context)
{
  if (strncmp(title, word, strlen(word)) == 0)
    return AT_TITLE_START;
  int score = score_substring(title, word, AT_TITLE_WORD, IN_TITLE);
  if (score == KILN_NO_MATCH)
    score = score_substring(context, word, AT_CONTEXT_WORD, IN_CONTEXT);
  return score != KILN_NO_MATCH ? score : score_scattered(title, word);
}

int kiln_query_score(const KilnQuery *query, const char *title, const char *context)
{
  int total = strcmp(title, query->whole) == 0 ? KILN_WHOLE_MATCH : 0;
  for (char **word = query->words; *word != NULL; word++) {
    int score = score_word(*word, title, context);
    if (score == KILN_NO_MATCH)
      return KILN_NO_MATCH;
    total += score;
  }
  return total + LONGEST_TITLE - (int)strnlen(title, LONGEST_TITLE);
}
