#include "runtime/audio/names.h"

static const char *find_exactly(KilnVfs *vfs, const char *folder, const char *file)
{
  g_autofree char *path = g_strconcat(folder, file, NULL);
  return kiln_vfs_exists(vfs, path) ? g_intern_string(path) : NULL;
}

static const char *find_below(KilnVfs *vfs, const char *file, const char *extension, GError **error)
{
  g_autofree char *ending = g_strconcat("/", file, NULL);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_SOUND_FOLDER, extension);
  const char *found = NULL;
  for (guint i = 0; i < paths->len; i++) {
    if (!g_str_has_suffix(paths->pdata[i], ending))
      continue;
    if (found != NULL) {
      kiln_fail(error, NULL, 0, _("the name could mean %s or %s; add its folder"), found,
                (char *)paths->pdata[i]);
      return NULL;
    }
    found = g_intern_string(paths->pdata[i]);
  }
  return found;
}

static char *dup_with_extension(const char *name, const char *extension)
{
  return g_strconcat(name, kiln_path_has_extension(name, extension) ? "" : extension, NULL);
}

const char *kiln_sound_get_bare_name(const char *path)
{
  gboolean is_bare = g_str_has_prefix(path, KILN_SOUND_FOLDER) && !kiln_path_has_extension(path, ".xml");
  return is_bare ? path + strlen(KILN_SOUND_FOLDER) : NULL;
}

const char *kiln_find_sound(KilnVfs *vfs, const char *name, GError **error)
{
  g_autofree char *group = dup_with_extension(name, ".xml"), *file = dup_with_extension(name, ".ogg");
  g_autoptr(GError) ambiguity = NULL;
  const char *path = find_exactly(vfs, KILN_SOUND_FOLDER, group);
  if (path == NULL)
    path = find_exactly(vfs, KILN_SOUND_FOLDER, file);
  if (path == NULL)
    path = find_below(vfs, group, ".xml", &ambiguity);
  if (path == NULL && ambiguity == NULL)
    path = find_below(vfs, file, ".ogg", &ambiguity);

  if (ambiguity != NULL)
    g_propagate_error(error, g_steal_pointer(&ambiguity));
  else if (path == NULL)
    kiln_fail(error, NULL, 0, _("there is no sound group or .ogg file “%s” under audio/"), name);
  return path;
}

const char *kiln_find_music(KilnVfs *vfs, const char *name, GError **error)
{
  g_autofree char *file = dup_with_extension(name, ".ogg");
  g_autoptr(GError) ambiguity = NULL;
  const char *path = find_exactly(vfs, KILN_MUSIC_FOLDER, file);
  if (path == NULL)
    path = find_below(vfs, file, ".ogg", &ambiguity);

  if (ambiguity != NULL)
    g_propagate_error(error, g_steal_pointer(&ambiguity));
  else if (path == NULL)
    kiln_fail(error, NULL, 0, _("there is no track %s under audio/music/"), file);
  return path;
}
