/* What `kiln check` would say, with what playing and drawing have found. A row leads to its place, and has a
 * button if there is a fix. */
#pragma once
#include "editor/ui/assets/browser.h"

/* Keeps a count in the title of its page in `stack`. */
void kiln_problems_pane_add(KilnBrowser *browser, GtkStack *stack);

/* Checks everything again, and says how that went. */
void kiln_problems_pane_check(KilnBrowser *browser);
