#include "shared/vfs/mod.h"

#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/vfs/path.h"

#include <glib/gstdio.h>

#define DELETED_SUFFIX ".DELETED"

/* Zip times have a resolution of two seconds. */
enum {
  SAME_TIME_SECONDS = 2
};

static void file_free(gpointer data)
{
  KilnModFile *file = data;
  g_free(file->filename);
  g_free(file);
}

static KilnMod *mod_new(const char *location)
{
  KilnMod *mod = g_atomic_rc_box_new0(KilnMod);
  mod->location = g_canonicalize_filename(location, NULL);
  mod->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
  mod->hidden = g_ptr_array_new_with_free_func(g_free);
  mod->zips = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_zip_unref);
  return mod;
}

static void mod_finalize(gpointer data)
{
  KilnMod *mod = data;
  g_clear_pointer(&mod->manifest, json_object_unref);
  g_hash_table_unref(mod->files);
  g_ptr_array_unref(mod->hidden);
  g_ptr_array_unref(mod->zips);
  g_free(mod->location);
  g_free(mod->prefix);
}

KilnMod *kiln_mod_ref(KilnMod *mod)
{
  return g_atomic_rc_box_acquire(mod);
}

void kiln_mod_unref(KilnMod *mod)
{
  g_atomic_rc_box_release_full(mod, mod_finalize);
}

/* Between a loose file and an archived one the newer wins, and the archive wins a tie. */
static gboolean replaces(const KilnModFile *file, const KilnModFile *present)
{
  if (file->zip == NULL)
    return file->modified_time > present->modified_time + SAME_TIME_SECONDS;
  return present->modified_time <= file->modified_time + SAME_TIME_SECONDS;
}

static void add_file(KilnMod *mod, const char *path, KilnModFile file)
{
  if (g_str_has_suffix(path, DELETED_SUFFIX))
    g_ptr_array_add(mod->hidden, g_strndup(path, strlen(path) - strlen(DELETED_SUFFIX)));

  const KilnModFile *present = g_hash_table_lookup(mod->files, path);
  if (present != NULL && !replaces(&file, present))
    return;
  file.filename = g_strdup(file.filename);
  g_hash_table_replace(mod->files, g_strdup(path), g_memdup2(&file, sizeof file));
}

/* Adds the entries under `inside`, as if they lay in `folder`. */
static void add_zip(KilnMod *mod, KilnZip *zip, const char *inside, const char *folder)
{
  guint count;
  const KilnZipEntry *entries = kiln_zip_get_entries(zip, &count);
  g_ptr_array_add(mod->zips, kiln_zip_ref(zip));

  for (guint i = 0; i < count; i++) {
    if (!g_str_has_prefix(entries[i].name, inside))
      continue;
    g_autofree char *path = g_strconcat(folder, entries[i].name + strlen(inside), NULL);

    /* An .xmb only repeats the XML beside it. */
    if (g_str_has_prefix(path, KILN_EMBEDDED_MODS) || g_str_has_suffix(path, ".cached.xmb"))
      continue;
    add_file(
        mod, path,
        (KilnModFile){.zip = zip, .entry = &entries[i], .modified_time = kiln_zip_get_modified_time(zip)});
  }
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
    if (name[0] != '.')
      g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, kiln_compare_strings);
  return names;
}

static gboolean add_folder(KilnMod *mod, const char *folder, const char *prefix, int depth, GError **error)
{
  if (depth > KILN_MAX_FOLDER_DEPTH)
    return kiln_fail(error, folder, 0, _("folders nest more than %d deep"), KILN_MAX_FOLDER_DEPTH);
  g_autoptr(GPtrArray) names = list_folder(folder, error);
  if (names == NULL)
    return FALSE;

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *filename = g_build_filename(folder, names->pdata[i], NULL);
    g_autofree char *name = kiln_path_normalise(names->pdata[i]);
    g_autofree char *path = g_strconcat(prefix, name, NULL);
    GStatBuf status;
    if (g_stat(filename, &status) != 0)
      continue;

    if (S_ISDIR(status.st_mode)) {
      g_autofree char *inner = g_strconcat(path, "/", NULL);
      gboolean skipped =
          g_str_equal(inner, KILN_EMBEDDED_MODS) || g_file_test(filename, G_FILE_TEST_IS_SYMLINK);
      if (!skipped && !add_folder(mod, filename, inner, depth + 1, error))
        return FALSE;
    } else if (kiln_path_has_extension(name, ".zip") && !g_str_has_prefix(path, KILN_SOURCES_FOLDER)) {
      g_autoptr(KilnZip) zip = kiln_zip_open(filename, error);
      if (zip == NULL)
        return FALSE;
      add_zip(mod, zip, "", prefix);
    } else if (S_ISREG(status.st_mode)) {
      add_file(mod, path, (KilnModFile){.filename = filename, .modified_time = status.st_mtime});
    }
  }
  return TRUE;
}

