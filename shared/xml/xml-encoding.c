#include "shared/xml/xml-encoding.h"

static char *dup_declared_encoding(const char *data, gsize size)
{
  g_autofree char *start = g_strndup(data, MIN(size, 200));
  char *end = strstr(start, "?>");
  if (!g_str_has_prefix(start, "<?xml") || end == NULL)
    return NULL;
  *end = '\0';

  const char *key = strstr(start, "encoding");
  const char *quote = key != NULL ? strpbrk(key, "\"'") : NULL;
  return quote != NULL ? g_strndup(quote + 1, strcspn(quote + 1, "\"'")) : NULL;
}

static char *dup_encoding(const char *data, gsize size)
{
  if (size < 2)
    return NULL;
  if (memcmp(data, "\xFF\xFE", 2) == 0 || memcmp(data, "<\0", 2) == 0)
    return g_strdup("UTF-16LE");
  if (memcmp(data, "\xFE\xFF", 2) == 0 || memcmp(data, "\0<", 2) == 0)
    return g_strdup("UTF-16BE");

  /* A declaration that is legible as single bytes cannot be in a wider UTF. */
  g_autofree char *declared = dup_declared_encoding(data, size);
  return declared != NULL && g_ascii_strncasecmp(declared, "UTF", 3) != 0 ? g_steal_pointer(&declared) : NULL;
}

GString *kiln_xml_decode(const char *path, GBytes *bytes, char **encoding, GError **error)
{
  gsize size, length;
  const char *data = g_bytes_get_data(bytes, &size);
  *encoding = dup_encoding(data, size);
  if (*encoding == NULL)
    return g_string_new_len(data, (gssize)size);

  g_autofree char *text = g_convert(data, (gssize)size, "UTF-8", *encoding, NULL, &length, NULL);
  if (text == NULL) {
    kiln_fail(error, path, 1, _("cannot be read as %s text"), *encoding);
    return NULL;
  }
  return g_string_new_len(text, (gssize)length);
}

/* NULL unless `encoding` can hold all of it exactly. */
static GBytes *convert(const char *text, gsize length, const char *encoding)
{
  gsize size;
  char *data = g_convert(text, (gssize)length, encoding, "UTF-8", NULL, &size, NULL);
  return data != NULL ? g_bytes_new_take(data, size) : NULL;
}

static GBytes *convert_with_references(const GString *text, const char *encoding)
{
  g_autofree char *valid = g_utf8_make_valid(text->str, (gssize)text->len);
  g_autoptr(GString) spelled = g_string_sized_new(text->len);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
    gssize length = g_utf8_next_char(at) - at;
    gboolean is_ascii = length == 1;
    g_autoptr(GBytes) converted = is_ascii ? NULL : convert(at, length, encoding);
    if (is_ascii || converted != NULL)
      g_string_append_len(spelled, at, length);
    else
      g_string_append_printf(spelled, "&#%u;", g_utf8_get_char(at));
  }
  return convert(spelled->str, spelled->len, encoding);
}

GBytes *kiln_xml_encode(GString *text, const char *encoding)
{
  if (encoding == NULL)
    return g_string_free_to_bytes(text);

  GBytes *bytes = convert(text->str, text->len, encoding);
  if (bytes == NULL)
    bytes = convert_with_references(text, encoding);
  if (bytes == NULL)
    return g_string_free_to_bytes(text);
  g_string_free(text, TRUE);
  return bytes;
}
