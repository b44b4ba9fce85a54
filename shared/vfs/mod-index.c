#include "shared/vfs/mod-index.h"

#include "shared/base/file.h"
#include "shared/base/limits.h"
#include "shared/vfs/path.h"

#include <glib/gstdio.h>

/* Zip times have a resolution of two seconds. */
enum {
  SAME_TIME_SECONDS = 2
};

static void leave_out(KilnMod *mod, const char *path, const char *reason)
{
  g_autofree char *valid = g_utf8_make_valid(path, -1);
  kiln_problems_add(mod->flaws, KILN_SEVERITY_WARNING, (KilnOrigin){g_intern_string(valid), 0}, "%s", reason);
}

/* Between a loose file and an archived one the newer wins, and the archive wins a tie. */
static gboolean replaces(const KilnModFile *file, const KilnModFile *present)
{
  if (file->zip == NULL)
    return file->modified_time > present->modified_time + SAME_TIME_SECONDS;
  return present->modified_time <= file->modified_time + SAME_TIME_SECONDS;
}

static gboolean add_file(KilnMod *mod, const char *path, KilnModFile file, GError **error)
{
  if (g_hash_table_size(mod->files) == KILN_MAX_MOD_FILES)
    return kiln_fail(error, mod->location, 0, _("more than the limit of %d files"), KILN_MAX_MOD_FILES);
  if (g_str_has_suffix(path, KILN_DELETED_SUFFIX))
    g_ptr_array_add(mod->hidden, g_strndup(path, strlen(path) - strlen(KILN_DELETED_SUFFIX)));

  const KilnModFile *present = g_hash_table_lookup(mod->files, path);
  gboolean is_twin = present != NULL && present->zip == file.zip;
  if (is_twin)
    kiln_problems_add(mod->flaws, KILN_SEVERITY_ERROR, (KilnOrigin){g_intern_string(path), 0}, "%s",
                      _("two files have this name, but for how an accent or the extension is written; "
                        "remove one of them"));
  if (present != NULL && !is_twin && !replaces(&file, present))
    return TRUE;
  file.filename = g_strdup(file.filename);
  g_hash_table_replace(mod->files, g_strdup(path), g_memdup2(&file, sizeof file));
  return TRUE;
}

gboolean kiln_mod_index_zip(KilnMod *mod, KilnZip *zip, const char *inside, const char *folder,
                            GError **error)
{
  guint count;
  const KilnZipEntry *entries = kiln_zip_get_entries(zip, &count);
  g_ptr_array_add(mod->zips, kiln_zip_ref(zip));

  for (guint i = 0; i < count; i++) {
    if (!g_str_has_prefix(entries[i].name, inside))
      continue;
    g_autofree char *joined = g_strconcat(folder, entries[i].name + strlen(inside), NULL);
    g_autofree char *path = kiln_path_normalise(joined);

    /* All that macOS adds to a zip is hidden. An .xmb only repeats the XML beside it. */
    if (kiln_path_is_hidden(path) || g_str_has_prefix(path, KILN_EMBEDDED_MODS) ||
        g_str_has_suffix(path, ".cached.xmb"))
      continue;
    KilnModFile file = {.zip = zip, .entry = &entries[i], .modified_time = kiln_zip_get_modified_time(zip)};
    if (entries[i].is_link)
      leave_out(mod, path, _("is a link in an archive, and is left out"));
    else if (!kiln_path_is_safe(path))
      leave_out(mod, path, _("has a name that cannot be used, and is left out"));
    else if (!add_file(mod, path, file, error))
      return FALSE;
  }
  return TRUE;
}

gboolean kiln_zip_has_mod(const KilnZip *zip, const char *prefix)
{
  guint count;
  const KilnZipEntry *entries = kiln_zip_get_entries(zip, &count);
  for (guint i = 0; i < count; i++)
    if (g_str_has_prefix(entries[i].name, prefix) && kiln_path_is_manifest(entries[i].name + strlen(prefix)))
      return TRUE;
  return FALSE;
}

char *kiln_zip_dup_mod_root(const KilnZip *zip)
{
  guint count;
  const KilnZipEntry *entries = kiln_zip_get_entries(zip, &count);
  if (kiln_zip_has_mod(zip, ""))
    return g_strdup("");
  for (guint i = 0; i < count; i++) {
    const char *slash = strchr(entries[i].name, '/');
    if (slash != NULL && kiln_path_is_manifest(slash + 1))
      return g_strndup(entries[i].name, slash + 1 - entries[i].name);
  }
  return g_strdup("");
}

