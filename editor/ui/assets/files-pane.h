/* The whole mod stack as a tree of folders, or as a list while the user searches. */
#pragma once
#include "editor/ui/assets/browser.h"

GtkWidget *kiln_files_pane_new(KilnBrowser *browser);
