#include "editor/dialogue/commands.h"

#include "editor/dialogue/edits.h"
#include "editor/dialogue/fact-uses.h"
#include "editor/dialogue/walk.h"
#include "editor/entity/tokens.h"
#include "editor/tools/new-file.h"
#include "shared/base/json.h"
#include "shared/base/number.h"

static const char starter[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                              "<Dialogue kiln=\"1\" start=\"hello\">\n"
                              "  <Line id=\"hello\">Hello.</Line>\n"
                              "</Dialogue>\n";

static gboolean new_dialogue(KilnCall *call, GError **error)
{
  g_autofree char *path = kiln_new_file_dup_path(call, KILN_DIALOGUE_FOLDER, ".xml", error);
  if (path == NULL)
    return FALSE;
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), g_bytes_new_static(starter, strlen(starter)));
  return kiln_new_file_write(call, files, path, error);
}

static const char *get_text(const KilnCall *call, int index)
{
  return call->arguments[index].text != NULL ? call->arguments[index].text : "";
}

/* The file is the first argument. */
static KilnDocument *open_dialogue(const KilnCall *call, GError **error)
{
  const char *name = get_text(call, 0);
  g_autofree char *path =
      g_strconcat(g_str_has_prefix(name, KILN_DIALOGUE_FOLDER) ? "" : KILN_DIALOGUE_FOLDER, name,
                  kiln_path_has_extension(name, ".xml") ? "" : ".xml", NULL);
  if (!kiln_vfs_exists(call->project->vfs, path)) {
    kiln_fail(error, path, 0, _("no such file"));
    return NULL;
  }
  KilnDocument *document = kiln_project_get_document(call->project, path, error);
  const KilnXml *xml = document != NULL ? kiln_document_get_xml(document, error) : NULL;
  return xml != NULL && kiln_xml_expect_root(xml, "Dialogue", error) ? document : NULL;
}

static gboolean expect_step_or_start(const KilnDocument *document, const char *id, GError **error)
{
  return kiln_step_find(document->xml, id) != 0 ||
         kiln_fail(error, document->path, 0, _("no step has the id “%s”"), id);
}

static gboolean expect_step(const KilnDocument *document, const char *id, GError **error)
{
  if (g_str_equal(id, KILN_START_ID))
    return kiln_fail(error, document->path, 0, _("no step has the id “%s”"), id);
  return expect_step_or_start(document, id, error);
}

/* The ids in the second argument, interned. */
static GPtrArray *list_steps(const KilnCall *call, const KilnDocument *document, GError **error)
{
  g_auto(GStrv) words = kiln_tokens_split(get_text(call, 1));
  g_autoptr(GPtrArray) ids = g_ptr_array_new();
  for (char **word = words; *word != NULL; word++) {
    if (!expect_step(document, *word, error))
      return NULL;
    g_ptr_array_add(ids, (gpointer)g_intern_string(*word));
  }
  return g_steal_pointer(&ids);
}

static const char *const kinds[] = {"line", "choice", "branch", NULL};

/* clang-format off */
#define FILE_PARAMETER {"file", N_("File"), KILN_FIELD_TEXT, .help = N_("Such as “maud”, or its whole path")}
#define FROM_PARAMETER {"from", N_("From"), KILN_FIELD_TEXT, .help = N_("A step's id, or an empty text for the start")}
/* clang-format on */

static const KilnField add_parameters[] = {
    FILE_PARAMETER,
    {"kind", N_("Kind"), KILN_FIELD_CHOICE, .initial = "line", .choices = kinds},
    {"text", N_("Text"), KILN_FIELD_TEXT},
    FROM_PARAMETER,
};

static gboolean add_step(KilnCall *call, KilnArtEdit edit, GError **error)
{
  const char *from = call->is_given[3] ? get_text(call, 3) : NULL;
  if (from != NULL && !expect_step_or_start(edit.document, from, error))
    return FALSE;
  const char *id = kiln_step_add(edit, call->arguments[1].choice, from);
  kiln_step_set(edit, id, "text", get_text(call, 2));
  call->result = g_strdup(id);
  return TRUE;
}

