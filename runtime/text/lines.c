/* Breaks shaped letters into lines, and gives each its place. */
#include "runtime/text/text-private.h"

#define ELLIPSIS 0x2026
#define TOLERANCE 0.02f      /* Pixels by which a line may be too long. */
#define CAPITAL_HEIGHT 0.72f /* Ems. Capitals are centred in their line, whatever the font. */

static gboolean is_blank(const KilnLetter *letter)
{
  return letter->character == ' ' || letter->character == '\n' || letter->character == 0x3000;
}

static gboolean may_not_start_line(GUnicodeBreakType type)
{
  return type == G_UNICODE_BREAK_CLOSE_PUNCTUATION || type == G_UNICODE_BREAK_CLOSE_PARENTHESIS ||
         type == G_UNICODE_BREAK_EXCLAMATION || type == G_UNICODE_BREAK_INFIX_SEPARATOR ||
         type == G_UNICODE_BREAK_NON_STARTER || type == G_UNICODE_BREAK_CONDITIONAL_JAPANESE_STARTER ||
         type == G_UNICODE_BREAK_INSEPARABLE || type == G_UNICODE_BREAK_NON_BREAKING_GLUE ||
         type == G_UNICODE_BREAK_WORD_JOINER;
}

static gboolean may_not_end_line(GUnicodeBreakType type)
{
  return type == G_UNICODE_BREAK_OPEN_PUNCTUATION || type == G_UNICODE_BREAK_NON_BREAKING_GLUE ||
         type == G_UNICODE_BREAK_WORD_JOINER;
}

/* The main rules of Unicode's annex 14. Scripts that would need a dictionary break where the line is full. */
static gboolean may_break_before(const KilnLetter *letter)
{
  const KilnLetter *previous = letter - 1;
  GUnicodeBreakType before = g_unichar_break_type(previous->character),
                    after = g_unichar_break_type(letter->character);
  if (!letter->takes_caret || is_blank(letter))
    return FALSE;
  if (is_blank(previous))
    return after != G_UNICODE_BREAK_EXCLAMATION && letter->character != ':' && letter->character != ';';
  if (may_not_start_line(after) || may_not_end_line(before))
    return FALSE;
  if (before == G_UNICODE_BREAK_HYPHEN)
    return after != G_UNICODE_BREAK_NUMERIC;
  return before == G_UNICODE_BREAK_AFTER || before == G_UNICODE_BREAK_ZERO_WIDTH_SPACE ||
         before == G_UNICODE_BREAK_BEFORE_AND_AFTER || after == G_UNICODE_BREAK_IDEOGRAPHIC ||
         (g_unichar_iswide(previous->character) && after != G_UNICODE_BREAK_QUOTATION &&
          previous->script != G_UNICODE_SCRIPT_HANGUL);
}

/* Where the line that starts at `first` ends. It takes at least one letter, if there is one. */
static guint find_line_end(const KilnText *text, guint first, float width, gboolean keeps_words)
{
  guint last_break = first, last_caret = first;
  float x = 0;
  for (guint i = first; i < text->letters->len; i++) {
    const KilnLetter *letter = kiln_text_letter(text, i);
    if (letter->character == '\n')
      return i + 1;
    if (i > first && keeps_words && may_break_before(letter))
      last_break = i;
    if (letter->takes_caret)
      last_caret = i;
    x += letter->advance;
    if (x > width + TOLERANCE && !is_blank(letter) && last_caret > first)
      return last_break > first ? last_break : last_caret;
  }
  return text->letters->len;
}

static guint skip_trailing_blanks(const KilnText *text, guint first, guint end)
{
  while (end > first && is_blank(kiln_text_letter(text, end - 1)))
    end--;
  return end;
}

static float measure_ellipsis(const KilnText *text, const KilnLetter *like)
{
  const KilnFace *face = kiln_typefaces_choose(text->typecase->typefaces, text->format.font,
                                               kiln_text_is_letter_bold(text, like), ELLIPSIS);
  hb_codepoint_t glyph = 0;
  hb_font_get_nominal_glyph(face->shaper, ELLIPSIS, &glyph);
  return (float)hb_font_get_glyph_h_advance(face->shaper, glyph) / face->units_per_em *
         kiln_text_get_letter_size(text, like);
}

