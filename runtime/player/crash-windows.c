#include "runtime/player/crash.h"

#include "runtime/player/failure.h"
#include "shared/base/program.h"

#include <signal.h>
#include <windows.h>

enum {
  MAX_FRAMES = 62,
  SPARE_STACK_BYTES = 64 * 1024,
};

/* The heap may be what is broken, so all that the handler needs is made beforehand. */
static struct {
  wchar_t *program, *filename;
  wchar_t *command_with_log, *command_without_log;
  char *heading;
  int has_crashed;
} watch;

static gboolean write_text(HANDLE file, const char *text)
{
  DWORD count;
  return WriteFile(file, text, (DWORD)strlen(text), &count, NULL) && count == strlen(text);
}

/* Cuts `filename` short at each backslash in turn, and mends it again. */
static void make_folders(wchar_t *filename)
{
  for (wchar_t *slash = wcschr(filename, L'\\'); slash != NULL; slash = wcschr(slash + 1, L'\\')) {
    *slash = L'\0';
    CreateDirectoryW(filename, NULL);
    *slash = L'\\';
  }
}

/* As the file that holds it, and the offset in that. */
static void write_address(HANDLE file, const void *address)
{
  HMODULE module = NULL;
  wchar_t path[MAX_PATH] = L"";
  if (GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, address, &module))
    GetModuleFileNameW(module, path, G_N_ELEMENTS(path));
  const wchar_t *slash = wcsrchr(path, L'\\');
  char name[3 * MAX_PATH] = "", offset[32];
  WideCharToMultiByte(CP_UTF8, 0, slash != NULL ? slash + 1 : path, -1, name, sizeof name, NULL, NULL);
  snprintf(offset, sizeof offset, "+0x%llx\n", (unsigned long long)((guintptr)address - (guintptr)module));
  write_text(file, name);
  write_text(file, offset);
}

static gboolean write_log(const char *cause)
{
  make_folders(watch.filename);
  HANDLE file = CreateFileW(watch.filename, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
  if (file == INVALID_HANDLE_VALUE)
    return FALSE;
  gboolean is_written = write_text(file, watch.heading) && write_text(file, "The program crashed: ") &&
                        write_text(file, cause) && write_text(file, "\n\n");
  void *frames[MAX_FRAMES];
  int n_frames = CaptureStackBackTrace(0, MAX_FRAMES, frames, NULL);
  for (int i = 0; i < n_frames; i++)
    write_address(file, frames[i]);
  CloseHandle(file);
  return is_written;
}

static void report(const char *cause)
{
  /* Another thread is already reporting, and will end the process. */
  if (!g_atomic_int_compare_and_exchange(&watch.has_crashed, FALSE, TRUE))
    Sleep(INFINITE);

  /* A box needs a sound heap, so a new process shows it. */
  wchar_t *command = write_log(cause) ? watch.command_with_log : watch.command_without_log;
  STARTUPINFOW startup = {.cb = sizeof startup};
  PROCESS_INFORMATION process;
  if (watch.program != NULL)
    CreateProcessW(watch.program, command, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception)
{
  char cause[32];
  snprintf(cause, sizeof cause, "exception 0x%08lX", exception->ExceptionRecord->ExceptionCode);
  report(cause);
  return EXCEPTION_EXECUTE_HANDLER;
}

static void on_abort(int number)
{
  report("SIGABRT");
  TerminateProcess(GetCurrentProcess(), STATUS_FATAL_APP_EXIT);
}

/* Windows splits a command line at spaces outside quotes. A backslash escapes only on the way to a quote. */
static void append_argument(GString *command, const char *argument)
{
  g_string_append(command, " \"");
  for (const char *at = argument; *at != '\0'; at++) {
    char after_backslashes = at[strspn(at, "\\")];
    if (after_backslashes == '"' || after_backslashes == '\0')
      g_string_append_c(command, '\\');
    g_string_append_c(command, *at);
  }
  g_string_append_c(command, '"');
}

static wchar_t *dup_wide(const char *text)
{
  return text != NULL ? g_utf8_to_utf16(text, -1, NULL, NULL, NULL) : NULL;
}

void kiln_crash_watch(const char *title, const char *folder)
{
  g_autofree char *program = kiln_program_dup_filename();
  g_autofree char *log = kiln_player_dup_log_filename(folder);
  g_autofree char *filename = g_canonicalize_filename(log, NULL);
  watch.program = dup_wide(program);
  watch.filename = dup_wide(filename);
  watch.heading = kiln_player_dup_log_heading(title);

  g_autoptr(GString) command = g_string_new("kiln-player " KILN_CRASH_ARGUMENT);
  append_argument(command, title);
  watch.command_without_log = dup_wide(command->str);
  append_argument(command, filename);
  watch.command_with_log = dup_wide(command->str);

  /* For when the crash is that the main thread has run out of stack. */
  SetThreadStackGuarantee(&(ULONG){SPARE_STACK_BYTES});
  SetUnhandledExceptionFilter(on_exception);
  signal(SIGABRT, on_abort);
}
