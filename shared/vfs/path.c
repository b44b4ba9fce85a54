#include "shared/vfs/path.h"

char *kiln_path_normalise_foreign(const char *path)
{
  char *result = g_str_is_ascii(path) ? NULL : g_utf8_normalize(path, -1, G_NORMALIZE_NFC);
  if (result == NULL)
    result = g_strdup(path);
  for (char *slash = strchr(result, '\\'); slash != NULL; slash = strchr(slash, '\\'))
    *slash = '/';
  return result;
}

static gboolean is_known_extension(const char *extension)
{
  static const char *const known[] = {".dae",   ".dds",   ".glsl", ".jpeg", ".jpg", ".json", ".kanim",
                                      ".kbake", ".kmesh", ".lua",  ".ogg",  ".ogv", ".otf",  ".pmd",
                                      ".pmp",   ".png",   ".po",   ".psa",  ".tga", ".ttf",  ".xml"};
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
    if (g_ascii_strcasecmp(extension, known[i]) == 0)
      return TRUE;
  return FALSE;
}

char *kiln_path_normalise(const char *path)
{
  char *result = kiln_path_normalise_foreign(path), *extension = strrchr(result, '.');
  if (extension != NULL && strpbrk(extension, G_CSET_A_2_Z) != NULL && is_known_extension(extension) &&
      !g_str_has_prefix(result, KILN_SOURCES_FOLDER))
    for (; *extension != '\0'; extension++)
      *extension = g_ascii_tolower(*extension);
  return result;
}

gboolean kiln_path_is_manifest(const char *path)
{
  return g_str_has_prefix(path, "mod.") && g_ascii_strcasecmp(path, "mod.json") == 0;
}

/* Either slash counts, as it does on Windows. */
gboolean kiln_path_is_safe(const char *path)
{
  if (strchr("/\\", path[0]) != NULL || path[1] == ':' || strchr(path, '\n') != NULL)
    return FALSE;
  for (const char *name = path; *name != '\0'; name += strspn(name, "/\\")) {
    gsize length = strcspn(name, "/\\");
    if (length == 2 && name[0] == '.' && name[1] == '.')
      return FALSE;
    name += length;
  }
  return TRUE;
}

gboolean kiln_path_is_hidden(const char *path)
{
  return path[0] == '.' || strstr(path, "/.") != NULL;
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
  g_autofree char *written = g_strconcat(folder, name, NULL), *path = kiln_path_normalise(written);
  return g_intern_string(path);
}

const char *kiln_path_intern_folder(const char *written)
{
  g_autofree char *path = kiln_path_normalise_foreign(written);
  gboolean lacks_slash = *path != '\0' && !g_str_has_suffix(path, "/");
  g_autofree char *folder = g_strconcat(path, lacks_slash ? "/" : "", NULL);
  return g_intern_string(folder);
}

char *kiln_path_dup_identifier(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *composed = kiln_path_normalise_foreign(valid);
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
