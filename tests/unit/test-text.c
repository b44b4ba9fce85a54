#include "runtime/text/languages.h"
#include "runtime/text/text-private.h"
#include "runtime/text/translator.h"
#include "shared/formats/po.h"
#include "tests/unit/media-support.h"
#include "tests/unit/tests.h"

/* Its letters from left to right, with "|" between lines. */
static char *dup_as_shown(KilnFonts *fonts, const char *string, KilnTextFormat format)
{
  g_autoptr(KilnText) text = kiln_text_new(fonts, string, &format);
  GString *shown = g_string_new(NULL);
  for (guint i = 0; i < text->lines->len; i++) {
    const KilnTextLine *line = kiln_text_line(text, i);
    g_assert_true(format.width == 0 || line->width <= format.width + 0.1);
    g_string_append(shown, i > 0 ? "|" : "");
    for (float x = line->left + 0.5f; x < line->left + line->width;) {
      guint index = line->first;
      while (x < kiln_text_letter(text, index)->x ||
             x > kiln_text_letter(text, index)->x + kiln_text_letter(text, index)->advance)
        index++;
      g_string_append_unichar(shown, kiln_text_letter(text, index)->character);
      x += kiln_text_letter(text, index)->advance;
    }
  }
  return g_string_free(shown, FALSE);
}

static void assert_shown(KilnFonts *fonts, const char *string, KilnTextFormat format, const char *expected)
{
  g_autofree char *shown = dup_as_shown(fonts, string, format);
  g_assert_cmpstr(shown, ==, expected);
}

static float measure(KilnFonts *fonts, const char *string, KilnTextFormat format)
{
  g_autoptr(KilnText) text = kiln_text_new(fonts, string, &format);
  return kiln_text_get_size(text).x;
}

static void test_wrapping(void)
{
  g_autoptr(KilnFonts) fonts = kiln_fonts_new(NULL, NULL);
  KilnTextFormat format = {.width = measure(fonts, "one two", (KilnTextFormat){0})};
  assert_shown(fonts, "one two one two\n\nsix\n", format, "one two|one two||six|");
  assert_shown(fonts, "one-handed", format, "one-|handed");
  assert_shown(fonts, "a 1\u00A0000\u00A00", format, "a|1\u00A0000\u00A00");
  format.max_lines = 2;
  assert_shown(fonts, "one two six\nten", format, "one two|six…");
  assert_shown(fonts, "one two six", format, "one two|six");

  format = (KilnTextFormat){.width = measure(fonts, "mmm", (KilnTextFormat){0})};
  assert_shown(fonts, "mmmmmmm", format, "mmm|mmm|m");
  format.max_lines = 1;
  assert_shown(fonts, "mmmmmmm", format, "mm…");

  /* No line starts with a full stop, or ends with an opening bracket. */
  format = (KilnTextFormat){.width = measure(fonts, "日本語", (KilnTextFormat){0})};
  assert_shown(fonts, "日本語。本「語」", format, "日本|語。本|「語」");
}

static void test_directions(void)
{
  g_autoptr(KilnFonts) fonts = kiln_fonts_new(NULL, NULL);
  assert_shown(fonts, "ab \u05D0\u05D1 12 \u05D2!", (KilnTextFormat){0}, "ab \u05D2 12 \u05D1\u05D0!");
  assert_shown(fonts, "\u05D0\u05D1 ab!", (KilnTextFormat){0}, "!ab \u05D1\u05D0");
  KilnTextFormat narrow = {.width = measure(fonts, "\u05D0\u05D0\u05D0", (KilnTextFormat){0})};
  assert_shown(fonts, "\u05D0\u05D1 \u05D2\u05D3", narrow, "\u05D1\u05D0|\u05D3\u05D2");

  g_autoptr(KilnText) hebrew = kiln_text_new(fonts, "\u05D0\u05D1", &(KilnTextFormat){.width = 200});
  g_assert_true(kiln_text_is_right_to_left(hebrew));
  g_assert_cmpfloat_with_epsilon(kiln_text_get_caret(hebrew, 0).x, 200, 0.01);
  g_assert_cmpuint(kiln_text_hit(hebrew, 0, 0), ==, 4);

  /* One Arabic letter has other forms at the start, in the middle and at the end of a word. */
  g_autoptr(KilnText) arabic = kiln_text_new(fonts, "\u0647\u0647\u0647", &(KilnTextFormat){0});
  const KilnGlyph *glyphs = (const KilnGlyph *)arabic->glyphs->data;
  g_assert_true(glyphs[0].id != glyphs[1].id && glyphs[1].id != glyphs[2].id && glyphs[0].id != glyphs[2].id);
}

