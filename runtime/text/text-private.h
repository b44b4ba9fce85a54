/* The inside of a text. It is made in three steps: letters are read from the string, shaped into glyphs, and
 * set in lines. */
#pragma once
#include "runtime/text/atlas.h"
#include "runtime/text/text.h"

/* An icon's side, in ems. */
#define KILN_ICON_SIZE 1.2f

/* What texts need of their KilnFonts, which they may outlive. Counted by references. */
typedef struct {
  KilnTypefaces *typefaces;
  KilnAtlas *atlas;
} KilnTypecase;

void kiln_typecase_unref(KilnTypecase *typecase);

/* One Unicode character. */
typedef struct {
  gunichar character;
  guint index; /* Its first byte in the plain string. */
  guint span;

  const KilnFace *face; /* NULL for an icon or a line end. */
  GUnicodeScript script;
  gint8 level, paragraph_level; /* Odd where the reading goes from right to left. */
  gboolean takes_caret;         /* Before it. */
  float advance;

  float x; /* Of its left side. */
  guint line;
} KilnLetter;

typedef struct {
  guint16 id;
  guint letter; /* The leftmost of those that it stands for. */
  vec2s offset; /* From there, and from the baseline. */
} KilnGlyph;

typedef struct {
  guint first, end; /* Letters, with any space and line end that follow. */
  gboolean is_right_to_left;
  float left, width; /* Without that space. */
  float top, height, baseline;
} KilnTextLine;

struct KilnText {
  char *string; /* With the format, its key in the cache. */
  KilnTextFormat format;

  KilnTypecase *typecase;
  guint length;                     /* Bytes of the plain string. */
  GArray *spans;                    /* KilnTextSpan. */
  GArray *letters, *glyphs, *lines; /* KilnLetter in reading order, KilnGlyph and KilnTextLine. */
  vec2s size;
  gboolean is_cut;
};

static inline KilnLetter *kiln_text_letter(const KilnText *text, guint index)
{
  return &g_array_index(text->letters, KilnLetter, index);
}

static inline KilnTextLine *kiln_text_line(const KilnText *text, guint index)
{
  return &g_array_index(text->lines, KilnTextLine, index);
}

static inline const KilnTextSpan *kiln_text_span(const KilnText *text, const KilnLetter *letter)
{
  return &g_array_index(text->spans, KilnTextSpan, letter->span);
}

/* Pixels of the em. */
float kiln_text_get_letter_size(const KilnText *text, const KilnLetter *letter);
gboolean kiln_text_is_letter_bold(const KilnText *text, const KilnLetter *letter);

/* The format has no zeroes that stand for defaults, and its font is interned. */
KilnText *kiln_text_build(KilnTypecase *typecase, const char *string, const KilnTextFormat *format);

/* Gives each letter its face, level and advance, and makes the glyphs anew. */
void kiln_text_shape(KilnText *text);

/* Breaks shaped letters into lines, cuts what does not fit, and places the rest. */
void kiln_text_set_lines(KilnText *text);
