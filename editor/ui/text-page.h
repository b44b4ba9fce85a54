/* A file of the project, open as text. */
#pragma once
#include "editor/ui/code-pane.h"

/* `absent_text`, a literal or NULL, is shown while there is no such file. */
KilnCodePane *kiln_text_page_new(KilnSession *session, const char *path, const char *absent_text,
                                 GError **error);

/* Shows the document as it is now, and its problems. */
void kiln_text_page_update(KilnCodePane *code);
