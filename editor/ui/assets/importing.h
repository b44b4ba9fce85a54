/* Imports in the background: files that are chosen or dropped on the window, and sources that have changed.
 * The new files are one step of the history, and are written by the next save. */
#pragma once
#include "editor/import/import.h"
#include "editor/ui/assets/browser.h"

/* Makes the browser's workspace take drops, and watch for changed sources. */
void kiln_importing_attach(KilnBrowser *browser);

void kiln_importing_choose_file(KilnBrowser *browser);

/* With other options. FALSE if the session is busy. */
gboolean kiln_importing_repeat(KilnBrowser *browser, const char *record_path, const KilnImportWishes *wishes);
