/* The places that name a file. Its page stays hidden until there is a first search. */
#pragma once
#include "editor/ui/assets/browser.h"

void kiln_uses_pane_add(KilnBrowser *browser, GtkStack *stack);
