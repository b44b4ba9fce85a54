#include "runtime/text/text-private.h"

enum {
  MOST_LETTERS = 100000
};

/* Larger letters start on whole pixels, since nobody sees the difference and they fill the atlas. */
#define LARGEST_SHIFTED_SIZE 40.0f
#define LARGEST_LETTER_SIZE 1000.0f

static void clear_typecase(gpointer data)
{
  KilnTypecase *typecase = data;
  kiln_atlas_free(typecase->atlas);
  kiln_typefaces_free(typecase->typefaces);
}

void kiln_typecase_unref(KilnTypecase *typecase)
{
  g_rc_box_release_full(typecase, clear_typecase);
}

static void read_letters(KilnText *text)
{
  g_autofree char *valid = g_utf8_make_valid(text->string, -1);
  g_autofree char *plain = text->format.has_markup ? kiln_markup_parse(valid, text->spans) : g_strdup(valid);
  if (!text->format.has_markup)
    g_array_append_vals(text->spans, &(KilnTextSpan){.scale = 1}, 1);

  guint span = 0;
  const char *next = plain;
  for (; *next != '\0' && text->letters->len < MOST_LETTERS; next = g_utf8_next_char(next)) {
    guint index = (guint)(next - plain);
    while (span + 1 < text->spans->len && g_array_index(text->spans, KilnTextSpan, span + 1).start <= index)
      span++;
    KilnLetter letter = {*next == '\t' ? ' ' : g_utf8_get_char(next), index, span};
    if (letter.character == '\n' || !g_unichar_iscntrl(letter.character))
      g_array_append_val(text->letters, letter);
  }
  text->length = (guint)(next - plain);
}

KilnText *kiln_text_build(KilnTypecase *typecase, const char *string, const KilnTextFormat *format)
{
  KilnText *text = g_rc_box_new0(KilnText);
  text->string = g_strdup(string);
  text->format = *format;
  text->typecase = g_rc_box_acquire(typecase);
  text->spans = g_array_new(FALSE, FALSE, sizeof(KilnTextSpan));
  text->letters = g_array_new(FALSE, FALSE, sizeof(KilnLetter));
  text->glyphs = g_array_new(FALSE, FALSE, sizeof(KilnGlyph));
  text->lines = g_array_new(FALSE, FALSE, sizeof(KilnTextLine));
  read_letters(text);
  kiln_text_shape(text);
  kiln_text_set_lines(text);
  return text;
}

KilnText *kiln_text_ref(KilnText *text)
{
  return g_rc_box_acquire(text);
}

static void clear_text(gpointer data)
{
  KilnText *text = data;
  g_array_unref(text->spans);
  g_array_unref(text->letters);
  g_array_unref(text->glyphs);
  g_array_unref(text->lines);
  kiln_typecase_unref(text->typecase);
  g_free(text->string);
}

void kiln_text_unref(KilnText *text)
{
  if (text != NULL)
    g_rc_box_release_full(text, clear_text);
}

float kiln_text_get_letter_size(const KilnText *text, const KilnLetter *letter)
{
  return CLAMP(text->format.size * kiln_text_span(text, letter)->scale, 1, LARGEST_LETTER_SIZE);
}

gboolean kiln_text_is_letter_bold(const KilnText *text, const KilnLetter *letter)
{
  return text->format.is_bold || kiln_text_span(text, letter)->is_bold;
}

vec2s kiln_text_get_size(const KilnText *text)
{
  return text->size;
}

int kiln_text_count_lines(const KilnText *text)
{
  return (int)text->lines->len;
}

gboolean kiln_text_is_cut(const KilnText *text)
{
  return text->is_cut;
}

gboolean kiln_text_is_right_to_left(const KilnText *text)
{
  return kiln_text_line(text, 0)->is_right_to_left;
}

/* A text is painted up to three times over: its shadow, its outline and its letters. */
typedef struct {
  vec2s origin;
  KilnColour colour;
  float stroke;
  gboolean takes_markup_colours;
} Coat;

static void paint_glyph(const KilnText *text, KilnPainting *painting, const KilnGlyph *glyph,
                        const Coat *coat)
{
  const KilnLetter *letter = kiln_text_letter(text, glyph->letter);
  const KilnTextSpan *span = kiln_text_span(text, letter);
  float size = kiln_text_get_letter_size(text, letter);
  float x = coat->origin.x + letter->x + glyph->offset.x;
  float y = roundf(coat->origin.y + kiln_text_line(text, letter->line)->baseline) + roundf(glyph->offset.y);
  if (!kiln_painting_shows(painting, kiln_area_grow((KilnArea){x, y}, 3 * size + coat->stroke)))
    return;

  x = size > LARGEST_SHIFTED_SIZE ? roundf(x) : roundf(x * 4) / 4;
  KilnGlyphKey key = {letter->face,
                      glyph->id,
                      (guint16)roundf(size * 4),
                      (guint8)((x - floorf(x)) * 4),
                      (guint8)fminf(roundf(coat->stroke * 4), G_MAXUINT8),
                      kiln_text_is_letter_bold(text, letter) && !letter->face->is_bold,
                      text->format.is_italic || span->is_italic};
  const KilnGlyphPicture *picture = kiln_atlas_get(text->typecase->atlas, &key);
  KilnColour colour = coat->colour;
  if (coat->takes_markup_colours && span->has_colour) {
    colour = span->colour;
    colour.alpha *= coat->colour.alpha;
  }
  if (picture->page == NULL || !(colour.alpha > 0))
    return;
  KilnArea area = picture->area;
  area.x += floorf(x);
  area.y += y;
  kiln_painting_add_picture(painting, area, &(KilnPicture){.pixels = picture->page, picture->part, colour});
}

static void paint_coat(const KilnText *text, KilnPainting *painting, Coat coat)
{
  for (guint i = 0; i < text->glyphs->len && coat.colour.alpha > 0; i++)
    paint_glyph(text, painting, &g_array_index(text->glyphs, KilnGlyph, i), &coat);
}

static void paint_icons(const KilnText *text, KilnPainting *painting, vec2s origin, const KilnTextInk *ink)
{
  for (guint i = 0; i < text->letters->len; i++) {
    const KilnLetter *letter = kiln_text_letter(text, i);
    KilnReference icon = {kiln_text_span(text, letter)->icon};
    if (icon.path == NULL)
      continue;
    float side = roundf(letter->advance);
    float middle =
        kiln_text_line(text, letter->line)->baseline - 0.35f * kiln_text_get_letter_size(text, letter);
    KilnPicture picture = {kiln_assets_get(ink->assets, KILN_ASSET_TEXTURE, icon),
                           .tint = {1, 1, 1, ink->colour.alpha}};
    kiln_painting_add_picture(
        painting, (KilnArea){origin.x + letter->x, origin.y + middle - side / 2, side, side}, &picture);
  }
}

void kiln_text_paint(const KilnText *text, KilnPainting *painting, float x, float y, const KilnTextInk *ink)
{
  vec2s origin = {{x, y}};
  float stroke = ink->outline_colour.alpha > 0 ? fmaxf(ink->outline_width, 0) : 0;
  paint_coat(text, painting, (Coat){glms_vec2_add(origin, ink->shadow_offset), ink->shadow_colour, stroke});
  if (stroke > 0)
    paint_coat(text, painting, (Coat){origin, ink->outline_colour, stroke});
  paint_coat(text, painting, (Coat){origin, ink->colour, .takes_markup_colours = TRUE});
  if (ink->assets != NULL && text->spans->len > 1)
    paint_icons(text, painting, origin, ink);
}
