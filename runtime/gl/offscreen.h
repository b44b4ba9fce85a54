/* Drawing with no window and no display, through surfaceless EGL. */
#pragma once
#include "runtime/gl/renderer.h"
#include "runtime/render/scene.h"

typedef struct KilnOffscreen KilnOffscreen;

/* Windows and macOS have no EGL. */
gboolean kiln_offscreen_is_supported(void);

/* Makes a context current on this thread. KILN_GLES=1 in the environment asks for OpenGL ES. */
KilnOffscreen *kiln_offscreen_new(GError **error);
void kiln_offscreen_free(KilnOffscreen *offscreen);
KilnRenderer *kiln_offscreen_get_renderer(KilnOffscreen *offscreen);

/* With any renderer: waits until everything in view has loaded, draws it, and returns the pixels. */
GBytes *kiln_photograph(KilnRenderer *renderer, KilnScene *scene, const KilnFrame *frame);
gboolean kiln_photograph_to_file(KilnRenderer *renderer, KilnScene *scene, const KilnFrame *frame,
                                 const char *filename, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnOffscreen, kiln_offscreen_free)