enum {
  CHANGE_ID = 1,
  CHANGE_KIND,
  CHANGE_NEW_ID,
  CHANGE_X,
  CHANGE_Y,
  CHANGE_FIRST_VALUE
};

static const KilnField change_parameters[] = {
    FILE_PARAMETER,
    {"id", N_("Id"), KILN_FIELD_TEXT},
    {"kind", N_("Kind"), KILN_FIELD_CHOICE, .initial = "line", .choices = kinds},
    {"new_id", N_("New id"), KILN_FIELD_TEXT, .help = N_("Links to the step follow")},
    {"x", "X", KILN_FIELD_NUMBER},
    {"y", "Y", KILN_FIELD_NUMBER},
    {"text", N_("Text"), KILN_FIELD_TEXT},
    {"speaker", N_("Speaker"), KILN_FIELD_TEXT},
    {"condition", N_("Condition"), KILN_FIELD_TEXT},
    {"effects", N_("Effects"), KILN_FIELD_TEXT},
    {"call", N_("Action"), KILN_FIELD_TEXT},
    {"target", N_("Target"), KILN_FIELD_TEXT},
    {"argument", N_("Argument"), KILN_FIELD_TEXT},
};

static gboolean change_step(KilnCall *call, KilnArtEdit edit, GError **error)
{
  static const struct {
    const char *key;
    KilnFieldSyntax syntax;
  } values[] = {
      {"text"},   {"speaker"}, {"if", KILN_SYNTAX_CONDITION}, {"set", KILN_SYNTAX_EFFECTS}, {"call"},
      {"target"}, {"argument"}};
  const char *id = get_text(call, CHANGE_ID);
  if (!expect_step(edit.document, id, error))
    return FALSE;
  for (int i = 0; i < (int)G_N_ELEMENTS(values); i++) {
    const char *value = get_text(call, CHANGE_FIRST_VALUE + i);
    if (!kiln_facts_check_syntax(value, values[i].syntax, error))
      return FALSE;
    if (call->is_given[CHANGE_FIRST_VALUE + i])
      kiln_step_set(edit, id, values[i].key, value);
  }
  for (int i = CHANGE_X; i <= CHANGE_Y; i++)
    if (call->is_given[i])
      kiln_step_set(edit, id, change_parameters[i].key,
                    kiln_number_format(round(call->arguments[i].number)).text);
  if (call->is_given[CHANGE_KIND])
    kiln_step_set_kind(edit, id, call->arguments[CHANGE_KIND].choice);
  return !call->is_given[CHANGE_NEW_ID] || kiln_step_rename(edit, id, get_text(call, CHANGE_NEW_ID), error);
}

static const KilnField link_parameters[] = {
    FILE_PARAMETER,
    FROM_PARAMETER,
    {"to", N_("To"), KILN_FIELD_TEXT},
    {"position", N_("Position"), KILN_FIELD_INTEGER, .min = 0, .max = G_MAXINT16,
     .help = N_("Among the links, from 1. With 0 it comes last")},
};

static gboolean link_steps(KilnCall *call, KilnArtEdit edit, GError **error)
{
  if (!expect_step_or_start(edit.document, get_text(call, 1), error) ||
      !expect_step(edit.document, get_text(call, 2), error))
    return FALSE;
  guint position = (guint)call->arguments[3].number;
  kiln_step_link(edit, get_text(call, 1), get_text(call, 2), position > 0 ? position - 1 : G_MAXUINT);
  return TRUE;
}

static gboolean unlink_steps(KilnCall *call, KilnArtEdit edit, GError **error)
{
  kiln_step_unlink(edit, get_text(call, 1), get_text(call, 2));
  return expect_step_or_start(edit.document, get_text(call, 1), error);
}