static void test_markup(void)
{
  g_autoptr(KilnFonts) fonts = kiln_fonts_new(NULL, NULL);
  KilnTextFormat format = {.has_markup = TRUE};
  assert_shown(fonts, "[b]a[color=#f00]b[/b]c[/color] [x] [/i] [size=big] [[b] [", format,
               "abc [x] [/i] [size=big] [b] [");
  g_autofree char *escaped = kiln_markup_escape("[b][[icon=a]");
  assert_shown(fonts, escaped, format, "[b][[icon=a]");
  g_assert_cmpfloat_with_epsilon(measure(fonts, "[size=2]wide", format), 2 * measure(fonts, "wide", format),
                                 0.01);
  g_assert_cmpfloat(measure(fonts, "[b]wide", format), >, measure(fonts, "wide", format));
  g_assert_cmpfloat_with_epsilon(measure(fonts, "[icon=a][icon=a]", format), 2 * 16 * KILN_ICON_SIZE, 0.01);
  format = (KilnTextFormat){.has_markup = TRUE, .width = 40, .max_lines = 1};
  assert_shown(fonts, "[icon=a][icon=a][icon=a]", format, "\uFFFC…");
}

static void test_carets(void)
{
  g_autoptr(KilnFonts) fonts = kiln_fonts_new(NULL, NULL);
  g_autoptr(KilnText) text = kiln_text_new(fonts, "fie\u0301\nb", &(KilnTextFormat){0});
  const guint stops[] = {0, 1, 2, 5, 6, 7};
  for (gsize i = 0; i < G_N_ELEMENTS(stops); i++) {
    KilnArea caret = kiln_text_get_caret(text, stops[i]);
    g_assert_cmpuint(kiln_text_hit(text, caret.x + 1, caret.y + 1), ==, stops[i]);
    g_assert_cmpuint(kiln_text_step(text, stops[i], 1), ==, stops[MIN(i + 1, G_N_ELEMENTS(stops) - 1)]);
    g_assert_cmpuint(kiln_text_step(text, stops[i], -1), ==, stops[MAX(i, 1) - 1]);
  }
  g_autoptr(KilnText) again = kiln_text_new(fonts, "fie\u0301\nb", &(KilnTextFormat){.size = 16});
  g_assert_true(again == text);
}

static void test_any_string(void)
{
  const char *pieces[] = {
      "a",      " ",      "\n", "\xFF",   "\u0301",    "\u200D",   "\u05D0",  "\u0644\u0627",
      "\u202E", "\u2067", "日", "[b]",    "[icon=a]",  "[size=9]", "[/size]", "[",
      "ffi",    "\r",     "\t", "\u2029", "\U0001F600"};
  g_autoptr(KilnFonts) fonts = kiln_fonts_new(NULL, NULL);
  g_autoptr(KilnPainting) painting = kiln_painting_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 1500; round++) {
    g_autoptr(GString) string = g_string_new(NULL);
    for (int i = round % 14; i > 0; i--)
      g_string_append(string, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    KilnTextFormat format = {.has_markup = TRUE, .width = (float)(round % 50), .max_lines = round % 3};
    g_autoptr(KilnText) text = kiln_text_new(fonts, string->str, &format);
    g_assert_true(format.max_lines == 0 || kiln_text_count_lines(text) <= format.max_lines);
    KilnArea caret = kiln_text_get_caret(text, kiln_text_step(text, kiln_text_hit(text, 20, 20), 1));
    g_assert_true(isfinite(caret.x) && caret.y < kiln_text_get_size(text).y);
    kiln_painting_clear(painting);
    kiln_text_paint(text, painting, 0, 0, &(KilnTextInk){KILN_WHITE});
  }
}

static void test_own_fonts(Media *media, gconstpointer unused)
{
  g_autoptr(KilnFonts) built_in = kiln_fonts_new(NULL, NULL);
  g_autoptr(KilnText) hebrew = kiln_text_new(built_in, "\u05D0", &(KilnTextFormat){0});
  GBytes *wider = kiln_text_letter(hebrew, 0)->face->file;
  put_bytes(media, "fonts/Title-Regular.ttf", g_bytes_ref(wider));
  put_text(media, "fonts/broken.otf", "OTTO");

  g_autoptr(KilnFonts) fonts = kiln_fonts_new(media->vfs, media->problems);
  float usual = measure(built_in, "Menu", (KilnTextFormat){0}),
        title = measure(fonts, "Menu", (KilnTextFormat){"Title"});
  g_assert_cmpfloat(measure(fonts, "Menu", (KilnTextFormat){0}), ==, usual);
  g_assert_cmpfloat(title, >, usual);
  g_assert_cmpfloat(measure(fonts, "Menu", (KilnTextFormat){"Title", .is_bold = TRUE}), >, title);
  g_assert_cmpfloat(measure(fonts, "Menu", (KilnTextFormat){"broken"}), ==, usual);
  assert_only_problem(media, "fonts/broken.otf: not a TrueType");
}

#define POLISH_HEADER                                                                                        \
  "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; plural=n==1 ? 0 : \"\n"                                    \
  "\"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\\n\"\n"

