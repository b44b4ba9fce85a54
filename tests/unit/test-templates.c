/* Templates with no map open: where values come from, the form's plan, inheritance and the comparing table.
 */
#include "editor/entity/comparison-sheet.h"
#include "editor/entity/example.h"
#include "editor/entity/form-plan.h"
#include "editor/entity/inheritance.h"
#include "editor/entity/rehearsal.h"
#include "editor/entity/tokens.h"
#include "editor/entity/value-edits.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

#define KNIGHT "characters/knight"

static void write_template(Fixture *fixture, const char *name, const char *text)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strconcat(KILN_TEMPLATE_FOLDER, name, ".xml", NULL),
                      g_bytes_new(text, strlen(text)));
  g_assert_true(kiln_project_write_files(fixture->project, "Write", files, NULL));
}

static KilnSubject get_template(Fixture *fixture, const char *name)
{
  return kiln_subject_of_template(fixture->project, name);
}

static const char *get_value(KilnSubject subject, const char *path)
{
  return kiln_param_get(kiln_subject_get_values(subject), path, NULL);
}

static void assert_source_has(KilnSubject subject, const char *text)
{
  g_autofree char *source = kiln_subject_dup_source(subject);
  if (strstr(source, text) == NULL)
    g_assert_cmpstr(source, ==, text);
}

static void assert_chain(KilnSubject subject, const char *path, const char *expected,
                         const char *expected_note)
{
  g_autoptr(KilnLineage) lineage = kiln_lineage_new(subject);
  g_autoptr(GArray) trace = kiln_lineage_trace(lineage, path);
  g_autoptr(GString) chain = g_string_new(NULL);
  for (guint i = 0; i < trace->len; i++) {
    const KilnContribution *each = &g_array_index(trace, KilnContribution, i);
    g_autofree char *operation = kiln_contribution_dup_operation(each);
    g_string_append_printf(chain, "%s%s:%d %s", i > 0 ? "; " : "", each->source, each->origin.line,
                           operation);
  }
  g_autofree char *note = kiln_lineage_dup_note(lineage, path, "");
  g_assert_cmpstr(chain->str, ==, expected);
  g_assert_cmpstr(note, ==, expected_note);
}

static guint count_steps(Fixture *fixture)
{
  return kiln_history_get_position(fixture->project->history);
}

static void test_chain(Fixture *fixture, gconstpointer unused)
{
  write_template(fixture, "mixins/tough", "<Entity>\n<Health><Max op='mul'>1.5</Max></Health></Entity>");
  write_template(fixture, "champion", "<Entity parent='tough|" KNIGHT "'><!-- Kept. --></Entity>");
  KilnSubject champion = get_template(fixture, "champion");
  assert_chain(champion, "Health/Max", "knight:13 = 200; mixin tough:2 × 1.5", "200 × 1.5 in mixin tough");

  KilnAdjustment adjustment;
  g_assert_true(kiln_adjustment_parse("+10", &adjustment));
  g_assert_true(kiln_subject_adjust_value(champion, "Health/Max", adjustment, NULL));
  assert_source_has(champion, "<Max op=\"add\">10</Max>");
  assert_source_has(champion, "<!-- Kept. -->");
  g_assert_true(kiln_subject_set_value(get_template(fixture, KNIGHT), "Health/Max", "100", NULL));
  g_assert_cmpstr(get_value(champion, "Health/Max"), ==, "160");

  /* An inherited template is changed through a patch, which its descendants see. */
  g_assert_true(
      kiln_subject_set_value(get_template(fixture, "template_unit"), "Footprint/Height", "3", NULL));
  g_assert_true(kiln_vfs_exists(fixture->project->vfs, "simulation/patches/game/template_unit.xml"));
  assert_chain(champion, "Footprint/Height", "template_unit:7 = 1.8; game’s patch of template_unit:5 = 3",
               "from game’s patch of template_unit");
  kiln_history_go_to(fixture->project->history, count_steps(fixture) - 1);
  assert_chain(champion, "Footprint/Height", "template_unit:7 = 1.8", "from template_unit");
}

static void adjust(KilnSubject subject, const char *text, const char *result, const char *source)
{
  KilnAdjustment adjustment;
  g_assert_true(kiln_adjustment_parse(text, &adjustment));
  g_assert_true(kiln_subject_adjust_value(subject, "Health/Max", adjustment, NULL));
  g_assert_cmpstr(get_value(subject, "Health/Max"), ==, result);
  assert_source_has(subject, source);
}

