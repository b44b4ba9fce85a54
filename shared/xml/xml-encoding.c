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

GBytes *kiln_xml_encode(GString *text, const char *encoding)
{
  while (encoding != NULL) {
    gsize accepted = 0, size;
    char *data = g_convert(text->str, (gssize)text->len, encoding, "UTF-8", &accepted, &size, NULL);
    if (data != NULL) {
      g_string_free(text, TRUE);
      return g_bytes_new_take(data, size);
    }

    const char *refused = text->str + accepted;
    if ((guchar)*refused < 0x80)
      break;
    g_autofree char *reference = g_strdup_printf("&#%u;", g_utf8_get_char(refused));
    g_string_erase(text, (gssize)accepted, g_utf8_next_char(refused) - refused);
    g_string_insert(text, (gssize)accepted, reference);
  }
  return g_string_free_to_bytes(text);
}
