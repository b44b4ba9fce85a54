/* Preloaded into the player or the editor, this plugs in one of SDL's virtual gamepads and moves it, as the
 * lines of the file KILN_TEST_PAD say: "plug", "unplug", or a control's name in SDL and its value. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>

static void obey(char *line)
{
  static SDL_Joystick *pad;
  static int device;
  const char *name = strtok(line, " \n"), *value = strtok(NULL, " \n");
  if (strcmp(name, "plug") == 0) {
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    pad = SDL_JoystickOpen(device);
  } else if (strcmp(name, "unplug") == 0) {
    SDL_JoystickDetachVirtual(device);
  } else if (SDL_GameControllerGetAxisFromString(name) != SDL_CONTROLLER_AXIS_INVALID) {
    SDL_JoystickSetVirtualAxis(pad, SDL_GameControllerGetAxisFromString(name),
                               (Sint16)strtol(value, NULL, 10));
  } else {
    SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(name),
                                 (Uint8)strtol(value, NULL, 10));
  }
}

/* One line each time that the queue runs dry, so that the program has opened a pad before it is moved. */
int SDL_PollEvent(SDL_Event *event)
{
  static FILE *lines;
  int (*poll)(SDL_Event *) = (int (*)(SDL_Event *))dlsym(RTLD_NEXT, "SDL_PollEvent");
  if (poll(event))
    return 1;
  if (lines == NULL)
    lines = fopen(getenv("KILN_TEST_PAD"), "r");

  char line[64];
  if (lines == NULL || !SDL_WasInit(SDL_INIT_GAMECONTROLLER))
    return 0;
  clearerr(lines);
  if (fgets(line, sizeof line, lines) == NULL)
    return 0;
  obey(line);
  SDL_JoystickUpdate();
  return poll(event);
}
