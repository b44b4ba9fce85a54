#include "editor/export/licences.h"

#include "editor/project/installation.h"

#define COMMON_LICENCES "/usr/share/common-licenses/"

/* Goes into the game as it is, and so is not translated. */
static const char *const index_heading =
    "The libraries under lib/ are those of the system that this game was exported on. Each is listed here\n"
    "with its package, whose licence is in this folder, and with the source package and version that it was\n"
    "built from. You may replace any of them with a build of your own.\n\n";

/* The lines that dpkg-query prints for these arguments. None on a system without it. */
static GStrv ask_dpkg(const char *action, const char *option, const GPtrArray *operands)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, "dpkg-query", action, option, NULL);
  for (guint i = 0; i < operands->len; i++)
    g_strv_builder_add(builder, operands->pdata[i]);
  g_auto(GStrv) arguments = g_strv_builder_end(builder);
  g_autofree char *output = NULL;
  if (operands->len > 0)
    g_spawn_sync(NULL, arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output,
                 NULL, NULL, NULL);
  return g_strsplit(output != NULL ? output : "", "\n", 0);
}

/* From the last part of each file's name to its package, as "NAME:ARCHITECTURE". */
static GHashTable *find_packages(const GPtrArray *libraries)
{
  /* /lib is a link to /usr/lib, and a package knows its file by only one of the two names. */
  g_autoptr(GPtrArray) filenames = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < libraries->len; i++) {
    const char *filename = libraries->pdata[i];
    const char *short_name = g_str_has_prefix(filename, "/usr/") ? filename + strlen("/usr") : filename;
    g_ptr_array_add(filenames, g_strdup(short_name));
    g_ptr_array_add(filenames, g_strconcat("/usr", short_name, NULL));
  }

  GHashTable *packages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_auto(GStrv) lines = ask_dpkg("--search", NULL, filenames);
  for (char **line = lines; *line != NULL; line++) {
    gsize length = strcspn(*line, " ");
    if (length > 0 && g_str_has_prefix(*line + length - 1, ": /"))
      g_hash_table_replace(packages, g_path_get_basename(*line), g_strndup(*line, length - 1));
  }
  return packages;
}

/* From a package to its source package and version. */
static GHashTable *find_sources(GHashTable *packages)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, packages);
  for (gpointer name; g_hash_table_iter_next(&iterator, NULL, &name);)
    g_ptr_array_add(names, name);

  GHashTable *sources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_auto(GStrv) lines =
      ask_dpkg("--show", "--showformat=${binary:Package} ${source:Package} ${source:Version}\n", names);
  for (char **line = lines; *line != NULL; line++) {
    const char *space = strchr(*line, ' ');
    if (space != NULL)
      g_hash_table_replace(sources, g_strndup(*line, space - *line), g_strdup(space + 1));
  }
  return sources;
}

/* A package's text refers to the long, common licences instead of holding them. */
static void add_common_licences(KilnBundle *bundle, const char *text)
{
  for (const char *at = text; (at = strstr(at, COMMON_LICENCES)) != NULL;) {
    at += strlen(COMMON_LICENCES);
    gsize length = strspn(at, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-.");
    while (length > 0 && at[length - 1] == '.')
      length--;
    g_autofree char *filename = g_strdup_printf(COMMON_LICENCES "%.*s", (int)length, at);
    g_autofree char *name = g_strdup_printf(KILN_LICENCE_FOLDER "common-licenses/%.*s.txt", (int)length, at);
    if (length > 0)
      kiln_bundle_add_file(bundle, name, filename, NULL);
  }
}

static gboolean add_licence(KilnBundle *bundle, const char *owner, const char *filename)
{
  g_autofree char *text = NULL, *name = g_strconcat(KILN_LICENCE_FOLDER, owner, ".txt", NULL);
  if (!g_file_get_contents(filename, &text, NULL, NULL))
    return FALSE;
  kiln_bundle_add_text(bundle, name, text);
  add_common_licences(bundle, text);
  return TRUE;
}

static void warn_of_missing(KilnProblems *problems, const char *what)
{
  kiln_problems_add(problems, KILN_SEVERITY_WARNING, (KilnOrigin){0},
                    _("the licence of %s was not found on this system; add it to licences/ before you share "
                      "the game, or export with a kit"),
                    what);
}

/* The build copies these, since the packages need not be where Kiln is installed. */
static void add_built_in_licences(KilnBundle *bundle, KilnProblems *problems)
{
  const char *owners[] = {"cglm", "dejavu", "lato", "xxhash"};
  g_autofree char *folder = kiln_installation_dup_built("licences");
  for (gsize i = 0; i < G_N_ELEMENTS(owners); i++) {
    g_autofree char *filename = g_strconcat(folder, "/", owners[i], ".txt", NULL);
    if (!add_licence(bundle, owners[i], filename))
      warn_of_missing(problems, owners[i]);
  }
}

void kiln_licences_gather(KilnBundle *bundle, const GPtrArray *libraries, KilnProblems *problems)
{
  add_built_in_licences(bundle, problems);

  g_autoptr(GHashTable) packages = find_packages(libraries);
  g_autoptr(GHashTable) sources = find_sources(packages);
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(libraries->len + 1, g_free, TRUE);
  for (guint i = 0; i < libraries->len; i++) {
    const char *library = kiln_path_get_name(libraries->pdata[i]);
    const char *package = g_hash_table_lookup(packages, library);
    const char *source = package != NULL ? g_hash_table_lookup(sources, package) : NULL;
    g_autofree char *owner = source != NULL ? g_strndup(package, strcspn(package, ":")) : NULL;
    g_autofree char *filename =
        owner != NULL ? g_strconcat("/usr/share/doc/", owner, "/copyright", NULL) : NULL;
    if (filename != NULL && add_licence(bundle, owner, filename))
      g_ptr_array_add(lines, g_strdup_printf("%-28s %-28s %s\n", library, owner, source));
    else
      warn_of_missing(problems, library);
  }

  g_ptr_array_sort(lines, kiln_compare_strings);
  g_ptr_array_insert(lines, 0, g_strdup(index_heading));
  g_autofree char *index = g_strjoinv("", (char **)lines->pdata);
  kiln_bundle_add_text(bundle, KILN_LICENCE_FOLDER "README.txt", index);
}
