/* Takes each event to the first that wants it: the top mode's page, then the commands and the mode itself.
 * A mode with no `pointer` handler leaves the pointer to the free camera, and a click is then a command. */
#include "runtime/shell/shell-private.h"
#include "shared/terrain/surface.h"

#define CAPTURE_STRENGTH 0.6f

enum {
  MAX_WAITING_EVENTS = 4096,
  MAX_PASTED_CHARACTERS = 1000
};

typedef struct {
  KilnShell *shell;
  const KilnPointerEvent *event;
  vec3s ground; /* These two are for a click. */
  KilnEntityId entity;
} Pointing;

/* By KilnNavigation. */
static const char *const navigation_commands[] = {"ui_up",   "ui_down",     "ui_left",   "ui_right",
                                                  "ui_next", "ui_previous", "ui_accept", "ui_back"};

static gboolean is_motion(const KilnEvent *event)
{
  return event->kind == KILN_EVENT_POINTER && event->pointer.action == KILN_POINTER_MOVE;
}

void kiln_shell_handle(KilnShell *shell, const KilnEvent *event)
{
  GArray *events = shell->events;
  if (is_motion(event) && events->len > 0 && is_motion(&g_array_index(events, KilnEvent, events->len - 1)))
    g_array_set_size(events, events->len - 1);
  if (events->len < MAX_WAITING_EVENTS)
    g_array_append_vals(events, event, 1);
}

void kiln_shell_ask_to_close(KilnShell *shell)
{
  shell->is_closing = TRUE;
}

static KilnPage *get_page(const KilnShell *shell)
{
  const KilnMode *top = kiln_modes_get_top(shell);
  return top != NULL ? top->page : NULL;
}

gboolean kiln_shell_is_typing(const KilnShell *shell)
{
  return get_page(shell) != NULL && kiln_page_is_typing(get_page(shell));
}

gboolean kiln_shell_wants_key(const KilnShell *shell, const KilnEvent *event)
{
  return shell->gui->is_capturing || kiln_shell_is_typing(shell) ||
         kiln_input_is_bound(shell->gui->input, event);
}

gboolean kiln_shell_wants_clipboard(const KilnShell *shell, const KilnEvent *event)
{
  return event->kind == KILN_EVENT_KEY && event->value > 0 && event->control &&
         g_str_equal(event->name, "v") && kiln_shell_is_typing(shell);
}

void kiln_shell_paste(KilnShell *shell, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *start = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), MAX_PASTED_CHARACTERS));
  kiln_shell_handle(shell, &(KilnEvent){KILN_EVENT_TEXT, .name = g_intern_string(start)});
}

gboolean kiln_shell_has_free_camera(const KilnShell *shell)
{
  const KilnMode *top = kiln_modes_get_top(shell);
  return shell->game != NULL &&
         (top == NULL || (top->shows_world && top->runs_world && !top->handles_pointer));
}

static void deliver_page(KilnShell *shell)
{
  kiln_mode_deliver(shell, kiln_modes_get_top(shell));
  kiln_modes_settle(shell);
}

static gboolean navigate(KilnShell *shell, const char *command)
{
  for (gsize i = 0; i < G_N_ELEMENTS(navigation_commands) && get_page(shell) != NULL; i++) {
    if (g_str_equal(command, navigation_commands[i]) &&
        kiln_page_navigate(get_page(shell), (KilnNavigation)i)) {
      deliver_page(shell);
      return TRUE;
    }
  }
  return FALSE;
}

static void route_strokes(KilnShell *shell)
{
  KilnStroke stroke;
  while (kiln_input_take_stroke(shell->gui->input, &stroke)) {
    if (stroke.is_press && shell->last_device != KILN_DEVICE_MOUSE)
      kiln_gui_kit_show_focus(shell->gui->kit);
    if (!stroke.is_press || !navigate(shell, stroke.command))
      kiln_modes_offer(
          shell, (KilnCall){stroke.is_press ? "pressed" : "released", kiln_call_push_text, stroke.command});
  }
}