static const KilnField list_parameters[] = {FILE_PARAMETER, {"ids", N_("Ids"), KILN_FIELD_TEXT}};

static gboolean delete_steps(KilnCall *call, KilnArtEdit edit, GError **error)
{
  g_autoptr(GPtrArray) ids = list_steps(call, edit.document, error);
  for (guint i = 0; ids != NULL && i < ids->len; i++)
    kiln_step_delete(edit, ids->pdata[i]);
  return ids != NULL;
}

static gboolean duplicate_steps(KilnCall *call, KilnArtEdit edit, GError **error)
{
  g_autoptr(GPtrArray) ids = list_steps(call, edit.document, error);
  if (ids == NULL)
    return FALSE;
  g_autoptr(GPtrArray) copies = kiln_steps_duplicate(edit, ids);
  g_autoptr(JsonNode) result = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(result, json_array_new());
  for (guint i = 0; i < copies->len; i++)
    json_array_add_string_element(json_node_get_array(result), copies->pdata[i]);
  call->result = json_to_string(result, FALSE);
  return TRUE;
}

static gboolean tidy(KilnCall *call, KilnArtEdit edit, GError **error)
{
  kiln_dialogue_tidy(edit);
  return TRUE;
}

enum {
  ADD,
  CHANGE,
  LINK,
  UNLINK,
  DELETE,
  DUPLICATE,
  TIDY
};

static gboolean run_edit(KilnCall *call, GError **error)
{
  static gboolean (*const edits[])(KilnCall *, KilnArtEdit, GError **) = {
      [ADD] = add_step,        [CHANGE] = change_step,        [LINK] = link_steps, [UNLINK] = unlink_steps,
      [DELETE] = delete_steps, [DUPLICATE] = duplicate_steps, [TIDY] = tidy};
  KilnDocument *document = open_dialogue(call, error);
  if (document == NULL)
    return FALSE;
  KilnArtEdit edit = {kiln_history_begin(call->project->history, _(call->command->label)), document};
  return kiln_transaction_end(edit.transaction, edits[call->command->variant](call, edit, error));
}

static const KilnField play_parameters[] = {
    FILE_PARAMETER,
    {"choices", N_("Choices"), KILN_FIELD_TEXT, .help = N_("The ids of the choices to make, in turn")},
    {"effects", N_("Effects"), KILN_FIELD_TEXT, .help = N_("Applied before it begins")},
};

static JsonArray *describe_beats(const GArray *beats)
{
  const char *const names[] = {[KILN_BEAT_LINE] = "line",
                               [KILN_BEAT_CHOICE] = "choice",
                               [KILN_BEAT_EFFECTS] = "effects",
                               [KILN_BEAT_CALL] = "call",
                               [KILN_BEAT_CIRCLE] = "circle"};
  JsonArray *array = json_array_new();
  for (guint i = 0; i < beats->len; i++) {
    const KilnBeat *beat = &g_array_index(beats, KilnBeat, i);
    if (beat->obstacle != NULL)
      continue;
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "kind", names[beat->kind]);
    json_object_set_string_member(object, "id", beat->id);
    json_object_set_string_member(object, "text", beat->text);
    json_array_add_object_element(array, object);
  }
  return array;
}

static char *dup_report(const KilnWalk *walk)
{
  g_autoptr(JsonObject) report = json_object_new();
  JsonObject *facts = json_object_new();
  g_autoptr(GPtrArray) names = kiln_names_list(walk->facts);
  for (guint i = 0; i < names->len; i++)
    json_object_set_int_member(facts, names->pdata[i],
                               GPOINTER_TO_INT(g_hash_table_lookup(walk->facts, names->pdata[i])));
  json_object_set_array_member(report, "transcript", describe_beats(walk->transcript));
  json_object_set_array_member(report, "choices", describe_beats(walk->offers));
  json_object_set_object_member(report, "facts", facts);
  return kiln_json_format(report);
}

