#include "editor/ui/viewport.h"

#include "editor/entity/wire-arrows.h"
#include "editor/project/preferences.h"
#include "editor/tools/camera-commands.h"
#include "editor/tools/paint-tool.h"
#include "editor/ui/camera-keys.h"
#include "editor/ui/game-input.h"
#include "editor/ui/live/live.h"
#include "editor/ui/memory.h"
#include "editor/ui/play.h"
#include "editor/ui/viewport-input.h"

#include <epoxy/gl.h>

#define TARGET_FRAME_SECONDS 0.05
#define LOWEST_SCALE 0.5
#define SHARPEN_AFTER_MILLISECONDS 250
#define LOADING_POLL_MILLISECONDS 20

/* Software GL manages a few million triangles a second, however small they are. */
#define STILL_TRIANGLES 900000
#define STILL_EXPENDABLE_PIXELS 14
#define MOVING_TRIANGLES 200000
#define MOVING_EXPENDABLE_PIXELS 36

struct _KilnViewport {
  GtkGLArea parent;
  KilnSession *session;
  KilnRenderer *renderer;
  KilnCompositor *compositor; /* NULL until a game needs it. */
  KilnDrawList *list;

  guint loaded_serial; /* The stage whose first view has been shown. */
  double progress;
  gboolean is_settled;

  gboolean is_interacting, is_streaming;
  double moving_scale; /* Of the resolution, while things move. */
  guint sharpen_source, loading_source, tick_callback;
  gint64 last_tick_time;
  double edit_seconds;
  KilnSteering steering;
};

G_DEFINE_FINAL_TYPE(KilnViewport, kiln_viewport, GTK_TYPE_GL_AREA)

KilnView *kiln_viewport_get_view(KilnViewport *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->stage == NULL)
    return NULL;
  KilnView *view = state->game != NULL ? kiln_game_get_view(state->game) : kiln_stage_get_view(state->stage);
  view->width = (float)MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1);
  view->height = (float)MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1);
  if (state->shell != NULL)
    kiln_shell_set_size(state->shell, view->width, view->height,
                        (float)gtk_widget_get_scale_factor(GTK_WIDGET(self)));
  return view;
}

static gboolean is_running(KilnViewport *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->stage == NULL)
    return FALSE;
  if (memcmp(&self->steering, &(KilnSteering){0}, sizeof self->steering) != 0)
    return TRUE;
  return state->game != NULL ? !state->game_status.is_at_rest && !state->is_at_breakpoint
                             : state->animates || kiln_toolbox_is_brushing(state->toolbox) ||
                                   kiln_toolbox_is_animating(state->toolbox);
}

/* A game's menus can move while its world stands still, and sharp. */
static gboolean needs_ticks(KilnViewport *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  return is_running(self) ||
         (state->stage != NULL && state->shell != NULL && state->is_shell_lively && !state->is_at_breakpoint);
}

static void steer(KilnViewport *self, float seconds)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  const KilnSteering *keys = &self->steering;
  KilnView *view = kiln_viewport_get_view(self);
  const KilnTerrain *terrain =
      state->game != NULL ? kiln_game_get_terrain(state->game) : kiln_stage_get_map(state->stage)->terrain;
  if (keys->slide_right != 0 || keys->slide_forward != 0)
    kiln_navigator_slide(view, terrain, (float)keys->slide_right * seconds,
                         (float)keys->slide_forward * seconds);

  KilnNavigator *navigator = kiln_toolbox_get_navigator(state->toolbox);
  vec3s way = kiln_vec3((float)keys->fly_right, (float)keys->fly_up, (float)keys->fly_forward);
  if (glms_vec3_norm2(way) > 0 && state->game == NULL && kiln_navigator_can_fly(navigator, view))
    kiln_navigator_fly(navigator, view, terrain, glms_vec3_scale_as(way, seconds));
}

