#include "editor/mods/report.h"

#include "shared/base/error.h"

static KilnLineup *line_up(KilnVfs *vfs, const char *const *further, GError **refusal)
{
  g_auto(GStrv) kept = g_strdupv((char **)further);
  guint count = kept != NULL ? g_strv_length(kept) : 0;
  KilnLineup *lineup = kiln_lineup_new(vfs, further, count > 0 ? refusal : NULL);
  if (lineup != NULL || count == 0)
    return lineup;
  g_clear_pointer(&kept[count - 1], g_free);
  return kiln_lineup_new(vfs, (const char *const *)kept, NULL);
}

KilnModReport *kiln_mod_report_new(KilnVfs *snapshot, const char *const *further)
{
  KilnModReport *report = g_atomic_rc_box_new0(KilnModReport);
  report->vfs = kiln_vfs_ref(snapshot);
  report->lineup = line_up(snapshot, further, &report->refusal);
  report->changes = kiln_mod_list_changes(snapshot);
  report->conflicts = report->lineup != NULL
                          ? kiln_mod_list_conflicts(snapshot, report->changes, report->lineup)
                          : g_array_new(FALSE, FALSE, sizeof(KilnConflict));
  report->paths = g_ptr_array_new();
  for (guint i = 0; i < report->changes->len; i++)
    g_ptr_array_add(report->paths, (gpointer)g_array_index(report->changes, KilnModChange, i).path);
  for (guint i = 0; i < report->conflicts->len; i++) {
    const char *path = g_array_index(report->conflicts, KilnConflict, i).path;
    gboolean is_repeat = i > 0 && g_array_index(report->conflicts, KilnConflict, i - 1).path == path;
    if (!is_repeat && kiln_mod_changes_find(report->changes, path) == NULL)
      g_ptr_array_add(report->paths, (gpointer)path);
  }
  g_ptr_array_sort(report->paths, kiln_compare_strings);
  return report;
}

KilnModReport *kiln_mod_report_ref(KilnModReport *report)
{
  return g_atomic_rc_box_acquire(report);
}

static void report_clear(gpointer data)
{
  KilnModReport *report = data;
  g_ptr_array_unref(report->paths);
  g_array_unref(report->conflicts);
  g_array_unref(report->changes);
  kiln_lineup_free(report->lineup);
  kiln_vfs_unref(report->vfs);
  g_clear_error(&report->refusal);
}

void kiln_mod_report_unref(KilnModReport *report)
{
  g_atomic_rc_box_release_full(report, report_clear);
}

GPtrArray *kiln_mod_report_list_conflicts(const KilnModReport *report, const char *path)
{
  GPtrArray *found = g_ptr_array_new();
  for (guint i = 0; i < report->conflicts->len; i++)
    if (g_array_index(report->conflicts, KilnConflict, i).path == path)
      g_ptr_array_add(found, &g_array_index(report->conflicts, KilnConflict, i));
  return found;
}

char *kiln_mod_report_dup_comparison(const KilnModReport *report)
{
  const KilnLineup *lineup = report->lineup;
  g_autoptr(GString) labels = g_string_new(NULL);
  for (guint i = lineup != NULL ? lineup->n_game : 0; lineup != NULL && i < lineup->mods->len; i++)
    g_string_append_printf(labels, "%s%s", labels->len > 0 ? ", " : "",
                           ((const KilnMod *)lineup->mods->pdata[i])->label);
  if (lineup == NULL || lineup->mods->len <= lineup->n_game + 1)
    return g_strdup(_("No other mod of this game was found, in its mods folders or beside this project."));
  return g_strdup_printf(_("Searched for conflicts in this order of loading: %s"), labels->str);
}