static void test_adjusting_what_is_shown(Fixture *fixture, gconstpointer unused)
{
  write_template(fixture, "champion", "<Entity parent='" KNIGHT "'/>");
  KilnSubject champion = get_template(fixture, "champion");
  adjust(champion, "*1.5", "300", "<Max op=\"mul\">1.5</Max>");
  adjust(champion, "*2", "600", "<Max op=\"mul\">3</Max>");
  adjust(champion, "+5", "605", "<Max>605</Max>");
  adjust(champion, "*2", "1210", "<Max>1210</Max>");
}

static void test_adjustments(void)
{
  const struct {
    const char *text, *result;
  } cases[] = {{"*1.1", "55"}, {"×2", "100"}, {"/4", "12.5"}, {"+5", "55"}, {"-=5", "45"}, {"-10%", "45"},
               {"*1,5", "75"}, {"-5", NULL},  {"/0", NULL},   {"5", NULL},  {"*", NULL}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    KilnAdjustment adjustment;
    g_autofree char *result = kiln_adjustment_parse(cases[i].text, &adjustment)
                                  ? kiln_adjustment_dup_result(adjustment, &(KilnField){"Max"}, "50", NULL)
                                  : NULL;
    g_assert_cmpstr(result, ==, cases[i].result);
  }
}

static void test_tokens(Fixture *fixture, gconstpointer unused)
{
  KilnSubject knight = get_template(fixture, KNIGHT);
  g_assert_true(kiln_subject_set_value(knight, "Identity/Classes", "Soldier Hero", NULL));
  assert_source_has(knight, "<Classes datatype=\"tokens\">-Unit Hero</Classes>");
  g_assert_true(kiln_subject_set_value(get_template(fixture, "template_soldier"), "Identity/Classes",
                                       "Unit Soldier Paid", NULL));
  g_assert_cmpstr(get_value(knight, "Identity/Classes"), ==, "Soldier Paid Hero");

  g_autofree char *restored = kiln_tokens_dup_changed("Unit Soldier Paid", "Soldier Paid Hero", "Unit -Paid");
  g_assert_cmpstr(restored, ==, "Unit Soldier Hero");
  g_assert_true(kiln_subject_set_value(knight, "Identity/Classes", "Hero Unit", NULL));
  assert_source_has(knight, "<Classes>Hero Unit</Classes>");
}

static char *dup_plan(KilnSubject subject, const char *search)
{
  static const char *const kinds[] = {[KILN_LINE_CARD] = "card",
                                      [KILN_LINE_COLOUR] = "colour",
                                      [KILN_LINE_GROUP] = "group",
                                      [KILN_LINE_REMOVED] = "removed",
                                      [KILN_LINE_ADD_VALUE] = "add"};
  g_autoptr(KilnLineage) lineage = kiln_lineage_new(subject);
  g_autoptr(GArray) lines = kiln_form_plan(subject, lineage, &(KilnFolding){.search = (char *)search}, NULL);
  GString *plan = g_string_new(NULL);
  for (guint i = 0; i < lines->len; i++) {
    const KilnFormLine *line = &g_array_index(lines, KilnFormLine, i);
    const char *type =
        line->field.subject == KILN_NAMES_TEMPLATE ? "template" : kiln_field_type_names[line->field.type];
    const char *kind = line->is_removed ? "removed" : kinds[line->kind];
    g_string_append_printf(plan, "%s:%s ", kiln_path_get_name(line->path),
                           line->kind == KILN_LINE_VALUE ? type : kind);
  }
  return g_string_free(plan, FALSE);
}