static void advance(KilnViewport *self, double elapsed)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  steer(self, (float)(elapsed * kiln_preference_get(&kiln_prefer_key_speed)));
  gboolean was_animating = kiln_toolbox_is_animating(state->toolbox);
  if (state->game != NULL)
    kiln_play_update(self->session, elapsed);
  else
    kiln_toolbox_advance(state->toolbox, elapsed);
  if (was_animating && !kiln_toolbox_is_animating(state->toolbox))
    kiln_session_touch(self->session);
  if (state->animates)
    self->edit_seconds += elapsed;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  const double longest_step = 0.5;
  KilnViewport *self = KILN_VIEWPORT(widget);
  self->is_settled = FALSE;
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
  if (!needs_ticks(self)) {
    self->tick_callback = 0;
    return G_SOURCE_REMOVE;
  }

  gint64 now = g_get_monotonic_time();
  advance(self, MIN((double)(now - self->last_tick_time) / G_USEC_PER_SEC, longest_step));
  self->last_tick_time = now;
  return G_SOURCE_CONTINUE;
}

static void redraw(KilnViewport *self)
{
  self->is_settled = FALSE;
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
  if (self->tick_callback == 0 && needs_ticks(self)) {
    self->last_tick_time = g_get_monotonic_time();
    self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
  }
}

static gboolean sharpen(gpointer data)
{
  KilnViewport *self = data;
  self->sharpen_source = 0;
  self->is_interacting = FALSE;
  redraw(self);
  return G_SOURCE_REMOVE;
}

void kiln_viewport_interact(KilnViewport *self)
{
  self->is_interacting = TRUE;
  g_clear_handle_id(&self->sharpen_source, g_source_remove);
  redraw(self);
}

void kiln_viewport_steer(KilnViewport *self, KilnSteering steering)
{
  self->steering = steering;
  redraw(self);
}

static gboolean continue_loading(gpointer data)
{
  KilnViewport *self = data;
  self->loading_source = 0;
  redraw(self);
  return G_SOURCE_REMOVE;
}

/* Builds and prepares the frame; TRUE if it is whole. */
static gboolean prepare_frame(KilnViewport *self, gboolean is_moving)
{
  double scale = is_moving ? self->moving_scale : 1;
  const KilnSessionState *state = kiln_session_get_state(self->session);
  float pixel_ratio = (float)(scale * gtk_widget_get_scale_factor(GTK_WIDGET(self)));
  KilnFrame frame = {
      .view = *kiln_viewport_get_view(self),
      .quality = state->quality,
      .effects = kiln_effects_for_quality(state->quality) ^ state->switched_effects,
      .seconds = state->game != NULL ? kiln_game_get_seconds(state->game) : self->edit_seconds,
      .pixel_ratio = pixel_ratio,
      .waits_for_models = self->loaded_serial != state->stage_serial,
      .is_played = state->game != NULL,
  };
  if (state->game == NULL)
    frame.alpha_view = kiln_paint_get_alpha_view(state->toolbox);
  if (kiln_gl_is_software()) {
    frame.max_triangles = is_moving ? MOVING_TRIANGLES : STILL_TRIANGLES;
    frame.expendable_pixels = pixel_ratio * (is_moving ? MOVING_EXPENDABLE_PIXELS : STILL_EXPENDABLE_PIXELS);
  }
  frame.view.width = fmaxf(roundf(frame.view.width * pixel_ratio), 1);
  frame.view.height = fmaxf(roundf(frame.view.height * pixel_ratio), 1);

  kiln_scene_build(state->game != NULL ? kiln_game_get_scene(state->game)
                                       : kiln_stage_get_scene(state->stage),
                   &frame, self->list);
  if (state->game == NULL) {
    kiln_toolbox_draw(state->toolbox, self->list);
    return kiln_renderer_prepare(self->renderer, self->list);
  }
  kiln_shell_mark_world(state->shell, self->list);
  kiln_live_draw(self->session, self->list);
  kiln_wire_arrows_draw_played(state->toolbox, state->game, self->list);
  gboolean is_whole = kiln_renderer_prepare(self->renderer, self->list);
  kiln_shell_note_world(state->shell, self->list, is_whole);
  return is_whole;
}

/* Pixels cost in proportion to the square of the scale. Moving in steps spares reallocating for every frame.
 */
