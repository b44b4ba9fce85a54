#include "editor/ui/gui/page-view.h"

#include "runtime/gl/compositor.h"

#include <epoxy/gl.h>

#define ZOOM_PER_NOTCH 1.2f
#define PIXELS_PER_NOTCH 25.0 /* Of a touchpad. */
#define LONGEST_STEP 0.1      /* Seconds. */

enum {
  FRAME_MILLISECONDS = 20
};

struct _KilnPageView {
  KilnReadbackArea parent;
  KilnSession *session;
  KilnEasel *easel;
  KilnCompositor *compositor;
  KilnPainting *painting;
  vec2s pointer;
  gboolean is_panning, is_double, is_running;
  gboolean is_pending; /* It owes a whole frame, and is counted in the session's state. */
  gint64 drawn_time;
  guint frame_source;
};

G_DEFINE_FINAL_TYPE(KilnPageView, kiln_page_view, KILN_TYPE_READBACK_AREA)

static void set_pending(KilnPageView *self, gboolean is_pending)
{
  kiln_session_get_state(self->session)->n_pending += is_pending - self->is_pending;
  self->is_pending = is_pending;
}

void kiln_page_view_redraw(KilnPageView *self)
{
  set_pending(self, gtk_widget_get_mapped(GTK_WIDGET(self)) && self->compositor != NULL);
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

KilnEasel *kiln_page_view_get_easel(KilnPageView *self)
{
  return self->easel;
}

void kiln_page_view_set_running(KilnPageView *self, gboolean is_running)
{
  self->is_running = is_running;
  kiln_page_view_redraw(self);
}

JsonArray *kiln_page_view_describe(KilnPageView *self)
{
  JsonArray *widgets = json_array_new();
  if (self->easel->page != NULL)
    kiln_page_describe(self->easel->page, widgets);
  return widgets;
}

static gboolean draw_again(gpointer data)
{
  KilnPageView *self = data;
  self->frame_source = 0;
  gtk_gl_area_queue_render(GTK_GL_AREA(self));
  return G_SOURCE_REMOVE;
}

static gboolean kiln_page_view_render(GtkGLArea *area, GdkGLContext *context)
{
  KilnPageView *self = KILN_PAGE_VIEW(area);
  KilnEasel *easel = self->easel;
  GLint framebuffer;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  int width = scale * gtk_widget_get_width(GTK_WIDGET(self)),
      height = scale * gtk_widget_get_height(GTK_WIDGET(self));
  easel->pixel_ratio = (float)scale;
  easel->view = (vec2s){{(float)width, (float)height}};
  gint64 now = g_get_monotonic_time();
  kiln_easel_update(
      easel, self->is_running ? MIN((double)(now - self->drawn_time) / G_USEC_PER_SEC, LONGEST_STEP) : 0);
  self->drawn_time = now;

  glClearColor(0.11f, 0.11f, 0.12f, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  gboolean was_loading = easel->page != NULL && easel->page->is_loading;
  kiln_painting_clear(self->painting);
  g_signal_emit_by_name(self, "paint", self->painting);
  gboolean is_whole = kiln_compositor_prepare(self->compositor, self->painting);
  kiln_compositor_draw(self->compositor, self->painting, framebuffer, width, height);

  set_pending(self, !is_whole || was_loading || (easel->page != NULL && easel->page->is_loading));
  gboolean moves = self->is_running && easel->page != NULL && kiln_page_is_animating(easel->page);
  if ((self->is_pending || moves) && self->frame_source == 0)
    self->frame_source =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, FRAME_MILLISECONDS, draw_again, self, NULL);
  GTK_GL_AREA_CLASS(kiln_page_view_parent_class)->render(area, context);
  return TRUE;
}

static void kiln_page_view_realize(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(kiln_page_view_parent_class)->realize(widget);
  gtk_gl_area_make_current(GTK_GL_AREA(widget));
  if (gtk_gl_area_get_error(GTK_GL_AREA(widget)) == NULL)
    KILN_PAGE_VIEW(widget)->compositor = kiln_compositor_new();
}

static void kiln_page_view_unrealize(GtkWidget *widget)
{
  KilnPageView *self = KILN_PAGE_VIEW(widget);
  if (self->compositor != NULL)
    gtk_gl_area_make_current(GTK_GL_AREA(self));
  g_clear_pointer(&self->compositor, kiln_compositor_free);
  g_clear_handle_id(&self->frame_source, g_source_remove);
  GTK_WIDGET_CLASS(kiln_page_view_parent_class)->unrealize(widget);
}

static void on_unmap(KilnPageView *self)
{
  set_pending(self, FALSE);
}

static void emit_pointer(KilnPageView *self, KilnPointerEvent event, gpointer controller)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state(controller);
  event.x = self->pointer.x;
  event.y = self->pointer.y;
  event.shift = (modifiers & GDK_SHIFT_MASK) != 0;
  event.control = (modifiers & GDK_CONTROL_MASK) != 0;
  g_signal_emit_by_name(self, "pointer", &event);
}

