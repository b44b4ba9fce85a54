#include "editor/export/checks.h"

#include "editor/check/check.h"
#include "shared/vfs/stack.h"

static gboolean is_own(KilnVfs *vfs, gboolean is_mod, const char *path)
{
  int supplier = path != NULL ? kiln_vfs_find(vfs, path) : -1;
  if (supplier < 0 || (guint)supplier == kiln_vfs_count_mods(vfs) - 1)
    return TRUE;
  return !is_mod && kiln_vfs_get_mod(vfs, (guint)supplier)->settings != NULL;
}

/* NULL for all. Those of 0 A.D. take seconds, so they are read only if something that they may use is gone.
 */
static GHashTable *list_maps_to_check(KilnVfs *vfs, gboolean is_mod)
{
  if (!kiln_vfs_is_pyrogenesis(vfs) || kiln_vfs_get_top(vfs)->hidden->len > 0)
    return NULL;
  GHashTable *maps = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "maps/", ".xml");
  for (guint i = 0; i < paths->len; i++)
    if (is_own(vfs, is_mod, paths->pdata[i]))
      g_hash_table_add(maps, (gpointer)g_intern_string(paths->pdata[i]));
  return maps;
}

/* The whole message of each problem that the stack has without its top mod. */
static GHashTable *list_inherited_problems(KilnVfs *vfs, const KilnCheckScope *scope)
{
  g_autoptr(KilnVfs) below = kiln_vfs_new_below_top(vfs);
  g_autoptr(KilnProblems) found = kiln_problems_new();
  kiln_check(below, scope, found, (KilnProgress){0});

  GHashTable *messages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) list = kiln_problems_dup_list(found);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    g_hash_table_add(messages, kiln_origin_format(problem->origin, problem->text));
  }
  return messages;
}

guint kiln_export_check(KilnVfs *vfs, gboolean is_mod, KilnProblems *problems, KilnProgress progress,
                        const gint *is_cancelled)
{
  g_autoptr(KilnProblems) found = kiln_problems_new();
  g_autoptr(GHashTable) maps = list_maps_to_check(vfs, is_mod);
  const KilnCheckScope scope = {.maps = maps, .is_cancelled = is_cancelled};
  kiln_check(vfs, &scope, found, progress);

  guint n_errors = 0;
  g_autoptr(GHashTable) inherited = NULL;
  g_autoptr(GArray) list = kiln_problems_dup_list(found);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    if (!is_own(vfs, is_mod, problem->origin.path)) {
      inherited = inherited != NULL ? inherited : list_inherited_problems(vfs, &scope);
      g_autofree char *message = kiln_origin_format(problem->origin, problem->text);
      if (g_hash_table_contains(inherited, message))
        continue;
    }
    kiln_problems_add(problems, problem->severity, problem->origin, "%s", problem->text);
    n_errors += problem->severity == KILN_SEVERITY_ERROR;
  }
  return n_errors;
}
