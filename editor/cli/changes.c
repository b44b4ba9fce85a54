/* kiln changes. */
#include "editor/cli/cli.h"
#include "editor/mods/conflicts.h"
#include "editor/mods/difference.h"

static char *dup_diff_text(const GArray *lines)
{
  const char marks[] = {[KILN_LINE_KEPT] = ' ', [KILN_LINE_REMOVED] = '-', [KILN_LINE_ADDED] = '+'};
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < lines->len; i++) {
    const KilnDiffLine *line = &g_array_index(lines, KilnDiffLine, i);
    if (line->fate == KILN_LINE_GAP)
      g_string_append(text, "@@\n");
    else
      g_string_append_printf(text, "%c%s\n", marks[line->fate], line->text);
  }
  return g_string_free(text, FALSE);
}

/* A new or a deleted file's whole text would drown the rest. */
static gboolean has_original_and_result(const KilnModChange *change)
{
  return change->action == KILN_MOD_OVERRIDES || change->action == KILN_MOD_PATCHES;
}

static void add_difference(JsonObject *item, const KilnDifference *difference, gboolean has_diff)
{
  JsonObject *values = json_object_new();
  for (guint i = 0; i < difference->values->len; i++) {
    const KilnValueChange *value = &g_array_index(difference->values, KilnValueChange, i);
    JsonObject *pair = json_object_new();
    json_object_set_string_member(pair, "before", value->before);
    json_object_set_string_member(pair, "after", value->after);
    json_object_set_object_member(values, value->name, pair);
  }
  JsonArray *notes = json_array_new();
  for (guint i = 0; i < difference->notes->len; i++)
    json_array_add_string_element(notes, difference->notes->pdata[i]);
  json_object_set_object_member(item, "values", values);
  json_object_set_array_member(item, "notes", notes);
  g_autofree char *text = has_diff && difference->lines != NULL ? dup_diff_text(difference->lines) : NULL;
  if (text != NULL)
    json_object_set_string_member(item, "diff", text);
}

static JsonObject *describe_change(KilnVfs *vfs, const KilnModChange *change, gboolean has_diff)
{
  JsonObject *item = json_object_new();
  json_object_set_string_member(item, "file", change->path);
  json_object_set_string_member(item, "change", kiln_mod_action_get_name(change->action));
  json_object_set_string_member(item, "original", change->original);
  if (has_original_and_result(change)) {
    g_autoptr(KilnDifference) difference = kiln_difference_new(vfs, change, FALSE);
    add_difference(item, difference, has_diff);
  }
  return item;
}

static JsonObject *describe_conflict(const KilnConflict *conflict)
{
  JsonArray *mods = json_array_new();
  for (guint i = 0; i < conflict->claims->len; i++)
    json_array_add_string_element(mods, g_array_index(conflict->claims, KilnClaim, i).name);
  JsonObject *item = json_object_new();
  json_object_set_string_member(item, "file", conflict->path);
  json_object_set_string_member(item, "value", conflict->value);
  json_object_set_array_member(item, "mods", mods);
  json_object_set_string_member(item, "winner", kiln_conflict_get_winner(conflict)->name);
  return item;
}

static void print_as_json(KilnVfs *vfs, const GArray *changes, const GArray *conflicts,
                          const KilnLineup *lineup, gboolean has_diff)
{
  JsonArray *changed = json_array_new(), *contested = json_array_new(), *order = json_array_new();
  for (guint i = 0; i < changes->len; i++)
    json_array_add_object_element(changed,
                                  describe_change(vfs, &g_array_index(changes, KilnModChange, i), has_diff));
  for (guint i = 0; i < conflicts->len; i++)
    json_array_add_object_element(contested, describe_conflict(&g_array_index(conflicts, KilnConflict, i)));
  for (guint i = 0; i < lineup->mods->len; i++)
    json_array_add_string_element(order, ((const KilnMod *)lineup->mods->pdata[i])->name);

  g_autoptr(JsonObject) report = json_object_new();
  json_object_set_array_member(report, "changes", changed);
  json_object_set_array_member(report, "conflicts", contested);
  json_object_set_array_member(report, "order", order);
  g_autofree char *text = kiln_json_format(report);
  fputs(text, stdout);
}

static void print_change(KilnVfs *vfs, const KilnModChange *change, gboolean has_diff)
{
  g_print("%s: %s\n", kiln_mod_action_get_label(change->action), change->path);
  if (!has_original_and_result(change))
    return;
  g_autoptr(KilnDifference) difference = kiln_difference_new(vfs, change, FALSE);
  for (guint i = 0; i < difference->values->len; i++) {
    const KilnValueChange *value = &g_array_index(difference->values, KilnValueChange, i);
    g_print("  %s: %s → %s\n", value->name, value->before != NULL ? value->before : _("absent"),
            value->after != NULL ? value->after : _("absent"));
  }
  for (guint i = 0; i < difference->notes->len; i++)
    g_print("  %s\n", (const char *)difference->notes->pdata[i]);
  g_autofree char *text = has_diff && difference->lines != NULL ? dup_diff_text(difference->lines) : NULL;
  if (text != NULL)
    g_print("%s", text);
}

static void print_conflict(const KilnConflict *conflict)
{
  const char *winner = kiln_conflict_get_winner(conflict)->label;
  if (conflict->value != NULL)
    g_print(_("Conflict over %s in %s: “%s” wins\n"), conflict->value, conflict->path, winner);
  else
    g_print(_("Conflict over %s: “%s” wins\n"), conflict->path, winner);
  for (guint i = 0; i < conflict->claims->len; i++) {
    g_autofree char *text = kiln_claim_dup_text(&g_array_index(conflict->claims, KilnClaim, i));
    g_print("  %s\n", text);
  }
}

int kiln_cli_changes(int argc, char **argv)
{
  gboolean as_json = FALSE, has_diff = FALSE;
  g_auto(GStrv) further = NULL;
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, _("Print the result as JSON"), NULL},
      {"diff", 0, 0, G_OPTION_ARG_NONE, &has_diff, _("Also print the lines that differ"), NULL},
      {"with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &further,
       _("Also look for conflicts with this mod; may be repeated"), "MOD"},
      {NULL},
  };
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "changes", "PROJECT", _("Lists what a mod changes, and where it conflicts with others."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 1, 1))
    return KILN_EXIT_USAGE;

  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  g_autoptr(KilnLineup) lineup =
      project != NULL ? kiln_lineup_new(project->vfs, (const char *const *)further, &error) : NULL;
  if (lineup == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);

  g_autoptr(GArray) changes = kiln_mod_list_changes(project->vfs);
  g_autoptr(GArray) conflicts = kiln_mod_list_conflicts(project->vfs, changes, lineup);
  if (as_json) {
    print_as_json(project->vfs, changes, conflicts, lineup, has_diff);
    return EXIT_SUCCESS;
  }
  for (guint i = 0; i < changes->len; i++)
    print_change(project->vfs, &g_array_index(changes, KilnModChange, i), has_diff);
  for (guint i = 0; i < conflicts->len; i++)
    print_conflict(&g_array_index(conflicts, KilnConflict, i));
  return EXIT_SUCCESS;
}
