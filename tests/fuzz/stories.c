/* Dialogues, and the two languages of facts. */
#include "editor/dialogue/cards.h"
#include "editor/dialogue/fact-uses.h"
#include "editor/dialogue/walk.h"
#include "shared/base/text.h"
#include "tests/fuzz/targets.h"

enum {
  MOST_ANSWERS = 12
};

static void read_facts(const char *text)
{
  for (KilnFieldSyntax syntax = KILN_SYNTAX_NONE; syntax <= KILN_SYNTAX_EFFECTS; syntax++) {
    g_autoptr(GArray) uses = kiln_fact_uses_find(text, syntax);
    gsize end = 0;
    for (guint i = 0; i < uses->len; i++) {
      KilnFactUse use = g_array_index(uses, KilnFactUse, i);
      g_assert_cmpuint(use.start, >=, end);
      end = use.start + use.length;
    }
    g_assert_cmpuint(end, <=, strlen(text));
  }
  g_autoptr(GHashTable) facts = g_hash_table_new(NULL, NULL);
  g_assert_true(kiln_fact_table_apply(facts, text, NULL) || g_hash_table_size(facts) == 0);
}

static float measure(const KilnStep *step, gpointer unused)
{
  return (float)MIN(strlen(step->text), 100);
}

/* Whatever is on offer can be answered. */
static void play(const KilnDialogue *dialogue)
{
  g_autoptr(KilnWalk) walk = kiln_walk_new();
  kiln_walk_run(walk, dialogue);
  for (guint n_answers = 1; n_answers <= MOST_ANSWERS && !walk->has_ended; n_answers++) {
    const char *answer = NULL;
    for (guint i = 0; i < walk->offers->len; i++)
      if (g_array_index(walk->offers, KilnBeat, i).obstacle == NULL)
        answer = g_array_index(walk->offers, KilnBeat, i).id;
    g_ptr_array_add(walk->answers, (gpointer)answer);
    kiln_walk_run(walk, dialogue);
    g_assert_cmpuint(walk->answers->len, ==, n_answers);
  }
}

void fuzz_dialogue(GBytes *bytes)
{
  g_autofree char *text = kiln_text_dup_string(bytes);
  read_facts(text);
  g_autoptr(KilnXml) xml = kiln_xml_parse("fuzz.xml", bytes, NULL);
  if (xml == NULL)
    return;
  g_autoptr(KilnCards) cards = kiln_cards_new(xml, measure, NULL);
  play(cards->dialogue);
}
