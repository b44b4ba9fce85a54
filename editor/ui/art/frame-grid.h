/* A sheet of frames with its grid, and coloured marks on runs of them. */
#pragma once
#include "editor/art/frame-runs.h"

#include <gtk/gtk.h>

#define KILN_TYPE_FRAME_GRID (kiln_frame_grid_get_type())
G_DECLARE_FINAL_TYPE(KilnFrameGrid, kiln_frame_grid, KILN, FRAME_GRID, GtkDrawingArea)

typedef struct {
  KilnFrameRun run;
  const char *label; /* Interned, or NULL. */
  guint hue;         /* Marks of one number have one colour. */
  gboolean is_chosen;
  KilnTileKind kind; /* If it is auto-tiled, each frame is shown with the sides that it should join. */
} KilnFrameMark;

typedef enum {
  KILN_SWEEP_BEGUN,
  KILN_SWEEP_MOVED, /* To another frame. */
  KILN_SWEEP_ENDED
} KilnSweepPhase;

/* The pointer's way over the frames while its button is down. */
typedef struct {
  KilnSweepPhase phase;
  int from, to;
  gboolean has_moved, shift;
} KilnFrameSweep;

typedef void (*KilnSweepFunction)(gpointer data, const KilnFrameSweep *sweep);

/* `name` is its own as a widget, and `label` is for screen readers. */
KilnFrameGrid *kiln_frame_grid_new(const char *name, const char *label, KilnSweepFunction sweep,
                                   gpointer data);

/* The picture is decoded again only if its file has changed. */
void kiln_frame_grid_show(KilnFrameGrid *self, KilnVfs *vfs, const KilnSheet *sheet);

/* Takes a reference to an array of KilnFrameMark. */
void kiln_frame_grid_set_marks(KilnFrameGrid *self, GArray *marks);

/* For one that is alone in its scroller. It does not scroll from under a drag. */
void kiln_frame_grid_reveal(KilnFrameGrid *self, KilnFrameRun run);

/* Lends the picture's pixels, four bytes each. NULL if there is none that can be read. */
const guint8 *kiln_frame_grid_get_pixels(KilnFrameGrid *self, int *width, int *height);

/* For drawing its frames elsewhere. */
void kiln_frame_grid_paint_frame(KilnFrameGrid *self, cairo_t *cairo, int frame, double x, double y,
                                 double side);
