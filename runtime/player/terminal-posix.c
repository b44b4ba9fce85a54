#include "runtime/player/terminal.h"

void kiln_terminal_init(int *argc, char ***argv) // NOLINT(readability-non-const-parameter)
{
}

gboolean kiln_terminal_parse(GOptionContext *context, int *argc, char ***argv, GError **error)
{
  return g_option_context_parse(context, argc, argv, error);
}
