/* An editor recovers, edits at random and is killed, over and over. Each time the journal must give back the
 * last gesture that was finished. */
#include "editor/project/create.h"
#include "editor/recovery/recovery.h"
#include "editor/script/script.h"
#include "shared/formats/pmp.h"
#include "tests/unit/random-edits.h"
#include "tests/unit/tests.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
  N_KILLS = 200,
  N_SAMPLED_KILLS = 16,
  MOST_CHANGES = 120,
  MOST_WRITTEN_BYTES = 60000,
  SPARE_TEMPLATES = 3
};

/* What the doomed editor last wrote down. Its journal may hold either, and must hold one. */
typedef struct {
  guint finished, finishing;
} Hashes;

typedef struct {
  Fixture fixture;
  int log;
  Hashes hashes;
  int changes_left; /* Until it kills itself. */
} Victim;

/* Only an address of its own, for a second observer. */
typedef struct {
  Victim *victim;
} Witness;

static void die(int unused)
{
  kill(getpid(), SIGKILL);
}

static void write_down(const Victim *victim)
{
  g_assert_cmpint(pwrite(victim->log, &victim->hashes, sizeof(Hashes), 0), ==, sizeof(Hashes));
}

static gboolean ends_gesture(const Victim *victim, const KilnChange *change)
{
  return change->kind == KILN_CHANGE_SETTLED && !kiln_history_is_editing(victim->fixture.project->history) &&
         victim->fixture.project->n_open_gestures == 0;
}

static void before_journal(const KilnChange *change, gpointer data)
{
  Victim *victim = data;
  if (ends_gesture(victim, change)) {
    victim->hashes.finishing = hash_documents(&victim->fixture);
    write_down(victim);
  }
  if (--victim->changes_left == 0)
    die(0);
}

static void after_journal(const KilnChange *change, gpointer data)
{
  Victim *victim = ((Witness *)data)->victim;
  if (ends_gesture(victim, change)) {
    victim->hashes.finished = victim->hashes.finishing;
    write_down(victim);
  }
  if (--victim->changes_left == 0)
    die(0);
}

/* Gives the recovery, if there is one, applied. */
static KilnRecovery *open_recovered(Fixture *fixture, const char *home)
{
  g_autofree char *journals = g_build_filename(home, "journals", NULL);
  fixture->folder = g_build_filename(home, "game", NULL);
  fixture->project = kiln_project_open(fixture->folder, NULL);
  KilnRecovery *recovery = kiln_recovery_find(fixture->project, journals);
  if (recovery != NULL) {
    g_assert_no_error(recovery->failure);
    kiln_recovery_apply(recovery, fixture->project);
  }
  open_map(fixture, MAP);
  return recovery;
}

static void write_or_delete_template(KilnProject *project, GRand *random)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  char *text = g_strdup_printf("<Entity><!-- %u --></Entity>", g_rand_int(random));
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_hash_table_insert(
      files,
      g_strdup_printf("simulation/templates/spare_%d.xml", g_rand_int_range(random, 0, SPARE_TEMPLATES)),
      g_rand_boolean(random) ? g_bytes_ref(bytes) : NULL);
  g_assert_true(kiln_project_write_files(project, "Write", files, NULL));
}

static void act_at_random(Fixture *fixture, GRand *random, const GPtrArray *commands)
{
  KilnHistory *history = fixture->project->history;
  int choice = g_rand_int_range(random, 0, 40);
  if (choice < 8)
    use_tool(fixture, "select", NULL);
  if (choice < 1) {
    g_autoptr(GError) error = NULL;
    kiln_project_save(fixture->project, &error);
    g_assert_no_error(error);
  } else if (choice < 5) {
    kiln_history_go_to(history, g_rand_int_range(random, 0, (int)kiln_history_count_steps(history) + 1));
  } else if (choice < 8) {
    write_or_delete_template(fixture->project, random);
  } else {
    select_at_random(fixture, random);
    edit_at_random(fixture, random, commands);
  }
}

/* It dies between two changes, or part of the way through writing a file, be that its journal or a save. */
static void edit_until_killed(const char *home, guint32 seed)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_random_set_seed(seed);
  g_autofree char *log = g_build_filename(home, "log", NULL);
  g_autofree char *journals = g_build_filename(home, "journals", NULL);
  Victim victim = {.log = open(log, O_WRONLY | O_CREAT, 0600),
                   .changes_left = g_rand_int_range(random, 1, MOST_CHANGES)};
  KilnRecovery *recovery = open_recovered(&victim.fixture, home);
  victim.hashes.finished = victim.hashes.finishing = hash_documents(&victim.fixture);
  write_down(&victim);

  if (seed % 3 == 0) {
    rlim_t size = g_rand_int_range(random, sizeof(Hashes), MOST_WRITTEN_BYTES);
    g_assert_true(signal(SIGXFSZ, die) != SIG_ERR &&
                  setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size}) == 0);
    victim.changes_left += MOST_CHANGES;
  }

  KilnHistory *history = victim.fixture.project->history;
  Witness witness = {&victim};
  kiln_history_add_observer(history, before_journal, &victim);
  KilnJournal *journal = kiln_journal_new(victim.fixture.project, journals);
  kiln_history_add_observer(history, after_journal, &witness);
  if (recovery != NULL && kiln_journal_sync(journal))
    kiln_recovery_discard(recovery);

  g_autoptr(GPtrArray) commands = kiln_editor_lua_list_commands();
  while (kiln_journal_get_failure(journal) == NULL)
    act_at_random(&victim.fixture, random, commands);
  g_assert_no_error(kiln_journal_get_failure(journal));
}

