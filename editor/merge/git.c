#include "editor/merge/git.h"

#include "editor/export/staging.h"
#include "editor/import/converter.h"
#include "editor/merge/merge.h"
#include "editor/project/commit.h"
#include "shared/base/file.h"
#include "shared/base/program.h"
#include "shared/base/text.h"

#include <gio/gio.h>

/* These go into the project as they are, and so are not translated. */
static const char *const attribute_lines[] = {
    "# Kiln merges these by entity, element and texel. In each clone, run: kiln merge --register",
    "*.[xX][mM][lL] merge=kiln",
    "*.[pP][mM][pP] binary merge=kiln",
    "**/*.terrain/*.[pP][nN][gG] binary merge=kiln",
    "*.kmesh binary",
    "*.kanim binary",
    "*.kbake binary",
    NULL};

static const char *const ignore_lines[] = {"# What Kiln writes for a moment, and packed games", ".kiln/",
                                           (KILN_STAGING_PREFIX "*"), "/*.kiln", NULL};

static void add_lines(const char *folder, const char *name, const char *const *wanted, GHashTable *files)
{
  g_autofree char *filename = g_build_filename(folder, name, NULL);
  g_autoptr(GBytes) present =
      kiln_file_lies_within(filename, folder) ? kiln_file_read(filename, name, NULL) : NULL;
  g_autoptr(GString) text = g_string_new(present != NULL ? g_bytes_get_data(present, NULL) : NULL);
  g_auto(GStrv) lines = g_strsplit_set(text->str, "\r\n", -1);
  gsize old_length = text->len;
  for (; *wanted != NULL; wanted++) {
    if (g_strv_contains((const char *const *)lines, *wanted))
      continue;
    if (text->len > 0 && text->str[text->len - 1] != '\n')
      g_string_append_c(text, '\n');
    g_string_append_printf(text, "%s\n", *wanted);
  }
  if (text->len > old_length)
    g_hash_table_replace(files, g_strdup(name), g_string_free_to_bytes(g_steal_pointer(&text)));
}

void kiln_git_add_missing_files(const char *folder, GHashTable *files)
{
  add_lines(folder, KILN_GIT_ATTRIBUTES, attribute_lines, files);
  add_lines(folder, KILN_GIT_IGNORE, ignore_lines, files);
}

/* Gives what git printed, unless it ends with a status above `most_status`. Errors name `subject`. */
static GBytes *run_git(const char *const *arguments, int most_status, int *status, const char *subject,
                       GError **error)
{
  g_autoptr(GError) reason = NULL;
  g_autoptr(GBytes) output = NULL, complaint = NULL;
  g_autoptr(GSubprocess) git =
      g_subprocess_newv(arguments, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, &reason);
  if (git == NULL || !g_subprocess_communicate(git, NULL, NULL, &output, &complaint, &reason)) {
    kiln_fail(error, subject, 0, _("cannot run git: %s"), reason->message);
    return NULL;
  }
  *status = g_subprocess_get_if_exited(git) ? g_subprocess_get_exit_status(git) : G_MAXINT;
  if (*status <= most_status)
    return g_steal_pointer(&output);
  g_autofree char *text = g_strndup(g_bytes_get_data(complaint, NULL), g_bytes_get_size(complaint));
  kiln_fail(error, subject, 0, _("git refused: %s"), text != NULL ? g_strstrip(text) : "");
  return NULL;
}

static gboolean configure(const char *folder, const char *key, const char *value, GError **error)
{
  int status;
  const char *arguments[] = {"git", "-C", folder, "config", "--local", key, value, NULL};
  g_autoptr(GBytes) output = run_git(arguments, 0, &status, folder, error);
  return output != NULL;
}

/* By its bare name if the shell would find this very program, so that it can move. */
static char *dup_driver(void)
{
  g_autofree char *own = kiln_program_dup_filename(), *found = g_find_program_in_path("kiln");
  g_autofree char *real = found != NULL ? realpath(found, NULL) : NULL;
  g_autofree char *quoted = own == NULL || g_strcmp0(own, real) == 0 ? g_strdup("kiln") : g_shell_quote(own);
  GString *driver = g_string_new(quoted);
  kiln_string_replace(driver, "%", "%%");
  return g_string_free(g_string_append(driver, " merge --name %P %O %A %B"), FALSE);
}

gboolean kiln_git_register(const char *folder, GError **error)
{
  g_autofree char *driver = dup_driver();
  if (!configure(folder, "merge.kiln.driver", driver, error) ||
      !configure(folder, "merge.kiln.name", "Kiln maps, templates and terrain", error))
    return FALSE;
  g_autoptr(KilnCommit) commit = kiln_commit_begin(folder, error);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  kiln_git_add_missing_files(folder, files);
  return commit != NULL && kiln_commit_write(commit, files, error);
}

static gboolean has_in_git_folder(const char *name)
{
  int status;
  const char *arguments[] = {"git", "rev-parse", "--git-path", name, NULL};
  g_autoptr(GBytes) output = run_git(arguments, 0, &status, name, NULL);
  g_autofree char *filename = output != NULL ? kiln_text_dup_string(output) : NULL;
  return filename != NULL && g_file_test(g_strchomp(filename), G_FILE_TEST_EXISTS);
}

gboolean kiln_git_is_rebasing(void)
{
  return has_in_git_folder("rebase-merge") || has_in_git_folder("rebase-apply/rebasing");
}

GBytes *kiln_merge_lines(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error)
{
  /* Its status is the number of conflicts, up to this. */
  const int most_conflicts = 127;
  g_autoptr(KilnScratch) folder = kiln_scratch_new(error);
  if (folder == NULL || !kiln_scratch_write(folder, "ours", files->ours, error) ||
      !kiln_scratch_write(folder, "base", files->base, error) ||
      !kiln_scratch_write(folder, "theirs", files->theirs, error))
    return NULL;

  int status;
  const char *arguments[] = {"git", "-C", folder, "merge-file", "--stdout", "ours", "base", "theirs", NULL};
  GBytes *merged = run_git(arguments, most_conflicts, &status, files->name, error);
  if (merged != NULL && status > 0)
    kiln_problems_add(conflicts, KILN_SEVERITY_ERROR, (KilnOrigin){files->name, 0}, "%s",
                      _("both branches changed the same lines; each version is between <<<<<<< and >>>>>>>"));
  return merged;
}
