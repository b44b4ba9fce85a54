/* Asks for the new name and folder of a file, or of a folder. */
#pragma once
#include "editor/ui/assets/browser.h"

void kiln_name_dialog_move(KilnBrowser *browser, const char *path);
void kiln_name_dialog_duplicate(KilnBrowser *browser, const char *path);
void kiln_name_dialog_show_error(GtkWidget *dialog, const char *text);
