/* The program's arguments and its output, which are UTF-8 with plain line feeds on every system. */
#pragma once
#include <glib.h>

/* Call it first. On Windows it replaces the arguments, and finds the pipe or console to print to. */
void kiln_terminal_init(int *argc, char ***argv);

/* g_option_context_parse, for the arguments that kiln_terminal_init has left. */
gboolean kiln_terminal_parse(GOptionContext *context, int *argc, char ***argv, GError **error);
