#include "editor/project/installation.h"

#include "editor/folders.h"
#include "shared/base/program.h"
#include "shared/vfs/path.h"

static char *dup_program_folder(void)
{
  g_autofree char *program = kiln_program_dup_filename();
  return program != NULL ? g_path_get_dirname(program) : g_strdup(KILN_BUILD_FOLDER);
}

/* `path` may be absolute. */
static char *dup_from_program(const char *path)
{
  g_autofree char *folder = dup_program_folder();
  return g_canonicalize_filename(path, folder);
}

static gboolean holds_templates(const char *folder)
{
  g_autofree char *manifest = g_build_filename(folder, "templates", "base", "mod.json", NULL);
  return g_file_test(manifest, G_FILE_TEST_EXISTS);
}

static gboolean is_installed(void)
{
  g_autofree char *data = dup_from_program(KILN_BIN_TO_DATA);
  return holds_templates(data);
}

char *kiln_installation_dup_program(const char *name)
{
  g_autofree char *beside = dup_from_program(name);
  if (!is_installed() || g_file_test(beside, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&beside);
  g_autofree char *helpers = dup_from_program(KILN_BIN_TO_LIB);
  return g_build_filename(helpers, name, NULL);
}

char *kiln_installation_dup_data(const char *name)
{
  g_autofree char *folder = dup_from_program(is_installed() ? KILN_BIN_TO_DATA : "..");
  return g_build_filename(holds_templates(folder) ? folder : KILN_SOURCE_FOLDER, name, NULL);
}

char *kiln_installation_dup_built(const char *name)
{
  g_autofree char *folder = dup_from_program(is_installed() ? KILN_BIN_TO_DATA : "data");
  return g_build_filename(folder, name, NULL);
}

char *kiln_installation_dup_native_plugins(void)
{
  if (is_installed())
    return dup_from_program(KILN_BIN_TO_LIB "/plugins");

  /* The unit tests lie deeper in the build than Kiln does. */
  g_autofree char *beside = dup_from_program("plugins");
  return g_file_test(beside, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&beside)
                                                 : g_build_filename(KILN_BUILD_FOLDER, "plugins", NULL);
}

char *kiln_installation_dup_template(const char *name)
{
  g_autofree char *folder = kiln_installation_dup_data("templates");
  return g_build_filename(folder, name, NULL);
}

GPtrArray *kiln_installation_list_templates(void)
{
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *folder = kiln_installation_dup_template(NULL);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *manifest = g_build_filename(folder, name, "mod.json", NULL);
    if (!g_str_equal(name, "base") && g_file_test(manifest, G_FILE_TEST_EXISTS))
      g_ptr_array_add(names, g_strdup(name));
  }
  g_ptr_array_sort(names, kiln_compare_strings);

  /* The first is the one that is offered. */
  guint blank;
  if (g_ptr_array_find_with_equal_func(names, "blank", g_str_equal, &blank))
    g_ptr_array_insert(names, 0, g_ptr_array_steal_index(names, blank));
  return names;
}

char *kiln_installation_find_0ad(void)
{
  const char *places[] = {"games/0ad/mods/public", "0ad/data/mods/public", "0ad/mods/public"};
  for (const char *const *root = g_get_system_data_dirs(); *root != NULL; root++) {
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
      g_autofree char *folder = g_build_filename(*root, places[i], NULL);
      if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return g_steal_pointer(&folder);
    }
  }
  return NULL;
}