static void test_inferred_form(Fixture *fixture, gconstpointer unused)
{
  write_template(fixture, "strange",
                 "<Entity><Odd><Damage><Hack>2.5</Hack><Crush>1</Crush></Damage><Flies>true</Flies>"
                 "<Kinds datatype='tokens'>a b</Kinds><Tint r='255' g='0' b='9'/><Look>sheep.xml</Look>"
                 "<Leaves>props/key</Leaves><Motto>no such.xml</Motto></Odd></Entity>");
  write_template(fixture, "stranger", "<Entity parent='strange'/>");
  KilnSubject stranger = get_template(fixture, "stranger");
  g_autofree char *whole = dup_plan(stranger, "odd");
  g_assert_cmpstr(whole, ==,
                  "Odd:card Damage:group Hack:number Crush:number Flies:boolean Kinds:words Tint:colour "
                  "Look:file Leaves:template Motto:text Odd:add ");

  g_assert_true(kiln_subject_remove_value(stranger, "Odd/Damage/Crush", NULL));
  g_assert_true(kiln_subject_add_value(stranger, "Odd/Damage", "Splash/@range", "4", NULL));
  g_autofree char *changed = dup_plan(stranger, "damage");
  g_assert_cmpstr(changed, ==, "Odd:card Damage:group Hack:number Splash:group @range:number Crush:removed ");
  g_assert_true(kiln_subject_add_value(stranger, "Odd/Damage", "Crush", "", NULL));
  g_assert_cmpstr(get_value(stranger, "Odd/Damage/Crush"), ==, "1");

  guint n_steps = count_steps(fixture);
  const char *bad_names[] = {"", "a b", "1st", "<x>", "@op", "Hack", "a//b", "@a/b", "é"};
  for (gsize i = 0; i < G_N_ELEMENTS(bad_names); i++)
    g_assert_false(kiln_subject_add_value(stranger, "Odd/Damage", bad_names[i], "1", NULL));
  g_assert_false(kiln_subject_remove_value(stranger, "Odd/Tint/@r", NULL));
  g_assert_false(kiln_subject_set_colour(stranger, "Odd/Tint", "1 2", NULL));
  g_assert_cmpuint(count_steps(fixture), ==, n_steps);

  g_assert_true(kiln_subject_remove_component(stranger, "Odd", NULL));
  g_autofree char *removed = dup_plan(stranger, "odd");
  g_assert_cmpstr(removed, ==, "Odd:removed ");
}

static void test_example(Fixture *fixture, gconstpointer unused)
{
  write_template(fixture, "animals/cow", "<Entity><Odd><Range>1</Range></Odd></Entity>");
  write_template(fixture, "characters/knave", "<Entity><Odd/></Entity>");
  write_template(fixture, "characters/monk",
                 "<Entity><Odd><Range>12</Range><Kinds datatype='tokens'>a b</Kinds><Flag/>"
                 "<Ring radius='2'><Width>3</Width></Ring></Odd></Entity>");
  KilnSubject knight = get_template(fixture, KNIGHT);
  g_assert_null(kiln_subject_dup_example(knight, "Health"));
  g_assert_null(kiln_subject_dup_example(knight, "Unheard"));

  guint n_steps = count_steps(fixture);
  g_autoptr(KilnParam) example = kiln_subject_dup_example(knight, "Odd");
  g_assert_true(kiln_subject_add_filled_component(knight, "Odd", example, NULL));
  g_assert_cmpuint(count_steps(fixture), ==, n_steps + 1);
  g_assert_cmpstr(get_value(knight, "Odd/Range"), ==, "12");
  g_assert_cmpstr(get_value(knight, "Odd/Flag"), ==, "");
  g_assert_cmpstr(get_value(knight, "Odd/Ring/@radius"), ==, "2");
  g_assert_cmpstr(get_value(knight, "Odd/Ring/Width"), ==, "3");
  assert_source_has(knight, "<Kinds datatype=\"tokens\">a b</Kinds>");

  write_template(fixture, "calf", "<Entity parent='animals/cow'><Odd disable=''/></Entity>");
  g_assert_true(kiln_subject_add_filled_component(get_template(fixture, "calf"), "Odd", example, NULL));
  g_assert_cmpstr(get_value(get_template(fixture, "calf"), "Odd/Range"), ==, "1");
}

static KilnSubject place(Fixture *fixture, const char *name, float x)
{
  kiln_toolbox_drop_template(fixture->toolbox, name, x, 400);
  return (KilnSubject){fixture->stage, kiln_stage_get_last_selected(fixture->stage)};
}