static GPtrArray *list_folder(const char *folder, GError **error)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  if (listing == NULL) {
    kiln_fail_errno(error, folder, _("cannot list"));
    return NULL;
  }

  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  for (const char *name = g_dir_read_name(listing); name != NULL; name = g_dir_read_name(listing))
    if (!kiln_path_is_hidden(name))
      g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, kiln_compare_strings);
  return names;
}

gboolean kiln_folder_may_be_mod(const char *folder)
{
  g_autoptr(GPtrArray) names = list_folder(folder, NULL);
  for (guint i = 0; names != NULL && i < names->len; i++)
    if (kiln_path_is_manifest(names->pdata[i]) || kiln_path_has_extension(names->pdata[i], ".zip"))
      return TRUE;
  return names == NULL;
}

/* A link to a folder could lead in a circle. One to a stranger's choice of file would put it in an export. */
static gboolean may_follow(KilnMod *mod, const char *filename, const char *path, gboolean is_folder)
{
  if (!g_file_test(filename, G_FILE_TEST_IS_SYMLINK))
    return TRUE;
  if (is_folder)
    leave_out(mod, path, _("is a link to a folder, and is left out"));
  else if (!kiln_file_lies_within(filename, mod->location))
    leave_out(mod, path, _("is a link that leads outside its mod, and is left out"));
  else
    return TRUE;
  return FALSE;
}

static gboolean add_inner_zip(KilnMod *mod, const char *filename, const char *path, GError **error)
{
  g_autoptr(KilnZip) zip = kiln_zip_open(filename, error);
  if (zip == NULL)
    return FALSE;
  g_autofree char *folder = g_strndup(path, kiln_path_get_name(path) - path);
  g_autofree char *inside = *folder == '\0' ? kiln_zip_dup_mod_root(zip) : g_strdup("");
  return kiln_mod_index_zip(mod, zip, inside, folder, error);
}

static gboolean add_folder(KilnMod *mod, const char *stored_folder, int depth, GError **error);

/* `stored_path` is from the mod's folder, as the disk spells it. */
static gboolean add_entry(KilnMod *mod, const char *stored_path, int depth, GError **error)
{
  g_autofree char *filename = g_build_filename(mod->location, stored_path, NULL);
  GStatBuf status;
  if (g_stat(filename, &status) != 0)
    return TRUE;
  gboolean is_folder = S_ISDIR(status.st_mode);
  g_autofree char *spelling = g_strconcat(stored_path, is_folder ? "/" : "", NULL);
  g_autofree char *path = kiln_path_normalise(spelling);
  if (g_str_equal(path, KILN_EMBEDDED_MODS) || !may_follow(mod, filename, path, is_folder))
    return TRUE;
  if (!kiln_path_is_safe(path) || kiln_path_is_hidden(path) || !g_utf8_validate(path, -1, NULL)) {
    leave_out(mod, spelling, _("has a name that cannot be used, and is left out"));
    return TRUE;
  }

  if (g_str_equal(path, spelling))
    g_hash_table_remove(mod->spellings, path);
  else
    g_hash_table_replace(mod->spellings, g_strdup(path), g_strdup(spelling));
  if (is_folder)
    return add_folder(mod, spelling, depth + 1, error);
  if (!S_ISREG(status.st_mode))
    return TRUE;
  if (kiln_path_has_extension(path, ".zip") && !g_str_has_prefix(path, KILN_SOURCES_FOLDER))
    return add_inner_zip(mod, filename, path, error);
  return add_file(mod, path, (KilnModFile){.filename = filename, .modified_time = status.st_mtime}, error);
}

static gboolean add_folder(KilnMod *mod, const char *stored_folder, int depth, GError **error)
{
  g_autofree char *folder = g_build_filename(mod->location, stored_folder, NULL);
  if (depth > KILN_MAX_FOLDER_DEPTH)
    return kiln_fail(error, folder, 0, _("folders nest more than %d deep"), KILN_MAX_FOLDER_DEPTH);
  g_autoptr(GPtrArray) names = list_folder(folder, error);
  if (names == NULL)
    return FALSE;

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *stored_path = g_strconcat(stored_folder, names->pdata[i], NULL);
    if (!add_entry(mod, stored_path, depth, error))
      return FALSE;
  }
  return TRUE;
}

gboolean kiln_mod_index_folder(KilnMod *mod, GError **error)
{
  return add_folder(mod, "", 0, error);
}