/* Lines may lead to each other for ever. */
static void read_on(KilnWalk *walk, const KilnDialogue *dialogue)
{
  const guint most_lines = 1000;
  kiln_walk_run(walk, dialogue);
  for (guint i = 0; i < most_lines && walk->awaits_reading; i++) {
    g_ptr_array_add(walk->answers, NULL);
    kiln_walk_run(walk, dialogue);
  }
}

static gboolean play(KilnCall *call, GError **error)
{
  const KilnDocument *document = open_dialogue(call, error);
  g_autoptr(KilnWalk) walk = kiln_walk_new();
  if (document == NULL || !kiln_fact_table_apply(walk->first_facts, get_text(call, 2), error))
    return FALSE;
  g_autoptr(KilnDialogue) dialogue = kiln_dialogue_read(document->xml, NULL);
  g_auto(GStrv) choices = kiln_tokens_split(get_text(call, 1));
  read_on(walk, dialogue);
  for (char **choice = choices; *choice != NULL; choice++) {
    guint n_before = walk->answers->len;
    g_ptr_array_add(walk->answers, (gpointer)g_intern_string(*choice));
    kiln_walk_run(walk, dialogue);
    if (walk->answers->len == n_before)
      return kiln_fail(error, document->path, 0, _("the choice “%s” is not on offer"), *choice);
    read_on(walk, dialogue);
  }
  call->result = dup_report(walk);
  return TRUE;
}

static const KilnField name_parameter[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("Of the file, with “/” after a folder")},
};

#define FOR_SCRIPTS(fields, count)                                                                           \
  .section = KILN_SECTION_TOOLS, .is_unlisted = TRUE, .needs_no_map = TRUE, .parameters = (fields),          \
  .n_parameters = (count)

const KilnCommand kiln_dialogue_commands[] = {
    {"new-dialogue", N_("New Dialogue"), N_("Start a dialogue, a journal or the captions of a cut-scene"),
     .section = KILN_SECTION_PROJECT, .needs_no_map = TRUE, .parameters = name_parameter, .n_parameters = 1,
     .run = new_dialogue},
    {"add-step", N_("Add Step"), N_("Add a step to a dialogue, linked if “from” is given, and give its id"),
     FOR_SCRIPTS(add_parameters, G_N_ELEMENTS(add_parameters)), .run = run_edit, .variant = ADD},
    {"change-step", N_("Change Step"), N_("Change what is given of a dialogue's step, and leave the rest"),
     FOR_SCRIPTS(change_parameters, G_N_ELEMENTS(change_parameters)), .run = run_edit, .variant = CHANGE},
    {"link-steps", N_("Link Steps"), N_("Let one step follow another, or move that link among the others"),
     FOR_SCRIPTS(link_parameters, 4), .run = run_edit, .variant = LINK},
    {"unlink-steps", N_("Unlink Steps"), N_("Take away the link from one step to another"),
     FOR_SCRIPTS(link_parameters, 3), .run = run_edit, .variant = UNLINK},
    {"delete-steps", N_("Delete Steps"), N_("Delete steps of a dialogue, and the links to them"),
     FOR_SCRIPTS(list_parameters, 2), .run = run_edit, .variant = DELETE},
    {"duplicate-steps", N_("Duplicate Steps"), N_("Copy steps of a dialogue, and give the ids of the copies"),
     FOR_SCRIPTS(list_parameters, 2), .run = run_edit, .variant = DUPLICATE},
    {"tidy-dialogue", N_("Tidy Dialogue"),
     N_("Lay the cards out afresh, and keep them tidy until one is dragged"), FOR_SCRIPTS(list_parameters, 1),
     .run = run_edit, .variant = TIDY},
    {"play-dialogue", N_("Play Dialogue"),
     N_("Play a dialogue with no game, and give its transcript, the choices left on offer and the facts"),
     FOR_SCRIPTS(play_parameters, G_N_ELEMENTS(play_parameters)), .run = play},
    {NULL},
};
