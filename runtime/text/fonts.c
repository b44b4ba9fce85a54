#include "runtime/text/text-private.h"

enum {
  BYTES_PER_GENERATION = 1 << 17,
  BYTES_PER_TEXT = 64 /* What each counts as, beside its string. */
};

#define LARGEST_SIZE 1000.0f

/* A text stays for as long as it is asked for at least once in each generation. */
struct KilnFonts {
  KilnTypecase *typecase;
  GHashTable *recent, *older;
  gsize recent_bytes;
};

static guint hash_text(gconstpointer data)
{
  const KilnText *text = data;
  return g_str_hash(text->string) + (guint)(text->format.size * 64) * 8191 + (guint)text->format.width * 31;
}

static gboolean texts_equal(gconstpointer first_data, gconstpointer second_data)
{
  const KilnText *first_text = first_data, *second_text = second_data;
  const KilnTextFormat *first = &first_text->format, *second = &second_text->format;
  return first->font == second->font && first->size == second->size && first->is_bold == second->is_bold &&
         first->is_italic == second->is_italic && first->has_markup == second->has_markup &&
         first->width == second->width && first->max_lines == second->max_lines &&
         first->align == second->align && first->line_height == second->line_height &&
         g_str_equal(first_text->string, second_text->string);
}

static GHashTable *generation_new(void)
{
  return g_hash_table_new_full(hash_text, texts_equal, (GDestroyNotify)kiln_text_unref, NULL);
}

KilnFonts *kiln_fonts_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnFonts *fonts = g_new(KilnFonts, 1);
  *fonts = (KilnFonts){g_rc_box_new(KilnTypecase), generation_new(), generation_new()};
  *fonts->typecase = (KilnTypecase){kiln_typefaces_new(vfs, problems), kiln_atlas_new()};
  return fonts;
}

void kiln_fonts_free(KilnFonts *fonts)
{
  if (fonts == NULL)
    return;
  g_hash_table_unref(fonts->recent);
  g_hash_table_unref(fonts->older);
  kiln_typecase_unref(fonts->typecase);
  g_free(fonts);
}

gboolean kiln_fonts_has(KilnFonts *fonts, const char *name)
{
  return kiln_typefaces_have(fonts->typecase->typefaces, name);
}

gboolean kiln_fonts_cover(KilnFonts *fonts, gunichar character)
{
  return kiln_face_has(kiln_typefaces_choose(fonts->typecase->typefaces, NULL, FALSE, character), character);
}

void kiln_fonts_check(KilnFonts *fonts)
{
  kiln_typefaces_load_all(fonts->typecase->typefaces);
}

static KilnTextFormat fill_in_defaults(KilnTextFormat format)
{
  format.font = format.font != NULL && *format.font != '\0' ? g_intern_string(format.font) : NULL;
  format.size = format.size > 0 ? CLAMP(format.size, 1, LARGEST_SIZE) : 16;
  format.width = format.width > 0 ? MIN(format.width, 1e6f) : 0;
  format.max_lines = MAX(format.max_lines, 0);
  format.line_height = format.line_height > 0 ? MIN(format.line_height, 100) : 1.25f;
  return format;
}

KilnText *kiln_text_new(KilnFonts *fonts, const char *string, const KilnTextFormat *format)
{
  KilnText wanted = {(char *)(string != NULL ? string : ""), fill_in_defaults(*format)};
  KilnText *text = g_hash_table_lookup(fonts->recent, &wanted);
  if (text != NULL)
    return kiln_text_ref(text);

  text = g_hash_table_lookup(fonts->older, &wanted);
  text = text != NULL ? kiln_text_ref(text) : kiln_text_build(fonts->typecase, wanted.string, &wanted.format);
  if (fonts->recent_bytes > BYTES_PER_GENERATION) {
    g_hash_table_unref(fonts->older);
    fonts->older = fonts->recent;
    fonts->recent = generation_new();
    fonts->recent_bytes = 0;
  }
  fonts->recent_bytes += BYTES_PER_TEXT + strlen(wanted.string);
  g_hash_table_add(fonts->recent, kiln_text_ref(text));
  return text;
}
