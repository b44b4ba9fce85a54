#include "editor/ui/camera-keys.h"

#include "editor/tools/camera-commands.h"

typedef enum {
  SLIDE_LEFT,
  SLIDE_RIGHT,
  SLIDE_BACK,
  SLIDE_FORWARD,
  FLY_LEFT,
  FLY_RIGHT,
  FLY_DOWN,
  FLY_UP,
  FLY_BACK,
  FLY_FORWARD,
  N_KEYS
} Key;

static const guint arrow_symbols[] = {[SLIDE_LEFT] = GDK_KEY_Left,
                                      [SLIDE_RIGHT] = GDK_KEY_Right,
                                      [SLIDE_BACK] = GDK_KEY_Down,
                                      [SLIDE_FORWARD] = GDK_KEY_Up};

/* X11's and Wayland's codes for where A, D, Q, E, S and W lie on a QWERTY keyboard, whatever the layout. */
static const guint flight_codes[] = {
    [FLY_LEFT] = 38, [FLY_RIGHT] = 40, [FLY_DOWN] = 24, [FLY_UP] = 26, [FLY_BACK] = 39, [FLY_FORWARD] = 25};

typedef struct {
  KilnViewport *viewport;
  KilnSession *session;
  gboolean is_held[N_KEYS];
} Keys;

/* N_KEYS for any other. */
static Key identify(guint symbol, guint code)
{
  Key key = 0;
  while (key < N_KEYS && (key < FLY_LEFT ? arrow_symbols[key] != symbol : flight_codes[key] != code))
    key++;
  return key;
}

static void steer(const Keys *keys)
{
  const gboolean *held = keys->is_held;
  kiln_viewport_steer(keys->viewport, (KilnSteering){.slide_right = held[SLIDE_RIGHT] - held[SLIDE_LEFT],
                                                     .slide_forward = held[SLIDE_FORWARD] - held[SLIDE_BACK],
                                                     .fly_right = held[FLY_RIGHT] - held[FLY_LEFT],
                                                     .fly_up = held[FLY_UP] - held[FLY_DOWN],
                                                     .fly_forward = held[FLY_FORWARD] - held[FLY_BACK]});
}

static gboolean can_fly(const Keys *keys)
{
  const KilnSessionState *state = kiln_session_get_state(keys->session);
  return state->toolbox != NULL && state->game == NULL &&
         kiln_navigator_can_fly(kiln_toolbox_get_navigator(state->toolbox),
                                kiln_stage_get_view(state->stage));
}

/* A key that repeats after the right button is let go must not turn into a tool's shortcut. */
static gboolean on_pressed(Keys *keys, guint symbol, guint code, GdkModifierType modifiers)
{
  Key key = identify(symbol, code);
  if (key == N_KEYS || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 ||
      (key >= FLY_LEFT && !keys->is_held[key] && !can_fly(keys)))
    return GDK_EVENT_PROPAGATE;
  keys->is_held[key] = TRUE;
  steer(keys);
  return GDK_EVENT_STOP;
}

static void on_released(Keys *keys, guint symbol, guint code)
{
  Key key = identify(symbol, code);
  if (key == N_KEYS || !keys->is_held[key])
    return;
  keys->is_held[key] = FALSE;
  steer(keys);
}

static void on_focus_left(Keys *keys)
{
  memset(keys->is_held, 0, sizeof keys->is_held);
  steer(keys);
}

void kiln_camera_keys_attach(GtkWidget *widget, KilnViewport *viewport, KilnSession *session)
{
  Keys *keys = g_new(Keys, 1);
  *keys = (Keys){viewport, session};
  g_object_set_data_full(G_OBJECT(widget), "camera-keys", keys, g_free);

  GtkEventController *keyboard = gtk_event_controller_key_new(), *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(keyboard, "key-pressed", G_CALLBACK(on_pressed), keys);
  g_signal_connect_swapped(keyboard, "key-released", G_CALLBACK(on_released), keys);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), keys);
  gtk_widget_add_controller(widget, keyboard);
  gtk_widget_add_controller(widget, focus);
}
