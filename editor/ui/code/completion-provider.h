/* Offers kiln_complete()'s proposals as the user types. */
#pragma once
#include "editor/ui/session.h"

#include <gtksourceview/gtksource.h>

void kiln_completion_attach(GtkSourceView *view, KilnSession *session, const char *path);

/* The whole text, and the iterator's offset into it in bytes. */
char *kiln_buffer_dup_text(const GtkTextIter *place, gsize *offset);
