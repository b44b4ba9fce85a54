/* Bytecode for an exported game. Lua does not check bytecode, so it loads only from a program's own archive.
 */
#pragma once
#include <glib.h>

/* Follows a script's own name: "Health.lua" is compiled as "Health.luac". */
#define KILN_PRECOMPILED_SUFFIX "c"

/* NULL if the source does not compile. Line numbers are kept. */
GBytes *kiln_script_precompile(const char *path, GBytes *source);
