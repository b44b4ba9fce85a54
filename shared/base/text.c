#include "shared/base/text.h"

static gboolean starts_with(GBytes *bytes, const char *start)
{
  gsize length = strlen(start);
  return g_bytes_get_size(bytes) >= length && memcmp(g_bytes_get_data(bytes, NULL), start, length) == 0;
}

GBytes *kiln_text_recode(GBytes *bytes)
{
  gboolean is_little_endian = starts_with(bytes, "\xFF\xFE");
  if (!is_little_endian && !starts_with(bytes, "\xFE\xFF"))
    return g_bytes_ref(bytes);

  gsize size, length;
  const char *data = g_bytes_get_data(bytes, &size);
  char *text =
      g_convert(data, (gssize)size, "UTF-8", is_little_endian ? "UTF-16LE" : "UTF-16BE", NULL, &length, NULL);
  return text != NULL ? g_bytes_new_take(text, length) : g_bytes_ref(bytes);
}

GBytes *kiln_text_decode(GBytes *bytes)
{
  g_autoptr(GBytes) text = kiln_text_recode(bytes);
  gsize mark = starts_with(text, KILN_BYTE_ORDER_MARK) ? strlen(KILN_BYTE_ORDER_MARK) : 0;
  return g_bytes_new_from_bytes(text, mark, g_bytes_get_size(text) - mark);
}

char *kiln_text_dup_string(GBytes *bytes)
{
  g_autoptr(GBytes) text = kiln_text_decode(bytes);
  gsize size = g_bytes_get_size(text);
  return g_strndup(size > 0 ? g_bytes_get_data(text, NULL) : "", size);
}

int kiln_text_find_invalid_line(GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data(text, &size), *end = NULL;
  if (size == 0 || g_utf8_validate_len(data, size, &end))
    return 0;
  int line = 1;
  for (; data < end; data++)
    line += *data == '\n';
  return line;
}

void kiln_string_replace(GString *text, const char *old, const char *replacement)
{
  const char *rest = text->str, *found = strstr(rest, old);
  if (found == NULL || g_str_equal(old, replacement))
    return;
  g_autoptr(GString) result = g_string_sized_new(text->len);
  for (; found != NULL; found = strstr(rest, old)) {
    g_string_append(g_string_append_len(result, rest, found - rest), replacement);
    rest = found + strlen(old);
  }
  g_string_append_len(result, rest, text->str + text->len - rest);
  g_string_append_len(g_string_truncate(text, 0), result->str, (gssize)result->len);
}
