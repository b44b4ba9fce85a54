/* What the user does to files. Searching the stack for uses runs in the background. A path may be a folder's,
 * with its slash. */
#pragma once
#include "editor/ui/assets/browser.h"

void kiln_file_jobs_find_uses(KilnBrowser *browser, const char *path);

/* Asks first if anything uses it. */
void kiln_file_jobs_delete(KilnBrowser *browser, const char *path);

/* `dialog` may be NULL. Otherwise it closes after a move, and kiln_name_dialog_show_error() hears of a
 * failure. */
void kiln_file_jobs_move(KilnBrowser *browser, const char *from, const char *to, GtkWidget *dialog);