static void adapt_scale(KilnViewport *self, double seconds)
{
  const double step = 0.1;
  double ideal = CLAMP(self->moving_scale * sqrt(TARGET_FRAME_SECONDS / seconds), LOWEST_SCALE, 1);
  if (fabs(ideal - self->moving_scale) > step || ideal == 1)
    self->moving_scale = round(ideal / step) * step;
}

/* TRUE if it was drawn. */
static gboolean draw_world(KilnViewport *self, GLuint framebuffer, int width, int height)
{
  KilnShell *shell = kiln_session_get_state(self->session)->shell;
  guint serial = kiln_session_get_state(self->session)->stage_serial;
  /* While art is still arriving, each frame will soon be replaced, so it is drawn as cheaply as a moving one.
   */
  gboolean is_moving = self->is_interacting || is_running(self) || self->is_streaming;
  gboolean is_whole = prepare_frame(self, is_moving);
  if ((!is_whole || self->is_streaming) && self->loading_source == 0)
    self->loading_source = g_timeout_add(LOADING_POLL_MILLISECONDS, continue_loading, self);

  /* Drawing a half-loaded map would only take processor time from loading it. */
  if (!is_whole && self->loaded_serial != serial) {
    self->progress = MAX(self->progress, kiln_draw_list_get_progress(self->list));
    return FALSE;
  }
  self->loaded_serial = serial;
  self->progress = -1;
  if (shell != NULL && !kiln_shell_shows_world(shell))
    return FALSE;

  gint64 start = g_get_monotonic_time();
  const KilnLive *live = kiln_live_get(self->session);
  kiln_renderer_set_profile(self->renderer, live->interest.profiles ? live->frame_profile : NULL);
  if (kiln_renderer_draw(self->renderer, self->list) && is_moving && kiln_gl_is_software()) {
    glFinish();
    adapt_scale(self, (double)(g_get_monotonic_time() - start + 1) / G_USEC_PER_SEC);
  }
  kiln_renderer_present(self->renderer, self->list, framebuffer, width, height);
  if (self->is_interacting && self->sharpen_source == 0)
    self->sharpen_source = g_timeout_add(SHARPEN_AFTER_MILLISECONDS, sharpen, self);
  self->is_settled = is_whole && !is_moving;
  self->is_streaming = !is_whole;
  return TRUE;
}

static void draw_frame(KilnViewport *self, GLuint framebuffer, int width, int height)
{
  KilnShell *shell = kiln_session_get_state(self->session)->shell;
  gboolean needs_world = shell == NULL || kiln_shell_needs_world(shell);
  gboolean has_world = needs_world && draw_world(self, framebuffer, width, height);
  if (shell == NULL)
    return;
  if (self->compositor == NULL)
    self->compositor = kiln_compositor_new();
  gboolean is_whole =
      kiln_shell_draw_gui(shell, &(KilnShellTarget){self->compositor, framebuffer, width, height,
                                                    self->renderer, has_world ? self->list : NULL});
  self->is_settled = (self->is_settled || !needs_world) && is_whole && !needs_ticks(self);
}

static gboolean kiln_viewport_render(GtkGLArea *area, GdkGLContext *context)
{
  KilnViewport *self = KILN_VIEWPORT(area);
  GtkWidget *widget = GTK_WIDGET(area);
  int scale = gtk_widget_get_scale_factor(widget);
  GLint framebuffer;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  glClearColor(0.11f, 0.11f, 0.12f, 1);
  glClear(GL_COLOR_BUFFER_BIT);

  if (self->renderer != NULL && kiln_session_get_state(self->session)->stage != NULL)
    draw_frame(self, framebuffer, gtk_widget_get_width(widget) * scale,
               gtk_widget_get_height(widget) * scale);
  else
    self->progress = -1;
  g_signal_emit_by_name(self, "drawn");
  return TRUE;
}