static void set_number(lua_State *lua, const char *key, double value)
{
  lua_pushnumber(lua, value);
  lua_setfield(lua, -2, key);
}

static void set_boolean(lua_State *lua, const char *key, gboolean value)
{
  lua_pushboolean(lua, value);
  lua_setfield(lua, -2, key);
}

static void push_with_modifiers(lua_State *lua, const KilnPointerEvent *event)
{
  lua_newtable(lua);
  set_boolean(lua, "shift", event->shift);
  set_boolean(lua, "control", event->control);
}

static int push_pointer(lua_State *lua, gconstpointer data)
{
  const char *const actions[] = {"move", "press", "release", "scroll"};
  const char *const buttons[] = {NULL, "left", "middle", "right"};
  const Pointing *pointing = data;
  const KilnPointerEvent *event = pointing->event;
  vec2s point = kiln_gui_from_view(pointing->shell, (vec2s){{event->x, event->y}});
  push_with_modifiers(lua, event);
  lua_pushstring(lua, actions[event->action]);
  lua_setfield(lua, -2, "action");
  lua_pushstring(lua, buttons[event->button]);
  lua_setfield(lua, -2, "button");
  set_number(lua, "x", point.x);
  set_number(lua, "y", point.y);
  set_number(lua, "scroll", event->scroll);
  set_boolean(lua, "is_double", event->is_double);
  return 1;
}

static int push_click(lua_State *lua, gconstpointer data)
{
  const Pointing *click = data;
  push_with_modifiers(lua, click->event);
  set_number(lua, "x", click->ground.x);
  set_number(lua, "z", click->ground.z);
  if (click->entity != 0) {
    lua_pushinteger(lua, click->entity);
    lua_setfield(lua, -2, "entity");
  }
  return 1;
}

static void command_click(lua_State *lua, gpointer data)
{
  const Pointing *click = data;
  push_click(lua, click);
  kiln_shell_give_command(click->shell, lua, g_intern_static_string("click"), 1);
}

static void click_world(KilnShell *shell, const KilnPointerEvent *event)
{
  const KilnView *view = kiln_game_get_view(shell->game);
  Pointing click = {shell, event};
  if (!kiln_terrain_cast_ray(kiln_game_get_terrain(shell->game), kiln_view_get_ray(view, event->x, event->y),
                             &click.ground))
    return;
  click.entity = kiln_shell_pick(shell, (vec2s){{event->x, event->y}});

  KilnCall call = {"click", push_click, &click};
  gboolean is_taken = kiln_modes_tell_top(shell, call);
  for (guint i = 0; i < shell->gui->scripts->len && !is_taken; i++)
    is_taken = kiln_mode_call(shell, shell->gui->scripts->pdata[i], call);
  if (!is_taken)
    kiln_gui_run(shell, NULL, command_click, &click);
  kiln_modes_settle(shell);
}

/* A drag of the camera ends wherever the button is let go, even over a menu. */
static void route_pointer(KilnShell *shell, const KilnPointerEvent *event, gboolean is_pages)
{
  gboolean is_free = !is_pages && kiln_shell_has_free_camera(shell);
  if (shell->game != NULL && (is_free || event->action == KILN_POINTER_RELEASE) &&
      kiln_game_navigate(shell->game, event))
    return;
  if (is_free && event->action == KILN_POINTER_PRESS)
    click_world(shell, event);
  else if (!is_pages)
    kiln_modes_tell_top(shell, (KilnCall){"pointer", push_pointer, &(Pointing){shell, event}});
}

