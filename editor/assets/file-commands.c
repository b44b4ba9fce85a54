/* The commands that act on whole files. The asset browser supplies their arguments. */
#include "editor/assets/move.h"
#include "editor/assets/ownership.h"
#include "editor/assets/transfer.h"
#include "editor/mods/revert.h"
#include "editor/tools/catalogue.h"
#include "shared/schema/templates.h"

static KilnTransaction *begin(KilnCall *call, const char *verb, const char *path)
{
  g_autofree char *name = g_path_get_basename(path), *step_name = g_strconcat(verb, " ", name, NULL);
  return kiln_history_begin(call->project->history, step_name);
}

static GPtrArray *list_given(KilnCall *call, GError **error)
{
  const char *path = call->arguments[0].text;
  g_autoptr(GPtrArray) paths = *path != '\0' ? kiln_files_list_at(call->project->vfs, path) : NULL;
  if (paths != NULL && paths->len > 0)
    return g_steal_pointer(&paths);
  kiln_fail(error, *path != '\0' ? path : NULL, 0, _("no such file or folder"));
  return NULL;
}

/* As JSON. */
static char *dup_listing(const GArray *uses, gboolean has_doubtful_only)
{
  g_autoptr(JsonNode) list = json_node_init_array(json_node_alloc(), NULL);
  json_node_take_array(list, json_array_new());
  for (guint i = 0; i < uses->len; i++) {
    const KilnMention *use = &g_array_index(uses, KilnMention, i);
    if (has_doubtful_only && use->certainty != KILN_MENTION_DOUBTFUL)
      continue;
    JsonObject *item = json_object_new();
    json_object_set_string_member(item, "file", use->origin.path);
    json_object_set_int_member(item, "line", use->origin.line);
    json_object_set_string_member(item, "name", use->name);
    json_object_set_boolean_member(item, "doubtful", use->certainty == KILN_MENTION_DOUBTFUL);
    json_array_add_object_element(json_node_get_array(list), item);
  }
  return json_to_string(list, FALSE);
}

static gboolean find_uses(KilnCall *call, GError **error)
{
  g_autoptr(GPtrArray) paths = list_given(call, error);
  if (paths == NULL)
    return FALSE;
  g_autoptr(KilnVfs) vfs = kiln_project_snapshot(call->project);
  g_autoptr(GArray) uses = kiln_uses_find(vfs, paths, (KilnProgress){0});
  call->result = dup_listing(uses, FALSE);
  return TRUE;
}

/* A map that was moved away keeps its document, and a stage on it would not notice another's content. */
static gboolean check_not_on_stage(KilnCall *call, GError **error)
{
  const KilnDocument *map = call->stage != NULL ? kiln_stage_get_map(call->stage) : NULL;
  return map == NULL || kiln_document_exists(map) ||
         kiln_fail(error, map->path, 0, _("is open but no longer exists; open another map first"));
}

static gboolean move_file(KilnCall *call, GError **error)
{
  if (!check_not_on_stage(call, error))
    return FALSE;
  g_autoptr(KilnVfs) vfs = kiln_project_snapshot(call->project);
  g_autoptr(KilnMove) move =
      kiln_move_plan(vfs, call->arguments[0].text, call->arguments[1].text, (KilnProgress){0}, error);
  if (move == NULL || !kiln_move_apply(move, call->project, error))
    return FALSE;
  if (call->stage != NULL)
    call->map_to_show = g_strdup(g_hash_table_lookup(move->renames, kiln_stage_get_map(call->stage)->path));
  call->notice = kiln_move_dup_summary(move);
  call->result = dup_listing(move->uses, TRUE);
  return TRUE;
}

static gboolean duplicate_file(KilnCall *call, GError **error)
{
  KilnVfs *vfs = call->project->vfs;
  const char *from = call->arguments[0].text;
  g_autofree char *to = kiln_path_normalise(call->arguments[1].text);
  g_autofree char *name = kiln_path_dup_stem(to), *old_name = kiln_path_dup_stem(from);
  if (kiln_file_find(vfs, from) < 0)
    return kiln_fail(error, from, 0, _("no such file"));
  if (kiln_file_get_kind(from) == KILN_FILE_GROUND && g_str_equal(name, old_name))
    return kiln_fail(error, NULL, 0, _("There is already a ground type of that name, %s"), from);
  if (!check_not_on_stage(call, error) || !kiln_file_check_new_path(vfs, from, to, error))
    return FALSE;
  KilnTransaction *transaction = begin(call, _("Duplicate"), from);
  if (!kiln_transaction_end(transaction, kiln_transfer_copy(call->project, transaction, from, to, error)))
    return FALSE;
  call->result = g_steal_pointer(&to);
  return TRUE;
}

