#pragma once
#include "editor/code/completion.h"

KilnCompletions kiln_lua_complete(KilnKnowledge *knowledge, const char *path, const char *text, gsize cursor);

/* Pango markup on the function of the API whose name is at `offset`; or, if `looks_around`, whose call it is
 * in. NULL for none. */
char *kiln_lua_dup_help(const char *path, const char *text, gsize offset, gboolean looks_around);