static void test_apply_to_template(Fixture *fixture, gconstpointer unused)
{
  KilnSubject other = place(fixture, KNIGHT, 500), entity = place(fixture, KNIGHT, 300);
  g_autofree char *plain = kiln_subject_dup_source(entity);
  g_assert_true(kiln_subject_set_value(entity, "Health/Max", "333", NULL));
  g_assert_true(kiln_subject_set_value(entity, "Footprint/Circle/@radius", "2", NULL));
  g_assert_true(kiln_subject_set_value(entity, "Identity/Classes", "Unit Hero", NULL));
  g_assert_true(kiln_subject_add_component(entity, "Wander", NULL));
  g_assert_true(kiln_subject_remove_component(entity, "Armour", NULL));

  guint n_steps = count_steps(fixture);
  g_assert_true(kiln_subject_apply_to_template(entity, "Health/Max", NULL));
  g_assert_cmpstr(get_value(other, "Health/Max"), ==, "333");
  g_assert_false(kiln_subject_sets(entity, "Health/Max"));
  g_assert_cmpstr(get_value(other, "Footprint/Circle/@radius"), ==, "0.4");

  run_command(fixture, "apply-to-template", NULL);
  g_autofree char *after = kiln_subject_dup_source(entity);
  g_assert_cmpstr(after, ==, plain);
  g_assert_cmpstr(get_value(other, "Footprint/Circle/@radius"), ==, "2");
  g_assert_cmpstr(get_value(other, "Identity/Classes"), ==, "Unit Hero");
  g_assert_nonnull(get_value(other, "Wander"));
  g_assert_null(get_value(other, "Armour"));
  g_assert_cmpuint(count_steps(fixture), ==, n_steps + 2);
  assert_world_is_current(fixture);
}

static void test_apply_leaves_connections(Fixture *fixture, gconstpointer unused)
{
  KilnSubject other = place(fixture, KNIGHT, 500), entity = place(fixture, KNIGHT, 300);
  g_assert_true(kiln_subject_set_value(entity, "Health/Max", "333", NULL));
  g_assert_true(kiln_subject_add_component(entity, "Connections", NULL));
  g_assert_true(kiln_subject_set_value(entity, "Connections/Wire/@target", "Well", NULL));

  g_assert_true(kiln_subject_apply_to_template(entity, NULL, NULL));
  g_assert_cmpstr(get_value(other, "Health/Max"), ==, "333");
  g_assert_null(get_value(other, "Connections/Wire/@target"));
  g_assert_cmpstr(get_value(entity, "Connections/Wire/@target"), ==, "Well");

  g_autoptr(GError) error = NULL;
  g_assert_false(kiln_subject_apply_to_template(entity, NULL, &error));
  g_assert_cmpstr(error->message, ==, "The entity sets only its connections, which belong to this map");
}

static void test_inheritance(Fixture *fixture, gconstpointer unused)
{
  KilnProject *project = fixture->project;
  g_assert_cmpstr(
      run_command(fixture, "derive-template", "name", "Characters/Old Knight", "parent", KNIGHT, NULL), ==,
      "characters/old_knight");
  KilnSubject old = get_template(fixture, "characters/old_knight");
  g_assert_cmpstr(get_value(old, "Health/Max"), ==, "200");
  g_autoptr(GHashTable) children = kiln_templates_dup_children(project);
  g_assert_cmpstr(((GPtrArray *)g_hash_table_lookup(children, KNIGHT))->pdata[0], ==, old.template_name);

  g_assert_null(kiln_template_derive(project, KNIGHT, "characters/archer", NULL));
  g_assert_null(kiln_template_derive(project, KNIGHT, "../out", NULL));
  g_assert_null(kiln_template_derive(project, "nothing", "fine", NULL));
  g_autoptr(GError) error = NULL;
  g_assert_false(kiln_template_set_parent(project, "template_unit", old.template_name, &error));
  g_assert_cmpstr(error->message, ==, "template_unit would then inherit from itself");
  g_assert_cmpuint(count_steps(fixture), ==, 1);

  g_assert_true(kiln_template_set_parent(project, old.template_name, "characters/archer", NULL));
  g_assert_cmpstr(get_value(old, "Health/Max"), ==, "50");

  /* One whose parent is missing can be mended. */
  write_template(fixture, "orphan", "<Entity parent='gone'/>");
  g_assert_null(kiln_subject_get_values(get_template(fixture, "orphan")));
  g_assert_true(kiln_template_set_parent(project, "orphan", KNIGHT, NULL));
  g_assert_cmpstr(get_value(get_template(fixture, "orphan"), "Health/Max"), ==, "200");
}

static void assert_rows(const KilnComparisonSheet *sheet, const char *expected)
{
  g_autoptr(GString) rows = g_string_new(NULL);
  for (int row = 0; row < (int)sheet->rows->len; row++) {
    KilnCell cell = kiln_comparison_sheet_get_cell(sheet, row, 0);
    g_string_append_printf(rows, "%s=%s%s ", kiln_path_get_name(cell.template_name),
                           kiln_cell_get_value(sheet->project, cell),
                           kiln_cell_is_own(sheet->project, cell) ? "!" : "");
  }
  g_assert_cmpstr(rows->str, ==, expected);
}

