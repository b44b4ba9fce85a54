#include "runtime/player/crash.h"

#include "runtime/player/failure.h"
#include "shared/base/program.h"

#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  MAX_FRAMES = 64,
  SPARE_STACK_BYTES = 256 * 1024,
};

static const struct {
  int number;
  const char *name;
} fatal_signals[] = {
    {SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"}, {SIGILL, "SIGILL"}, {SIGFPE, "SIGFPE"}, {SIGABRT, "SIGABRT"},
};

/* A signal handler takes no argument of ours and may not allocate, so all that it needs is made beforehand.
 */
static struct {
  char *program, *title, *filename, *heading;
  char **environment;
  struct sigaction earlier_actions[G_N_ELEMENTS(fatal_signals)];
  int has_crashed;
} watch;

static gboolean write_text(int file, const char *text)
{
  return write(file, text, strlen(text)) == (ssize_t)strlen(text);
}

/* Cuts `filename` short at each slash in turn, and mends it again. */
static void make_folders(char *filename)
{
  for (char *slash = strchr(filename + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    mkdir(filename, S_IRWXU);
    *slash = '/';
  }
}

static gboolean write_log(const char *signal_name)
{
  make_folders(watch.filename);
  int file = open(watch.filename, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (file < 0)
    return FALSE;
  gboolean is_written = write_text(file, watch.heading) && write_text(file, "The program crashed: ") &&
                        write_text(file, signal_name) && write_text(file, "\n\n");
  void *frames[MAX_FRAMES];
  backtrace_symbols_fd(frames, backtrace(frames, MAX_FRAMES), file);
  close(file);
  return is_written;
}

static void on_fatal_signal(int number)
{
  /* Another thread is already reporting, and will end the process. */
  while (!g_atomic_int_compare_and_exchange(&watch.has_crashed, FALSE, TRUE))
    pause();

  const char *name = "";
  for (gsize i = 0; i < G_N_ELEMENTS(fatal_signals); i++) {
    sigaction(fatal_signals[i].number, &watch.earlier_actions[i], NULL);
    if (fatal_signals[i].number == number)
      name = fatal_signals[i].name;
  }

  /* A box needs a sound heap, so a new process shows it. Unlike fork, posix_spawn takes none of its locks. */
  char *arguments[] = {watch.program, KILN_CRASH_ARGUMENT, watch.title,
                       write_log(name) ? watch.filename : NULL, NULL};
  if (watch.program != NULL)
    posix_spawn(NULL, watch.program, NULL, NULL, arguments, watch.environment);
  raise(number);
}

void kiln_crash_watch(const char *title, const char *folder)
{
  watch.program = kiln_program_dup_filename();
  watch.title = g_strdup(title);
  watch.filename = kiln_player_dup_log_filename(folder);
  watch.heading = kiln_player_dup_log_heading(title);
  watch.environment = g_get_environ();

  /* The first backtrace loads a library, which allocates. */
  void *frame;
  backtrace(&frame, 1);

  /* For when the crash is that the main thread has run out of stack. A sanitizer brings its own. */
  static char spare_stack[SPARE_STACK_BYTES];
  stack_t stack;
  if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);

  struct sigaction action = {.sa_handler = on_fatal_signal, .sa_flags = SA_ONSTACK};
  for (gsize i = 0; i < G_N_ELEMENTS(fatal_signals); i++)
    sigaction(fatal_signals[i].number, &action, &watch.earlier_actions[i]);
}