static void kiln_viewport_realize(GtkWidget *widget)
{
  KilnViewport *self = KILN_VIEWPORT(widget);
  GTK_WIDGET_CLASS(kiln_viewport_parent_class)->realize(widget);
  gtk_gl_area_make_current(GTK_GL_AREA(self));
  if (gtk_gl_area_get_error(GTK_GL_AREA(self)) != NULL)
    return;

  g_autoptr(GError) error = NULL;
  KilnSessionState *state = kiln_session_get_state(self->session);
  self->renderer = kiln_renderer_new(&error);
  if (self->renderer == NULL)
    gtk_gl_area_set_error(GTK_GL_AREA(self), error);
  else if (self->loaded_serial == 0 &&
           !kiln_preferences_load_quality(&state->quality, &state->switched_effects))
    state->quality = kiln_gl_suggest_quality(state->project->vfs);
  kiln_session_touch(self->session);
}

static void kiln_viewport_unrealize(GtkWidget *widget)
{
  KilnViewport *self = KILN_VIEWPORT(widget);
  if (self->renderer != NULL)
    gtk_gl_area_make_current(GTK_GL_AREA(self));
  g_clear_pointer(&self->renderer, kiln_renderer_free);
  g_clear_pointer(&self->compositor, kiln_compositor_free);
  GTK_WIDGET_CLASS(kiln_viewport_parent_class)->unrealize(widget);
}

/* The view outlives its maps, whose art, shaders and targets would otherwise pile up until the project
 * closes. The GL context goes too, since a driver keeps what the last frames used even once it is deleted. */
static void start_afresh(KilnViewport *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  gboolean was_mapped = gtk_widget_get_mapped(widget);
  gtk_widget_unrealize(widget);
  kiln_draw_list_free(self->list);
  self->list = kiln_draw_list_new();
  if (was_mapped)
    gtk_widget_map(widget);
  kiln_memory_release_soon();
}

double kiln_viewport_get_progress(KilnViewport *self)
{
  return self->progress;
}

gboolean kiln_viewport_is_settled(KilnViewport *self)
{
  return self->is_settled;
}

KilnViewport *kiln_viewport_new(KilnSession *session)
{
  KilnViewport *self = g_object_new(KILN_TYPE_VIEWPORT, "name", "view", "auto-render", FALSE, "focusable",
                                    TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("View of the map"),
                                 -1);
  self->session = g_object_ref(session);
  g_signal_connect_object(session, "redraw", G_CALLBACK(redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "adjusting", G_CALLBACK(kiln_viewport_interact), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "last-map-closed", G_CALLBACK(start_afresh), self, G_CONNECT_SWAPPED);
  kiln_viewport_input_attach(self, session);
  kiln_game_input_attach(self, session);
  kiln_camera_keys_attach(GTK_WIDGET(self), self, session);
  return self;
}

static void kiln_viewport_dispose(GObject *object)
{
  KilnViewport *self = KILN_VIEWPORT(object);
  g_clear_handle_id(&self->sharpen_source, g_source_remove);
  g_clear_handle_id(&self->loading_source, g_source_remove);
  G_OBJECT_CLASS(kiln_viewport_parent_class)->dispose(object);
}

static void kiln_viewport_finalize(GObject *object)
{
  kiln_draw_list_free(KILN_VIEWPORT(object)->list);
  g_object_unref(KILN_VIEWPORT(object)->session);
  G_OBJECT_CLASS(kiln_viewport_parent_class)->finalize(object);
}

static void kiln_viewport_class_init(KilnViewportClass *class)
{
  G_OBJECT_CLASS(class)->dispose = kiln_viewport_dispose;
  G_OBJECT_CLASS(class)->finalize = kiln_viewport_finalize;
  GTK_WIDGET_CLASS(class)->realize = kiln_viewport_realize;
  GTK_WIDGET_CLASS(class)->unrealize = kiln_viewport_unrealize;
  GTK_GL_AREA_CLASS(class)->render = kiln_viewport_render;
  g_signal_new("pointer-moved", KILN_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("drawn", KILN_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_viewport_init(KilnViewport *self)
{
  self->list = kiln_draw_list_new();
  self->progress = -1;
  self->moving_scale = 1;
}
