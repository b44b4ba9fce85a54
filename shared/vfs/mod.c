#include "shared/vfs/mod.h"

#include "shared/base/file.h"
#include "shared/vfs/mod-index.h"
#include "shared/vfs/path.h"

#include <math.h>

static void file_free(gpointer data)
{
  KilnModFile *file = data;
  g_free(file->filename);
  g_free(file);
}

static KilnMod *mod_new(const char *location)
{
  KilnMod *mod = g_atomic_rc_box_new0(KilnMod);
  g_atomic_ref_count_init(&mod->n_index_users);
  mod->location = g_canonicalize_filename(location, NULL);
  mod->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
  mod->spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  mod->hidden = g_ptr_array_new_with_free_func(g_free);
  mod->zips = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_zip_unref);
  mod->flaws = kiln_problems_new();
  return mod;
}

static void mod_finalize(gpointer data)
{
  KilnMod *mod = data;
  g_clear_pointer(&mod->manifest, json_object_unref);
  g_hash_table_unref(mod->files);
  g_hash_table_unref(mod->spellings);
  g_ptr_array_unref(mod->hidden);
  g_ptr_array_unref(mod->zips);
  kiln_problems_unref(mod->flaws);
  g_free(mod->location);
  g_free(mod->prefix);
}

KilnMod *kiln_mod_ref(KilnMod *mod)
{
  g_atomic_ref_count_inc(&mod->n_index_users);
  return g_atomic_rc_box_acquire(mod);
}

void kiln_mod_retire(KilnMod *mod)
{
  if (!g_atomic_ref_count_dec(&mod->n_index_users))
    return;
  g_hash_table_remove_all(mod->files);
  if (mod->archive == NULL)
    g_ptr_array_set_size(mod->zips, 0);
}

void kiln_mod_unref_retired(KilnMod *mod)
{
  g_atomic_rc_box_release_full(mod, mod_finalize);
}

void kiln_mod_unref(KilnMod *mod)
{
  kiln_mod_retire(mod);
  kiln_mod_unref_retired(mod);
}

/* The line on which a member's name first appears, or 0. */
static int find_member_line(GBytes *manifest, const char *key)
{
  g_autofree char *quoted = g_strdup_printf("\"%s\"", key);
  gsize size;
  const char *text = g_bytes_get_data(manifest, &size), *found = g_strstr_len(text, (gssize)size, quoted);
  int line = found != NULL;
  for (; found != NULL && text < found; text++)
    line += *text == '\n';
  return line;
}

/* A value of another type would be taken for an absent one. */
static gboolean check_types(const KilnMod *mod, GBytes *text, const char *shown, GError **error)
{
  const struct {
    JsonObject *object;
    const char *key;
    GType type;
    const char *example;
  } members[] = {
      {mod->manifest, "version", G_TYPE_STRING, "\"1.0\""},
      {mod->manifest, "dependencies", JSON_TYPE_ARRAY, "[\"base\"]"},
      {mod->manifest, "kiln", JSON_TYPE_OBJECT, "{\"format\": 1}"},
      {mod->settings, "format", G_TYPE_DOUBLE, "1"},
      {mod->settings, "tick_rate", G_TYPE_DOUBLE, "20"},
      {mod->settings, "start_map", G_TYPE_STRING, "\"maps/island.xml\""},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
    JsonNode *node =
        members[i].object != NULL ? json_object_get_member(members[i].object, members[i].key) : NULL;
    if (node == NULL || JSON_NODE_HOLDS_NULL(node))
      continue;
    GType type = json_node_get_value_type(node);
    if ((type == G_TYPE_INT64 ? G_TYPE_DOUBLE : type) != members[i].type)
      return kiln_fail(error, shown, find_member_line(text, members[i].key),
                       _("“%s” must be written like %s"), members[i].key, members[i].example);
  }
  double tick_rate = kiln_json_get_number(mod->settings, "tick_rate", 1);
  return tick_rate == floor(tick_rate) || kiln_fail(error, shown, find_member_line(text, "tick_rate"),
                                                    _("“%s” must be written like %s"), "tick_rate", "20");
}

static gboolean check_format(JsonObject *manifest, const char *shown, GBytes *bytes, GError **error)
{
  return kiln_json_get_number(kiln_json_get_object(manifest, "kiln"), "format", 1) <= KILN_MOD_FORMAT ||
         kiln_fail(error, shown, find_member_line(bytes, "format"), _("made by a newer Kiln"));
}

