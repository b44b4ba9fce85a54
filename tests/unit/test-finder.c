#include "editor/tools/finder.h"
#include "editor/tools/listing.h"
#include "editor/tools/matcher.h"
#include "tests/unit/art-support.h"
#include "tests/unit/tests.h"

static int score(const char *typed, const char *title, const char *context)
{
  g_auto(KilnQuery) query = kiln_query_init(typed);
  g_autofree char *folded = kiln_match_dup_folded(title);
  return kiln_query_score(&query, folded, context);
}

static void test_ranking(void)
{
  const char *const best_first[] = {"Light", "Light Probe", "Bake Light", "Moonlight", "Line of Sight"};
  for (gsize i = 1; i < G_N_ELEMENTS(best_first); i++)
    g_assert_cmpint(score("light", best_first[i - 1], ""), >, score("light", best_first[i], ""));
  g_assert_cmpint(score("bklt", "Bake Light", ""), >, KILN_NO_MATCH);
  g_assert_cmpint(score("LIGHT  bake", "Bake Light", ""), >, KILN_NO_MATCH);
  g_assert_cmpint(score("athen barr", "Barracks", "structures/athen/barracks"), >, KILN_NO_MATCH);
  g_assert_cmpint(score("civil_centre", "Civil centre", ""), >=, KILN_WHOLE_MATCH);
  g_assert_cmpint(score("chateau", "Château", ""), >=, KILN_WHOLE_MATCH);
  g_assert_cmpint(score("ЗАМОК", "Замок", ""), >=, KILN_WHOLE_MATCH);
  g_assert_cmpint(score("thgil", "Bake Light", ""), ==, KILN_NO_MATCH);
  g_assert_cmpint(score("bake \xff", "Bake Light", ""), ==, KILN_NO_MATCH);
}

static void index_all(KilnFinder *finder, KilnStage *stage, guint serial)
{
  while (kiln_finder_work(finder, stage, serial))
    continue;
}

/* Its `title` is NULL if nothing is found. */
static KilnFinding find_best(KilnFinder *finder, const char *typed, const char *recent)
{
  g_autoptr(GArray) findings = kiln_finder_search(finder, typed, (const char *[]){recent, NULL});
  g_assert_cmpuint(findings->len, <=, KILN_MAX_FINDINGS);
  return findings->len > 0 ? g_array_index(findings, KilnFinding, 0) : (KilnFinding){0};
}

static void test_kinds_and_recents(Fixture *fixture, gconstpointer unused)
{
  g_autoptr(KilnFinder) finder = kiln_finder_new(fixture->project);
  kiln_finder_add_command(finder, "Save", "Project", "project.save", NULL);
  kiln_finder_add_command(finder, "Save Game", "Play", "project.save-game", NULL);
  index_all(finder, fixture->stage, 1);

  g_assert_cmpstr(find_best(finder, "", NULL).key, ==, "project.save");
  g_assert_cmpstr(find_best(finder, "", MAP).key, ==, MAP);
  g_assert_cmpstr(find_best(finder, "sav", NULL).key, ==, "project.save");
  g_assert_cmpstr(find_best(finder, "sav", "project.save-game").key, ==, "project.save-game");
  g_assert_cmpstr(find_best(finder, "save", "project.save-game").key, ==, "project.save");
  g_assert_cmpstr(find_best(finder, "maps/isl", NULL).key, ==, MAP);
  g_assert_cmpstr(find_best(finder, "#cottage", NULL).key, ==, "buildings/cottage");
  g_assert_cmpint(find_best(finder, "oak", NULL).kind, ==, KILN_FIND_ASSET);
  g_assert_cmpint(find_best(finder, "/cottage", NULL).kind, ==, KILN_FIND_FILE);
  g_assert_null(find_best(finder, ">cottage", NULL).title);
  g_assert_nonnull(find_best(finder, "e", NULL).title);

  kiln_toolbox_take_up(fixture->toolbox, find_best(finder, "#snow", NULL).key);
  g_assert_true(kiln_toolbox_get_tool(fixture->toolbox) == &kiln_paint_tool);
  g_assert_cmpstr(kiln_option_get_name(fixture->toolbox, &kiln_paint_ground), ==, "snow");
}

static void test_only_our_gui_is_offered(Fixture *fixture, gconstpointer unused)
{
  put_art(fixture, "gui/pages/zanzibar.xml", "<Page/>");
  put_art(fixture, "gui/page_quagmire.xml", "<page><include>session/</include></page>");
  put_art(fixture, "gui/session/quagmire.xml", "<objects/>");
  g_autoptr(KilnFinder) finder = kiln_finder_new(fixture->project);
  index_all(finder, NULL, 1);
  g_assert_cmpstr(find_best(finder, "/zanzibar", NULL).key, ==, "gui/pages/zanzibar.xml");
  g_assert_null(find_best(finder, "/quagmire", NULL).title);
}

static void test_entities_follow_edits(Fixture *fixture, gconstpointer unused)
{
  g_autoptr(KilnFinder) finder = kiln_finder_new(fixture->project);
  index_all(finder, fixture->stage, 1);
  KilnFinding cottages = find_best(finder, "@cottage", NULL);
  g_assert_cmpuint(cottages.n_entities, >, 1);
  KilnEntityId id = 0;
  for (guint i = 0; i <= cottages.n_entities; i++) {
    id = kiln_finder_get_next_entity(finder, cottages.entity, id);
    g_assert_cmpstr(kiln_stage_get_placement(fixture->stage, id).template_name, ==, "buildings/cottage");
    g_assert_cmpint(id == cottages.entity, ==, i % cottages.n_entities == 0);
  }

  KilnTransaction *rename = kiln_history_begin(fixture->project->history, "Rename");
  kiln_transaction_set_attribute(rename, kiln_stage_get_map(fixture->stage),
                                 kiln_stage_find(fixture->stage, id), "name", "Zanzibar");
  kiln_transaction_commit(rename);
  index_all(finder, fixture->stage, 1);
  g_assert_cmpuint(find_best(finder, "zanz", NULL).entity, ==, id);
  g_assert_cmpuint(find_best(finder, "@cottage", NULL).n_entities, ==, cottages.n_entities - 1);

  index_all(finder, NULL, 2);
  g_assert_null(find_best(finder, "zanzibar", NULL).title);
}

void add_finder_tests(void)
{
  g_test_add_func("/finder/ranking", test_ranking);
  add_editing_test("/finder/kinds-and-recents", test_kinds_and_recents);
  add_editing_test("/finder/only-our-gui-is-offered", test_only_our_gui_is_offered);
  add_editing_test("/finder/entities-follow-edits", test_entities_follow_edits);
}
