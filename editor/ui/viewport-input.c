#include "editor/ui/viewport-input.h"

#include "editor/assets/kinds.h"
#include "editor/project/preferences.h"
#include "editor/ui/asset-drag.h"
#include "editor/ui/live/live.h"
#include "editor/ui/play.h"
#include "editor/ui/view-menu.h"

/* A touchpad reports pixels; this many count as one notch of a wheel. */
#define PIXELS_PER_NOTCH 25.0

typedef struct {
  KilnViewport *viewport;
  KilnSession *session;
  double x, y;
  double press_x, press_y; /* These three are of the last press. */
  guint32 press_milliseconds;
} Input;

/* 0 unless the event comes from a pen. */
static float read_pressure(GtkEventController *source)
{
  const double lightest = 0.001;
  GdkEvent *event = gtk_event_controller_get_current_event(source);
  GdkDevice *device = event != NULL ? gdk_event_get_device(event) : NULL;
  gboolean is_pen = device != NULL && (gdk_event_get_device_tool(event) != NULL ||
                                       gdk_device_get_source(device) == GDK_SOURCE_PEN);
  double pressure;
  return is_pen && gdk_event_get_axis(event, GDK_AXIS_PRESSURE, &pressure)
             ? (float)CLAMP(pressure, lightest, 1)
             : 0;
}

static void send(Input *input, GtkEventController *source, KilnPointerEvent event)
{
  const KilnSessionState *state = kiln_session_get_state(input->session);
  if (kiln_viewport_get_view(input->viewport) == NULL || state->is_loading_map)
    return;

  GdkModifierType modifiers = gtk_event_controller_get_current_event_state(source);
  event.shift = (modifiers & GDK_SHIFT_MASK) != 0;
  event.control = (modifiers & GDK_CONTROL_MASK) != 0;
  event.pressure = read_pressure(source);
  event.x = (float)input->x;
  event.y = (float)input->y;

  KilnMovement movement = KILN_NOTHING_MOVED;
  if (state->game == NULL)
    movement = kiln_toolbox_handle_pointer(state->toolbox, &event);
  else if (!kiln_live_handle_pointer(input->session, &event))
    kiln_play_give(input->session,
                   &(KilnEvent){KILN_EVENT_POINTER, event, .shift = event.shift, .control = event.control,
                                .alt = (modifiers & GDK_ALT_MASK) != 0});

  if (event.action == KILN_POINTER_PRESS || event.action == KILN_POINTER_RELEASE)
    kiln_session_touch(input->session);
  else if (movement == KILN_PICTURE_MOVED)
    kiln_viewport_interact(input->viewport);
  else if (movement == KILN_OVERLAY_MOVED)
    g_signal_emit_by_name(input->session, "redraw");
  g_signal_emit_by_name(input->viewport, "pointer-moved");
}

static void on_motion(GtkEventController *controller, double x, double y, Input *input)
{
  /* GTK repeats the last position after a frame; taking that for movement would redraw for ever. A pen
   * that is held still does report, when its pressure changes. */
  if (x == input->x && y == input->y && read_pressure(controller) == 0)
    return;
  input->x = x;
  input->y = y;
  send(input, controller, (KilnPointerEvent){.action = KILN_POINTER_MOVE});
}

static void on_leave(Input *input)
{
  const KilnSessionState *state = kiln_session_get_state(input->session);
  if (state->toolbox == NULL)
    return;
  kiln_toolbox_handle_leave(state->toolbox);
  kiln_play_give(input->session, &(KilnEvent){KILN_EVENT_POINTER_LEFT});
  kiln_session_touch(input->session);
}

/* A gesture that drags does not count presses. */
static gboolean note_press(Input *input, GtkEventController *source)
{
  int longest, farthest;
  g_object_get(gtk_settings_get_default(), "gtk-double-click-time", &longest, "gtk-double-click-distance",
               &farthest, NULL);
  guint32 now = gtk_event_controller_get_current_event_time(source);
  gboolean is_double = now - input->press_milliseconds <= (guint32)longest &&
                       hypot(input->x - input->press_x, input->y - input->press_y) <= farthest;
  input->press_milliseconds = now;
  input->press_x = input->x;
  input->press_y = input->y;
  return is_double;
}

