/* The Lua file that shows a page, and has its handlers. */
#pragma once
#include "editor/project/project.h"

/* gui/modes/NAME.lua, for gui/pages/NAME.xml. */
char *kiln_mode_script_dup_namesake(const char *page_path);

/* The mode that names the page; failing that, its namesake, which need not exist. */
char *kiln_mode_script_dup_path(KilnVfs *vfs, const char *page_path);

/* The file that a new mode starts as. */
GBytes *kiln_mode_script_new(const char *page_path);

/* The line of the function in that script, which is added, and the script too, if need be. 0 on failure. */
int kiln_mode_script_ensure_function(KilnProject *project, KilnTransaction *transaction,
                                     const char *page_path, const char *name, GError **error);
