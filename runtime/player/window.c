#include "runtime/player/window.h"

#include "runtime/input/navigator.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

/* Without vertical sync, frames are still held to this pace. */
#define SHORTEST_FRAME_MICROSECONDS 4000
#define PROGRESS_INTERVAL_MICROSECONDS 100000

struct KilnPlayerWindow {
  SDL_Window *window;
  SDL_GLContext context;
  KilnRenderer *renderer;
  float pointer_x, pointer_y;
};

static SDL_GLContext create_context(SDL_Window *window, int profile, int minor_version)
{
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
  return SDL_GL_CreateContext(window);
}

KilnPlayerWindow *kiln_player_window_new(const char *title, int width, int height, GError **error)
{
  g_autoptr(KilnPlayerWindow) self = g_new0(KilnPlayerWindow, 1);
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");

  /* With no display SDL falls back to a driver whose windows nobody can see. */
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || g_str_equal(SDL_GetCurrentVideoDriver(), "offscreen")) {
    kiln_fail(error, NULL, 0, _("there is no display; to run without one, use --headless --ticks N"));
    return NULL;
  }

  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  self->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                  SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (self->window != NULL)
    self->context = create_context(self->window, SDL_GL_CONTEXT_PROFILE_CORE, 3);
  if (self->window != NULL && self->context == NULL)
    self->context = create_context(self->window, SDL_GL_CONTEXT_PROFILE_ES, 0);
  if (self->context == NULL) {
    kiln_fail(error, NULL, 0, _("cannot open a window with OpenGL: %s"), SDL_GetError());
    return NULL;
  }

  SDL_GL_SetSwapInterval(1);
  self->renderer = kiln_renderer_new(error);
  return self->renderer != NULL ? g_steal_pointer(&self) : NULL;
}

void kiln_player_window_free(KilnPlayerWindow *window)
{
  if (window == NULL)
    return;
  kiln_renderer_free(window->renderer);
  g_clear_pointer(&window->context, SDL_GL_DeleteContext);
  g_clear_pointer(&window->window, SDL_DestroyWindow);
  SDL_Quit();
  g_free(window);
}

KilnRenderer *kiln_player_window_get_renderer(KilnPlayerWindow *window)
{
  return window->renderer;
}

static void forward_pointer(KilnPlayerWindow *self, const SDL_Event *event, KilnGame *game)
{
  KilnPointerEvent pointer = {.shift = (SDL_GetModState() & KMOD_SHIFT) != 0,
                              .control = (SDL_GetModState() & KMOD_CTRL) != 0};
  if (event->type == SDL_MOUSEWHEEL) {
    pointer.action = KILN_POINTER_SCROLL;
    pointer.scroll = -event->wheel.preciseY;
  } else if (event->type == SDL_MOUSEMOTION) {
    self->pointer_x = (float)event->motion.x;
    self->pointer_y = (float)event->motion.y;
  } else if ((event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
             event->button.button <= SDL_BUTTON_RIGHT) {
    pointer.action = event->type == SDL_MOUSEBUTTONDOWN ? KILN_POINTER_PRESS : KILN_POINTER_RELEASE;
    pointer.button = event->button.button;
    self->pointer_x = (float)event->button.x;
    self->pointer_y = (float)event->button.y;
  } else {
    return;
  }
  pointer.x = self->pointer_x;
  pointer.y = self->pointer_y;
  kiln_game_handle_pointer(game, &pointer);
}

/* FALSE when the window is to close. */
static gboolean handle_events(KilnPlayerWindow *self, KilnGame *game, double elapsed)
{
  int width, height;
  KilnView *view = kiln_game_get_view(game);
  SDL_GetWindowSize(self->window, &width, &height);
  view->width = (float)width;
  view->height = (float)height;

  SDL_Event event;
  while (SDL_PollEvent(&event)) {
    if (event.type == SDL_QUIT)
      return FALSE;
    forward_pointer(self, &event, game);
  }

  const Uint8 *keys = SDL_GetKeyboardState(NULL);
  int right = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT],
      forward = keys[SDL_SCANCODE_UP] - keys[SDL_SCANCODE_DOWN];
  if (right != 0 || forward != 0)
    kiln_navigator_slide(view, kiln_game_get_terrain(game), (float)(right * elapsed),
                         (float)(forward * elapsed));
  return TRUE;
}

