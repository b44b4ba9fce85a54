/* Font files, and which of them draws a character. */
#pragma once
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

typedef struct {
  GBytes *file;
  FT_Face outlines;
  hb_font_t *shaper; /* In the font's own units. */
  float units_per_em;
  gboolean is_bold; /* Otherwise bold text is made by thickening it. */
} KilnFace;

typedef struct KilnTypefaces KilnTypefaces;

KilnTypefaces *kiln_typefaces_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_typefaces_free(KilnTypefaces *typefaces);

gboolean kiln_typefaces_have(KilnTypefaces *typefaces, const char *name);
void kiln_typefaces_load_all(KilnTypefaces *typefaces);

/* The first to have the character, of the named font, the built-in face, the game's other fonts and the
 * built-in fallback. If none has, the built-in face, which draws a box. */
const KilnFace *kiln_typefaces_choose(KilnTypefaces *typefaces, const char *name, gboolean is_bold,
                                      gunichar character);

gboolean kiln_face_has(const KilnFace *face, gunichar character);
