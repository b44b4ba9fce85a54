#include "runtime/pads/pads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

struct KilnPads {
  gboolean is_available;
};

static const char *const buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = "a",
    [SDL_CONTROLLER_BUTTON_B] = "b",
    [SDL_CONTROLLER_BUTTON_X] = "x",
    [SDL_CONTROLLER_BUTTON_Y] = "y",
    [SDL_CONTROLLER_BUTTON_BACK] = "back",
    [SDL_CONTROLLER_BUTTON_START] = "start",
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = "left_stick",
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = "right_stick",
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = "left_shoulder",
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = "right_shoulder",
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = "up",
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = "down",
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = "left",
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = "right",
};

static const char *const axes[SDL_CONTROLLER_AXIS_MAX] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = "left_x",
    [SDL_CONTROLLER_AXIS_LEFTY] = "left_y",
    [SDL_CONTROLLER_AXIS_RIGHTX] = "right_x",
    [SDL_CONTROLLER_AXIS_RIGHTY] = "right_y",
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = "left_trigger",
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = "right_trigger",
};

KilnPads *kiln_pads_new(void)
{
  /* In the editor SDL has no window, and must leave Ctrl+C alone. */
  if (!SDL_WasInit(SDL_INIT_VIDEO))
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  KilnPads *pads = g_new(KilnPads, 1);
  pads->is_available = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
  return pads;
}

void kiln_pads_free(KilnPads *pads)
{
  if (pads != NULL && pads->is_available)
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
  g_free(pads);
}

static gboolean plug_in(int device, KilnEvent *event)
{
  SDL_GameController *pad = SDL_GameControllerOpen(device);
  if (pad == NULL)
    return FALSE;
  const char *name = SDL_GameControllerName(pad);
  *event = (KilnEvent){KILN_EVENT_PAD_ADDED, .name = g_intern_string(name != NULL ? name : ""),
                       .pad = SDL_JoystickGetDeviceInstanceID(device)};
  return TRUE;
}

static gboolean unplug(SDL_JoystickID id, KilnEvent *event)
{
  SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
  if (pad == NULL)
    return FALSE;
  SDL_GameControllerClose(pad);
  *event = (KilnEvent){KILN_EVENT_PAD_REMOVED, .pad = id};
  return TRUE;
}

gboolean kiln_pads_translate(KilnPads *pads, const SDL_Event *from, KilnEvent *event)
{
  switch (from->type) {
  case SDL_CONTROLLERDEVICEADDED:
    return plug_in(from->cdevice.which, event);
  case SDL_CONTROLLERDEVICEREMOVED:
    return unplug(from->cdevice.which, event);
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    *event = (KilnEvent){KILN_EVENT_PAD, .value = from->cbutton.state, .pad = from->cbutton.which};
    if (from->cbutton.button < G_N_ELEMENTS(buttons))
      event->name = g_intern_static_string(buttons[from->cbutton.button]);
    return event->name != NULL;
  case SDL_CONTROLLERAXISMOTION:
    *event = (KilnEvent){KILN_EVENT_PAD, .value = (float)from->caxis.value / SDL_JOYSTICK_AXIS_MAX,
                         .pad = from->caxis.which};
    if (from->caxis.axis < G_N_ELEMENTS(axes))
      event->name = g_intern_static_string(axes[from->caxis.axis]);
    return event->name != NULL;
  default:
    return FALSE;
  }
}

gboolean kiln_pads_poll(KilnPads *pads, KilnEvent *event)
{
  SDL_Event from;
  while (pads->is_available && SDL_PollEvent(&from))
    if (kiln_pads_translate(pads, &from, event))
      return TRUE;
  return FALSE;
}
