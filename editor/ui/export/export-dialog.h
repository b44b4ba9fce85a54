/* The one dialog for every kind of export: its choices, its progress, and what came of it. */
#pragma once
#include "editor/ui/assets/browser.h"

void kiln_export_dialog_show(KilnBrowser *browser);
