/* One frame of 2D as plain data, in pixels of the target. runtime/gl/compositor.h draws it, and
 * runtime/text/text.h adds text to it. Later things cover earlier ones. */
#pragma once
#include "runtime/canvas/area.h"
#include "runtime/canvas/pixels.h"
#include "runtime/render/assets.h"
#include "runtime/render/draw-list.h"

typedef struct KilnPainting KilnPainting;

KilnPainting *kiln_painting_new(void);
void kiln_painting_free(KilnPainting *painting);

/* Starts a frame, and keeps the memory. */
void kiln_painting_clear(KilnPainting *painting);

/* Equal for two paintings that would give the same picture now. It changes when a texture arrives. */
guint64 kiln_painting_get_fingerprint(const KilnPainting *painting);

/* Both nest: clips intersect, and opacities multiply. A pop with no push does nothing. */
void kiln_painting_push_clip(KilnPainting *painting, KilnArea area);
void kiln_painting_pop_clip(KilnPainting *painting);
void kiln_painting_push_opacity(KilnPainting *painting, float opacity);
void kiln_painting_pop_opacity(KilnPainting *painting);

/* FALSE if nothing drawn there would show, so that a caller can skip the work. */
gboolean kiln_painting_shows(const KilnPainting *painting, KilnArea area);

typedef enum {
  KILN_GRADIENT_NONE,
  KILN_GRADIENT_DOWN,
  KILN_GRADIENT_RIGHT
} KilnGradient;

typedef struct {
  KilnColour colour;
  KilnGradient gradient; /* From `colour` to `end_colour`. */
  KilnColour end_colour;
  float radius;        /* Of the corners. */
  float outline_width; /* It lies inside the area. */
  KilnColour outline_colour;
  float blur; /* The fill fades over this many pixels to either side of its edge, as a shadow does. */
} KilnRectangleLook;

/* Edges move to whole pixels. */
void kiln_painting_add_rectangle(KilnPainting *painting, KilnArea area, const KilnRectangleLook *look);
void kiln_painting_fill(KilnPainting *painting, KilnArea area, KilnColour colour);

/* These keep fractions of a pixel, and have smooth edges. The look's radius is not used. */
void kiln_painting_add_circle(KilnPainting *painting, vec2s centre, float radius,
                              const KilnRectangleLook *look);
void kiln_painting_add_line(KilnPainting *painting, vec2s from, vec2s to, float width, KilnColour colour);
void kiln_painting_add_triangle(KilnPainting *painting, const vec2s corners[3], KilnColour colour);

typedef struct {
  KilnAsset *texture; /* It must outlive the painting's frame. It shows once it has loaded. */
  KilnPixels *pixels; /* In place of a texture. The painting holds a reference. */
  KilnArea part;      /* In shares of the picture, from 0 to 1. All zeroes selects the whole. */
  KilnColour tint;    /* All zeroes selects white. */
  float radius;       /* Rounds the corners. */
  float angle;        /* Radians, clockwise about the middle. Without one, edges move to whole pixels. */
  gboolean is_sharp;  /* Texels stay square when enlarged. */
} KilnPicture;

void kiln_painting_add_picture(KilnPainting *painting, KilnArea area, const KilnPicture *picture);

/* In texels. Starts loading the texture, and is FALSE until that has ended. */
gboolean kiln_texture_get_size(KilnAsset *texture, int *width, int *height);

/* Stretches the picture of a built list over the area. The list is borrowed until the painting is drawn. */
void kiln_painting_add_view(KilnPainting *painting, KilnArea area, const KilnDrawList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPainting, kiln_painting_free)
