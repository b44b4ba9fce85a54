/* A string that has been shaped and broken into lines. Lengths are in pixels, from its top left corner. */
#pragma once
#include "runtime/canvas/painting.h"
#include "runtime/text/fonts.h"
#include "runtime/text/markup.h"

typedef enum {
  KILN_TEXT_START, /* The left, or the right for a paragraph that reads from there. */
  KILN_TEXT_CENTRE,
  KILN_TEXT_END,
  KILN_TEXT_LEFT,
  KILN_TEXT_RIGHT
} KilnTextAlign;

typedef struct {
  const char *font; /* NAME for fonts/NAME.ttf. NULL selects "default", or without one the built-in face. */
  float size;       /* Of the em; 0 selects 16. */
  gboolean is_bold, is_italic, has_markup;
  float width;   /* Lines wrap at it, and are aligned within it. With 0, only line ends break lines. */
  int max_lines; /* What does not fit ends in an ellipsis. 0 is no limit; with 1, nothing wraps. */
  KilnTextAlign align;
  float line_height; /* Times the size; 0 selects 1.25. */
} KilnTextFormat;

/* Immutable. It keeps what it needs of its fonts alive. */
typedef struct KilnText KilnText;

/* Recent texts are kept, so asking for the same one in every frame is cheap. Bad UTF-8 is replaced. */
KilnText *kiln_text_new(KilnFonts *fonts, const char *string, const KilnTextFormat *format);
KilnText *kiln_text_ref(KilnText *text);
void kiln_text_unref(KilnText *text);

/* The width of its longest line, and the height of all. With that as the format's width it wraps the same. An
 * empty text has one line. */
vec2s kiln_text_get_size(const KilnText *text);
int kiln_text_count_lines(const KilnText *text);
gboolean kiln_text_is_cut(const KilnText *text);
gboolean kiln_text_is_right_to_left(const KilnText *text);

typedef struct {
  KilnColour colour; /* Its alpha also fades the colours of markup, and icons. */
  float outline_width;
  KilnColour outline_colour;
  vec2s shadow_offset;
  KilnColour shadow_colour;
  KilnAssets *assets; /* For icons, which are left blank without it. */
} KilnTextInk;

void kiln_text_paint(const KilnText *text, KilnPainting *painting, float x, float y, const KilnTextInk *ink);

/* For editing. An index is a byte of the string, not counting markup. */

/* The caret before that index. It has no width, and the height of its line. */
KilnArea kiln_text_get_caret(const KilnText *text, guint index);

/* The index whose caret is nearest to a point. */
guint kiln_text_hit(const KilnText *text, float x, float y);

/* The next (1) or the previous (-1) index at which a caret may stand, so never between a letter and its
 * accent. */
guint kiln_text_step(const KilnText *text, guint index, int direction);

/* Fills what lies between two indices, which in a line of both directions may be several pieces. */
void kiln_text_paint_selection(const KilnText *text, KilnPainting *painting, float x, float y, guint from,
                               guint to, KilnColour colour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnText, kiln_text_unref)
