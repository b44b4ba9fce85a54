#include "runtime/player/crash.h"

#include "runtime/player/failure.h"

gboolean kiln_crash_announce_if_asked(int argc, char **argv)
{
  if (argc < 3 || !g_str_equal(argv[1], KILN_CRASH_ARGUMENT))
    return FALSE;
  kiln_player_show_failure(&(KilnFailure){argv[2], .reason = _("The program has crashed.")}, argv[3]);
  return TRUE;
}
