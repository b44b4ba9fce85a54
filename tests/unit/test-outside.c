/* Taking in what other programs do to a project's files. */
#include "editor/project/outside.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

#include <glib/gstdio.h>

#define NOTE "simulation/lib/note.lua"

/* A NULL `text` deletes it. */
static KilnOutsideChanges change(Fixture *fixture, const char *path, const char *text)
{
  g_autofree char *filename = g_build_filename(fixture->folder, path, NULL);
  g_autofree char *folder = g_path_get_dirname(filename);
  g_mkdir_with_parents(folder, 0777);
  g_assert_true(text != NULL ? g_file_set_contents(filename, text, -1, NULL) : g_remove(filename) == 0);
  g_autoptr(GHashTable) filenames = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(filenames, filename);
  return kiln_project_take_outside_changes(fixture->project, filenames);
}

static void assert_change_gives(Fixture *fixture, const char *path, const char *text, guint n_taken,
                                guint n_conflicts, guint n_maps)
{
  g_auto(KilnOutsideChanges) changes = change(fixture, path, text);
  g_assert_cmpuint(changes.n_taken, ==, n_taken);
  g_assert_cmpuint(changes.conflicts->len, ==, n_conflicts);
  g_assert_cmpuint(changes.maps->len, ==, n_maps);
}

static void assert_note_is(Fixture *fixture, const char *text)
{
  g_autoptr(GBytes) in_stack = kiln_vfs_read(fixture->project->vfs, NOTE, NULL);
  g_autoptr(GBytes) in_document =
      kiln_document_dup_bytes(kiln_project_get_document(fixture->project, NOTE, NULL));
  assert_bytes_are(in_stack, text);
  assert_bytes_are(in_document, text);
}

static void edit_note(Fixture *fixture, const char *text)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(NOTE), g_bytes_new(text, strlen(text)));
  g_assert_true(kiln_project_write_files(fixture->project, "Edit", files, NULL));
}

static void test_clean_files_follow(Fixture *fixture, gconstpointer unused)
{
  guint listing = fixture->project->listing_revision;
  assert_change_gives(fixture, NOTE, "one", 1, 0, 0);
  g_assert_cmpuint(fixture->project->listing_revision, !=, listing);
  assert_note_is(fixture, "one");
  assert_change_gives(fixture, NOTE, "two", 1, 0, 0);
  assert_note_is(fixture, "two");
  assert_change_gives(fixture, NOTE, "two", 0, 0, 0);
  assert_change_gives(fixture, NOTE, NULL, 1, 0, 0);
  g_assert_false(kiln_vfs_exists(fixture->project->vfs, NOTE));
  g_assert_false(kiln_project_is_dirty(fixture->project));
  g_assert_cmpuint(kiln_history_count_steps(fixture->project->history), ==, 0);

  assert_change_gives(fixture, "mods/base/simulation/components/Spinner.lua",
                      "kiln.component { name = 'Top' }", 1, 0, 0);
  g_assert_nonnull(kiln_world_find_description(kiln_stage_get_world(fixture->stage), "Top"));
  assert_change_gives(fixture, MAP, "<Scenario", 0, 0, 1);
  g_assert_false(kiln_project_can_read_map_again(fixture->project, MAP, NULL));
}

static void test_edits_are_never_lost(Fixture *fixture, gconstpointer unused)
{
  KilnHistory *history = fixture->project->history;
  edit_note(fixture, "saved");
  g_assert_true(kiln_project_save(fixture->project, NULL));
  assert_change_gives(fixture, NOTE, "saved", 0, 0, 0);

  edit_note(fixture, "mine");
  assert_change_gives(fixture, NOTE, "theirs", 0, 1, 0);
  assert_note_is(fixture, "mine");
  g_autofree char *conflict = NULL;
  g_assert_false(kiln_project_save_unless_changed(fixture->project, &conflict, NULL));
  g_assert_cmpstr(conflict, ==, NOTE);

  kiln_project_keep_own_version(fixture->project, NOTE);
  kiln_history_go_to(history, 1);
  g_assert_true(kiln_project_is_dirty(fixture->project));
  kiln_history_go_to(history, 2);

  g_assert_true(kiln_project_read_again(fixture->project, NOTE, NULL));
  assert_note_is(fixture, "theirs");
  g_assert_false(kiln_project_is_dirty(fixture->project));
  kiln_history_go_to(history, kiln_history_get_position(history) - 1);
  assert_note_is(fixture, "mine");
  g_assert_true(kiln_project_is_dirty(fixture->project));
}

/* Every save indexes the project again. */
static void test_old_indexes_are_let_go(Fixture *fixture, gconstpointer unused)
{
  KilnVfs *vfs = fixture->project->vfs;
  const KilnMod *lent = kiln_vfs_get_top(vfs);
  g_autoptr(KilnVfs) snapshot = kiln_vfs_snapshot(vfs);
  g_assert_true(kiln_vfs_rescan(vfs, NULL));
  g_assert_true(kiln_vfs_exists(snapshot, MAP));

  const KilnMod *second = kiln_vfs_get_top(vfs);
  g_assert_true(kiln_vfs_rescan(vfs, NULL));
  g_assert_true(kiln_vfs_exists(vfs, MAP));
  g_assert_cmpuint(g_hash_table_size(second->files), ==, 0);
  g_assert_cmpstr(second->name, ==, lent->name);
}

void add_outside_tests(void)
{
  add_editing_test("/outside/old-indexes-are-let-go", test_old_indexes_are_let_go);
  add_editing_test("/outside/clean-files-follow", test_clean_files_follow);
  add_editing_test("/outside/edits-are-never-lost", test_edits_are_never_lost);
}