static void test_comparison(Fixture *fixture, gconstpointer unused)
{
  KilnProject *project = fixture->project;
  write_template(fixture, "characters/squire", "<Entity parent='" KNIGHT "'/>");
  KilnComparisonSheet *sheet = kiln_comparison_sheet_new(project);
  kiln_comparison_sheet_set_members(sheet, kiln_templates_list_family(project, "template_soldier"));
  kiln_comparison_sheet_add_column(sheet, "Health/Max");
  kiln_comparison_sheet_search(sheet, "CHAR");
  kiln_comparison_sheet_sort(sheet, 0);
  kiln_comparison_sheet_sort(sheet, 0);
  const char *before = "knight=200! squire=200 spearman=60! archer=50! ";
  assert_rows(sheet, before);

  kiln_comparison_sheet_select(sheet, 0, 0, KILN_SELECT_ONLY);
  kiln_comparison_sheet_select(sheet, 3, 0, KILN_SELECT_RANGE);
  kiln_comparison_sheet_select(sheet, 2, 0, KILN_SELECT_TOGGLE);
  g_autoptr(GArray) cells = kiln_comparison_sheet_list_selected(sheet);
  g_assert_cmpint(kiln_cells_change(project, (KilnCell *)cells->data, cells->len, "*1.1", NULL), ==, 3);
  assert_rows(sheet, "knight=220! squire=220 spearman=60! archer=55! ");

  g_autoptr(GError) error = NULL;
  g_assert_cmpint(kiln_cells_change(project, (KilnCell *)cells->data, cells->len, "-=100", &error), ==, -1);
  g_assert_cmpstr(error->message, ==, "characters/archer: Max must be at least 0.001, not -45");
  g_assert_true(kiln_cells_revert(project, (KilnCell *)cells->data, cells->len, NULL));
  assert_rows(sheet, "knight=100 squire=100 spearman=60! archer=100 ");
  g_assert_cmpuint(count_steps(fixture), ==, 3);
  kiln_history_go_to(project->history, 1);
  assert_rows(sheet, before);
  kiln_comparison_sheet_free(sheet);
}

static void test_rehearsal(Fixture *fixture, gconstpointer unused)
{
  g_autoptr(GPtrArray) names = kiln_templates_list(fixture->project->vfs, TRUE);
  for (guint i = 0; i < names->len; i++) {
    g_autoptr(KilnRehearsal) rehearsal =
        kiln_rehearsal_load(fixture->project->vfs, names->pdata[i], TRUE, NULL);
    kiln_world_start(rehearsal->level->world);
    kiln_world_tick(rehearsal->level->world, NULL);
    g_assert_cmpuint(kiln_world_count_script_errors(rehearsal->level->world), ==, 0);
  }

  g_autoptr(KilnRehearsal) sheep = kiln_rehearsal_load(fixture->project->vfs, "characters/sheep", TRUE, NULL);
  g_assert_cmpuint(sheep->scenes->len, ==, 1);
  g_assert_cmpstr(g_array_index(sheep->scenes, KilnRehearsalScene, 0).action, ==, "Walk");
  g_assert_true(g_ptr_array_find(sheep->animations, g_intern_string("walk"), NULL));
  g_autoptr(GError) error = NULL;
  write_template(fixture, "broken", "<Entity>\n<Health></Entity>");
  g_assert_null(kiln_rehearsal_load(fixture->project->vfs, "broken", TRUE, &error));
  g_assert_cmpint(kiln_error_get_origin(error).line, ==, 2);
}

void add_template_tests(void)
{
  g_test_add_func("/templates/adjustments", test_adjustments);
  add_editing_test("/templates/chain", test_chain);
  add_editing_test("/templates/adjusting-what-is-shown", test_adjusting_what_is_shown);
  add_editing_test("/templates/tokens", test_tokens);
  add_editing_test("/templates/inferred-form", test_inferred_form);
  add_editing_test("/templates/example", test_example);
  add_editing_test("/templates/apply", test_apply_to_template);
  add_editing_test("/templates/apply-leaves-connections", test_apply_leaves_connections);
  add_editing_test("/templates/inheritance", test_inheritance);
  add_editing_test("/templates/comparison", test_comparison);
  add_editing_test("/templates/rehearsal", test_rehearsal);
}
