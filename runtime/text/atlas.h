/* Glyphs, rendered in white on pages of pixels when they are first drawn. */
#pragma once
#include "runtime/canvas/area.h"
#include "runtime/canvas/pixels.h"
#include "runtime/text/typefaces.h"

/* Lengths are in quarters of a pixel. It has no padding, as it is compared by its bytes. */
typedef struct {
  const KilnFace *face;
  guint16 glyph, size;
  guint8 shift;  /* To the right. */
  guint8 stroke; /* Grows it all round, for an outline. */
  guint8 is_thickened, is_slanted;
} KilnGlyphKey;

typedef struct {
  KilnPixels *page; /* NULL if there is nothing to draw. */
  KilnArea part;    /* In shares of the page. */
  KilnArea area;    /* In pixels from the pen. */
} KilnGlyphPicture;

typedef struct KilnAtlas KilnAtlas;

KilnAtlas *kiln_atlas_new(void);
void kiln_atlas_free(KilnAtlas *atlas);

/* Lent until the next call, since an atlas that is full starts afresh. */
const KilnGlyphPicture *kiln_atlas_get(KilnAtlas *atlas, const KilnGlyphKey *key);

/* The pixels by which a thickened glyph is wider. */
static inline float kiln_get_thickening(float size)
{
  return size / 28;
}
