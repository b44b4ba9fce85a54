#include "editor/ui/preview.h"

#include "runtime/gl/renderer.h"

#include <epoxy/gl.h>

#define RADIANS_PER_PIXEL 0.008f
#define STEEPEST_PITCH 1.55f
#define ZOOM_PER_NOTCH 1.15f
#define PIXELS_PER_NOTCH 25.0 /* Of a touchpad. */
#define PIXELS_PER_KEY 20.0f

/* A moving picture that would take longer than this is drawn smaller, down to that share of its width. */
#define TARGET_FRAME_SECONDS 0.05
#define LOWEST_SCALE 0.5
#define LOWEST_RUNNING_SCALE 0.8 /* While the user only watches. */

enum {
  LOADING_POLL_MILLISECONDS = 20,
  STILL_MILLISECONDS = 180 /* With no frame for so long, the picture has stopped moving. */
};

struct _KilnPreview {
  KilnReadbackArea parent;
  KilnSession *session;
  KilnScene *scene;
  KilnRenderer *renderer;
  KilnDrawList *list;
  KilnEffects required_effects;

  KilnView view;
  vec3s pivot;
  float distance;        /* Metres from the pivot. */
  double drag_x, drag_y; /* How far the drag had gone when it was last acted on. */
  gboolean has_dragged;

  double seconds;
  gint64 last_tick_time, camera_time;
  guint tick_callback, loading_source, still_source, turn_source;
  double moving_scale, drawn_scale;
  gboolean is_pending; /* It owes a whole frame, and is counted in the session's state. */
};

G_DEFINE_FINAL_TYPE(KilnPreview, kiln_preview, KILN_TYPE_READBACK_AREA)

static void set_pending(KilnPreview *self, gboolean is_pending)
{
  kiln_session_get_state(self->session)->n_pending += is_pending - self->is_pending;
  self->is_pending = is_pending;
}

void kiln_preview_redraw(KilnPreview *self)
{
  set_pending(self, gtk_widget_get_mapped(GTK_WIDGET(self)) && self->renderer != NULL);
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

void kiln_preview_set_scene(KilnPreview *self, KilnScene *scene)
{
  gboolean is_other = scene != self->scene;
  self->scene = scene;
  if (is_other || self->tick_callback == 0)
    kiln_preview_redraw(self);
}

void kiln_preview_require_effects(KilnPreview *self, KilnEffects effects)
{
  self->required_effects = effects;
}

KilnView *kiln_preview_get_view(KilnPreview *self)
{
  self->view.width = (float)MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1);
  self->view.height = (float)MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1);
  return &self->view;
}

static void place_camera(KilnPreview *self)
{
  KilnCamera *camera = &self->view.camera;
  camera->eye = kiln_ray_at((KilnRay){self->pivot, kiln_camera_get_axes(camera).forward}, -self->distance);
  self->camera_time = g_get_monotonic_time();
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

void kiln_preview_follow(KilnPreview *self, vec3s centre)
{
  self->pivot = centre;
  place_camera(self);
}

void kiln_preview_frame(KilnPreview *self, vec3s centre, float radius)
{
  const KilnView *view = kiln_preview_get_view(self);
  kiln_camera_frame(&self->view.camera, centre, fmaxf(radius, 0.05f) * fmaxf(view->height / view->width, 1));
  self->distance = glms_vec3_distance(self->view.camera.eye, centre);
  kiln_preview_follow(self, centre);
  kiln_preview_redraw(self);
}

void kiln_preview_frame_box(KilnPreview *self, KilnBox box)
{
  const float filled = 0.94f; /* Of the view, each way. */
  const KilnView *view = kiln_preview_get_view(self);
  KilnCameraAxes axes = kiln_camera_get_axes(&view->camera);
  vec3s half = glms_vec3_sub(box.max, kiln_box_centre(box));
  self->distance = 0.2f;
  for (int i = 0; i < 8; i++) {
    vec3s corner = glms_vec3_mul(half, kiln_vec3((i & 1) ? 1 : -1, (i & 2) ? 1 : -1, (i & 4) ? 1 : -1));
    float outwards = fmaxf(fabsf(glms_vec3_dot(corner, axes.right)) / view->width,
                           fabsf(glms_vec3_dot(corner, axes.up)) / view->height);
    float depth = 2 * outwards * kiln_view_get_focal_length(view) / filled;
    self->distance = fmaxf(self->distance, depth - glms_vec3_dot(corner, axes.forward));
  }
  kiln_preview_follow(self, kiln_box_centre(box));
  kiln_preview_redraw(self);
}

static void orbit(KilnPreview *self, float right, float down)
{
  KilnCamera *camera = &self->view.camera;
  camera->yaw += right * RADIANS_PER_PIXEL;
  camera->pitch = glm_clamp(camera->pitch + down * RADIANS_PER_PIXEL, -STEEPEST_PITCH, STEEPEST_PITCH);
  place_camera(self);
}

static void pan(KilnPreview *self, float right, float down)
{
  KilnCameraAxes axes = kiln_camera_get_axes(&self->view.camera);
  float metres_per_pixel = self->distance / kiln_view_get_focal_length(kiln_preview_get_view(self));
  vec3s way = glms_vec3_muladds(axes.up, down, glms_vec3_scale(axes.right, -right));
  kiln_preview_follow(self, glms_vec3_muladds(way, metres_per_pixel, self->pivot));
}

static void zoom(KilnPreview *self, float notches)
{
  const float nearest = 0.1f, farthest = 2000;
  self->distance = glm_clamp(self->distance * powf(ZOOM_PER_NOTCH, notches), nearest, farthest);
  place_camera(self);
}

static void on_drag_begin(KilnPreview *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->drag_x = self->drag_y = 0;
  self->has_dragged = FALSE;
}

static void on_drag_update(KilnPreview *self, double x, double y, GtkGestureSingle *gesture)
{
  const double steady_pixels = 3;
  self->has_dragged |= hypot(x, y) > steady_pixels;
  if (!self->has_dragged)
    return;
  gboolean pans =
      gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_MIDDLE ||
      (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) & GDK_SHIFT_MASK) != 0;
  (pans ? pan : orbit)(self, (float)(x - self->drag_x), (float)(y - self->drag_y));
  self->drag_x = x;
  self->drag_y = y;
}

