/* Ranks names against what a user has typed so far. */
#pragma once
#include <glib.h>

enum {
  KILN_NO_MATCH = -1,
  KILN_WHOLE_MATCH = 10000 /* The least score of a title that is exactly what was typed. */
};

typedef struct {
  char *whole;
  char **words;
  guint64 letters;
} KilnQuery;

KilnQuery kiln_query_init(const char *typed);
void kiln_query_clear(KilnQuery *query);

/* Text as it is compared: in lower case, without accents, and with spaces for underscores. */
char *kiln_match_dup_folded(const char *text);

/* A bit for each letter in folded text. Text that lacks any of a query's `letters` cannot match it. */
guint64 kiln_match_get_letters(const char *folded);

/* Both are folded. Every word must be found: best at the start of the title, then within it, then in the
 * context (a path or a section), and last as letters in order, as "bklt" is in "bake light". */
int kiln_query_score(const KilnQuery *query, const char *title, const char *context);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnQuery, kiln_query_clear)
