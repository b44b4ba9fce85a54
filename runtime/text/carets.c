/* Between places in a text and indices of its string. */
#include "runtime/text/text-private.h"

static float get_edge(const KilnLetter *letter, gboolean is_trailing)
{
  gboolean is_backward = letter->level % 2 == 1;
  return letter->x + (is_backward != is_trailing ? letter->advance : 0);
}

/* The first letter from that byte on, or the count of letters. */
static guint find_letter(const KilnText *text, guint index)
{
  guint position = 0;
  while (position < text->letters->len && kiln_text_letter(text, position)->index < index)
    position++;
  return position;
}

static guint get_index(const KilnText *text, guint position)
{
  return position < text->letters->len ? kiln_text_letter(text, position)->index : text->length;
}

static float get_caret_x(const KilnText *text, const KilnTextLine *line, guint position)
{
  if (position < line->end)
    return get_edge(kiln_text_letter(text, position), FALSE);
  return line->end > line->first ? get_edge(kiln_text_letter(text, line->end - 1), TRUE) : line->left;
}

KilnArea kiln_text_get_caret(const KilnText *text, guint index)
{
  guint position = find_letter(text, index);
  const KilnTextLine *line = kiln_text_line(
      text, position < text->letters->len ? kiln_text_letter(text, position)->line : text->lines->len - 1);
  return (KilnArea){get_caret_x(text, line, position), line->top, 0, line->height};
}

static gboolean takes_caret(const KilnText *text, guint position)
{
  return position >= text->letters->len || kiln_text_letter(text, position)->takes_caret;
}

guint kiln_text_hit(const KilnText *text, float x, float y)
{
  guint line_index = 0;
  while (line_index + 1 < text->lines->len && y >= kiln_text_line(text, line_index + 1)->top)
    line_index++;
  const KilnTextLine *line = kiln_text_line(text, line_index);

  /* The caret after any other line's last letter is drawn on the next line. */
  guint end = line_index + 1 == text->lines->len ? line->end + 1 : line->end;
  guint nearest = line->first;
  for (guint position = line->first; position < end; position++)
    if (takes_caret(text, position) &&
        fabsf(get_caret_x(text, line, position) - x) < fabsf(get_caret_x(text, line, nearest) - x))
      nearest = position;
  return get_index(text, nearest);
}

guint kiln_text_step(const KilnText *text, guint index, int direction)
{
  guint position = find_letter(text, index);
  do {
    if (direction > 0 ? position == text->letters->len : position == 0)
      break;
    position += direction > 0 ? 1 : -1;
  } while (!takes_caret(text, position));
  return get_index(text, position);
}

void kiln_text_paint_selection(const KilnText *text, KilnPainting *painting, float x, float y, guint from,
                               guint to, KilnColour colour)
{
  guint end = find_letter(text, MAX(from, to));
  for (guint position = find_letter(text, MIN(from, to)); position < end; position++) {
    const KilnLetter *letter = kiln_text_letter(text, position);
    const KilnTextLine *line = kiln_text_line(text, letter->line);
    kiln_painting_fill(painting, (KilnArea){x + letter->x, y + line->top, letter->advance, line->height},
                       colour);
  }
}