static gboolean offer_to_page(KilnShell *shell, KilnEvent event)
{
  event.pointer.x *= shell->pixel_ratio;
  event.pointer.y *= shell->pixel_ratio;
  if (get_page(shell) == NULL)
    return FALSE;
  gboolean is_character = event.kind == KILN_EVENT_KEY &&
                          (g_utf8_strlen(event.name, -1) == 1 || g_str_equal(event.name, "space"));
  gboolean is_typed = is_character && kiln_shell_is_typing(shell);
  gboolean is_taken = kiln_page_handle(get_page(shell), &event);
  deliver_page(shell);
  return is_taken || is_typed;
}

/* Escape and the left button give no control, so that there is always a way out. */
static void capture(KilnShell *shell, const KilnEvent *event, KilnControl control)
{
  gboolean is_cancelled = (event->kind == KILN_EVENT_KEY && g_str_equal(control.name, "escape")) ||
                          (event->kind == KILN_EVENT_POINTER && g_str_equal(control.name, "left"));
  g_autofree char *text = is_cancelled ? NULL : kiln_control_format(control);
  shell->gui->is_capturing = FALSE;
  kiln_input_ignore(shell->gui->input, event);
  kiln_modes_tell_top(shell, (KilnCall){"captured", kiln_call_push_text, text});
}

/* TRUE if the event is used up. A modifier counts on its own only when it is let go. */
static gboolean offer_for_capture(KilnShell *shell, const KilnEvent *event, KilnControl control,
                                  float strength)
{
  if (!shell->gui->is_capturing)
    return FALSE;
  if (kiln_control_is_modifier(control)) {
    control.modifiers = 0;
    if (strength == 0)
      capture(shell, event, control);
  } else if (strength >= CAPTURE_STRENGTH && !event->is_repeat) {
    capture(shell, event, control);
  }
  return strength > 0;
}

static void note_devices(KilnShell *shell, const KilnEvent *event)
{
  if (event->kind == KILN_EVENT_POINTER)
    shell->pointer = event->pointer;
  if (event->kind == KILN_EVENT_POINTER || event->kind == KILN_EVENT_POINTER_LEFT ||
      event->kind == KILN_EVENT_FOCUS_LOST)
    shell->has_pointer = event->kind == KILN_EVENT_POINTER;

  gpointer pad = GINT_TO_POINTER(event->pad);
  if (event->kind == KILN_EVENT_PAD_ADDED && g_hash_table_insert(shell->pads, pad, (gpointer)event->name))
    kiln_modes_tell_all(shell, (KilnCall){"pad_added", kiln_call_push_text, event->name});
  const char *name = event->kind == KILN_EVENT_PAD_REMOVED ? g_hash_table_lookup(shell->pads, pad) : NULL;
  if (name != NULL && g_hash_table_remove(shell->pads, pad))
    kiln_modes_tell_all(shell, (KilnCall){"pad_removed", kiln_call_push_text, name});
}

static void route(KilnShell *shell, const KilnEvent *event)
{
  KilnControl control;
  float strength = 0;
  note_devices(shell, event);
  if (kiln_control_from_event(event, &control, &strength)) {
    if (strength > 0)
      shell->last_device = control.device;
    if (offer_for_capture(shell, event, control, strength))
      return;
  }

  gboolean is_pages = offer_to_page(shell, *event);
  if (!is_pages || strength == 0)
    kiln_input_handle(shell->gui->input, event);
  if (event->kind == KILN_EVENT_POINTER)
    route_pointer(shell, &event->pointer, is_pages);
  route_strokes(shell);
}

void kiln_shell_route_events(KilnShell *shell, double elapsed)
{
  for (guint i = 0; i < shell->events->len; i++)
    route(shell, &g_array_index(shell->events, KilnEvent, i));
  g_array_set_size(shell->events, 0);
  kiln_input_advance(shell->gui->input, elapsed);
  route_strokes(shell);

  if (shell->is_closing && !kiln_modes_offer(shell, (KilnCall){"closing"}))
    shell->has_quit = TRUE;
  shell->is_closing = FALSE;
}
