#pragma once
#include "editor/ui/window.h"

/* For tests that drive the real window: keeps the file up to date with where the named widgets are and
 * what state the editor is in, as JSON. It only reports; nothing can be controlled through it. */
void kiln_probe_start(KilnWindow *window, const char *filename);
