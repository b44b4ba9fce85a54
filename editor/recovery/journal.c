#include "editor/recovery/journal.h"

#include "editor/project/disk.h"
#include "editor/recovery/mirror.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* The file is written afresh once it has outgrown twice its first size by this much. */
enum {
  SLACK_BYTES = 64 << 20
};

struct KilnJournal {
  KilnProject *project;
  char *folder, *filename;
  KilnRecordWriter writer; /* Its descriptor is negative while there is no file. */
  guint64 first_size;
  KilnMirror *mirror;
  GThreadPool *syncer; /* Takes descriptors, each plus one. */
  GError *failure;
};

char *kiln_journal_dup_folder(const char *location)
{
  g_autofree char *real = realpath(location, NULL);
  g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_MD5, real != NULL ? real : location, -1);
  return g_build_filename(g_get_user_state_dir(), "kiln", "recovery", key, NULL);
}

static void sync_and_close(gpointer item, gpointer unused)
{
  int descriptor = GPOINTER_TO_INT(item) - 1;
  fsync(descriptor);
  close(descriptor);
}

/* What is written outlasts the program at once. Outlasting the machine takes a while, and so another thread.
 */
static void sync_soon(KilnJournal *journal)
{
  int copy = g_thread_pool_unprocessed(journal->syncer) == 0
                 ? fcntl(journal->writer.descriptor, F_DUPFD_CLOEXEC, 0)
                 : -1;
  if (copy >= 0)
    g_thread_pool_push(journal->syncer, GINT_TO_POINTER(copy + 1), NULL);
}

static void remove_file(KilnJournal *journal)
{
  if (journal->writer.descriptor < 0)
    return;
  g_unlink(journal->filename);
  g_rmdir(journal->folder);
  close(journal->writer.descriptor);
  journal->writer.descriptor = -1;
}

static int create_locked(const KilnJournal *journal, const char *filename)
{
  if (g_mkdir_with_parents(journal->folder, 0700) != 0)
    return -1;
  int descriptor = g_open(filename, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  if (descriptor >= 0)
    flock(descriptor, LOCK_EX);
  return descriptor;
}

/* Any earlier file stays until the new one is whole. Returns the errno of a failure, or 0. */
static int write_afresh(KilnJournal *journal)
{
  KilnRecordWriter *writer = &journal->writer;
  g_autofree char *draft = g_strconcat(journal->filename, KILN_JOURNAL_DRAFT_EXTENSION, NULL);
  int earlier = writer->descriptor, fresh = create_locked(journal, draft);
  if (fresh < 0)
    return errno;

  g_byte_array_unref(writer->waiting);
  *writer = (KilnRecordWriter){fresh, kiln_write_header(KILN_JOURNAL_MAGIC, KILN_JOURNAL_FORMAT)};
  kiln_mirror_forget_all(journal->mirror);
  kiln_mirror_write_step(journal->mirror, writer);
  if (writer->failure == 0 &&
      ((earlier >= 0 && fsync(fresh) != 0) || g_rename(draft, journal->filename) != 0))
    writer->failure = errno;
  if (writer->failure != 0) {
    g_unlink(draft);
    close(fresh);
    writer->descriptor = earlier;
  } else if (earlier >= 0) {
    close(earlier);
  }
  journal->first_size = writer->size;
  return writer->failure;
}

static void write_step(KilnJournal *journal)
{
  KilnRecordWriter *writer = &journal->writer;
  gboolean can_append = writer->descriptor >= 0 && journal->failure == NULL &&
                        writer->size <= 2 * journal->first_size + SLACK_BYTES;
  if (can_append && !kiln_mirror_write_step(journal->mirror, writer))
    return;
  g_clear_error(&journal->failure);

  int failure = can_append ? writer->failure : 0;
  if ((!can_append || failure != 0) && !kiln_project_is_dirty(journal->project)) {
    remove_file(journal);
    return;
  }
  if (!can_append)
    failure = write_afresh(journal);
  if (failure != 0)
    kiln_fail(&journal->failure, journal->folder, 0, _("cannot write: %s"), g_strerror(failure));
  else
    sync_soon(journal);
}

static void observe(const KilnChange *change, gpointer data)
{
  KilnJournal *journal = data;
  if (change->kind != KILN_CHANGE_SETTLED)
    kiln_mirror_note_change(journal->mirror, change);
  else if (journal->project->n_open_gestures == 0 && !kiln_history_is_editing(journal->project->history))
    write_step(journal);
}

KilnJournal *kiln_journal_new(KilnProject *project, const char *folder)
{
  g_autofree char *stem = g_uuid_string_random();
  KilnJournal *journal = g_new(KilnJournal, 1);
  *journal =
      (KilnJournal){.project = project,
                    .folder = g_strdup(folder),
                    .filename = g_strdup_printf("%s/%d-%s" KILN_JOURNAL_EXTENSION, folder, getpid(), stem),
                    .writer = {-1, g_byte_array_new()},
                    .mirror = kiln_mirror_new(project),
                    .syncer = g_thread_pool_new(sync_and_close, NULL, 1, FALSE, NULL)};
  kiln_history_add_observer(project->history, observe, journal);
  write_step(journal);
  return journal;
}

void kiln_journal_free(KilnJournal *journal)
{
  kiln_history_remove_observer(journal->project->history, journal);
  remove_file(journal);
  g_thread_pool_free(journal->syncer, FALSE, TRUE);
  kiln_mirror_free(journal->mirror);
  g_byte_array_unref(journal->writer.waiting);
  g_clear_error(&journal->failure);
  g_free(journal->folder);
  g_free(journal->filename);
  g_free(journal);
}

const GError *kiln_journal_get_failure(const KilnJournal *journal)
{
  return journal->failure;
}

gboolean kiln_journal_sync(KilnJournal *journal)
{
  int descriptor = journal->writer.descriptor;
  return journal->failure == NULL &&
         (descriptor < 0 || (fsync(descriptor) == 0 && kiln_disk_sync_folder(journal->folder)));
}
