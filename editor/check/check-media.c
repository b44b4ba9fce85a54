/* Translations, fonts, videos and music. */
#include "editor/check/checker.h"

#include "runtime/audio/names.h"
#include "runtime/text/fonts.h"
#include "runtime/video/video.h"
#include "shared/formats/po.h"

static gunichar find_missing_character(KilnFonts *fonts, const KilnPoEntry *entry)
{
  for (guint i = 0; i < entry->translations->len; i++) {
    g_autofree char *text = g_utf8_make_valid(entry->translations->pdata[i], -1);
    for (const char *next = text; *next != '\0'; next = g_utf8_next_char(next))
      if (g_unichar_isgraph(g_utf8_get_char(next)) && !kiln_fonts_cover(fonts, g_utf8_get_char(next)))
        return g_utf8_get_char(next);
  }
  return 0;
}

static void check_translation(KilnChecker *checker, KilnFonts *fonts, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = kiln_vfs_read(checker->vfs, path, &error);
  g_autoptr(KilnPo) po = bytes != NULL ? kiln_po_parse(path, bytes, &error) : NULL;
  if (po == NULL) {
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
    return;
  }

  /* One font would supply them all, so only the first is named. */
  gunichar missing = 0;
  for (guint i = 0; i < po->entries->len; i++) {
    const KilnPoEntry *entry = po->entries->pdata[i];
    if (!kiln_po_entry_is_usable(po, entry, checker->problems) || missing != 0)
      continue;
    missing = find_missing_character(fonts, entry);
    char character[8] = {0};
    g_unichar_to_utf8(missing, character);
    if (missing != 0)
      kiln_problems_add(checker->problems, KILN_SEVERITY_WARNING, (KilnOrigin){po->path, entry->line},
                        _("no font has “%s” (U+%04X); put a .ttf or .otf file that does into fonts/"),
                        character, missing);
  }
}

static void check_video(KilnChecker *checker, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnVideo) video = kiln_video_load(checker->vfs, path, NULL, &error);
  if (video == NULL)
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
}

/* Decoding whole tracks would take seconds. */
static void check_music(KilnChecker *checker, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = kiln_vfs_read(checker->vfs, path, &error);
  if (bytes == NULL || !kiln_sound_check_header(path, bytes, &error))
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
}

void kiln_check_media(KilnChecker *checker)
{
  KilnVfs *vfs = checker->vfs;
  if (kiln_vfs_is_pyrogenesis(vfs))
    return;
  g_autoptr(KilnFonts) fonts = kiln_fonts_new(vfs, checker->problems);
  kiln_fonts_check(fonts);

  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "", "");
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    if (g_str_has_prefix(path, KILN_TRANSLATION_FOLDER) && kiln_path_has_extension(path, ".po"))
      check_translation(checker, fonts, path);
    else if (g_str_has_prefix(path, KILN_MUSIC_FOLDER) && kiln_path_has_extension(path, ".ogg"))
      check_music(checker, path);
    else if (!g_str_has_prefix(path, KILN_SOURCES_FOLDER) && kiln_path_has_extension(path, ".ogv"))
      check_video(checker, path);
  }
}
