/* What the window does with files and the history, for scripts. */
#include "editor/bake/bake.h"
#include "editor/merge/conflicts.h"
#include "editor/script/script-commands.h"
#include "runtime/base/jobs.h"

#define PATH                                                                                                 \
  {                                                                                                          \
    "path", N_("Path"), KILN_FIELD_TEXT, .help = N_("In the project")                                        \
  }

static const KilnField of_path[] = {PATH};

static gboolean check_path(const KilnCall *call, GError **error)
{
  const char *path = call->arguments[0].text;
  return kiln_call_require(call, 1, error) &&
         ((kiln_path_is_safe(path) && !kiln_path_is_hidden(path)) ||
          kiln_fail(error, NULL, 0, _("“%s” is not a path in the project"), path));
}

static gboolean open_map(KilnCall *call, GError **error)
{
  if (!check_path(call, error))
    return FALSE;
  if (!kiln_path_is_map(call->arguments[0].text))
    return kiln_fail(error, call->arguments[0].text, 0, _("is not a map"));
  call->map_to_show = g_strdup(call->arguments[0].text);
  return TRUE;
}

static gboolean save(KilnCall *call, GError **error)
{
  return kiln_project_save(call->project, error);
}

static gboolean step(KilnCall *call, GError **error)
{
  KilnHistory *history = call->project->history;
  gint64 position = (gint64)kiln_history_get_position(history) + call->command->variant;
  gboolean is_possible = position >= 0 && position <= kiln_history_count_steps(history);
  if (is_possible)
    kiln_history_go_to(history, (guint)position);
  call->result = g_strdup(is_possible ? "true" : "false");
  return TRUE;
}

static gboolean list_steps(KilnCall *call, GError **error)
{
  JsonArray *names = json_array_new();
  for (guint i = 0; i < kiln_history_get_position(call->project->history); i++)
    json_array_add_string_element(names, kiln_history_get_name(call->project->history, i));
  return kiln_call_give_array(call, names);
}

static const KilnField of_listing[] = {
    {"folder", N_("Folder"), KILN_FIELD_TEXT, .help = N_("With its final slash")},
    {"suffix", N_("Suffix"), KILN_FIELD_TEXT, .help = N_("Like “.xml”")},
};

static gboolean list_files(KilnCall *call, GError **error)
{
  g_autoptr(GPtrArray) paths =
      kiln_vfs_list(call->project->vfs, call->arguments[0].text, call->arguments[1].text);
  JsonArray *array = json_array_new();
  for (guint i = 0; i < paths->len; i++)
    json_array_add_string_element(array, paths->pdata[i]);
  return kiln_call_give_array(call, array);
}

/* A map is open as a document of another kind, which only the tools change. */
static KilnDocument *get_text_file(const KilnCall *call, GError **error)
{
  const char *path = call->arguments[0].text;
  if (!check_path(call, error))
    return NULL;
  if (kiln_path_is_map(path)) {
    kiln_fail(error, path, 0, _("is a map; use editor.open"));
    return NULL;
  }
  return kiln_project_get_document(call->project, path, error);
}

static gboolean read_file(KilnCall *call, GError **error)
{
  const KilnDocument *document = get_text_file(call, error);
  if (document == NULL || !kiln_document_exists(document))
    return document != NULL;
  g_autofree char *text = kiln_document_dup_text(document, error);
  return text != NULL && kiln_call_give_text(call, text);
}

static const KilnField of_contents[] = {PATH, {"text", N_("Text"), KILN_FIELD_TEXT}};

static gboolean write_file(KilnCall *call, GError **error)
{
  KilnDocument *document = kiln_call_require(call, 2, error) ? get_text_file(call, error) : NULL;
  if (document == NULL)
    return FALSE;
  g_autoptr(GBytes) bytes = kiln_document_encode_text(document, call->arguments[1].text);
  g_autofree char *step_name = g_strdup_printf(_("Edit %s"), kiln_path_get_name(document->path));
  KilnTransaction *transaction = kiln_history_begin(call->project->history, step_name);
  kiln_transaction_write_file(transaction, document, bytes);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean bake(KilnCall *call, GError **error)
{
  const char *map_path = kiln_stage_get_map(call->stage)->path;
  g_autoptr(KilnVfs) snapshot = kiln_project_snapshot(call->project);
  KilnBakeDesc desc = {snapshot, map_path, call->project->art_problems,
                       MIN(g_get_num_processors(), KILN_MAX_THREADS)};
  GBytes *bytes = kiln_bake(&desc, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(kiln_baked_light_get_path(map_path)), bytes);
  return kiln_project_write_files(call->project, _("Bake Light"), files, error);
}

static const char *const sides[] = {[KILN_SIDE_MINE] = "mine", [KILN_SIDE_THEIRS] = "theirs", NULL};

static const KilnField of_settling[] = {
    {"side", N_("Side"), KILN_FIELD_CHOICE, .choices = sides},
    {"path", N_("Path"), KILN_FIELD_TEXT, .help = N_("Only in this file")},
};

static gboolean settle(KilnCall *call, GError **error)
{
  if (!kiln_call_require(call, 1, error))
    return FALSE;
  const char *path = call->arguments[1].text;
  int count = kiln_conflicts_settle_all(call->project, *path != '\0' ? path : NULL,
                                        (KilnMergeSide)call->arguments[0].choice, error);
  return count >= 0 && kiln_call_give_number(call, count);
}

const KilnCommand kiln_project_script_commands[] = {
    {"open", N_("Open"), N_("Work on this map from now on"), .needs_no_map = TRUE, KILN_PARAMETERS(of_path),
     .run = open_map},
    {"save", N_("Save"), N_("Save every changed file, all or none"), .needs_no_map = TRUE, .run = save},
    {"undo", N_("Undo"), N_("Undo a step, and return whether there was one"), .needs_no_map = TRUE,
     .run = step, .variant = -1},
    {"redo", N_("Redo"), N_("Redo a step, and return whether there was one"), .needs_no_map = TRUE,
     .run = step, .variant = 1},
    {"history", N_("History"), N_("Return the names of the steps that are done"), .needs_no_map = TRUE,
     .run = list_steps},
    {"files", N_("Files"), N_("Return the paths of the files in and below a folder of the project"),
     .needs_no_map = TRUE, KILN_PARAMETERS(of_listing), .run = list_files},
    {"read-file", N_("Read File"), N_("Return a text file of the project, or nil if there is none"),
     .needs_no_map = TRUE, KILN_PARAMETERS(of_path), .run = read_file},
    {"write-file", N_("Write File"), N_("Create or replace a text file of the project"), .needs_no_map = TRUE,
     KILN_PARAMETERS(of_contents), .run = write_file},
    {"settle", N_("Settle"), N_("Take one side of every merge conflict, and return how many there were"),
     .needs_no_map = TRUE, KILN_PARAMETERS(of_settling), .run = settle},
    {"bake", N_("Bake Light"), N_("Trace occlusion and lamp light into the map"), .run = bake},
    {NULL},
};
