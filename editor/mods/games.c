#include "editor/mods/games.h"

#include "editor/project/commit.h"
#include "editor/project/installation.h"
#include "editor/project/pack.h"

static gboolean holds(const char *folder, const char *name)
{
  g_autofree char *filename = g_build_filename(folder, name, NULL);
  return g_file_test(filename, G_FILE_TEST_EXISTS);
}

char *kiln_game_find_installed(const KilnMod *mod, const char *name)
{
  if (g_str_equal(name, KILN_0AD_NAME))
    return kiln_installation_find_0ad();
  g_autoptr(GPtrArray) templates = kiln_installation_list_templates();
  return g_ptr_array_find_with_equal_func(templates, name, g_str_equal, NULL)
             ? kiln_installation_dup_template(name)
             : NULL;
}

static char *locate_by_name(const char *name, GError **error)
{
  char *location = kiln_game_find_installed(NULL, name);
  if (location == NULL && g_str_equal(name, KILN_0AD_NAME))
    kiln_fail(error, NULL, 0, _("0 A.D. was not found; give the folder that it is installed in"));
  else if (location == NULL)
    kiln_fail(error, name, 0, _("no such file or folder, and no template has that name"));
  return location;
}

/* The archive of the exported game whose program this is, or NULL. */
static char *find_beside_program(const char *program)
{
  g_autofree char *stem =
      kiln_path_has_extension(program, ".exe") ? kiln_path_dup_without_extension(program) : g_strdup(program);
  g_autofree char *archive = g_strconcat(stem, KILN_ARCHIVE_EXTENSION, NULL);
  return g_file_test(archive, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&archive) : NULL;
}

static gboolean is_zipped_export(const char *filename)
{
  g_autoptr(KilnZip) zip = kiln_zip_open(filename, NULL);
  guint count = 0;
  const KilnZipEntry *entries = zip != NULL ? kiln_zip_get_entries(zip, &count) : NULL;
  gboolean has_archive = FALSE;
  for (guint i = 0; i < count; i++) {
    if (g_str_equal(kiln_path_get_name(entries[i].name), "mod.json"))
      return FALSE;
    has_archive |= kiln_path_has_extension(entries[i].name, KILN_ARCHIVE_EXTENSION);
  }
  return has_archive;
}

static char *locate_file(const char *filename, GError **error)
{
  g_autofree char *name = g_path_get_basename(filename);
  if (g_str_equal(name, "mod.json"))
    return g_path_get_dirname(filename);
  char *archive = find_beside_program(filename);
  if (archive != NULL)
    return archive;
  if (g_str_equal(name, KILN_0AD_NAME) || g_str_equal(name, "pyrogenesis"))
    return locate_by_name(KILN_0AD_NAME, error);
  if (!is_zipped_export(filename))
    return g_strdup(filename);
  kiln_fail(error, filename, 0, _("is a zipped game; unpack it, and choose its folder"));
  return NULL;
}

static char *find_export_in(const char *folder)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  char *first = NULL;
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *program = g_build_filename(folder, name, NULL);
    g_autofree char *archive =
        g_file_test(program, G_FILE_TEST_IS_REGULAR) ? find_beside_program(program) : NULL;
    if (archive != NULL && (first == NULL || strcmp(archive, first) < 0)) {
      g_free(first);
      first = g_steal_pointer(&archive);
    }
  }
  return first;
}

static char *locate_folder(const char *folder)
{
  const char *places_of_0ad[] = {"public", "mods/public", "data/mods/public", "binaries/data/mods/public"};
  if (holds(folder, "mod.json"))
    return g_strdup(folder);
  char *archive = find_export_in(folder);
  if (archive != NULL)
    return archive;
  for (gsize i = 0; i < G_N_ELEMENTS(places_of_0ad); i++) {
    g_autofree char *inner = g_build_filename(folder, places_of_0ad[i], NULL);
    if (holds(inner, "mod.json") || holds(inner, "public.zip"))
      return g_steal_pointer(&inner);
  }
  return g_strdup(folder);
}

char *kiln_0ad_dup_plain_name(const char *text)
{
  g_autofree char *ascii = g_str_to_ascii(text, "C");
  g_autofree char *name = kiln_path_dup_identifier(ascii);
  gboolean has_letters = name[strspn(name, "_-")] != '\0';
  return has_letters ? g_steal_pointer(&name) : g_strdup_printf("mod_%04x", g_str_hash(text) & 0xFFFF);
}

char *kiln_game_locate(const char *given, GError **error)
{
  if (g_file_test(given, G_FILE_TEST_IS_DIR))
    return locate_folder(given);
  return g_file_test(given, G_FILE_TEST_EXISTS) ? locate_file(given, error) : locate_by_name(given, error);
}

gboolean kiln_game_relocate(const char *folder, const char *name, const char *given, GError **error)
{
  g_autofree char *location = kiln_game_locate(given, error);
  g_autoptr(KilnMod) game = location != NULL ? kiln_mod_open(location, error) : NULL;
  g_autoptr(KilnCommit) commit = game != NULL ? kiln_commit_begin(folder, error) : NULL;
  g_autoptr(KilnMod) mod = commit != NULL ? kiln_mod_open(folder, error) : NULL;
  if (mod == NULL)
    return FALSE;
  if (!g_str_equal(game->name, name))
    return kiln_fail(error, game->location, 0, _("expected the mod “%s” but found “%s”"), name, game->name);
  if (mod->settings == NULL)
    return kiln_fail(error, mod->location, 0, _("was not made with Kiln"));

  /* Nobody else has this copy of the mod, so its manifest may change. */
  if (kiln_json_get_object(mod->settings, "locations") == NULL)
    json_object_set_object_member(mod->settings, "locations", json_object_new());
  json_object_set_string_member(kiln_json_get_object(mod->settings, "locations"), name, game->location);
  char *text = kiln_json_format(mod->manifest);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup("mod.json"), g_bytes_new_take(text, strlen(text)));
  return kiln_commit_write_into_mod(commit, mod, files, error);
}
