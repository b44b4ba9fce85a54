#include "runtime/shell/screen.h"

#include "runtime/shell/shell-private.h"
#include "shared/formats/png.h"

#include <epoxy/gl.h>

#define LOADING_POLL_MICROSECONDS 2000

struct KilnScreen {
  KilnRenderer *renderer;
  KilnCompositor *compositor;
  KilnDrawList *list;
};

KilnScreen *kiln_screen_new(KilnRenderer *renderer)
{
  KilnScreen *screen = g_new(KilnScreen, 1);
  *screen = (KilnScreen){renderer, kiln_compositor_new(), kiln_draw_list_new()};
  return screen;
}

void kiln_screen_free(KilnScreen *screen)
{
  if (screen == NULL)
    return;
  kiln_draw_list_free(screen->list);
  kiln_compositor_free(screen->compositor);
  g_free(screen);
}

gboolean kiln_screen_prepare(KilnScreen *screen, KilnShell *shell, const KilnScreenFrame *frame,
                             double *progress)
{
  if (!kiln_shell_needs_world(shell))
    return TRUE;
  KilnView view = {kiln_game_get_view(shell->game)->camera,
                   fmaxf(roundf((float)frame->width * frame->world_scale), 1),
                   fmaxf(roundf((float)frame->height * frame->world_scale), 1)};
  KilnFrame world = {view,
                     frame->quality,
                     frame->effects,
                     kiln_game_get_seconds(shell->game),
                     shell->pixel_ratio * frame->world_scale,
                     .is_played = frame->is_played};
  kiln_scene_build(kiln_game_get_scene(shell->game), &world, screen->list);
  kiln_shell_mark_world(shell, screen->list);
  gboolean is_whole = kiln_renderer_prepare(screen->renderer, screen->list);
  kiln_shell_note_world(shell, screen->list, is_whole);
  if (progress != NULL)
    *progress = kiln_draw_list_get_progress(screen->list);
  return is_whole;
}

gboolean kiln_screen_draw(KilnScreen *screen, KilnShell *shell, const KilnScreenFrame *frame)
{
  KilnShellTarget target = {screen->compositor, frame->framebuffer, frame->width, frame->height,
                            screen->renderer};
  if (kiln_shell_shows_world(shell)) {
    kiln_renderer_draw(screen->renderer, screen->list);
    kiln_renderer_present(screen->renderer, screen->list, frame->framebuffer, frame->width, frame->height);
    target.world = screen->list;
  } else {
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  return kiln_shell_draw_gui(shell, &target);
}

gboolean kiln_screen_photograph(KilnScreen *screen, KilnShell *shell, KilnScreenFrame frame,
                                const char *filename, GError **error)
{
  /* Pages are laid out anew as their pictures arrive, and marks as their models do. */
  while (!kiln_screen_prepare(screen, shell, &frame, NULL) ||
         !kiln_compositor_prepare(screen->compositor, shell->painting) || shell->is_minimap_loading) {
    kiln_assets_wait(shell->desc.assets, LOADING_POLL_MICROSECONDS);
    kiln_shell_repaint(shell);
  }
  frame.framebuffer =
      kiln_compositor_start_picture(screen->compositor, frame.width, frame.height, (KilnColour){0, 0, 0, 1});
  kiln_screen_draw(screen, shell, &frame);
  return kiln_shell_write_framebuffer(frame.framebuffer, frame.width, frame.height, filename, error);
}
