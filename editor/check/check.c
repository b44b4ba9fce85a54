/* Shares the files of a stack out among threads. */
#include "editor/check/checker.h"

#include "editor/import/origins.h"
#include "editor/merge/conflicts.h"
#include "editor/plugins/folder.h"
#include "editor/plugins/job.h"
#include "editor/project/biome.h"
#include "editor/project/looks.h"
#include "editor/project/scatter-set.h"
#include "runtime/shell/shell.h"
#include "shared/formats/prefab.h"
#include "shared/formats/terrain-type.h"
#include "shared/vfs/vfs-storage.h"

/* Each thread reads the shared templates and props again, so a small stack is quicker with one. */
enum {
  FILES_FOR_A_THREAD = 1000,
  MAX_THREADS = 8
};

typedef struct {
  KilnVfs *vfs;
  const KilnCheckScope *scope;
  KilnProblems *problems;
  GPtrArray *paths;
  gint n_taken; /* Atomic. */
} Run;

/* Renaming a mod leaves its patches behind. */
static void check_patch_folder(KilnChecker *checker, const char *path)
{
  KilnVfs *vfs = checker->vfs;
  const char *start = path + strlen(KILN_PATCH_FOLDER);
  g_autofree char *name = g_strndup(start, strcspn(start, "/"));
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++)
    if (g_str_equal(kiln_vfs_get_mod(vfs, i)->name, name))
      return;
  kiln_problems_add(checker->problems, KILN_SEVERITY_ERROR, (KilnOrigin){g_intern_string(path), 1},
                    _("this patch is not applied, because no mod is called “%s”; move it to %s%s/"), name,
                    KILN_PATCH_FOLDER, kiln_vfs_get_mod(vfs, (guint)kiln_vfs_find(vfs, path))->name);
}

static void check_by_folder(KilnChecker *checker, const char *path)
{
  static const struct {
    const char *folder;
    void (*check)(KilnChecker *checker, const char *path);
  } kinds[] = {
      {KILN_TEMPLATE_FOLDER, kiln_check_template},   {KILN_ACTOR_FOLDER, kiln_check_actor},
      {KILN_GROUND_FOLDER, kiln_check_ground_file},  {KILN_PARTICLES_FOLDER, kiln_check_particles},
      {KILN_SPRITE_FOLDER, kiln_check_sprite},       {KILN_TILE_SET_FOLDER, kiln_check_tile_set},
      {KILN_SOUND_FOLDER, kiln_check_sound_group},   {"maps/", kiln_check_map},
      {KILN_MATERIAL_FOLDER, kiln_check_material},   {KILN_PREFAB_FOLDER, kiln_check_prefab},
      {KILN_SCATTER_FOLDER, kiln_check_scatter_set}, {KILN_PATCH_FOLDER, check_patch_folder},
  };
  for (gsize kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
    if (g_str_has_prefix(path, kinds[kind].folder) && kiln_path_has_extension(path, ".xml"))
      kinds[kind].check(checker, path);
}

/* What lies outside the project differs from one machine to the next, and is no problem of its own. */
static void check_imports(KilnVfs *vfs, KilnProblems *problems)
{
  g_autoptr(GPtrArray) paths = kiln_import_list_records(vfs);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(KilnImportRecord) record = kiln_import_record_load(vfs, paths->pdata[i], &error);
    if (record == NULL)
      kiln_problems_add_error(problems, error, (KilnOrigin){0});
    else if (kiln_import_has_changed_copy(vfs, record))
      kiln_problems_add(problems, KILN_SEVERITY_WARNING, (KilnOrigin){record->path, 0},
                        _("%s has changed since it was imported; kiln import --changed imports it again"),
                        record->source);
  }
}

static void check_settings(KilnChecker *checker)
{
  KilnVfs *vfs = checker->vfs;
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++)
    kiln_problems_add_all(checker->problems, kiln_vfs_get_mod(vfs, i)->flaws);
  kiln_check_scripts(checker);
  kiln_shell_check(vfs, checker->problems);
  kiln_check_media(checker);
  kiln_check_pages(checker);
  kiln_check_dialogues(checker);
  g_ptr_array_unref(kiln_biomes_load(vfs, checker->problems));
  kiln_looks_check(vfs, checker->problems);
  check_imports(vfs, checker->problems);
}

static gboolean is_cancelled(const KilnCheckScope *scope)
{
  return scope->is_cancelled != NULL && g_atomic_int_get(scope->is_cancelled);
}

static void take_files(Run *run, gboolean is_first, KilnProgress progress)
{
  g_autoptr(KilnWorld) world = kiln_world_new(&(KilnWorldDesc){.vfs = run->vfs, .problems = run->problems});
  g_autoptr(KilnActors) actors = kiln_actors_new(run->vfs, run->problems);
  g_autoptr(GHashTable) terrain_types = kiln_terrain_types_index(run->vfs);
  g_autoptr(GHashTable) good_files = g_hash_table_new(NULL, NULL);
  KilnChecker checker = {run->vfs, run->scope, run->problems, world, actors, terrain_types, good_files};
  if (is_first && !run->scope->skips_content)
    check_settings(&checker);

  for (guint i; (i = g_atomic_int_add(&run->n_taken, 1)) < run->paths->len && !is_cancelled(run->scope);) {
    kiln_progress_report(progress, i, run->paths->len);
    check_by_folder(&checker, run->paths->pdata[i]);
  }
}