static gboolean read_manifest(KilnMod *mod, GError **error)
{
  if (!g_hash_table_contains(mod->files, "mod.json"))
    return kiln_fail(error, mod->location, 0, _("not a project or a mod: it has no mod.json"));
  g_autoptr(GBytes) bytes = kiln_mod_read(mod, "mod.json", error);
  if (bytes == NULL)
    return FALSE;

  g_autofree char *shown = g_build_filename(mod->location, "mod.json", NULL);
  mod->manifest =
      kiln_json_parse_object(shown, 1, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
  if (mod->manifest == NULL)
    return FALSE;

  mod->name = kiln_json_get_string(mod->manifest, "name", "");
  mod->version = kiln_json_get_string(mod->manifest, "version", "0");
  mod->label = kiln_json_get_string(mod->manifest, "label", mod->name);
  mod->settings = kiln_json_get_object(mod->manifest, "kiln");
  if (!kiln_path_is_safe(mod->name) || strpbrk(mod->name, "/\\") != NULL)
    return kiln_fail(error, shown, 0, _("“name” must be a plain name, such as “my_game”"));
  if (kiln_json_get_number(mod->settings, "format", 1) > KILN_MOD_FORMAT)
    return kiln_fail(error, shown, 0, _("made by a newer Kiln"));
  return TRUE;
}

static KilnMod *open_in_archive(const char *location, KilnZip *zip, const char *prefix, GError **error)
{
  g_autoptr(KilnMod) mod = mod_new(location);
  mod->archive = zip;
  mod->prefix = g_strdup(prefix);
  add_zip(mod, zip, prefix, "");
  return read_manifest(mod, error) ? g_steal_pointer(&mod) : NULL;
}

static gboolean archive_has_mod(const KilnZip *zip, const char *prefix)
{
  guint count;
  const KilnZipEntry *entries = kiln_zip_get_entries(zip, &count);
  g_autofree char *manifest = g_strconcat(prefix, "mod.json", NULL);
  for (guint i = 0; i < count; i++)
    if (g_str_equal(entries[i].name, manifest))
      return TRUE;
  return FALSE;
}

/* A mod is often zipped together with its folder. Gives "NAME/" for such an archive, and otherwise "". */
static char *dup_archive_root(const KilnZip *zip)
{
  guint count;
  const KilnZipEntry *entries = kiln_zip_get_entries(zip, &count);
  if (archive_has_mod(zip, ""))
    return g_strdup("");
  for (guint i = 0; i < count; i++) {
    const char *slash = strchr(entries[i].name, '/');
    if (slash != NULL && g_str_equal(slash, "/mod.json"))
      return g_strndup(entries[i].name, slash + 1 - entries[i].name);
  }
  return g_strdup("");
}

/* Spares a scan of the whole tree when someone picks their home folder. */
static gboolean folder_may_be_mod(const char *folder)
{
  g_autoptr(GPtrArray) names = list_folder(folder, NULL);
  for (guint i = 0; names != NULL && i < names->len; i++)
    if (g_str_equal(names->pdata[i], "mod.json") || kiln_path_has_extension(names->pdata[i], ".zip"))
      return TRUE;
  return names == NULL;
}

KilnMod *kiln_mod_open(const char *location, GError **error)
{
  if (!g_file_test(location, G_FILE_TEST_IS_DIR)) {
    g_autoptr(KilnZip) zip = kiln_zip_open(location, error);
    g_autofree char *root = zip != NULL ? dup_archive_root(zip) : NULL;
    return zip != NULL ? open_in_archive(location, zip, root, error) : NULL;
  }

  g_autoptr(KilnMod) mod = mod_new(location);
  if (folder_may_be_mod(location) && !add_folder(mod, mod->location, "", 0, error))
    return NULL;
  return read_manifest(mod, error) ? g_steal_pointer(&mod) : NULL;
}

KilnMod *kiln_mod_open_embedded(const KilnMod *host, const char *name, GError **error)
{
  if (host->archive != NULL) {
    g_autofree char *root = dup_archive_root(host->archive);
    g_autofree char *prefix = g_strconcat(root, KILN_EMBEDDED_MODS, name, "/", NULL);
    return archive_has_mod(host->archive, prefix)
               ? open_in_archive(host->location, host->archive, prefix, error)
               : NULL;
  }
  g_autofree char *folder = g_build_filename(host->location, KILN_EMBEDDED_MODS, name, NULL);
  return g_file_test(folder, G_FILE_TEST_IS_DIR) ? kiln_mod_open(folder, error) : NULL;
}

gboolean kiln_mod_hides(const KilnMod *mod, const char *path)
{
  for (guint i = 0; i < mod->hidden->len; i++) {
    const char *hidden = mod->hidden->pdata[i];
    gsize length = strlen(hidden);
    if (strncmp(path, hidden, length) == 0 && (path[length] == '\0' || path[length] == '/'))
      return TRUE;
  }
  return FALSE;
}

GBytes *kiln_mod_read(const KilnMod *mod, const char *path, GError **error)
{
  const KilnModFile *file = g_hash_table_lookup(mod->files, path);
  g_return_val_if_fail(file != NULL, NULL);
  if (file->zip != NULL)
    return kiln_zip_read(file->zip, file->entry, error);

  GStatBuf status;
  if (g_stat(file->filename, &status) == 0 && status.st_size > KILN_MAX_FILE_BYTES) {
    kiln_fail(error, path, 0, _("larger than the limit of %d MiB"), KILN_MAX_FILE_BYTES >> 20);
    return NULL;
  }

  char *data;
  gsize size;
  g_autoptr(GError) failure = NULL;
  if (!g_file_get_contents(file->filename, &data, &size, &failure)) {
    kiln_fail(error, path, 0, "%s", failure->message);
    return NULL;
  }
  return g_bytes_new_take(data, size);
}

GPtrArray *kiln_mod_list(const KilnMod *mod)
{
  GPtrArray *paths = g_ptr_array_new();
  GHashTableIter iter;
  gpointer path;
  g_hash_table_iter_init(&iter, mod->files);
  while (g_hash_table_iter_next(&iter, &path, NULL))
    g_ptr_array_add(paths, path);
  g_ptr_array_sort(paths, kiln_compare_strings);
  return paths;
}