static gboolean delete_file(KilnCall *call, GError **error)
{
  g_autoptr(GPtrArray) paths = list_given(call, error);
  if (paths == NULL)
    return FALSE;
  if (g_str_equal(paths->pdata[0], "mod.json"))
    return kiln_fail(error, "mod.json", 0, _("a project cannot do without it"));

  KilnTransaction *transaction = begin(call, _("Delete"), call->arguments[0].text);
  guint n_deleted = 0;
  for (guint i = 0; i < paths->len; i++) {
    if (kiln_file_get_standing(call->project->vfs, paths->pdata[i], NULL) != KILN_FILE_IS_OWN)
      continue;
    if (!kiln_transfer_remove(call->project, transaction, paths->pdata[i], error))
      return kiln_transaction_end(transaction, FALSE);
    n_deleted++;
  }
  if (n_deleted == 0)
    kiln_fail(error, call->arguments[0].text, 0,
              _("belongs to another mod, which this project does not change"));
  else
    call->notice = g_strdup_printf(ngettext("Deleted %u file", "Deleted %u files", n_deleted), n_deleted);
  return kiln_transaction_end(transaction, n_deleted > 0);
}

static gboolean delete_inherited_file(KilnCall *call, GError **error)
{
  KilnVfs *vfs = call->project->vfs;
  const char *path = call->arguments[0].text;
  if (kiln_file_find(vfs, path) < 0)
    return kiln_fail(error, path, 0, _("no such file"));
  if (kiln_file_get_standing(vfs, path, NULL) == KILN_FILE_IS_OWN)
    return kiln_fail(error, path, 0, _("is the project's own, and not inherited"));

  g_autofree char *patch = kiln_file_get_kind(path) == KILN_FILE_TEMPLATE
                               ? kiln_template_dup_patch_path(kiln_vfs_get_top(vfs), path)
                               : NULL;
  KilnTransaction *transaction = begin(call, _("Delete"), path);
  if (!kiln_transaction_end(
          transaction, kiln_transfer_remove(call->project, transaction, path, error) &&
                           (patch == NULL || kiln_transfer_remove(call->project, transaction, patch, error))))
    return FALSE;
  call->notice =
      g_strdup_printf(_("Deleted %s. It can be brought back under Changes."), kiln_path_get_name(path));
  return TRUE;
}

static gboolean revert_change(KilnCall *call, GError **error)
{
  const char *path = call->arguments[0].text;
  if (!check_not_on_stage(call, error) || !kiln_mod_revert(call->project, path, error))
    return FALSE;
  call->notice = g_strdup_printf(_("Reverted %s"), kiln_path_get_name(path));
  return TRUE;
}

/* It never removes a file that is the project's alone. */
static gboolean revert_file(KilnCall *call, GError **error)
{
  KilnVfs *vfs = call->project->vfs;
  const char *path = call->arguments[0].text;
  if (kiln_file_find(vfs, path) >= 0 && kiln_file_get_standing(vfs, path, NULL) == KILN_FILE_IS_OWN)
    return kiln_fail(error, NULL, 0, _("The project has no changes to an inherited file %s"), path);
  return revert_change(call, error);
}

static const KilnField search_parameters[] = {
    {"file", N_("File"), KILN_FIELD_TEXT, .help = N_("The path of a file or a folder")},
};

static const KilnField transfer_parameters[] = {
    {"file", N_("File"), KILN_FIELD_TEXT, .help = N_("A path, such as art/actors/oak.xml")},
    {"to", N_("Destination"), KILN_FIELD_TEXT, .help = N_("The whole new path")},
};

#define FILE_COMMAND .section = KILN_SECTION_PROJECT, .is_unlisted = TRUE, .needs_no_map = TRUE

const KilnCommand kiln_file_commands[] = {
    {"find-uses", N_("Find Uses"),
     N_("Return each place that names the file, as a table of file, line, name and doubtful"), FILE_COMMAND,
     .parameters = search_parameters, .n_parameters = 1, .run = find_uses},
    {"move-file", N_("Move File"),
     N_("Rename or move a file or a folder of the project's own, and rewrite what names it. Returns the "
        "doubtful uses, which are left as they were"),
     FILE_COMMAND, .parameters = transfer_parameters, .n_parameters = 2, .run = move_file},
    {"duplicate-file", N_("Duplicate File"), N_("Copy any file, an inherited one too, into the project"),
     FILE_COMMAND, .parameters = transfer_parameters, .n_parameters = 2, .run = duplicate_file},
    {"delete-file", N_("Delete File"), N_("Delete a file of the project's own, or all its own in a folder"),
     FILE_COMMAND, .parameters = search_parameters, .n_parameters = 1, .run = delete_file},
    {"delete-inherited-file", N_("Delete Inherited File"),
     N_("Take a file of a mod below out of the game. That mod stays as it is"), FILE_COMMAND,
     .parameters = transfer_parameters, .n_parameters = 1, .run = delete_inherited_file},
    {"revert-change", N_("Revert Change"),
     N_("Take back whatever the project does to a file, and so remove one that it adds"), FILE_COMMAND,
     .parameters = transfer_parameters, .n_parameters = 1, .run = revert_change},
    {"revert-file", N_("Revert File"), N_("Drop the project's changes to an inherited file"), FILE_COMMAND,
     .parameters = transfer_parameters, .n_parameters = 1, .run = revert_file},
    {NULL},
};
