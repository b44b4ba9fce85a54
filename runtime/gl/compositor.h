/* Draws paintings. Like a renderer, it needs the context that was current at its creation, and can be made
 * again at any time. It may serve any number of paintings and of KilnAssets. */
#pragma once
#include "runtime/canvas/painting.h"

typedef struct KilnCompositor KilnCompositor;

KilnCompositor *kiln_compositor_new(void);
void kiln_compositor_free(KilnCompositor *compositor);

/* Requests and uploads what the painting needs, and draws its 3D views. TRUE when all of it has loaded. */
gboolean kiln_compositor_prepare(KilnCompositor *compositor, const KilnPainting *painting);

/* Blends a prepared painting over a framebuffer, which it leaves bound. */
void kiln_compositor_draw(KilnCompositor *compositor, const KilnPainting *painting, guint framebuffer,
                          int width, int height);

/* Draw calls of the last painting. */
guint kiln_compositor_count_draw_calls(const KilnCompositor *compositor);

/* An RGBA framebuffer of the compositor's own, cleared to `background`, for drawing without a window. */
guint kiln_compositor_start_picture(KilnCompositor *compositor, int width, int height, KilnColour background);

/* Any framebuffer as premultiplied RGBA, top row first. */
GBytes *kiln_framebuffer_read_pixels(guint framebuffer, int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnCompositor, kiln_compositor_free)