static void on_press(GtkGestureSingle *gesture, double x, double y, Input *input)
{
  /* Whatever was being typed is applied before the tool starts its own edit. */
  gtk_widget_grab_focus(GTK_WIDGET(input->viewport));
  if (gtk_gesture_single_get_button(gesture) == KILN_BUTTON_LEFT)
    kiln_session_prepare_command(input->session);
  input->x = x;
  input->y = y;
  gboolean is_double = note_press(input, GTK_EVENT_CONTROLLER(gesture));
  send(
      input, GTK_EVENT_CONTROLLER(gesture),
      (KilnPointerEvent){KILN_POINTER_PRESS, gtk_gesture_single_get_button(gesture), .is_double = is_double});
}

/* A button that was dragged has orbited, and one that was held may have flown. */
static gboolean was_click(const Input *input, GtkEventController *source)
{
  const double steady_pixels = 2;
  const guint32 brief_milliseconds = 500;
  return hypot(input->x - input->press_x, input->y - input->press_y) <= steady_pixels &&
         gtk_event_controller_get_current_event_time(source) - input->press_milliseconds <=
             brief_milliseconds;
}

static void on_release(GtkGestureSingle *gesture, double offset_x, double offset_y, Input *input)
{
  KilnButton button = gtk_gesture_single_get_button(gesture);
  send(input, GTK_EVENT_CONTROLLER(gesture), (KilnPointerEvent){KILN_POINTER_RELEASE, button});
  if (button == KILN_BUTTON_RIGHT && was_click(input, GTK_EVENT_CONTROLLER(gesture)))
    kiln_view_menu_show(input->viewport, input->session, (vec2s){{(float)input->x, (float)input->y}});
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double right, double down, Input *input)
{
  double notches = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL
                       ? down
                       : down / PIXELS_PER_NOTCH;
  notches *= kiln_preference_get(&kiln_prefer_zoom_speed);
  if (kiln_preference_get(&kiln_prefer_inverted_zoom) != 0)
    notches = -notches;
  send(input, GTK_EVENT_CONTROLLER(controller),
       (KilnPointerEvent){.action = KILN_POINTER_SCROLL, .scroll = (float)notches});
  return TRUE;
}

static KilnToolbox *get_toolbox_for_drop(Input *input)
{
  const KilnSessionState *state = kiln_session_get_state(input->session);
  gboolean accepts =
      kiln_viewport_get_view(input->viewport) != NULL && state->game == NULL && !state->is_loading_map;
  return accepts ? state->toolbox : NULL;
}

/* NULL unless what is dragged can be placed. */
static const char *get_dragged_template(const GValue *value)
{
  const char *path = kiln_asset_drag_get_path(value);
  gboolean is_painted = path == NULL || kiln_file_get_kind(path) == KILN_FILE_GROUND;
  g_autofree char *key = is_painted ? NULL : kiln_file_dup_tool_key(path);
  return g_intern_string(key);
}

static GdkDragAction on_drag_motion(GtkDropTarget *target, double x, double y, Input *input)
{
  KilnToolbox *toolbox = get_toolbox_for_drop(input);
  const char *key = get_dragged_template(gtk_drop_target_get_value(target));
  if (toolbox == NULL || key == NULL)
    return 0;
  kiln_toolbox_hover_template(toolbox, key, (float)x, (float)y);
  kiln_viewport_interact(input->viewport);
  return GDK_ACTION_COPY;
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y, Input *input)
{
  KilnToolbox *toolbox = get_toolbox_for_drop(input);
  const char *key = get_dragged_template(value);
  gtk_widget_grab_focus(GTK_WIDGET(input->viewport));
  if (toolbox == NULL || key == NULL || !kiln_session_prepare_command(input->session))
    return FALSE;
  kiln_session_touch(input->session);
  return kiln_toolbox_drop_template(toolbox, key, (float)x, (float)y);
}

static void attach_pointer(GtkWidget *widget, Input *input)
{
  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect(motion, "motion", G_CALLBACK(on_motion), input);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), input);
  gtk_widget_add_controller(widget, motion);

  for (KilnButton button = KILN_BUTTON_LEFT; button <= KILN_BUTTON_RIGHT; button++) {
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), button);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), input);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_release), input);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  }

  GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), input);
  gtk_widget_add_controller(widget, scroll);
}

void kiln_viewport_input_attach(KilnViewport *viewport, KilnSession *session)
{
  GtkWidget *widget = GTK_WIDGET(viewport);
  Input *input = g_new(Input, 1);
  *input = (Input){.viewport = viewport, .session = session};
  g_object_set_data_full(G_OBJECT(viewport), "input", input, g_free);
  attach_pointer(widget, input);

  GtkDropTarget *target = kiln_asset_drop_target_new();
  g_signal_connect(target, "motion", G_CALLBACK(on_drag_motion), input);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), input);
  g_signal_connect(target, "drop", G_CALLBACK(on_drop), input);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}
