/* Draws a draw list with the common part of OpenGL 3.3 and OpenGL ES 3.0. Every call needs the context
 * that was current at creation. A renderer serves one KilnAssets, and can be made again at any time. */
#pragma once
#include "runtime/base/profile.h"
#include "runtime/render/draw-list.h"

typedef struct KilnRenderer KilnRenderer;

KilnRenderer *kiln_renderer_new(GError **error);
void kiln_renderer_free(KilnRenderer *renderer);

/* TRUE when the processor does the drawing, as with llvmpipe. */
gboolean kiln_gl_is_software(void);

/* What this machine can be expected to draw smoothly, given the kind of content. */
KilnQuality kiln_gl_suggest_quality(KilnVfs *vfs);

/* Requests and uploads what the list needs, for a bounded time. TRUE when the frame would be whole. */
gboolean kiln_renderer_prepare(KilnRenderer *renderer, const KilnDrawList *list);

/* Draws a prepared list into the renderer's own picture, leaving out whatever has not arrived.
 * Returns FALSE, having done nothing, if the picture shows that already. */
gboolean kiln_renderer_draw(KilnRenderer *renderer, const KilnDrawList *list);

typedef struct {
  gint64 build_microseconds; /* That its list took. */
  guint n_batches;           /* Of models, in the main pass. */
  guint n_instances;         /* Parts of models. */
  guint n_draw_calls;
  guint64 n_triangles;
  guint n_programs; /* Compiled since the renderer was made. */
} KilnDrawCounts;

/* Of the last frame that was drawn, over all its passes. */
KilnDrawCounts kiln_renderer_get_counts(const KilnRenderer *renderer);

/* Borrowed, or NULL. Each frame that is drawn adds its passes, which makes it a little slower. */
void kiln_renderer_set_profile(KilnRenderer *renderer, KilnProfile *profile);

/* Stretches the picture over a framebuffer of the caller's, and adds the list's overlay at full sharpness. */
void kiln_renderer_present(KilnRenderer *renderer, const KilnDrawList *list, guint framebuffer, int width,
                           int height);

/* Shows a progress bar there instead. */
void kiln_renderer_present_progress(guint framebuffer, int width, int height, double fraction);

/* The last picture as premultiplied RGBA, top row first. */
GBytes *kiln_renderer_read_pixels(KilnRenderer *renderer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnRenderer, kiln_renderer_free)
