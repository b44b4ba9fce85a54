/* How Lua and XML are indented as they are typed. `line` is the text of one line, up to the cursor. */
#pragma once
#include <glib.h>

/* Whether the next line goes a level deeper. */
gboolean kiln_line_opens_block(const char *path, const char *line);

/* Whether it is, so far, just the word or the sign that ends a block. */
gboolean kiln_line_closes_block(const char *path, const char *line);
