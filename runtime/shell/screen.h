/* Draws a shell's whole picture, for a host that adds nothing of its own. It needs the GL context that was
 * current at its creation. */
#pragma once
#include "runtime/shell/shell.h"

typedef struct KilnScreen KilnScreen;

/* Borrows the renderer. */
KilnScreen *kiln_screen_new(KilnRenderer *renderer);
void kiln_screen_free(KilnScreen *screen);

typedef struct {
  KilnQuality quality;
  KilnEffects effects;
  float world_scale; /* Of the world's resolution, up to 1. The GUI always has the full one. */
  guint framebuffer;
  int width, height;
  gboolean is_played; /* See KilnFrame. */
} KilnScreenFrame;

/* Loads what the world's picture needs, for a bounded time. TRUE if that would be whole; otherwise
 * `progress`, which may be NULL, says how near it is. */
gboolean kiln_screen_prepare(KilnScreen *screen, KilnShell *shell, const KilnScreenFrame *frame,
                             double *progress);

/* After preparing. TRUE if all of the GUI had loaded. */
gboolean kiln_screen_draw(KilnScreen *screen, KilnShell *shell, const KilnScreenFrame *frame);

/* Waits until everything has loaded, and writes the picture. The frame's framebuffer is not used. */
gboolean kiln_screen_photograph(KilnScreen *screen, KilnShell *shell, KilnScreenFrame frame,
                                const char *filename, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnScreen, kiln_screen_free)
