/* Makes each "path:line" in a text view a link to that line, if the project has the file. */
#pragma once
#include "editor/ui/session.h"

void kiln_file_links_attach(GtkTextView *view, KilnSession *session);

/* For `text`, which has just been put into the view at that character offset. */
void kiln_file_links_mark(GtkTextView *view, int offset, const char *text);