static void test_translating(Media *media, gconstpointer unused)
{
  put_text(media, "l10n/pl.po",
           "\uFEFF" POLISH_HEADER "msgid \"Open\"\r\nmsgstr \"Otwórz\"\r\n"
           "msgctxt \"gate\"\nmsgid \"Open\"\nmsgstr \"\"\n  \"Otwarta\\n\"\n\"\\\"brama\\\"\"\n"
           "#, fuzzy\nmsgid \"Close\"\nmsgstr \"Blisko\"\n"
           "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"Stary\"\n"
           "msgid \"%d wolf\"\nmsgid_plural \"%d wolves\"\nmsgstr[0] \"wilk\"\nmsgstr[1] \"%d "
           "wilki\"\nmsgstr[2] \"%d wilków\"\n"
           "msgid \"%s has %d\"\nmsgstr \"%d ma %s\"\n");
  put_text(media, "l10n/pl_PL.more.po", "msgid \"Open\"\nmsgstr \"Otwieraj\"");
  g_autoptr(KilnTranslator) translator = kiln_translator_new(media->vfs, media->problems);
  g_autoptr(GArray) languages = kiln_translator_list_languages(translator);
  g_assert_cmpuint(languages->len, ==, 3);
  g_assert_cmpstr(g_array_index(languages, KilnLanguage, 2).name, ==, "Polski (PL)");

  g_assert_true(kiln_translator_set_language(translator, "pl_PL"));
  assert_only_problem(media, "l10n/pl.po:22: the translation is not used");
  g_assert_cmpstr(kiln_translator_translate(translator, "Open", NULL), ==, "Otwieraj");
  g_assert_cmpstr(kiln_translator_translate(translator, "Open", "gate"), ==, "Otwarta\n\"brama\"");
  const char *untranslated[] = {"Close", "Old", "%s has %d", ""};
  for (gsize i = 0; i < G_N_ELEMENTS(untranslated); i++)
    g_assert_cmpstr(kiln_translator_translate(translator, untranslated[i], NULL), ==, untranslated[i]);
  const char *forms[] = {
      [1] = "wilk", [2] = "%d wilki", [0] = "%d wilków", [12] = "%d wilków", [22] = "%d wilki"};
  for (gsize count = 0; count < G_N_ELEMENTS(forms); count++)
    if (forms[count] != NULL)
      g_assert_cmpstr(kiln_translator_translate_plural(translator, "%d wolf", "%d wolves", count, NULL), ==,
                      forms[count]);

  g_assert_false(kiln_translator_set_language(translator, "xx"));
  g_assert_cmpstr(kiln_translator_get_language(translator), ==, "en");
  g_assert_cmpstr(kiln_translator_translate_plural(translator, "%d wolf", "%d wolves", 2, NULL), ==,
                  "%d wolves");
}

static void test_bad_translations(void)
{
  const char *cases[][2] = {
      {"msgid \"a\"\nmsgstr \"b", "a.po:2: the string has no closing quote"},
      {"msgid \"a\"\nmsgstr \"b \"c\"\"", "a.po:2: something follows*"},
      {"msgid \"a\"\nmsgstr “b”", "a.po:2: *straight quotes"},
      {"\nmsgid \"a\"\nmsgid \"b\"\nmsgstr \"\"", "a.po:2: the entry has no msgstr"},
      {"msgctxt \"a\"", "a.po:1: the entry has no msgstr"},
      {"msgstr \"a\"", "a.po:1: msgid must come before msgstr"},
      {"msgid \"a\"\nmsgstr \"\xE4\"", "a.po:2: *not in UTF-8*"},
      {"msgid \"a\"\nmsgstr \"\"\nmsgid \"a\"\nmsgstr \"\"", "a.po:3: *at line 1"},
      {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"\"", "a.po:3: expected msgstr[0]*"},
      {"<<<<<<< HEAD", "a.po:1: expected msgid*"},
      {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n%3;\"", "a.po:1: *Plural-Forms*"},
      {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n/0;\"", "a.po:1: *Plural-Forms*"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(cases[i][0], strlen(cases[i][0]));
    g_autoptr(GError) error = NULL;
    g_assert_null(kiln_po_parse("a.po", bytes, &error));
    if (!g_pattern_match_simple(cases[i][1], error->message))
      g_assert_cmpstr(error->message, ==, cases[i][1]);
  }
  for (const KilnKnownLanguage *language = kiln_known_languages; language->code != NULL; language++)
    g_assert_true(kiln_plural_rule_parse(language->plural_forms, &(KilnPluralRule){0}));
}

void add_text_tests(void)
{
  g_test_add_func("/text/wrapping", test_wrapping);
  g_test_add_func("/text/directions", test_directions);
  g_test_add_func("/text/markup", test_markup);
  g_test_add_func("/text/carets", test_carets);
  g_test_add_func("/text/any-string", test_any_string);
  add_media_test("/text/own-fonts", test_own_fonts);
  add_media_test("/text/translating", test_translating);
  g_test_add_func("/text/bad-translations", test_bad_translations);
}