static void on_drag_end(KilnPreview *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double x, y;
  if (!self->has_dragged && gtk_gesture_drag_get_start_point(gesture, &x, &y) &&
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY)
    g_signal_emit_by_name(self, "clicked", x, y);
}

static gboolean on_scroll(KilnPreview *self, double right, double down, GtkEventControllerScroll *controller)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
  zoom(self, (float)(is_wheel ? down : down / PIXELS_PER_NOTCH));
  return TRUE;
}

static gboolean on_key(KilnPreview *self, guint key, guint code, GdkModifierType modifiers)
{
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  int out = (key == GDK_KEY_minus) - (key == GDK_KEY_plus || key == GDK_KEY_equal);
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || (right == 0 && down == 0 && out == 0))
    return FALSE;
  orbit(self, (float)right * PIXELS_PER_KEY, (float)down * PIXELS_PER_KEY);
  zoom(self, (float)out);
  return TRUE;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  const double longest_step = 0.5;
  KilnPreview *self = KILN_PREVIEW(widget);
  if (!gtk_widget_get_mapped(widget) || self->turn_source != 0)
    return G_SOURCE_CONTINUE;
  gint64 now = g_get_monotonic_time();
  double elapsed = MIN((double)(now - self->last_tick_time) / G_USEC_PER_SEC, longest_step);
  self->last_tick_time = now;
  self->seconds += elapsed;
  g_signal_emit_by_name(self, "advance", elapsed);
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
  return G_SOURCE_CONTINUE;
}

void kiln_preview_set_running(KilnPreview *self, gboolean is_running)
{
  if (is_running && self->tick_callback == 0) {
    self->last_tick_time = g_get_monotonic_time();
    self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
  } else if (!is_running && self->tick_callback != 0) {
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_callback);
    self->tick_callback = 0;
    kiln_preview_redraw(self);
  }
}

double kiln_preview_get_seconds(KilnPreview *self)
{
  return self->seconds;
}

