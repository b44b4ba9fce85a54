#pragma once
#include "runtime/gui/vocabulary.h"
#include "shared/vfs/vfs.h"

/* What an attribute could be set to in this stack: its words, or files, styles, sounds or the functions of
 * the scripts under gui/. The array owns them. */
GPtrArray *kiln_gui_suggest(KilnVfs *vfs, KilnGuiAttribute attribute);

/* Appends the names of the functions that a script puts in tables. */
void kiln_script_list_methods(const char *text, GPtrArray *names);
