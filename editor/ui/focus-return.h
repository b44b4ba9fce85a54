/* After Enter in one of a pane's fields, the keyboard goes back to the view as soon as the pointer moves over
 * it. The next key is then a tool's, and not more text. Someone who uses only the keyboard keeps their place.
 */
#pragma once
#include "editor/ui/viewport.h"

void kiln_focus_return_attach(GtkWidget *pane, KilnViewport *viewport);
