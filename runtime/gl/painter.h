/* A painter draws one kind of thing, at those steps of the frame that it has a function for. */
#pragma once
#include "runtime/gl/canvas.h"

/* In order. docs/rendering/internals.md gives the target and the mode of each. */
typedef enum {
  KILN_STEP_SETUP,     /* Uploads, and work off screen. */
  KILN_STEP_SOLID,     /* Also for the cascades and the mirror. */
  KILN_STEP_MARKS,     /* What lies on solid things. */
  KILN_STEP_OCCLUSION, /* HDR only, like the next two. */
  KILN_STEP_LIGHT,
  KILN_STEP_GLOW,
  KILN_STEP_SKY, /* Also for the mirror. */
  KILN_STEP_WATER,
  KILN_STEP_TRANSLUCENT,
  KILN_STEP_SEEN_THROUGH, /* The shapes of chosen entities, where something hides them. */
  KILN_STEP_DEVELOP,      /* HDR only: turns the light into the picture. */
  KILN_STEP_COVER,        /* Over the whole picture. */
  KILN_STEP_ON_TOP,       /* Once for each such rank, with an empty depth buffer. */
  KILN_STEP_BURIAL, /* The depth of what may bury a highlight. With the next, it may run without the rest. */
  KILN_STEP_SILHOUETTES, /* Of the highlights, into their mask. */
  KILN_N_STEPS
} KilnStep;

/* Any of the functions may be NULL. `self` starts as `size` zeroes. */
typedef struct {
  gsize size;
  void (*init)(gpointer self);
  void (*clear)(gpointer self);

  /* Requests what the list needs, until the canvas's deadline. TRUE when all of it is there. */
  gboolean (*prepare)(gpointer self, KilnCanvas *canvas);

  /* Before play, for each step that it draws and each mode of that step: calls kiln_canvas_use() for every
   * variant that the game could come to need there. */
  void (*warm_up)(gpointer self, KilnCanvas *canvas, KilnStep step);

  /* Starts with the depth test on, back faces culled (except for cascades) and no blending. Depth is written
   * in the steps SOLID and ON_TOP. That state, and the framebuffer, may be left changed. */
  void (*draw[KILN_N_STEPS])(gpointer self, KilnCanvas *canvas);
} KilnPainter;

extern const KilnPainter kiln_baked_light_painter;
extern const KilnPainter kiln_models_painter;
extern const KilnPainter kiln_grass_painter;
extern const KilnPainter kiln_ground_painter;
extern const KilnPainter kiln_decals_painter;
extern const KilnPainter kiln_occlusion_painter;
extern const KilnPainter kiln_lighting_painter;
extern const KilnPainter kiln_sky_painter;
extern const KilnPainter kiln_water_painter;
extern const KilnPainter kiln_guides_painter;
extern const KilnPainter kiln_quads_painter;
extern const KilnPainter kiln_developing_painter;
extern const KilnPainter kiln_shroud_painter;
