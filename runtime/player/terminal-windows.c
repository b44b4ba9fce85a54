#include "runtime/player/terminal.h"

#include <windows.h>

static gboolean is_open(DWORD stream)
{
  return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* Windows gives a windowed program no console, not even that of the prompt that started it. A stream that is
 * already a pipe or a file stays one. */
static void borrow_console(void)
{
  const DWORD streams[] = {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  HANDLE given[G_N_ELEMENTS(streams)];
  for (gsize i = 0; i < G_N_ELEMENTS(streams); i++)
    given[i] = is_open(streams[i]) ? GetStdHandle(streams[i]) : NULL;
  if ((given[0] != NULL && given[1] != NULL) || !AttachConsole(ATTACH_PARENT_PROCESS))
    return;

  HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                               NULL, OPEN_EXISTING, 0, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(streams); i++)
    SetStdHandle(streams[i], given[i] != NULL ? given[i] : console);
}

/* The C library would turn the text into the system's code page, and add carriage returns. */
static void write_text(DWORD stream, const char *text)
{
  HANDLE handle = GetStdHandle(stream);
  DWORD mode, count;
  if (!GetConsoleMode(handle, &mode)) {
    WriteFile(handle, text, (DWORD)strlen(text), &count, NULL);
    return;
  }
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  glong length;
  g_autofree gunichar2 *wide = g_utf8_to_utf16(valid, -1, NULL, &length, NULL);
  WriteConsoleW(handle, wide, (DWORD)length, &count, NULL);
}

static void print_output(const char *text)
{
  write_text(STD_OUTPUT_HANDLE, text);
}

static void print_error(const char *text)
{
  write_text(STD_ERROR_HANDLE, text);
}

void kiln_terminal_init(int *argc, char ***argv)
{
  *argv = g_win32_get_command_line();
  *argc = (int)g_strv_length(*argv);
  borrow_console();
  g_set_print_handler(print_output);
  g_set_printerr_handler(print_error);
}

gboolean kiln_terminal_parse(GOptionContext *context, int *argc, char ***argv, GError **error)
{
  gboolean is_parsed = g_option_context_parse_strv(context, argv, error);
  *argc = (int)g_strv_length(*argv);
  return is_parsed;
}
