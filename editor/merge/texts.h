/* Merges the text of an element, which for some is itself a list, a JSON object or a row of tiles. */
#pragma once
#include "editor/merge/matching.h"

typedef struct {
  char *text;
  char *theirs; /* NULL unless there is a conflict. */
  gboolean is_row;
  int first_column; /* Of a row of tiles: its `x`, which goes with the text. */
} KilnMergedText;

KilnMergedText kiln_merge_text(const KilnVersions *versions, KilnMatch match);
void kiln_merged_text_clear(KilnMergedText *merged);

/* Our words, less those that they removed and with those that they added. */
char *kiln_merge_tokens(const char *const texts[KILN_N_VERSIONS]);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnMergedText, kiln_merged_text_clear)
