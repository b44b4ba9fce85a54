/* A model's import options, beside a picture of it. */
#pragma once
#include "editor/ui/assets/browser.h"

void kiln_import_dialog_show(KilnBrowser *browser, const char *record_path);
