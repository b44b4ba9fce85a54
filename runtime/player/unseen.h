/* A renderer for the pictures of a run with no window: through EGL where the system has that, and otherwise
 * in a window that is never shown. */
#pragma once
#include "runtime/gl/renderer.h"

typedef struct KilnUnseen KilnUnseen;

KilnUnseen *kiln_unseen_new(GError **error);
void kiln_unseen_free(KilnUnseen *unseen);
KilnRenderer *kiln_unseen_get_renderer(KilnUnseen *unseen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnUnseen, kiln_unseen_free)
