#include "runtime/player/window.h"

#include "runtime/input/navigator.h"
#include "runtime/pads/pads.h"
#include "runtime/player/events.h"
#include "runtime/player/headless.h"
#include "shared/formats/icon.h"
#include "shared/formats/image.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

/* Without vertical sync, frames are still held to this pace. */
#define SHORTEST_FRAME_MICROSECONDS 4000
#define PROGRESS_INTERVAL_MICROSECONDS 100000
#define SLEEP_MILLISECONDS 250 /* Between updates, while nothing moves. */
#define LONGEST_STEP_SECONDS 1.0
#define LEAST_WORLD_SCALE 0.25
#define MAX_ICON_SIDE 256 /* Pixels. */

struct KilnPlayerWindow {
  SDL_Window *window;
  SDL_GLContext context;
  KilnRenderer *renderer;
  KilnScreen *screen;
  KilnPads *pads;
  KilnEvent latest_input;
  gboolean is_fullscreen;
  gboolean needs_frame; /* Whatever the shell says. */
  guint n_frames;
};

static SDL_GLContext create_context(SDL_Window *window, int profile, int minor_version)
{
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
  return SDL_GL_CreateContext(window);
}

/* With its renderer, and nothing else. */
static KilnPlayerWindow *open_window(const char *title, int width, int height, Uint32 flags, GError **error)
{
  g_autoptr(KilnPlayerWindow) self = g_new0(KilnPlayerWindow, 1);
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  /* Windows then counts a window's size in points and its picture in pixels, as the other systems do. */
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");

  /* With no display SDL falls back to a driver whose windows nobody can see. */
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || g_str_equal(SDL_GetCurrentVideoDriver(), "offscreen")) {
    kiln_fail(error, NULL, 0, _("there is no display; to run without one, use --headless --ticks N"));
    return NULL;
  }

  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  self->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                  SDL_WINDOW_OPENGL | flags);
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

KilnPlayerWindow *kiln_player_window_new(const char *title, int width, int height, GError **error)
{
  KilnPlayerWindow *self =
      open_window(title, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI, error);
  if (self == NULL)
    return NULL;
  self->screen = kiln_screen_new(self->renderer);
  self->pads = kiln_pads_new();
  return self;
}

KilnPlayerWindow *kiln_player_window_new_hidden(GError **error)
{
  return open_window("", 1, 1, SDL_WINDOW_HIDDEN, error);
}

gboolean kiln_player_window_start_afresh(KilnPlayerWindow *window, GError **error)
{
  g_clear_pointer(&window->screen, kiln_screen_free);
  kiln_renderer_free(window->renderer);
  window->renderer = kiln_renderer_new(error);
  if (window->renderer != NULL)
    window->screen = kiln_screen_new(window->renderer);
  window->needs_frame = TRUE;
  return window->renderer != NULL;
}

void kiln_player_window_free(KilnPlayerWindow *window)
{
  if (window == NULL)
    return;
  kiln_pads_free(window->pads);
  kiln_screen_free(window->screen);
  kiln_renderer_free(window->renderer);
  g_clear_pointer(&window->context, SDL_GL_DeleteContext);
  g_clear_pointer(&window->window, SDL_DestroyWindow);
  SDL_Quit();
  g_free(window);
}

void kiln_player_window_show_icon(KilnPlayerWindow *window, KilnVfs *vfs)
{
  const char *path = kiln_icon_find(vfs);
  g_autoptr(KilnImage) image = path != NULL ? kiln_image_load(vfs, path, NULL) : NULL;
  if (image == NULL)
    return;
  g_autoptr(GBytes) rgba = kiln_image_dup_rgba(image, 0);
  int width = image->levels[0].width, height = image->levels[0].height;
  SDL_Surface *whole = SDL_CreateRGBSurfaceWithFormatFrom((void *)g_bytes_get_data(rgba, NULL), width, height,
                                                          32, width * 4, SDL_PIXELFORMAT_RGBA32);

  int divisor = (MAX(width, height) + MAX_ICON_SIDE - 1) / MAX_ICON_SIDE;
  SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, MAX(width / divisor, 1), MAX(height / divisor, 1), 32,
                                                     SDL_PIXELFORMAT_RGBA32);
  if (whole != NULL && icon != NULL && SDL_SoftStretchLinear(whole, NULL, icon, NULL) == 0)
    SDL_SetWindowIcon(window->window, icon);
  SDL_FreeSurface(icon);
  SDL_FreeSurface(whole);
}

