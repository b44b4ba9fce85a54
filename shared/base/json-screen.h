#pragma once
#include "shared/base/error.h"

/* json-glib recurses without a limit, and aborts on some escapes, so it gets only text that has passed here.
 * Comments become spaces. `start` is where the text lies in its file. */
gboolean kiln_json_screen(KilnOrigin start, GString *text, GError **error);
