#pragma once
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

/* Compiles one file without running it. The error has its line. */
gboolean kiln_script_check_syntax(const char *path, GBytes *source, GError **error);

/* Compiles every Lua file in the stack without running it. Where results must be the same on every machine,
 * it also warns of `^` beyond squaring. */
void kiln_scripts_lint(KilnVfs *vfs, KilnProblems *problems);