void kiln_player_window_copy_text(const char *text, gpointer unused)
{
  SDL_SetClipboardText(text);
}

gboolean kiln_player_window_open_folder(const char *folder, gpointer unused)
{
  g_autofree char *uri = g_filename_to_uri(folder, NULL, NULL);
  return uri != NULL && SDL_OpenURL(uri) == 0;
}

KilnRenderer *kiln_player_window_get_renderer(KilnPlayerWindow *window)
{
  return window->renderer;
}

/* FALSE when the game is to end with no mode being asked, as for a signal. */
static gboolean handle_events(KilnPlayerWindow *self, KilnShell *shell, const KilnPlayerOptions *options)
{
  SDL_Event from;
  KilnEvent event;
  while (SDL_PollEvent(&from)) {
    gboolean is_closed = from.type == SDL_WINDOWEVENT && from.window.event == SDL_WINDOWEVENT_CLOSE;
    if (from.type == SDL_QUIT || (is_closed && !options->is_for_a_person))
      return FALSE;
    if (is_closed)
      kiln_shell_ask_to_close(shell);
    self->needs_frame |= from.type == SDL_WINDOWEVENT;
    if (!kiln_player_translate_event(&from, &self->latest_input, &event) &&
        !kiln_pads_translate(self->pads, &from, &event))
      continue;
    kiln_shell_handle(shell, &event);
    if (kiln_shell_wants_clipboard(shell, &event)) {
      char *text = SDL_GetClipboardText();
      kiln_shell_paste(shell, text);
      SDL_free(text);
    }
  }

  /* An input method would otherwise swallow the keys of the game. */
  if (kiln_shell_is_typing(shell) && !SDL_IsTextInputActive())
    SDL_StartTextInput();
  else if (!kiln_shell_is_typing(shell) && SDL_IsTextInputActive())
    SDL_StopTextInput();
  return TRUE;
}

/* For a game that has no use of its own for the arrow keys. */
static void slide_camera(KilnShell *shell, double elapsed)
{
  const Uint8 *keys = SDL_GetKeyboardState(NULL);
  int right = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT];
  int forward = keys[SDL_SCANCODE_UP] - keys[SDL_SCANCODE_DOWN];
  KilnEvent arrow = {KILN_EVENT_KEY, .name = g_intern_static_string("left"), .value = 1};
  KilnGame *game = kiln_shell_get_game(shell);
  if ((right != 0 || forward != 0) && kiln_shell_has_free_camera(shell) &&
      !kiln_shell_wants_key(shell, &arrow))
    kiln_navigator_slide(kiln_game_get_view(game), kiln_game_get_terrain(game), (float)(right * elapsed),
                         (float)(forward * elapsed));
}

