#include "shared/vfs/path.h"

char *kiln_path_normalise(const char *path)
{
  char *result = g_str_is_ascii(path) ? NULL : g_utf8_normalize(path, -1, G_NORMALIZE_NFC);
  if (result == NULL)
    result = g_strdup(path);
  for (char *slash = strchr(result, '\\'); slash != NULL; slash = strchr(slash, '\\'))
    *slash = '/';
  return result;
}

gboolean kiln_path_is_safe(const char *path)
{
  if (path[0] == '\0' || path[0] == '/' || path[1] == ':' || strchr(path, '\n') != NULL)
    return FALSE;
  return !g_str_equal(path, "..") && !g_str_has_prefix(path, "../") && !g_str_has_suffix(path, "/..") &&
         strstr(path, "/../") == NULL;
}

gboolean kiln_path_has_extension(const char *path, const char *extension)
{
  gsize length = strlen(path), wanted = strlen(extension);
  return length >= wanted && g_ascii_strcasecmp(path + length - wanted, extension) == 0;
}

const char *kiln_path_get_name(const char *path)
{
  const char *slash = strrchr(path, '/');
  return slash != NULL ? slash + 1 : path;
}

char *kiln_path_dup_without_extension(const char *path)
{
  const char *dot = strrchr(kiln_path_get_name(path), '.');
  return dot != NULL ? g_strndup(path, dot - path) : g_strdup(path);
}

char *kiln_path_dup_stem(const char *path)
{
  return kiln_path_dup_without_extension(kiln_path_get_name(path));
}

const char *kiln_path_intern(const char *folder, const char *name)
{
  if (name == NULL || *name == '\0')
    return NULL;
  g_autofree char *path = g_strconcat(folder, name, NULL);
  return g_intern_string(path);
}

char *kiln_path_dup_identifier(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *composed = kiln_path_normalise(valid);
  GString *identifier = g_string_new(NULL);
  for (const char *at = composed; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    gboolean keep = g_unichar_isalnum(letter) || letter == '-';
    g_string_append_unichar(identifier, keep ? g_unichar_tolower(letter) : '_');
  }
  if (identifier->len == 0)
    g_string_append(identifier, "unnamed");
  return g_string_free(identifier, FALSE);
}

int kiln_compare_strings(gconstpointer first, gconstpointer second)
{
  return strcmp(*(const char *const *)first, *(const char *const *)second);
}