static gboolean parse_manifest(KilnMod *mod, const char *shown, GBytes *bytes, GError **error)
{
  mod->manifest =
      kiln_json_parse_object(shown, 1, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
  if (mod->manifest == NULL)
    return FALSE;

  mod->name = kiln_json_get_string(mod->manifest, "name", "");
  mod->version = kiln_json_get_string(mod->manifest, "version", "0");
  mod->label = kiln_json_get_string(mod->manifest, "label", mod->name);
  mod->settings = kiln_json_get_object(mod->manifest, "kiln");
  if (!check_format(mod->manifest, shown, bytes, error))
    return FALSE;
  if (!kiln_path_is_safe(mod->name) || strpbrk(mod->name, "/\\") != NULL)
    return kiln_fail(error, shown, 0, _("“name” must be a plain name, such as “my_game”"));
  return check_types(mod, bytes, shown, error);
}

JsonObject *kiln_folder_read_manifest(const char *folder)
{
  g_autofree char *usual = g_build_filename(folder, "mod.json", NULL);
  g_autofree char *upper_case = g_build_filename(folder, "mod.JSON", NULL);
  return kiln_json_read_object(g_file_test(usual, G_FILE_TEST_EXISTS) ? usual : upper_case, NULL);
}

gboolean kiln_manifest_check(const char *shown, GBytes *bytes, GError **error)
{
  KilnMod trial = {NULL};
  gboolean is_sound = parse_manifest(&trial, shown, bytes, error);
  g_clear_pointer(&trial.manifest, json_object_unref);
  return is_sound;
}

gboolean kiln_manifest_check_not_newer(const char *shown, GBytes *bytes, GError **error)
{
  g_autoptr(JsonObject) manifest =
      kiln_json_parse_object(shown, 1, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
  return check_format(manifest, shown, bytes, error);
}

static gboolean read_manifest(KilnMod *mod, GError **error)
{
  if (!g_hash_table_contains(mod->files, "mod.json"))
    return kiln_fail(error, mod->location, 0, _("not a project or a mod: it has no mod.json"));
  g_autoptr(GBytes) bytes = kiln_mod_read(mod, "mod.json", error);
  g_autofree char *shown = g_build_filename(mod->location, "mod.json", NULL);
  return bytes != NULL && parse_manifest(mod, shown, bytes, error);
}

static KilnMod *open_in_archive(const char *location, KilnZip *zip, const char *prefix, GError **error)
{
  g_autoptr(KilnMod) mod = mod_new(location);
  mod->archive = zip;
  mod->prefix = g_strdup(prefix);
  return kiln_mod_index_zip(mod, zip, prefix, "", error) && read_manifest(mod, error) ? g_steal_pointer(&mod)
                                                                                      : NULL;
}

KilnMod *kiln_mod_open(const char *location, GError **error)
{
  if (!g_file_test(location, G_FILE_TEST_IS_DIR)) {
    g_autoptr(KilnZip) zip = kiln_zip_open(location, error);
    g_autofree char *root = zip != NULL ? kiln_zip_dup_mod_root(zip) : NULL;
    return zip != NULL ? open_in_archive(location, zip, root, error) : NULL;
  }

  g_autoptr(KilnMod) mod = mod_new(location);
  if (kiln_folder_may_be_mod(location) && !kiln_mod_index_folder(mod, error))
    return NULL;
  return read_manifest(mod, error) ? g_steal_pointer(&mod) : NULL;
}

KilnMod *kiln_mod_open_embedded(const KilnMod *host, const char *name, GError **error)
{
  if (host->archive != NULL) {
    g_autofree char *root = kiln_zip_dup_mod_root(host->archive);
    g_autofree char *prefix = g_strconcat(root, KILN_EMBEDDED_MODS, name, "/", NULL);
    return kiln_zip_has_mod(host->archive, prefix)
               ? open_in_archive(host->location, host->archive, prefix, error)
               : NULL;
  }
  g_autofree char *folder = g_build_filename(host->location, KILN_EMBEDDED_MODS, name, NULL);
  return g_file_test(folder, G_FILE_TEST_IS_DIR) ? kiln_mod_open(folder, error) : NULL;
}

gboolean kiln_mod_hides(const KilnMod *mod, const char *path)
{
  if (mod->hidden->len == 0)
    return FALSE;
  g_autoptr(GString) marker = g_string_new(NULL);
  for (const char *end = path;; end++) {
    end += strcspn(end, "/");
    g_string_append_len(g_string_truncate(marker, 0), path, end - path);
    if (g_hash_table_contains(mod->files, g_string_append(marker, KILN_DELETED_SUFFIX)->str))
      return TRUE;
    if (*end == '\0')
      return FALSE;
  }
}

GBytes *kiln_mod_read(const KilnMod *mod, const char *path, GError **error)
{
  const KilnModFile *file = g_hash_table_lookup(mod->files, path);
  g_return_val_if_fail(file != NULL, NULL);
  return file->zip != NULL ? kiln_zip_read(file->zip, file->entry, error)
                           : kiln_file_read(file->filename, path, error);
}

char *kiln_mod_dup_stored_path(const KilnMod *mod, const char *path)
{
  for (gsize length = strlen(path); length > 0 && g_hash_table_size(mod->spellings) > 0; length--) {
    if (path[length] != '\0' && path[length - 1] != '/')
      continue;
    g_autofree char *start = g_strndup(path, length);
    const char *spelling = g_hash_table_lookup(mod->spellings, start);
    if (spelling != NULL)
      return g_strconcat(spelling, path + length, NULL);
  }
  return g_strdup(path);
}

char *kiln_mod_dup_filename(const KilnMod *mod, const char *path)
{
  g_autofree char *stored_path = kiln_mod_dup_stored_path(mod, path);
  return g_build_filename(mod->location, stored_path, NULL);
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
