/* Completion, help, flaws and search in Lua and XML. In each text, "|" marks the cursor. */
#include "editor/code/flaws.h"
#include "editor/code/indentation.h"
#include "editor/code/lua-api.h"
#include "editor/code/lua-completion.h"
#include "editor/code/search.h"
#include "runtime/script/scripts.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

#define COMPONENT "simulation/components/New.lua"
#define TEMPLATE "simulation/templates/new.xml"

typedef struct {
  const char *path, *text;
  const char *offered, *not_offered; /* Either may be NULL. */
} Case;

static const Case cases[] = {
    {COMPONENT, "kiln.wa|", "walk_to", "spawn"},
    {COMPONENT, "kiln.|\nlocal x", "spawn", "paint"},
    {"simulation/ai/new.lua", "kiln.|", "find_all", "spawn"},
    {"maps/random/new.lua", "kiln.|", "paint", "spawn"},
    {COMPONENT, "math.|", "floor", "tan"},
    {COMPONENT, "{ key = 'Range' } self.turns = 1 print(self.|)", "Range", "key"},
    {COMPONENT, "print(self.tu|) self.turns = 1", "turns", "tu"},
    {COMPONENT, "function New:rest() end function New:tick() self:r| end", "rest", NULL},
    {COMPONENT, "function New:|", "on_Died", "entity"},
    {COMPONENT, "function New:ti|", "tick", NULL},
    {COMPONENT, "local h = kiln.get(self.entity, \"Health\")\nh.|", "Max", "Hurt"},
    {COMPONENT, "local h = kiln.get(self.entity, \"Health\")\nh:|", "Hurt", "Max"},
    {COMPONENT, "kiln.get(f(a, b), \"He|", "Health", "Hurt"},
    {COMPONENT, "kiln.call(gate, \"|", "Open", "Door"},
    {COMPONENT, "kiln.spawn('nature/o|", "nature/oak", "nature/pine"},
    {COMPONENT, "kiln.spawn('x', { x = 1, ya|", "yaw", NULL},
    {COMPONENT, "kiln.find_all { component = 'Do|", "Door", NULL},
    {COMPONENT, "kiln.component { fields = { { type = \"|", "boolean", "Health"},
    {COMPONENT, "require \"|", "simulation/lib/combat", NULL},
    {COMPONENT, "local distance = 1 print(dis|", "distance", NULL},
    {COMPONENT, "local distance = 1 local dis|", NULL, "distance"},
    {COMPONENT, "-- kiln.|", NULL, "spawn"},
    {COMPONENT, "print('kiln.|", NULL, "spawn"},
    {TEMPLATE, "<Entity><Position/><He|", "Health", "Max"},
    {TEMPLATE, "<Entity>\n  <!-- <Door> -->\n  <Health>\n    <|", "Max", "Door"},
    {TEMPLATE, "<Entity><Health><Max>1</Max></|", "Health>", NULL},
    {TEMPLATE, "<Entity><Health><Max |", "op", NULL},
    {TEMPLATE, "<Entity><Position><Anchor>p|", "pitch-roll", "true"},
    {TEMPLATE, "<Entity><VisualActor><Actor>|", "oak.xml", NULL},
    {TEMPLATE, "<Entity parent=\"template_|", "template_unit", NULL},
    {TEMPLATE, "<Entity><Connections><A on=\"Died\" call=\"|", "Open", "Died"},
    {TEMPLATE, "<Entity><!-- <|", NULL, "Health"},
    {"inspector.xml", "<Entity uid=\"1\"><Template>x</Template><Components><|", "Health", "Template"},
    {"art/actors/new.xml", "<actor><group><variant><|", "mesh", "group"},
    {"simulation/dialogues/new.xml", "<Dialogue><|", "Choice", "Health"},
    {"simulation/dialogues/new.xml", "<Dialogue><Line |", "speaker", "start"},
    {"simulation/dialogues/new.xml", "<Dialogue><Branch call=\"|", "Trade", "Line"},
    {"gui/pages/new.xml", "<Page><Row><|", "Slider", "Option"},
    {"gui/pages/new.xml", "<Page><Choice><|", "Option", "Prototype"},
    {"gui/pages/new.xml", "<Page><Slider |", "on_change", "placeholder"},
    {"gui/pages/new.xml", "<Page><Label anchor=\"|", "bottom_left", "true"},
    {"gui/styles/new.xml", "<Styles |", "units", "fill"},
    {"gui/styles/new.xml", "<Styles><Style><|", "Hover", "Button"},
    {"gui/styles/new.xml", "<Styles><Style><Hover |", "fill", "on_click"},
    {"gui/styles/new.xml", "<Styles><Style parent=\"|", "Button", NULL},
};