/* Builds and prepares a frame; TRUE if it would be whole. */
static gboolean prepare_frame(KilnPlayerWindow *self, KilnGame *game, const KilnPlayerLoop *loop,
                              KilnDrawList *list)
{
  int width, height;
  SDL_GL_GetDrawableSize(self->window, &width, &height);
  KilnFrame frame = {{kiln_game_get_view(game)->camera, (float)MAX(width, 1), (float)MAX(height, 1)},
                     loop->quality,
                     loop->effects,
                     kiln_game_get_seconds(game),
                     .is_played = TRUE};
  kiln_scene_build(kiln_game_get_scene(game), &frame, list);
  return kiln_renderer_prepare(self->renderer, list);
}

static gboolean load_first_view(KilnPlayerWindow *self, KilnGame *game, const KilnPlayerLoop *loop,
                                KilnDrawList *list)
{
  gint64 next_progress = 0;
  double progress = 0;
  kiln_simulator_wait_for_rest(kiln_game_get_simulator(game));
  while (handle_events(self, game, 0)) {
    kiln_game_update(game, 0);
    if (prepare_frame(self, game, loop, list))
      return TRUE;

    if (g_get_monotonic_time() > next_progress) {
      progress = MAX(progress, kiln_draw_list_get_progress(list));
      kiln_renderer_present_progress(0, (int)list->view.width, (int)list->view.height, progress);
      SDL_GL_SwapWindow(self->window);
      next_progress = g_get_monotonic_time() + PROGRESS_INTERVAL_MICROSECONDS;
    }
    kiln_scene_wait_for_assets(kiln_game_get_scene(game));
  }
  return FALSE;
}

void kiln_player_trace_frame(const KilnRenderer *renderer, gboolean is_whole)
{
  KilnDrawCounts counts = kiln_renderer_get_counts(renderer);
  g_print("frame %s batches=%u triangles=%" G_GUINT64_FORMAT
          " calls=%u instances=%u programs=%u build_us=%" G_GINT64_FORMAT "\n",
          is_whole ? "whole" : "partial", counts.n_batches, counts.n_triangles, counts.n_draw_calls,
          counts.n_instances, counts.n_programs, counts.build_microseconds);
}

void kiln_player_window_play(KilnPlayerWindow *window, KilnGame *game, const KilnPlayerLoop *loop)
{
  g_autoptr(KilnDrawList) list = kiln_draw_list_new();
  if (!load_first_view(window, game, loop, list))
    return;
  kiln_simulator_run(kiln_game_get_simulator(game), loop->last_tick);

  gint64 frame_start = g_get_monotonic_time();
  double elapsed = 0;
  while (handle_events(window, game, elapsed) && !kiln_game_update(game, elapsed).is_at_rest) {
    gboolean is_whole = prepare_frame(window, game, loop, list);
    kiln_renderer_draw(window->renderer, list);
    kiln_renderer_present(window->renderer, list, 0, (int)list->view.width, (int)list->view.height);
    SDL_GL_SwapWindow(window->window);
    if (loop->traces_frames)
      kiln_player_trace_frame(window->renderer, is_whole);

    g_usleep(MAX(frame_start + SHORTEST_FRAME_MICROSECONDS - g_get_monotonic_time(), 0));
    gint64 now = g_get_monotonic_time();
    elapsed = (double)(now - frame_start) / G_USEC_PER_SEC;
    frame_start = now;
  }
}