static vec2s to_pixels(const KilnPageView *self, double x, double y)
{
  return glms_vec2_scale((vec2s){{(float)x, (float)y}}, self->easel->pixel_ratio);
}

static void on_motion(KilnPageView *self, double x, double y, GtkEventController *controller)
{
  vec2s way = glms_vec2_sub(to_pixels(self, x, y), self->pointer);
  self->pointer = to_pixels(self, x, y);
  if (self->is_panning) {
    self->easel->pan = glms_vec2_add(self->easel->pan, way);
    kiln_page_view_redraw(self);
  } else if (way.x != 0 || way.y != 0)
    emit_pointer(self, (KilnPointerEvent){KILN_POINTER_MOVE}, controller);
}

static void on_left(KilnPageView *self)
{
  g_signal_emit_by_name(self, "left");
}

static void on_pressed(KilnPageView *self, int count, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button(gesture);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->pointer = to_pixels(self, x, y);
  self->is_panning = button == GDK_BUTTON_MIDDLE;
  if (!self->is_panning)
    emit_pointer(self, (KilnPointerEvent){KILN_POINTER_PRESS, button, .is_double = count == 2}, gesture);
}

static void on_drag_end(KilnPageView *self, double right, double down, GtkGestureSingle *gesture)
{
  if (!self->is_panning)
    emit_pointer(self,
                 (KilnPointerEvent){KILN_POINTER_RELEASE, gtk_gesture_single_get_current_button(gesture)},
                 gesture);
  self->is_panning = FALSE;
}

static gboolean on_scroll(KilnPageView *self, double right, double down, GtkEventControllerScroll *controller)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
  float notches = (float)(is_wheel ? down : down / PIXELS_PER_NOTCH);
  if (self->is_running)
    emit_pointer(self, (KilnPointerEvent){KILN_POINTER_SCROLL, .scroll = notches}, controller);
  else if ((gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller)) &
            GDK_BUTTON1_MASK) == 0)
    kiln_easel_zoom(self->easel, powf(ZOOM_PER_NOTCH, -notches), self->pointer);
  kiln_page_view_redraw(self);
  return TRUE;
}

/* A click gesture counts presses, and a drag gesture hears of every release. */
static void attach_input(KilnPageView *self)
{
  GtkGesture *click = gtk_gesture_click_new(), *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_left), self);
  GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  GtkEventController *const controllers[] = {GTK_EVENT_CONTROLLER(click), GTK_EVENT_CONTROLLER(drag), motion,
                                             scroll};
  for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++)
    gtk_widget_add_controller(GTK_WIDGET(self), controllers[i]);
}

KilnPageView *kiln_page_view_new(KilnSession *session, KilnEasel *easel)
{
  KilnPageView *self = g_object_new(KILN_TYPE_PAGE_VIEW, "name", "page-view", "auto-render", FALSE,
                                    "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Page"), -1);
  self->session = g_object_ref(session);
  self->easel = easel;
  g_signal_connect(self, "map", G_CALLBACK(kiln_page_view_redraw), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
  attach_input(self);
  return self;
}

static void kiln_page_view_finalize(GObject *object)
{
  kiln_painting_free(KILN_PAGE_VIEW(object)->painting);
  g_object_unref(KILN_PAGE_VIEW(object)->session);
  G_OBJECT_CLASS(kiln_page_view_parent_class)->finalize(object);
}

static void kiln_page_view_class_init(KilnPageViewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_page_view_finalize;
  GTK_WIDGET_CLASS(class)->realize = kiln_page_view_realize;
  GTK_WIDGET_CLASS(class)->unrealize = kiln_page_view_unrealize;
  GTK_GL_AREA_CLASS(class)->render = kiln_page_view_render;
  g_signal_new("paint", KILN_TYPE_PAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  g_signal_new("pointer", KILN_TYPE_PAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  g_signal_new("left", KILN_TYPE_PAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_page_view_init(KilnPageView *self)
{
  self->painting = kiln_painting_new();
}
