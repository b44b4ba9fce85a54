/* Gives the keyboard and gamepads to the game that plays in the view. */
#pragma once
#include "editor/ui/viewport.h"

/* The game has first claim on the keys that it binds, except for those that control playing. */
void kiln_game_input_attach(KilnViewport *viewport, KilnSession *session);
