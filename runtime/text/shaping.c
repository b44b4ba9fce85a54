/* From letters to glyphs: FriBidi finds the directions, and HarfBuzz shapes each stretch that has one
 * direction, script, face and style. */
#include "runtime/text/text-private.h"

#include <fribidi.h>

#define ZERO_WIDTH_JOINER 0x200D

static void find_levels(KilnText *text, const gunichar *characters, guint first, guint end)
{
  int count = (int)(end - first);
  g_autofree FriBidiCharType *types = g_new(FriBidiCharType, count);
  g_autofree FriBidiBracketType *brackets = g_new(FriBidiBracketType, count);
  g_autofree FriBidiLevel *levels = g_new0(FriBidiLevel, count);
  FriBidiParType direction = FRIBIDI_PAR_ON;
  fribidi_get_bidi_types(characters + first, count, types);
  fribidi_get_bracket_types(characters + first, count, types, brackets);
  if (fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, levels) == 0)
    return;
  for (int i = 0; i < count; i++) {
    KilnLetter *letter = kiln_text_letter(text, first + i);
    letter->level = levels[i];
    letter->paragraph_level = FRIBIDI_IS_RTL(direction) ? 1 : 0;
  }
}

static gboolean clings_to_previous(const KilnLetter *letter, const KilnLetter *previous)
{
  return previous != NULL && previous->character != '\n' &&
         (g_unichar_ismark(letter->character) || letter->character == ZERO_WIDTH_JOINER ||
          previous->character == ZERO_WIDTH_JOINER);
}

static const KilnFace *choose_face(const KilnText *text, const KilnLetter *letter, const KilnLetter *previous)
{
  gunichar character = letter->character;
  if (character == '\n' || kiln_text_span(text, letter)->icon != NULL)
    return NULL;

  /* A change of face would part an accent from its letter, and break the joins of Arabic. */
  if (previous != NULL && previous->face != NULL && previous->span == letter->span &&
      (g_unichar_type(character) == G_UNICODE_FORMAT ||
       (!letter->takes_caret && kiln_face_has(previous->face, character))))
    return previous->face;
  return kiln_typefaces_choose(text->typecase->typefaces, text->format.font,
                               kiln_text_is_letter_bold(text, letter), character);
}

static void describe_letters(KilnText *text)
{
  GUnicodeScript script = G_UNICODE_SCRIPT_LATIN;
  const KilnLetter *previous = NULL;
  for (guint i = 0; i < text->letters->len; i++) {
    KilnLetter *letter = kiln_text_letter(text, i);
    GUnicodeScript own = g_unichar_get_script(letter->character);
    if (own != G_UNICODE_SCRIPT_COMMON && own != G_UNICODE_SCRIPT_INHERITED)
      script = own;
    letter->script = script;
    letter->takes_caret = !clings_to_previous(letter, previous);
    letter->face = choose_face(text, letter, previous);
    gboolean is_icon = kiln_text_span(text, letter)->icon != NULL;
    letter->advance = is_icon ? KILN_ICON_SIZE * kiln_text_get_letter_size(text, letter) : 0;
    previous = letter;
  }
}

/* The letters of a ligature share its width, so that a caret can stand between them. */
static void share_advance(KilnText *text, guint first, guint end, float advance)
{
  int n_shares = 1;
  for (guint i = first + 1; i < end; i++)
    n_shares += kiln_text_letter(text, i)->takes_caret;
  for (guint i = first; i < end; i++)
    if (i == first || kiln_text_letter(text, i)->takes_caret)
      kiln_text_letter(text, i)->advance = advance / (float)n_shares;
}

/* HarfBuzz gives glyphs from left to right, each with the first of the letters that its cluster stands for.
 */
static void take_glyphs(KilnText *text, hb_buffer_t *buffer, guint first, guint end)
{
  const KilnLetter *letter = kiln_text_letter(text, first);
  gboolean is_backward = letter->level % 2 == 1;
  float size = kiln_text_get_letter_size(text, letter), scale = size / letter->face->units_per_em;
  float thickening =
      kiln_text_is_letter_bold(text, letter) && !letter->face->is_bold ? kiln_get_thickening(size) : 0;
  guint count;
  const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);

  for (guint start = 0, next = 0; start < count; start = next) {
    guint cluster = infos[start].cluster, cluster_end = end;
    while (next < count && infos[next].cluster == cluster)
      next++;
    if (is_backward ? start > 0 : next < count)
      cluster_end = infos[is_backward ? start - 1 : next].cluster;

    float pen = 0;
    for (guint i = start; i < next; i++) {
      KilnGlyph glyph = {
          (guint16)infos[i].codepoint,
          is_backward ? cluster_end - 1 : cluster,
          {{pen + (float)positions[i].x_offset * scale, (float)-positions[i].y_offset * scale}}};
      g_array_append_val(text->glyphs, glyph);
      pen += (float)positions[i].x_advance * scale;
    }
    share_advance(text, cluster, cluster_end, pen > 0 ? pen + thickening : 0);
  }
}

static gboolean shape_alike(const KilnLetter *first, const KilnLetter *second)
{
  return first->face == second->face && first->level == second->level && first->script == second->script &&
         first->span == second->span;
}

void kiln_text_shape(KilnText *text)
{
  guint count = text->letters->len;
  g_autofree gunichar *characters = g_new(gunichar, count);
  for (guint i = 0; i < count; i++)
    characters[i] = kiln_text_letter(text, i)->character;
  for (guint first = 0, i = 0; i < count; i++) {
    if (characters[i] == '\n' || i + 1 == count) {
      find_levels(text, characters, first, i + 1);
      first = i + 1;
    }
  }
  describe_letters(text);

  g_array_set_size(text->glyphs, 0);
  hb_buffer_t *buffer = hb_buffer_create();
  for (guint first = 0, end = 0; first < count; first = end) {
    const KilnLetter *letter = kiln_text_letter(text, first);
    while (end < count && shape_alike(letter, kiln_text_letter(text, end)))
      end++;
    if (letter->face == NULL)
      continue;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, characters, (int)count, first, (int)(end - first));
    hb_buffer_set_direction(buffer, letter->level % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, hb_script_from_iso15924_tag(g_unicode_script_to_iso15924(letter->script)));
    hb_shape(letter->face->shaper, buffer, NULL, 0);
    take_glyphs(text, buffer, first, end);
  }
  hb_buffer_destroy(buffer);
}
