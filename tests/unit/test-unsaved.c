#include "editor/project/unsaved.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

#define NOTES "notes.txt"
#define BAKE "maps/island.kbake"

static void write_text(KilnTransaction *transaction, KilnProject *project, const char *path, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  kiln_transaction_write_file(transaction, kiln_project_get_document(project, path, NULL), bytes);
}

/* One step that marks the map, unless `mark` is NULL, and writes a file, unless `path` is. */
static void edit(Fixture *fixture, const char *name, const char *mark, const char *path)
{
  KilnDocument *map = kiln_stage_get_map(fixture->stage);
  KilnTransaction *transaction = kiln_history_begin(fixture->project->history, name);
  if (mark != NULL)
    kiln_transaction_set_attribute(transaction, map, kiln_xml_root(map->xml), "mark", mark);
  if (path != NULL)
    write_text(transaction, fixture->project, path, name);
  kiln_transaction_commit(transaction);
}

static void assert_unsaved(Fixture *fixture, const char *path, const char *expected)
{
  g_autoptr(GPtrArray) paths = kiln_project_list_unsaved(fixture->project, path);
  g_ptr_array_add(paths, NULL);
  g_autofree char *joined = g_strjoinv(" ", (char **)paths->pdata);
  g_assert_cmpstr(joined, ==, expected);
}

static void assert_file_is(Fixture *fixture, const char *path, const char *text)
{
  g_autoptr(GBytes) bytes = kiln_vfs_read(fixture->project->vfs, path, NULL);
  assert_bytes_are(bytes, text);
}

static const char *get_mark(Fixture *fixture)
{
  const KilnXml *xml = kiln_stage_get_map(fixture->stage)->xml;
  return kiln_xml_attribute(xml, kiln_xml_root(xml), "mark");
}

static void test_discarding_a_map_keeps_other_work(Fixture *fixture, gconstpointer unused)
{
  KilnHistory *history = fixture->project->history;
  edit(fixture, "map", "1", NULL);
  edit(fixture, "both", "2", NOTES);
  edit(fixture, "bake", NULL, BAKE);
  edit(fixture, "neighbour", NULL, "maps/island.two.kbake");
  edit(fixture, "undone", "3", NOTES);
  kiln_history_go_to(history, 4);
  assert_unsaved(fixture, MAP, BAKE " " MAP);

  g_clear_pointer(&fixture->toolbox, kiln_toolbox_free);
  g_clear_pointer(&fixture->stage, kiln_stage_free);
  g_assert_true(kiln_project_discard(fixture->project, MAP, NULL));
  assert_unsaved(fixture, NULL, "maps/island.two.kbake " NOTES);
  g_assert_false(kiln_vfs_exists(fixture->project->vfs, BAKE));
  g_assert_cmpuint(kiln_history_count_steps(history), ==, 3);
  g_assert_cmpuint(kiln_history_get_position(history), ==, 2);
  assert_file_is(fixture, NOTES, "both");

  open_map(fixture, MAP);
  kiln_history_go_to(history, 3);
  assert_file_is(fixture, NOTES, "undone");
  g_assert_null(get_mark(fixture));
  kiln_history_go_to(history, 0);
  assert_unsaved(fixture, NULL, "");
}

/* Undoing past a save and editing again leaves no step that leads back to the stored file. */
static void test_discarding_text_returns_to_the_stored_file(Fixture *fixture, gconstpointer unused)
{
  edit(fixture, "stored", NULL, NOTES);
  g_assert_true(kiln_project_save(fixture->project, NULL));
  kiln_history_go_to(fixture->project->history, 0);
  edit(fixture, "other", "1", NOTES);

  g_assert_true(kiln_project_discard(fixture->project, NOTES, NULL));
  assert_file_is(fixture, NOTES, "stored");
  assert_unsaved(fixture, NULL, MAP);
  g_assert_cmpstr(get_mark(fixture), ==, "1");
  kiln_history_go_to(fixture->project->history, 0);
  assert_file_is(fixture, NOTES, "stored");
  assert_unsaved(fixture, NULL, "");
}

static gboolean stays_after_closing(Fixture *fixture)
{
  g_clear_pointer(&fixture->toolbox, kiln_toolbox_free);
  g_clear_pointer(&fixture->stage, kiln_stage_free);
  kiln_project_release_map(fixture->project, MAP);
  gboolean stays = kiln_project_find_document(fixture->project, MAP) != NULL;
  open_map(fixture, MAP);
  return stays;
}

static void test_a_closed_map_stays_only_for_its_edits(Fixture *fixture, gconstpointer unused)
{
  KilnHistory *history = fixture->project->history;
  edit(fixture, "other", NULL, NOTES);
  g_assert_false(stays_after_closing(fixture));
  assert_unsaved(fixture, NULL, NOTES);

  edit(fixture, "map", "1", NULL);
  g_assert_true(stays_after_closing(fixture));
  kiln_history_go_to(history, 1);
  g_assert_true(stays_after_closing(fixture));
  kiln_history_go_to(history, 2);
  g_assert_true(kiln_project_save(fixture->project, NULL));
  g_assert_true(stays_after_closing(fixture));
  g_assert_cmpstr(get_mark(fixture), ==, "1");

  /* Its step is replaced, but it still differs from the file. */
  kiln_history_go_to(history, 1);
  edit(fixture, "later", NULL, NOTES);
  g_assert_true(stays_after_closing(fixture));
  g_assert_true(kiln_project_save(fixture->project, NULL));
  g_assert_false(stays_after_closing(fixture));
  g_assert_null(get_mark(fixture));
  g_assert_cmpuint(kiln_history_count_steps(history), ==, 2);
}

void add_unsaved_tests(void)
{
  add_editing_test("/unsaved/closed-maps", test_a_closed_map_stays_only_for_its_edits);
  add_editing_test("/unsaved/discarding-a-map-keeps-other-work", test_discarding_a_map_keeps_other_work);
  add_editing_test("/unsaved/discarding-text", test_discarding_text_returns_to_the_stored_file);
}
