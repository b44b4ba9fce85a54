#pragma once
#include "editor/ui/viewport.h"

/* Turns the view's pointer and drops into calls on the toolbox or the game.
 * What is dropped is a KilnItem whose key is a template's name. */
void kiln_viewport_input_attach(KilnViewport *viewport, KilnSession *session);
