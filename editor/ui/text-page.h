/* A file of the project, open as text. */
#pragma once
#include "editor/ui/code-pane.h"

KilnCodePane *kiln_text_page_new(KilnSession *session, const char *path, GError **error);

/* Shows the document as it is now, and its first problem. FALSE if the file no longer exists. */
gboolean kiln_text_page_update(KilnCodePane *code, KilnSession *session);