static gboolean offers(const KilnCompletions *completions, const char *text)
{
  for (guint i = 0; i < completions->proposals->len; i++)
    if (g_str_equal(g_array_index(completions->proposals, KilnProposal, i).text, text))
      return TRUE;
  return FALSE;
}

static char *dup_without_cursor(const char *marked, gsize *cursor)
{
  *cursor = strcspn(marked, "|");
  return g_string_free(g_string_erase(g_string_new(marked), (gssize)*cursor, 1), FALSE);
}

static void test_completion(Fixture *fixture, gconstpointer unused)
{
  g_autoptr(KilnKnowledge) knowledge = kiln_knowledge_new(fixture->project);
  for (const Case *each = cases; each < cases + G_N_ELEMENTS(cases); each++) {
    gsize cursor;
    g_autofree char *text = dup_without_cursor(each->text, &cursor);
    g_auto(KilnCompletions) completions = kiln_complete(knowledge, each->path, text, cursor);
    if ((each->offered != NULL && !offers(&completions, each->offered)) ||
        (each->not_offered != NULL && offers(&completions, each->not_offered)))
      g_test_fail_printf("wrong proposals for %s", each->text);

    /* Whatever is half typed, nothing may be read out of bounds. */
    for (gsize length = 0; length <= cursor; length++) {
      g_autofree char *start = g_strndup(text, length);
      g_auto(KilnCompletions) early = kiln_complete(knowledge, each->path, start, length);
      g_assert_cmpuint(early.start, <=, length);
    }
  }
}

static void test_help(void)
{
  gsize cursor;
  g_autofree char *text = dup_without_cursor("kiln.spawn('a', { x = math.max(1, 2|", &cursor);
  g_autofree char *around = kiln_lua_dup_help(COMPONENT, text, cursor, TRUE);
  g_autofree char *on_name = kiln_lua_dup_help(COMPONENT, text, strlen("kiln.sp"), FALSE);
  g_assert_nonnull(strstr(around, "<b>options?</b>: kiln.SpawnOptions"));
  g_assert_nonnull(strstr(on_name, "Makes an entity"));
  g_assert_null(kiln_lua_dup_help(COMPONENT, text, cursor, FALSE));
}

static void test_indentation(void)
{
  const char *const opening[] = {"function A:b(c)", "if a then", "else",
                                 "elseif a then",   "x = f {",   "for i = 1, 2 do -- end"};
  const char *const plain[] = {"if a then b() end", "end", "print('do')", "})", ""};
  for (gsize i = 0; i < G_N_ELEMENTS(opening); i++)
    g_assert_true(kiln_line_opens_block(COMPONENT, opening[i]));
  for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
    g_assert_false(kiln_line_opens_block(COMPONENT, plain[i]));
  g_assert_true(kiln_line_opens_block(TEMPLATE, "  <Health>"));
  g_assert_false(kiln_line_opens_block(TEMPLATE, "<Max>1</Max>") ||
                 kiln_line_opens_block(TEMPLATE, "<Door/>"));
  g_assert_true(kiln_line_closes_block(COMPONENT, "    end"));
  g_assert_false(kiln_line_closes_block(COMPONENT, "  send"));
}

static void assert_flaw(const char *text, int line, int column, const char *part)
{
  g_autoptr(GArray) flaws = kiln_flaws_new();
  kiln_flaws_find_in_lua(COMPONENT, text, flaws);
  g_assert_cmpuint(flaws->len, ==, 1);
  g_assert_cmpint(g_array_index(flaws, KilnFlaw, 0).line, ==, line);
  g_assert_cmpint(g_array_index(flaws, KilnFlaw, 0).column, ==, column);
  g_assert_nonnull(strstr(g_array_index(flaws, KilnFlaw, 0).text, part));
}

