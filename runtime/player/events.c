#include "runtime/player/events.h"

#include "runtime/input/control.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

static const struct {
  SDL_Keycode code;
  const char *name;
} named_keys[] = {
    {SDLK_ESCAPE, "escape"},
    {SDLK_RETURN, "return"},
    {SDLK_KP_ENTER, "return"},
    {SDLK_TAB, "tab"},
    {SDLK_BACKSPACE, "backspace"},
    {SDLK_DELETE, "delete"},
    {SDLK_INSERT, "insert"},
    {SDLK_HOME, "home"},
    {SDLK_END, "end"},
    {SDLK_PAGEUP, "page_up"},
    {SDLK_PAGEDOWN, "page_down"},
    {SDLK_LEFT, "left"},
    {SDLK_RIGHT, "right"},
    {SDLK_UP, "up"},
    {SDLK_DOWN, "down"},
    {SDLK_LSHIFT, "shift"},
    {SDLK_RSHIFT, "shift"},
    {SDLK_LCTRL, "control"},
    {SDLK_RCTRL, "control"},
    {SDLK_LALT, "alt"},
    {SDLK_RALT, "alt"},
    {SDLK_PAUSE, "pause"},
    {SDLK_PRINTSCREEN, "print"},
    {SDLK_KP_PLUS, "+"},
    {SDLK_KP_MINUS, "-"},
};

/* The row of digits goes by its place, and so do the letters of a layout that has no Latin ones. */
static const char *name_key(SDL_Keysym key)
{
  for (gsize i = 0; i < G_N_ELEMENTS(named_keys); i++)
    if (named_keys[i].code == key.sym)
      return g_intern_static_string(named_keys[i].name);
  if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) {
    g_autofree char *name = g_strdup_printf("f%d", key.sym - SDLK_F1 + 1);
    return g_intern_string(name);
  }
  if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
    return kiln_key_name_for_character('0' + (key.scancode - SDL_SCANCODE_1 + 1) % 10);
  if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z &&
      !kiln_character_is_latin((gunichar)key.sym))
    return kiln_key_name_for_character('a' + key.scancode - SDL_SCANCODE_A);
  return kiln_key_name_for_character((gunichar)key.sym);
}

static void set_modifiers(KilnEvent *event, SDL_Keymod held)
{
  event->shift = event->pointer.shift = (held & KMOD_SHIFT) != 0;
  event->control = event->pointer.control = (held & KMOD_CTRL) != 0;
  event->alt = (held & KMOD_ALT) != 0;
}

static gboolean translate_pointer(const SDL_Event *from, KilnPointerEvent *pointer)
{
  *pointer = (KilnPointerEvent){
      .x = pointer->x, .y = pointer->y, .shift = pointer->shift, .control = pointer->control};
  if (from->type == SDL_MOUSEWHEEL) {
    pointer->action = KILN_POINTER_SCROLL;
    pointer->scroll = -from->wheel.preciseY;
  } else if (from->type == SDL_MOUSEMOTION) {
    pointer->x = (float)from->motion.x;
    pointer->y = (float)from->motion.y;
  } else if (from->button.button <= SDL_BUTTON_RIGHT) {
    pointer->action = from->type == SDL_MOUSEBUTTONDOWN ? KILN_POINTER_PRESS : KILN_POINTER_RELEASE;
    pointer->button = from->button.button;
    pointer->is_double = pointer->action == KILN_POINTER_PRESS && from->button.clicks % 2 == 0;
    pointer->x = (float)from->button.x;
    pointer->y = (float)from->button.y;
  } else {
    return FALSE;
  }
  return TRUE;
}

/* Modifiers are followed from key to key. SDL's own state is that of the end of its queue, and a slow frame
 * can hold a whole Shift-click. */
gboolean kiln_player_translate_event(const SDL_Event *from, KilnEvent *latest, KilnEvent *event)
{
  *event = (KilnEvent){
      .pointer = latest->pointer, .shift = latest->shift, .control = latest->control, .alt = latest->alt};
  switch (from->type) {
  case SDL_MOUSEWHEEL:
  case SDL_MOUSEMOTION:
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    if (!translate_pointer(from, &event->pointer))
      return FALSE;
    *latest = *event;
    return TRUE;
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    event->kind = KILN_EVENT_KEY;
    event->name = name_key(from->key.keysym);
    event->value = from->type == SDL_KEYDOWN;
    event->is_repeat = from->key.repeat != 0;
    set_modifiers(event, from->key.keysym.mod);
    *latest = *event;
    return event->name != NULL;
  case SDL_TEXTINPUT:
    event->kind = KILN_EVENT_TEXT;
    event->name = g_intern_string(from->text.text);
    return TRUE;
  case SDL_WINDOWEVENT:
    event->kind =
        from->window.event == SDL_WINDOWEVENT_LEAVE ? KILN_EVENT_POINTER_LEFT : KILN_EVENT_FOCUS_LOST;
    return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST || from->window.event == SDL_WINDOWEVENT_LEAVE;
  default:
    return FALSE;
  }
}