/* Gives whether there was work to recover. */
static gboolean check_recovery(const char *home, int seed)
{
  g_autofree char *log = g_build_filename(home, "log", NULL);
  g_autofree Hashes *hashes = NULL;
  g_assert_true(g_file_get_contents(log, (char **)&hashes, NULL, NULL));
  Fixture fixture = {0};
  g_autoptr(KilnRecovery) recovery = open_recovered(&fixture, home);
  guint hash = hash_documents(&fixture);
  if (hash != hashes->finished && hash != hashes->finishing)
    g_error("work was lost at kill %d", seed);
  g_assert_true(recovery == NULL || recovery->n_others == 0);
  close_project(&fixture);
  g_free(fixture.folder);
  return recovery != NULL;
}

static void use_pmp(const Fixture *fixture)
{
  g_autofree char *map = g_build_filename(fixture->folder, MAP, NULL);
  g_autofree char *pmp = g_build_filename(fixture->folder, "maps/island.pmp", NULL), *data = NULL;
  gsize size;
  g_assert_true(
      g_file_get_contents(KILN_TESTS_FOLDER "/formats/project-1/maps/tiled.pmp", &data, &size, NULL));
  g_assert_true(g_file_set_contents(pmp, data, (gssize)size, NULL));
  g_assert_true(g_file_set_contents(map, "<Scenario version=\"7\">\n</Scenario>\n", -1, NULL));
}

static void test_kills(gconstpointer is_tiled)
{
  if (g_test_subprocess()) {
    edit_until_killed(g_getenv("KILN_VICTIM_HOME"), (guint32)atoi(g_getenv("KILN_VICTIM_SEED")));
    return;
  }
  g_autofree char *home = g_strdup(g_get_home_dir()), *folder = g_build_filename(home, "game", NULL);
  Fixture fixture = {folder};
  g_assert_true(kiln_create_from_template(folder, "blank", NULL));
  open_project(&fixture);
  use_small_map(&fixture);
  close_project(&fixture);
  if (is_tiled != NULL)
    use_pmp(&fixture);

  int n_kills = (g_test_thorough() ? N_KILLS : N_SAMPLED_KILLS) / (is_tiled != NULL ? 4 : 1), n_recovered = 0;
  g_setenv("KILN_VICTIM_HOME", home, TRUE);
  for (int seed = 1; seed <= n_kills; seed++) {
    g_autofree char *number = g_strdup_printf("%d", seed);
    g_setenv("KILN_VICTIM_SEED", number, TRUE);
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_failed();
    g_test_trap_assert_stderr("");
    n_recovered += check_recovery(home, seed);
  }
  g_assert_cmpint(n_recovered, >, n_kills / 2);
}

static KilnJournal *start_journal(Fixture *fixture, char **folder)
{
  *folder = kiln_journal_dup_folder(fixture->folder);
  return kiln_journal_new(fixture->project, *folder);
}

static void test_living_journal_is_not_offered(Fixture *fixture, gconstpointer unused)
{
  g_autofree char *folder = NULL;
  KilnJournal *journal = start_journal(fixture, &folder);
  g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
  use_tool(fixture, "sculpt", NULL);
  drag_on_map(fixture, 44, 48, 52, 48);
  g_assert_true(g_file_test(folder, G_FILE_TEST_IS_DIR));
  g_assert_false(g_str_has_prefix(folder, fixture->folder));
  g_assert_false(kiln_recovery_is_waiting(folder));
  kiln_journal_free(journal);
  g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
}

static void test_failed_journal_tries_again(Fixture *fixture, gconstpointer unused)
{
  g_autofree char *folder = NULL;
  g_autoptr(KilnJournal) journal = start_journal(fixture, &folder);
  g_autofree char *parent = g_path_get_dirname(folder);
  g_assert_true(g_mkdir_with_parents(parent, 0700) == 0 &&
                g_file_set_contents(folder, "in the way", -1, NULL));
  use_tool(fixture, "sculpt", NULL);
  drag_on_map(fixture, 44, 48, 52, 48);
  g_assert_nonnull(strstr(kiln_journal_get_failure(journal)->message, "cannot write"));
  g_assert_cmpint(unlink(folder), ==, 0);
  drag_on_map(fixture, 44, 48, 52, 48);
  g_assert_true(kiln_journal_sync(journal));
}

void add_recovery_tests(void)
{
  g_test_add_data_func("/recovery/kills", NULL, test_kills);
  g_test_add_data_func("/recovery/kills-with-a-pmp", "tiled", test_kills);
  add_editing_test("/recovery/living-journal-is-not-offered", test_living_journal_is_not_offered);
  add_editing_test("/recovery/failed-journal-tries-again", test_failed_journal_tries_again);
}
