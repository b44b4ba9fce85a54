#include "shared/base/program.h"

#if defined(G_OS_WIN32)
#include <windows.h>

enum {
  LONGEST_PATH = 32768 /* In UTF-16 units. */
};

char *kiln_program_dup_filename(void)
{
  g_autofree wchar_t *name = g_new(wchar_t, LONGEST_PATH);
  DWORD length = GetModuleFileNameW(NULL, name, LONGEST_PATH);
  return length > 0 ? g_utf16_to_utf8(name, length, NULL, NULL, NULL) : NULL;
}

#elif defined(__APPLE__)
#include <mach-o/dyld.h>

char *kiln_program_dup_filename(void)
{
  uint32_t size = 0;
  _NSGetExecutablePath(NULL, &size);
  g_autofree char *name = g_malloc(size);
  return _NSGetExecutablePath(name, &size) == 0 ? g_canonicalize_filename(name, NULL) : NULL;
}

#else

char *kiln_program_dup_filename(void)
{
  return g_file_read_link("/proc/self/exe", NULL);
}

#endif