/* Drops what does not fit on the line that starts at `first`, and ends it with an ellipsis. */
static void cut(KilnText *text, guint first, float width)
{
  KilnLetter ellipsis = {ELLIPSIS, .span = kiln_text_letter(text, first)->span};
  if (kiln_text_span(text, &ellipsis)->icon != NULL)
    ellipsis.span++;
  guint end = find_line_end(text, first, width - measure_ellipsis(text, &ellipsis), FALSE);
  end = skip_trailing_blanks(text, first, end);
  ellipsis.index = text->length =
      end < text->letters->len ? kiln_text_letter(text, end)->index : text->length;
  if (end > first)
    ellipsis.span = kiln_text_letter(text, end - 1)->span;
  if (kiln_text_span(text, &ellipsis)->icon != NULL)
    ellipsis.span++;

  g_array_set_size(text->letters, end);
  g_array_append_val(text->letters, ellipsis);
  text->is_cut = TRUE;
  kiln_text_shape(text);
}

static void break_lines(KilnText *text)
{
  float width = text->format.width > 0 ? text->format.width : INFINITY;
  for (guint first = 0;;) {
    gboolean is_last = (int)text->lines->len + 1 == text->format.max_lines;
    KilnTextLine line = {first, find_line_end(text, first, width, TRUE)};
    if (is_last && line.end < text->letters->len) {
      cut(text, first, width);
      line.end = text->letters->len;
    }
    g_array_append_val(text->lines, line);
    gboolean has_line_end = line.end > first && kiln_text_letter(text, line.end - 1)->character == '\n';
    if (is_last || (line.end == text->letters->len && !has_line_end))
      return;
    first = line.end;
  }
}

/* Unicode's rule L2: from the deepest level to the first, each stretch at that level or deeper is reversed.
 */
static void order_visually(const KilnText *text, guint *order, guint count)
{
  int deepest = 0;
  for (guint i = 0; i < count; i++)
    deepest = MAX(deepest, kiln_text_letter(text, order[i])->level);
  for (int level = deepest; level > 0; level--) {
    for (guint start = 0, end = 0; start < count; start = ++end) {
      while (end < count && kiln_text_letter(text, order[end])->level >= level)
        end++;
      for (guint low = start, high = end; low + 1 < high; low++, high--) {
        guint moved = order[low];
        order[low] = order[high - 1];
        order[high - 1] = moved;
      }
    }
  }
}

/* Puts the line's left end at 0. The blanks at its end hang outside it. */
static void place_letters(KilnText *text, guint line_index)
{
  KilnTextLine *line = kiln_text_line(text, line_index);
  guint count = line->end - line->first, visible_end = skip_trailing_blanks(text, line->first, line->end);
  g_autofree guint *order = g_new0(guint, count);
  float size = count > 0 ? 0 : text->format.size, hanging = 0;
  for (guint i = line->first; i < line->end; i++) {
    KilnLetter *letter = kiln_text_letter(text, i);
    order[i - line->first] = i;
    letter->line = line_index;
    line->is_right_to_left = letter->paragraph_level == 1;
    size = MAX(size, kiln_text_get_letter_size(text, letter));
    if (i < visible_end) {
      line->width += letter->advance;
    } else {
      letter->level = letter->paragraph_level;
      hanging += letter->advance;
    }
  }
  line->top = text->size.y;
  line->height = roundf(size * text->format.line_height);
  line->baseline = line->top + (line->height + size * CAPITAL_HEIGHT) / 2;

  order_visually(text, order, count);
  float x = line->is_right_to_left ? -hanging : 0;
  for (guint i = 0; i < count; i++) {
    kiln_text_letter(text, order[i])->x = x;
    x += kiln_text_letter(text, order[i])->advance;
  }
}

/* How much of the spare room lies to the left. */
static float get_alignment(KilnTextAlign align, gboolean is_right_to_left)
{
  if (align == KILN_TEXT_CENTRE)
    return 0.5f;
  return align == KILN_TEXT_RIGHT || align == (is_right_to_left ? KILN_TEXT_START : KILN_TEXT_END) ? 1 : 0;
}

void kiln_text_set_lines(KilnText *text)
{
  break_lines(text);
  for (guint i = 0; i < text->lines->len; i++) {
    place_letters(text, i);
    text->size.x = MAX(text->size.x, kiln_text_line(text, i)->width);
    text->size.y += kiln_text_line(text, i)->height;
  }

  float room = text->format.width > 0 ? text->format.width : text->size.x;
  for (guint i = 0; i < text->lines->len; i++) {
    KilnTextLine *line = kiln_text_line(text, i);
    line->left = (room - line->width) * get_alignment(text->format.align, line->is_right_to_left);
    for (guint j = line->first; j < line->end; j++)
      kiln_text_letter(text, j)->x += line->left;
  }
}