static gpointer help(gpointer run)
{
  take_files(run, FALSE, (KilnProgress){0});
  return NULL;
}

static gboolean is_in_scope(const KilnCheckScope *scope, const char *path)
{
  if (!kiln_path_is_map(path))
    return !scope->skips_content && kiln_file_is_text(path) && !g_str_has_prefix(path, KILN_SOURCES_FOLDER) &&
           !g_str_has_prefix(path, KILN_PLUGIN_FOLDER);
  return scope->maps == NULL || g_hash_table_contains(scope->maps, g_intern_string(path));
}

/* A released Pyrogenesis game names files that only its own engine knows, or that nothing reads. */
static gboolean is_authored(KilnVfs *vfs, const char *path)
{
  int supplier = kiln_vfs_find(vfs, path);
  return kiln_vfs_get_mod(vfs, supplier)->settings != NULL || !kiln_vfs_is_packed(vfs, path, NULL);
}

static void check_start_map(KilnVfs *vfs, KilnProblems *problems)
{
  const char *start_map = kiln_json_get_string(kiln_vfs_find_setting(vfs, "start_map"), "start_map", NULL);
  gboolean is_inherited = kiln_vfs_find_setting(vfs, "start_map") != kiln_vfs_get_top(vfs)->settings;

  /* The project's own is among the names that are checked, unless an escape in it hides what it says. */
  gboolean has_escape = start_map != NULL && strpbrk(start_map, "\b\f\n\r\t") != NULL;
  if (start_map != NULL && (is_inherited || has_escape) && !kiln_vfs_exists(vfs, start_map))
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, (KilnOrigin){g_intern_static_string("mod.json"), 0},
                      _("%s: no such file"), start_map);
}

/* As a merge leaves, where one branch renamed a map or deleted a layer and the other painted. */
static void check_stray_pages(KilnVfs *vfs, const KilnCheckScope *scope, KilnProblems *problems)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "maps/", ".png");
  for (guint i = 0; i < paths->len && scope->maps == NULL; i++) {
    g_autofree char *map_path = kiln_terrain_file_dup_map_path(paths->pdata[i]);
    if (map_path != NULL && kiln_vfs_is_from_top(vfs, paths->pdata[i]) && !kiln_vfs_exists(vfs, map_path))
      kiln_check_report_stray_page(problems, paths->pdata[i]);
  }
}

static void check_conflicts(KilnVfs *vfs, const KilnCheckScope *scope, KilnProblems *problems)
{
  g_autoptr(GPtrArray) paths = kiln_conflicts_list_files(vfs, scope->skips_content ? "maps/" : "");
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    if (!is_in_scope(scope, path))
      continue;
    g_autoptr(KilnDocument) document = kiln_path_is_map(path) ? kiln_document_load_map(vfs, path, NULL)
                                                              : kiln_document_load(vfs, path, NULL);
    if (document != NULL && kiln_document_get_xml(document, NULL) != NULL)
      kiln_conflicts_report(document, problems);
  }
}

void kiln_check(KilnVfs *vfs, const KilnCheckScope *scope, KilnProblems *problems, KilnProgress progress)
{
  g_autoptr(GPtrArray) all = kiln_vfs_list(vfs, scope->skips_content ? "maps/" : "", "");
  g_autoptr(GPtrArray) paths = g_ptr_array_new(), authored = g_ptr_array_new();
  for (guint i = 0; i < all->len; i++) {
    if (!is_in_scope(scope, all->pdata[i]))
      continue;
    g_ptr_array_add(paths, all->pdata[i]);
    if (is_authored(vfs, all->pdata[i]))
      g_ptr_array_add(authored, all->pdata[i]);
  }

  Run run = {vfs, scope, problems, paths};
  guint n_threads = MIN(MIN(g_get_num_processors(), MAX_THREADS), paths->len / FILES_FOR_A_THREAD);
  g_autoptr(GPtrArray) helpers = g_ptr_array_new();
  for (guint i = 1; i < n_threads && !scope->is_unhurried; i++)
    g_ptr_array_add(helpers, g_thread_new("check", help, &run));
  take_files(&run, TRUE, progress);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join(helpers->pdata[i]);

  if (is_cancelled(scope))
    return;
  kiln_check_names(vfs, authored, problems);
  check_conflicts(vfs, scope, problems);
  check_stray_pages(vfs, scope, problems);
  kiln_plugins_check(vfs, problems, scope->is_cancelled);
  if (!scope->skips_content)
    check_start_map(vfs, problems);
}
