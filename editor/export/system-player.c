#include "editor/export/system-player.h"

#include "editor/export/elf.h"
#include "editor/export/licences.h"
#include "editor/project/installation.h"

/* Linked to search lib/, then the system's folders, then lib/fallback/. See the top meson.build. */
#define PLAYER_NAME "kiln-export-player"

/* The C library belongs with the loader, and graphics libraries with their drivers. */
static const char *const never_shipped[] = {"ld-linux*",      "libc.so*",   "libm.so*", "libdl.so*",
                                            "libpthread.so*", "librt.so*",  "libGL*",   "libresolv.so*",
                                            "libEGL*",        "libOpenGL*", NULL};

/* A system's graphics driver and sound server need its own versions of these, and of all that these need, so
 * ours are only for a system that has none. */
static const char *const fallbacks[] = {
    "libX*",      "libxcb*",   "libwayland*", "libxkbcommon*", "libdecor*", "libdrm*",  "libgbm*",
    "libasound*", "libpulse*", "libdbus*",    "libstdc++*",    "libgcc_s*", "libz.so*", "libzstd*",
    "libexpat*",  "libxml2*",  "libffi*",     "libbsd*",       NULL};

typedef struct {
  GHashTable *filenames; /* Of each library, by the name that is asked for. */
  GHashTable *contents;  /* Of those that are shipped, likewise. */
  GHashTable *yielding;  /* The names of the fallbacks. */
} Libraries;

static gboolean matches_any(const char *const *patterns, const char *name)
{
  for (; *patterns != NULL; patterns++)
    if (g_pattern_match_simple(*patterns, name))
      return TRUE;
  return FALSE;
}

/* The loader lists what it would load, as it does for ldd, in lines of "NAME => FILE (ADDRESS)". */
static gboolean locate_libraries(const char *player, GHashTable *filenames, GError **error)
{
  g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LD_TRACE_LOADED_OBJECTS", "1", TRUE);
  g_autofree char *listing = NULL;
  char *arguments[] = {(char *)player, NULL};
  if (!g_spawn_sync(NULL, arguments, environment, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &listing, NULL,
                    NULL, error))
    return FALSE;

  g_auto(GStrv) lines = g_strsplit(listing, "\n", 0);
  for (char **line = lines; *line != NULL; line++) {
    const char *name = g_strchug(*line), *arrow = strstr(name, " => "), *address = g_strrstr(name, " (0x");
    const char *filename = arrow != NULL ? arrow + strlen(" => ") : NULL;
    if (filename != NULL && address != NULL && address > filename)
      g_hash_table_replace(filenames, g_strndup(name, arrow - name), g_strndup(filename, address - filename));
  }
  return TRUE;
}

/* A library that was first met as an ordinary one is visited again if a fallback needs it too. */
static gboolean add_needs(Libraries *libraries, GBytes *file, gboolean is_fallback, GError **error)
{
  g_autoptr(GPtrArray) needed = kiln_elf_list_needed(file);
  for (guint i = 0; i < needed->len; i++) {
    const char *name = needed->pdata[i], *filename = g_hash_table_lookup(libraries->filenames, name);
    if (matches_any(never_shipped, name))
      continue;
    gboolean yields = is_fallback || matches_any(fallbacks, name);
    gboolean is_demoted = yields && g_hash_table_add(libraries->yielding, g_strdup(name));
    GBytes *library = g_hash_table_lookup(libraries->contents, name);
    if (library != NULL && !is_demoted)
      continue;
    if (filename == NULL)
      return kiln_fail(error, NULL, 0, _("the player needs %s, which this system lacks"), name);

    if (library == NULL) {
      library = kiln_bundle_map_file(filename, error);
      g_hash_table_replace(libraries->contents, g_strdup(name), library);
    }
    if (library == NULL || !add_needs(libraries, library, yields, error))
      return FALSE;
  }
  return TRUE;
}

gboolean kiln_system_player_exists(void)
{
  g_autofree char *filename = kiln_installation_dup_program(PLAYER_NAME);
  return g_file_test(filename, G_FILE_TEST_IS_EXECUTABLE);
}

GBytes *kiln_system_player_gather(KilnBundle *bundle, KilnProblems *problems, GError **error)
{
  g_autofree char *filename = kiln_installation_dup_program(PLAYER_NAME);
  g_autoptr(GBytes) player = kiln_bundle_map_file(filename, error);
  g_autoptr(GHashTable) filenames = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) contents = kiln_file_set_new();
  g_autoptr(GHashTable) yielding = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (player == NULL || !locate_libraries(filename, filenames, error) ||
      !add_needs(&(Libraries){filenames, contents, yielding}, player, FALSE, error))
    return NULL;

  g_autoptr(GPtrArray) shipped = g_ptr_array_new();
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, contents);
  for (gpointer name, library; g_hash_table_iter_next(&iterator, &name, &library);) {
    const char *folder = g_hash_table_contains(yielding, name) ? "lib/fallback/" : "lib/";
    g_autofree char *path = g_strconcat(folder, name, NULL);
    g_autoptr(GBytes) bytes = kiln_elf_dup_sharing_search_path(library);
    kiln_bundle_add(bundle, path, bytes);
    g_ptr_array_add(shipped, g_hash_table_lookup(filenames, name));
  }
  kiln_licences_gather(bundle, shipped, problems);
  return g_steal_pointer(&player);
}
