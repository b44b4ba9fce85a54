#include "editor/export/identity.h"

#include "editor/assets/flat-pictures.h"
#include "shared/formats/icon.h"
#include "shared/formats/png.h"

enum {
  MAX_NAME_BYTES = 120
};

/* The devices of Windows, whatever follows a dot, and the names of an export's own folders. */
#define TAKEN_NAMES "^(con|prn|aux|nul|com[0-9]|lpt[0-9]|lib|licences|mods|kiln-export)($|\\.)"

static char *dup_replaced(const char *text, const char *pattern, const char *replacement)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  return g_regex_replace_literal(regex, text, -1, 0, replacement, 0, NULL);
}

char *kiln_identity_dup_file_name(const char *title)
{
  g_autofree char *valid = g_utf8_make_valid(title, -1);
  g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
  g_autofree char *dashed = dup_replaced(composed, "\\s*[:|]\\s+", " - ");
  g_autofree char *plain = dup_replaced(dashed, "[<>:\"/\\\\|?*[:cntrl:]\\s]+", " ");
  if (strlen(plain) > MAX_NAME_BYTES)
    *g_utf8_find_prev_char(plain, plain + MAX_NAME_BYTES) = '\0';
  g_autofree char *name = dup_replaced(plain, "^[-. ]+|[-. ]+$", "");

  if (*name == '\0')
    return g_strdup("Game");
  gboolean is_taken = g_regex_match_simple(TAKEN_NAMES, name, G_REGEX_CASELESS, 0);
  return g_strconcat(is_taken ? "Play " : "", name, NULL);
}

gboolean kiln_identity_check_icon(KilnVfs *vfs, GError **error)
{
  const char *path = kiln_icon_find(vfs);
  g_autoptr(KilnImage) image = path != NULL ? kiln_image_load(vfs, path, error) : NULL;
  return path == NULL || image != NULL;
}

GBytes *kiln_identity_dup_icon(KilnVfs *vfs, int side)
{
  const char *path = kiln_icon_find(vfs);
  if (path == NULL)
    return NULL;

  g_autoptr(KilnImage) picture = kiln_flat_picture_new(vfs, path, 0, side);
  const KilnImageLevel *fitted = &picture->levels[0];
  gsize width = fitted->width, height = fitted->height;
  gsize left = (side - width) / 2, top = (side - height) / 2;
  g_autofree guint8 *square = g_malloc0((gsize)side * side * 4);
  for (gsize y = 0; y < height; y++) {
    for (gsize x = 0; x < width; x++) {
      const guint8 *premultiplied = fitted->data + 4 * (y * width + x);
      guint8 *pixel = square + 4 * ((top + y) * side + left + x);
      pixel[3] = premultiplied[3];
      for (int channel = 0; channel < 3; channel++)
        pixel[channel] = (guint8)MIN(premultiplied[channel] * G_MAXUINT8 / MAX(pixel[3], 1), G_MAXUINT8);
    }
  }
  return kiln_png_encode(KILN_PNG_RGBA, side, side, square);
}
