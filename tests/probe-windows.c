/* Does to a game under Wine what only a Windows program can. tests/test_kits.py builds it with mingw-w64. */
#include <stdio.h>
#include <windows.h>

/* Prints one of the texts that Explorer shows among a program's details, as UTF-8. */
static int print_detail(const wchar_t *program, const wchar_t *key)
{
  static char block[1 << 16];
  const WORD *language;
  wchar_t path[256], *value;
  UINT size;
  if (!GetFileVersionInfoW(program, 0, sizeof block, block) ||
      !VerQueryValueW(block, L"\\VarFileInfo\\Translation", (void **)&language, &size))
    return 1;
  wsprintfW(path, L"\\StringFileInfo\\%04X%04X\\%s", language[0], language[1], key);
  if (!VerQueryValueW(block, path, (void **)&value, &size))
    return 1;

  char text[1024];
  WideCharToMultiByte(CP_UTF8, 0, value, -1, text, sizeof text, NULL, NULL);
  fputs(text, stdout);
  return 0;
}

/* Starts a thread in the game at an address that holds no code. */
static int crash_game(const wchar_t *title)
{
  DWORD id = 0;
  GetWindowThreadProcessId(FindWindowW(L"SDL_app", title), &id);
  HANDLE game = OpenProcess(PROCESS_ALL_ACCESS, FALSE, id);
  return game == NULL || CreateRemoteThread(game, NULL, 0, (LPTHREAD_START_ROUTINE)16, NULL, 0, NULL) == NULL;
}

int wmain(int argc, wchar_t **argv)
{
  if (argc == 4 && wcscmp(argv[1], L"detail") == 0)
    return print_detail(argv[2], argv[3]);
  if (argc == 3 && wcscmp(argv[1], L"crash") == 0)
    return crash_game(argv[2]);
  return 2;
}
