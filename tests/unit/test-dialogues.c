/* The two languages of facts, the layout of a dialogue's cards, and pasting. */
#include "editor/dialogue/cards.h"
#include "editor/dialogue/clipboard.h"
#include "editor/dialogue/fact-uses.h"
#include "editor/dialogue/walk.h"
#include "shared/formats/facts.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

/* Each fact is as great as its name is long, but for "z", which is 0. */
static int get_length(const char *name, gsize length, gpointer unused)
{
  return *name == 'z' ? 0 : (int)length;
}

static void test_conditions(void)
{
  const char *const holding[] = {
      "",       " a ",         "not z", "abc = 3", "abc == 3",    "a!=2",         "a<ab",         "ab <= 2",
      "z > -1", "not ab >= 3", "nota",  "é = 2",   "a/b.c-d = 7", "z and z or a", "a or z and z", "android"};
  const char *const failing[] = {"z", "not a", "a > 1", "a and z", "z or z", "z and a or z", "not a = 1"};
  KilnFacts facts = {get_length};
  gboolean holds;
  for (gsize i = 0; i < G_N_ELEMENTS(holding); i++)
    g_assert_true(kiln_condition_test(holding[i], &facts, &holds, NULL) && holds);
  for (gsize i = 0; i < G_N_ELEMENTS(failing); i++)
    g_assert_true(kiln_condition_test(failing[i], &facts, &holds, NULL) && !holds);
}

static int get(GHashTable *facts, const char *name)
{
  return GPOINTER_TO_INT(g_hash_table_lookup(facts, g_intern_string(name)));
}

static void test_effects(void)
{
  g_autoptr(GHashTable) facts = g_hash_table_new(NULL, NULL);
  g_assert_true(kiln_fact_table_apply(facts, "a, b = 5, c = b, c += a, d-=2, e, not e", NULL));
  g_assert_true(get(facts, "a") == 1 && get(facts, "c") == 6 && get(facts, "d") == -2 &&
                get(facts, "e") == 0);
  g_assert_true(kiln_fact_table_apply(facts, "a = 1000000000, a += a, d -= a, d -= a", NULL));
  g_assert_true(get(facts, "a") == KILN_MOST_FACT && get(facts, "d") == -KILN_MOST_FACT);
  g_assert_false(kiln_fact_table_apply(facts, "b = 9, c +=", NULL));
  g_assert_cmpint(get(facts, "b"), ==, 5);
}

static void test_faults(void)
{
  const struct {
    KilnFieldSyntax syntax;
    const char *text, *message;
  } cases[] = {
      {KILN_SYNTAX_CONDITION, "a and", "the name of a fact at the end"},
      {KILN_SYNTAX_CONDITION, "(a)", "the name of a fact before “(a)”"},
      {KILN_SYNTAX_CONDITION, "not not a", "the name of a fact before “not a”"},
      {KILN_SYNTAX_CONDITION, "a b", "“and” or “or” before “b”"},
      {KILN_SYNTAX_CONDITION, "a > 1.5", "whole number of up to a billion before “1.5”"},
      {KILN_SYNTAX_CONDITION, "a > 1000000001", "up to a billion"},
      {KILN_SYNTAX_EFFECTS, "a b", "a comma before “b”"},
      {KILN_SYNTAX_EFFECTS, "a,", "the name of a fact at the end"},
      {KILN_SYNTAX_EFFECTS, "not a = 2", "a comma before “= 2”"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(kiln_facts_check_syntax(cases[i].text, cases[i].syntax, &error));
    g_assert_nonnull(strstr(error->message, cases[i].message));
  }
}

static void assert_uses(const char *text, KilnFieldSyntax syntax, const char *expected)
{
  g_autoptr(GArray) uses = kiln_fact_uses_find(text, syntax);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < uses->len; i++) {
    KilnFactUse use = g_array_index(uses, KilnFactUse, i);
    g_string_append_printf(found, "%.*s%s ", (int)use.length, text + use.start, use.is_set ? "!" : "");
  }
  g_assert_cmpstr(found->str, ==, expected);
}

static void test_uses(void)
{
  assert_uses("a or not b/c >= d", KILN_SYNTAX_CONDITION, "a b/c d ");
  assert_uses("a += b, c = a, not d", KILN_SYNTAX_EFFECTS, "a! b c! a d! ");
  assert_uses("{a} of {b/c}, {", KILN_SYNTAX_NONE, "a b/c ");
}

static float measure(const KilnStep *step, gpointer unused)
{
  return 17 * ceilf((float)strlen(step->text) / 30);
}

static void assert_tidy(const KilnCards *cards)
{
  for (guint i = 0; i < cards->cards->len; i++) {
    const KilnCard *card = kiln_cards_get(cards, i);
    vec2s far_corner = glms_vec2_add(card->place, (vec2s){{KILN_CARD_WIDTH, card->height}});
    for (guint other = 0; other < i; other++)
      g_assert_false(kiln_card_touches(kiln_cards_get(cards, other), card->place, far_corner));
  }
}