void kiln_preview_set_seconds(KilnPreview *self, double seconds)
{
  self->seconds = seconds;
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

static gboolean continue_loading(gpointer data)
{
  KilnPreview *self = data;
  self->loading_source = 0;
  kiln_preview_redraw(self);
  return G_SOURCE_REMOVE;
}

static gboolean on_still(gpointer data)
{
  KilnPreview *self = data;
  self->still_source = 0;
  if (self->drawn_scale < 1 && self->tick_callback == 0)
    kiln_preview_redraw(self);
  return G_SOURCE_REMOVE;
}

/* Slow frames, one after another, would leave no turn for the window's idle work. */
static gboolean end_turn(gpointer self)
{
  KILN_PREVIEW(self)->turn_source = 0;
  return G_SOURCE_REMOVE;
}

/* Pixels cost in proportion to the square of the scale. Moving in steps spares reallocating for every frame.
 */
static void adapt_scale(KilnPreview *self, double seconds)
{
  const double step = 0.1;
  double ideal = CLAMP(self->drawn_scale * sqrt(TARGET_FRAME_SECONDS / seconds), LOWEST_SCALE, 1);
  if (fabs(ideal - self->moving_scale) > step || ideal == 1 || ideal == LOWEST_SCALE)
    self->moving_scale = round(ideal / step) * step;
}

/* TRUE if the frame was whole. */
static gboolean draw_scene(KilnPreview *self, GLuint framebuffer)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  self->drawn_scale = self->tick_callback != 0 || self->still_source != 0 ? self->moving_scale : 1;
  if (self->tick_callback != 0 && g_get_monotonic_time() - self->camera_time > STILL_MILLISECONDS * 1000L)
    self->drawn_scale = MAX(self->drawn_scale, LOWEST_RUNNING_SCALE);
  KilnFrame frame = {.view = *kiln_preview_get_view(self),
                     .quality = state->quality,
                     .effects = kiln_effects_for_quality(state->quality) ^ state->switched_effects,
                     .seconds = self->seconds,
                     .pixel_ratio = (float)(scale * self->drawn_scale)};
  frame.effects |= self->required_effects;
  frame.view.width = fmaxf(roundf(frame.view.width * frame.pixel_ratio), 1);
  frame.view.height = fmaxf(roundf(frame.view.height * frame.pixel_ratio), 1);
  kiln_scene_build(self->scene, &frame, self->list);
  g_signal_emit_by_name(self, "overlay", self->list);
  gboolean is_whole = kiln_renderer_prepare(self->renderer, self->list);

  guint n_programs = kiln_renderer_get_counts(self->renderer).n_programs;
  gint64 start = g_get_monotonic_time();
  gboolean is_new = kiln_renderer_draw(self->renderer, self->list);
  kiln_renderer_present(self->renderer, self->list, framebuffer, (int)self->view.width * scale,
                        (int)self->view.height * scale);
  if (is_new && kiln_gl_is_software() && n_programs == kiln_renderer_get_counts(self->renderer).n_programs) {
    glFinish();
    adapt_scale(self, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
  }
  return is_whole;
}

static gboolean kiln_preview_render(GtkGLArea *area, GdkGLContext *context)
{
  KilnPreview *self = KILN_PREVIEW(area);
  GLint framebuffer;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  glClearColor(0.11f, 0.11f, 0.12f, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  set_pending(self, self->renderer != NULL && self->scene != NULL && !draw_scene(self, framebuffer));
  if (self->is_pending && self->loading_source == 0)
    self->loading_source = g_timeout_add(LOADING_POLL_MILLISECONDS, continue_loading, self);
  g_clear_handle_id(&self->still_source, g_source_remove);
  self->still_source = g_timeout_add(STILL_MILLISECONDS, on_still, self);
  if (self->turn_source == 0)
    self->turn_source = g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, end_turn, self, NULL);
  GTK_GL_AREA_CLASS(kiln_preview_parent_class)->render(area, context);
  g_signal_emit_by_name(self, "drawn");
  return TRUE;
}

static void kiln_preview_realize(GtkWidget *widget)
{
  GtkGLArea *area = GTK_GL_AREA(widget);
  GTK_WIDGET_CLASS(kiln_preview_parent_class)->realize(widget);
  gtk_gl_area_make_current(area);
  if (gtk_gl_area_get_error(area) != NULL)
    return;
  g_autoptr(GError) error = NULL;
  KILN_PREVIEW(widget)->renderer = kiln_renderer_new(&error);
  if (error != NULL)
    gtk_gl_area_set_error(area, error);
}

static void kiln_preview_unrealize(GtkWidget *widget)
{
  KilnPreview *self = KILN_PREVIEW(widget);
  if (self->renderer != NULL)
    gtk_gl_area_make_current(GTK_GL_AREA(self));
  g_clear_pointer(&self->renderer, kiln_renderer_free);
  g_clear_handle_id(&self->loading_source, g_source_remove);
  g_clear_handle_id(&self->still_source, g_source_remove);
  g_clear_handle_id(&self->turn_source, g_source_remove);
  GTK_WIDGET_CLASS(kiln_preview_parent_class)->unrealize(widget);
}

static void on_unmap(KilnPreview *self)
{
  set_pending(self, FALSE);
}

static void attach_input(KilnPreview *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

  GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(GTK_WIDGET(self), scroll);

  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

KilnPreview *kiln_preview_new(KilnSession *session, const char *label)
{
  KilnPreview *self = g_object_new(KILN_TYPE_PREVIEW, "name", "preview", "auto-render", FALSE, "focusable",
                                   TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  self->session = g_object_ref(session);
  g_signal_connect(self, "map", G_CALLBACK(kiln_preview_redraw), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
  attach_input(self);
  place_camera(self);
  return self;
}

static void kiln_preview_finalize(GObject *object)
{
  kiln_draw_list_free(KILN_PREVIEW(object)->list);
  g_object_unref(KILN_PREVIEW(object)->session);
  G_OBJECT_CLASS(kiln_preview_parent_class)->finalize(object);
}

static void add_signal(const char *name, guint n_parameters, GType type)
{
  g_signal_new(name, KILN_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, n_parameters,
               type, type);
}

static void kiln_preview_class_init(KilnPreviewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_preview_finalize;
  GTK_WIDGET_CLASS(class)->realize = kiln_preview_realize;
  GTK_WIDGET_CLASS(class)->unrealize = kiln_preview_unrealize;
  GTK_GL_AREA_CLASS(class)->render = kiln_preview_render;
  add_signal("advance", 1, G_TYPE_DOUBLE);
  add_signal("overlay", 1, G_TYPE_POINTER);
  add_signal("drawn", 0, G_TYPE_NONE);
  add_signal("clicked", 2, G_TYPE_DOUBLE);
}

static void kiln_preview_init(KilnPreview *self)
{
  self->list = kiln_draw_list_new();
  self->view.camera = (KilnCamera){.yaw = 0.55f, .pitch = 0.35f};
  self->pivot = kiln_vec3(0, 1, 0);
  self->distance = 5;
  self->moving_scale = self->drawn_scale = 1;
}
