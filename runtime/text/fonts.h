/* The typefaces of a game: its own, which are the .ttf and .otf files under fonts/, and the built-in ones.
 * It also keeps the glyphs and texts that have been made from them. For one thread. */
#pragma once
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

typedef struct KilnFonts KilnFonts;

/* Reads nothing until it is needed. Either argument may be NULL. */
KilnFonts *kiln_fonts_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_fonts_free(KilnFonts *fonts);

/* Whether the game has "fonts/NAME.ttf" or "fonts/NAME.otf". */
gboolean kiln_fonts_has(KilnFonts *fonts, const char *name);

/* Whether any typeface can draw it. */
gboolean kiln_fonts_cover(KilnFonts *fonts, gunichar character);

/* Reads each of the game's fonts, so that the broken ones are reported. */
void kiln_fonts_check(KilnFonts *fonts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnFonts, kiln_fonts_free)