static void assert_links_pass_no_card(const KilnCards *cards)
{
  for (guint i = 0; i < cards->links->len; i++) {
    const GArray *route = kiln_cards_get_link(cards, i)->route;
    for (guint piece = 0; piece < route->len; piece++) {
      vec2s middle = kiln_bezier_get_point(g_array_index(route, KilnBezier, piece), 0.5f);
      for (guint card = 0; card < cards->cards->len; card++)
        g_assert_false(kiln_card_touches(kiln_cards_get(cards, card), middle, middle));
    }
  }
}

static KilnCards *lay_out(const char *place_of_b)
{
  char *text = g_strdup_printf(
      "<Dialogue start='a'><Line id='a' next='b c d e'>One</Line><Choice id='b' next='f' %s>Two</Choice>"
      "<Choice id='c' next='f a'>Three, which goes on for long enough to take up several lines</Choice>"
      "<Choice id='d' next='g'>Four</Choice><Choice id='e' next='e'>Five</Choice><Line id='f' "
      "next='g'>Six</Line>"
      "<Branch id='g' next='a'/><Line id='alone'>Seven</Line></Dialogue>",
      place_of_b);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_autoptr(KilnXml) xml = kiln_xml_parse("talk.xml", bytes, NULL);
  return kiln_cards_new(xml, measure, NULL);
}

static void test_layout(void)
{
  g_autoptr(KilnCards) cards = lay_out("");
  assert_tidy(cards);
  assert_links_pass_no_card(cards);
  const char *const choices[] = {"b", "c", "d", "e"};
  for (gsize i = 1; i < G_N_ELEMENTS(choices); i++) {
    vec2s left = kiln_cards_find(cards, choices[i - 1])->place,
          right = kiln_cards_find(cards, choices[i])->place;
    g_assert_true(left.x < right.x && left.y == right.y);
  }
  g_assert_cmpfloat(kiln_cards_find(cards, "g")->place.y, >, kiln_cards_find(cards, "f")->place.y);
  g_assert_true(kiln_cards_find(cards, "alone")->is_unreachable &&
                !kiln_cards_find(cards, "g")->is_unreachable);

  g_autoptr(KilnCards) partly_placed = lay_out("x='-300' y='40'");
  assert_tidy(partly_placed);
  g_assert_cmpfloat(kiln_cards_find(partly_placed, "b")->place.x, ==, -300);
}

static const KilnStep *get_next(const KilnStep *step, guint n_links)
{
  g_assert_cmpuint(step->next->len, ==, n_links);
  return step->next->pdata[0];
}

static void test_pasting(Fixture *fixture, gconstpointer unused)
{
  const char *path = run_command(fixture, "new-dialogue", "name", "smith", NULL);
  KilnDocument *document = kiln_project_get_document(fixture->project, path, NULL);
  const KilnXml *xml = kiln_document_get_xml(document, NULL);
  KilnArtEdit edit = {kiln_history_begin(fixture->project->history, "Paste"), document};
  g_autoptr(GPtrArray) lines =
      kiln_steps_paste(edit, "Maud: Fish & chips?\r\n\n  One thing more: no.\n", "hello");
  g_autofree char *source = kiln_steps_dup_source(xml, lines);
  g_autoptr(GPtrArray) copies = kiln_steps_paste(edit, source, NULL);
  g_autoptr(GPtrArray) stranger =
      kiln_steps_paste(edit, "<Choice id='bye' next='elsewhere hello' x='1' y='2'/>", NULL);
  g_autoptr(GPtrArray) none = kiln_steps_paste(edit, "<Line id='broken'>", NULL);
  kiln_transaction_commit(edit.transaction);

  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnDialogue) dialogue = kiln_dialogue_read(xml, problems);
  g_assert_true(kiln_problems_count_all(problems) == 0 && dialogue->steps->len == 6 && none->len == 0);
  const KilnStep *first = get_next(dialogue->start->pdata[0], 1), *second = get_next(first, 1);
  g_assert_true(g_str_equal(first->speaker, "Maud") && g_str_equal(first->text, "Fish & chips?"));
  g_assert_true(g_str_equal(second->speaker, "") && g_str_equal(second->text, "One thing more: no."));
  g_assert_cmpstr(get_next(g_hash_table_lookup(dialogue->by_id, copies->pdata[0]), 1)->id, ==,
                  copies->pdata[1]);
  g_assert_cmpstr(get_next(g_hash_table_lookup(dialogue->by_id, "bye"), 1)->id, ==, "hello");
}

void add_dialogue_tests(void)
{
  g_test_add_func("/dialogues/conditions", test_conditions);
  g_test_add_func("/dialogues/effects", test_effects);
  g_test_add_func("/dialogues/faults", test_faults);
  g_test_add_func("/dialogues/uses", test_uses);
  g_test_add_func("/dialogues/layout", test_layout);
  add_editing_test("/dialogues/pasting", test_pasting);
}