static void follow_fullscreen(KilnPlayerWindow *self, JsonObject *settings)
{
  gboolean is_wanted = kiln_json_get_boolean(settings, "fullscreen", FALSE);
  if (is_wanted != self->is_fullscreen)
    SDL_SetWindowFullscreen(self->window, is_wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  self->is_fullscreen = is_wanted;
}

/* The command line wins over the settings. */
static KilnScreenFrame plan_frame(KilnPlayerWindow *self, KilnShell *shell, const KilnPlayerLoop *loop)
{
  JsonObject *settings = kiln_shell_get_settings(shell);
  follow_fullscreen(self, settings);
  KilnFrame look = {.quality = loop->suggested_quality};
  kiln_quality_parse(kiln_json_get_string(settings, "quality", ""), &look.quality);
  kiln_frame_options_apply(&loop->options->frame, &look, NULL);
  double world_scale = kiln_json_get_number(settings, "world_scale", 1);
  KilnScreenFrame frame = {look.quality, look.effects, (float)CLAMP(world_scale, LEAST_WORLD_SCALE, 1),
                           .is_played = TRUE};

  int width, height;
  SDL_GetWindowSize(self->window, &width, &height);
  SDL_GL_GetDrawableSize(self->window, &frame.width, &frame.height);
  kiln_shell_set_size(shell, (float)width, (float)height, (float)MAX(frame.width, 1) / (float)MAX(width, 1));
  return frame;
}

static gboolean load_first_view(KilnPlayerWindow *self, KilnShell *shell, const KilnPlayerLoop *loop)
{
  gint64 next_progress = 0;
  double progress = 0, shown_progress = 0;
  kiln_simulator_wait_for_rest(kiln_game_get_simulator(kiln_shell_get_game(shell)));
  while (handle_events(self, shell, loop->options)) {
    KilnScreenFrame frame = plan_frame(self, shell, loop);
    if (kiln_shell_update(shell, 0).has_quit)
      return FALSE;
    if (kiln_screen_prepare(self->screen, shell, &frame, &progress))
      return TRUE;

    if (g_get_monotonic_time() > next_progress) {
      shown_progress = MAX(shown_progress, progress);
      kiln_renderer_present_progress(0, frame.width, frame.height, shown_progress);
      SDL_GL_SwapWindow(self->window);
      next_progress = g_get_monotonic_time() + PROGRESS_INTERVAL_MICROSECONDS;
    }
    kiln_scene_wait_for_assets(kiln_game_get_scene(kiln_shell_get_game(shell)));
  }
  return FALSE;
}

static void draw(KilnPlayerWindow *self, KilnShell *shell, const KilnScreenFrame *frame, gboolean traces)
{
  gboolean is_whole = kiln_screen_prepare(self->screen, shell, frame, NULL);
  kiln_screen_draw(self->screen, shell, frame);
  SDL_GL_SwapWindow(self->window);
  self->needs_frame = !is_whole;
  self->n_frames++;
  if (traces && kiln_shell_shows_world(shell))
    kiln_player_trace_frame(self->renderer, is_whole);
}

/* Tests follow the game through the file that KILN_PROBE names. */
static void write_probe(const KilnPlayerWindow *self, KilnShell *shell, const KilnShellStatus *status)
{
  const char *filename = g_getenv("KILN_PROBE");
  if (filename == NULL)
    return;
  g_autoptr(JsonObject) report = kiln_shell_describe(shell);
  json_object_set_int_member(report, "tick", (gint64)status->game.tick);
  json_object_set_int_member(report, "frames", self->n_frames);
  json_object_set_boolean_member(report, "lively", status->is_lively);
  g_autofree char *text = kiln_json_format(report);
  g_file_set_contents_full(filename, text, -1,
                           G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, NULL);
}

static gboolean is_over(const KilnShellStatus *status, const KilnPlayerLoop *loop)
{
  return status->has_quit || status->failure != NULL ||
         (status->game.is_at_rest && status->game.tick >= loop->last_tick);
}

KilnScreenFrame kiln_player_window_play(KilnPlayerWindow *window, KilnShell *shell,
                                        const KilnPlayerLoop *loop)
{
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  KilnScreenFrame frame = plan_frame(window, shell, loop);
  if (kiln_shell_get_game(shell) != NULL) {
    if (!load_first_view(window, shell, loop))
      return frame;
    kiln_simulator_run(kiln_game_get_simulator(kiln_shell_get_game(shell)), loop->last_tick);
  }

  gint64 frame_start = g_get_monotonic_time();
  double elapsed = 0;
  while (handle_events(window, shell, loop->options)) {
    KilnScreenFrame last = frame;
    frame = plan_frame(window, shell, loop);
    slide_camera(shell, elapsed);
    KilnShellStatus status = kiln_shell_update(shell, elapsed);
    if (is_over(&status, loop)) {
      /* A game that was saved on the way out still needs its thumbnail. */
      if (status.has_quit)
        draw(window, shell, &frame, FALSE);
      break;
    }

    status.is_lively |=
        window->needs_frame || frame.quality != last.quality || frame.world_scale != last.world_scale;
    if (status.is_lively)
      draw(window, shell, &frame, loop->options->traces_frames);
    write_probe(window, shell, &status);
    gboolean is_woken = !status.is_lively && SDL_WaitEventTimeout(NULL, SLEEP_MILLISECONDS);

    /* What a key starts must not be given the time that was slept before it. */
    g_usleep(MAX(frame_start + SHORTEST_FRAME_MICROSECONDS - g_get_monotonic_time(), 0));
    gint64 now = g_get_monotonic_time();
    elapsed = is_woken ? 0 : MIN((double)(now - frame_start) / G_USEC_PER_SEC, LONGEST_STEP_SECONDS);
    frame_start = now;
  }
  return frame;
}
