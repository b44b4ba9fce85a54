#include "runtime/player/unseen.h"

#include "runtime/gl/offscreen.h"
#include "runtime/player/window.h"

/* One of the two is NULL. */
struct KilnUnseen {
  KilnOffscreen *offscreen;
  KilnPlayerWindow *window;
};

KilnUnseen *kiln_unseen_new(GError **error)
{
  g_autoptr(KilnUnseen) unseen = g_new0(KilnUnseen, 1);
  if (kiln_offscreen_is_supported())
    unseen->offscreen = kiln_offscreen_new(error);
  else
    unseen->window = kiln_player_window_new_hidden(error);
  return unseen->offscreen != NULL || unseen->window != NULL ? g_steal_pointer(&unseen) : NULL;
}

void kiln_unseen_free(KilnUnseen *unseen)
{
  if (unseen == NULL)
    return;
  kiln_offscreen_free(unseen->offscreen);
  kiln_player_window_free(unseen->window);
  g_free(unseen);
}

KilnRenderer *kiln_unseen_get_renderer(KilnUnseen *unseen)
{
  return unseen->offscreen != NULL ? kiln_offscreen_get_renderer(unseen->offscreen)
                                   : kiln_player_window_get_renderer(unseen->window);
}