static void test_flaws(Fixture *fixture, gconstpointer unused)
{
  assert_flaw("local a = 1\nif a the end", 2, 0, "'then' expected");
  assert_flaw("local speed = 1\n--[[\n]] print(sped)", 3, 9, "sped");
  assert_flaw("kiln.spwan('x')", 1, 5, "kiln.spwan");
  assert_flaw("count = 1", 1, 0, "no globals");
  assert_flaw("print(math.tan(1))", 1, 11, "math.tan");

  run_command(fixture, "new-component", "name", "Fresh", NULL);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(fixture->project->vfs, "", ".lua");
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *text =
        kiln_document_dup_text(kiln_project_get_document(fixture->project, paths->pdata[i], NULL), NULL);
    g_autoptr(GArray) flaws = kiln_flaws_new();
    kiln_flaws_find_in_lua(paths->pdata[i], text, flaws);
    if (flaws->len > 0)
      g_test_fail_printf("%s: %s", (char *)paths->pdata[i], g_array_index(flaws, KilnFlaw, 0).text);
  }
  g_assert_nonnull(kiln_world_find_description(kiln_stage_get_world(fixture->stage), "Fresh"));
}

static void require_function(gpointer name, gpointer function, gpointer source)
{
  g_string_append_printf(source, "assert(kiln.%s, '%s')\n", (char *)name, (char *)name);
}

/* What completion offers must be there when the script runs. */
static void test_library_is_real(Fixture *fixture, gconstpointer unused)
{
  GString *source = g_string_new("kiln.component { name = 'New' }\n");
  g_hash_table_foreach(kiln_api_for_script(COMPONENT)->functions, require_function, source);
  g_auto(GStrv) globals = g_strsplit(kiln_lua_globals, " ", -1);
  for (char **global = globals + 1; **global != '\0'; global++) {
    g_auto(GStrv) members =
        g_strsplit(kiln_lua_get_library(*global) != NULL ? kiln_lua_get_library(*global) : "  ", " ", -1);
    g_string_append_printf(source, "assert(%s)\n", *global);
    for (char **member = members + 1; **member != '\0'; member++)
      g_string_append_printf(source, "assert(%s.%s)\n", *global, *member);
  }
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(COMPONENT), g_string_free_to_bytes(source));
  g_assert_true(kiln_project_write_files(fixture->project, "Write", files, NULL));
  g_assert_nonnull(kiln_world_find_description(kiln_stage_get_world(fixture->stage), "New"));
}

static void test_search(Fixture *fixture, gconstpointer unused)
{
  run_command(fixture, "new-component", "name", "Zigzag", NULL);
  g_autoptr(GArray) any_case = kiln_search_files(fixture->project->vfs, "zigzag:reverse", 10, NULL);
  g_assert_cmpuint(any_case->len, ==, 1);
  const KilnMatchingLine *line = &g_array_index(any_case, KilnMatchingLine, 0);
  g_assert_cmpstr(line->origin.path, ==, KILN_COMPONENT_FOLDER "Zigzag.lua");
  g_assert_cmpint(line->origin.line, ==, 24);
  g_assert_cmpstr(line->text, ==, "function Zigzag:Reverse()");

  g_autoptr(GArray) wrong_case = kiln_search_files(fixture->project->vfs, "zigzag:Reverse", 10, NULL);
  g_autoptr(GArray) many = kiln_search_files(fixture->project->vfs, "<Entity", 10, NULL);
  g_assert_cmpuint(wrong_case->len, ==, 0);
  g_assert_cmpuint(many->len, ==, 10);
}

void add_code_tests(void)
{
  add_editing_test("/code/completion", test_completion);
  g_test_add_func("/code/help", test_help);
  g_test_add_func("/code/indentation", test_indentation);
  add_editing_test("/code/flaws", test_flaws);
  add_editing_test("/code/library-is-real", test_library_is_real);
  add_editing_test("/code/search", test_search);
}
