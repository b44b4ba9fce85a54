/* A log and a message box for a crash of the program itself. */
#pragma once
#include <glib.h>

/* Followed by the game's title and, if it was written, the log's file name. */
#define KILN_CRASH_ARGUMENT "--announce-crash"

/* From now on a crash writes the log into `folder`, and starts this program again to show the box. The
 * process then dies of its signal or exception as usual, so a debugger or a core dump sees no difference.
 * Call it once. */
void kiln_crash_watch(const char *title, const char *folder);

/* TRUE, once the box has been closed, if the program was started by a crash. */
gboolean kiln_crash_announce_if_asked(int argc, char **argv);
