#include "editor/project/installation.h"

#include "shared/vfs/path.h"

static char *dup_program_folder(void)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  return program != NULL ? g_path_get_dirname(program) : g_strdup(KILN_BUILD_FOLDER);
}

char *kiln_installation_dup_program(const char *name)
{
  g_autofree char *folder = dup_program_folder();
  return g_build_filename(folder, name, NULL);
}

/* A build folder inside the checkout keeps working when the two are moved together. */
char *kiln_installation_dup_template(const char *name)
{
  g_autofree char *folder = dup_program_folder();
  g_autofree char *beside = g_canonicalize_filename("../templates", folder);
  g_autofree char *base_manifest = g_build_filename(beside, "base", "mod.json", NULL);
  return g_build_filename(g_file_test(base_manifest, G_FILE_TEST_EXISTS) ? beside : KILN_TEMPLATES_FOLDER,
                          name, NULL);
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
