#include "editor/entity/wire-edits.h"

#include "editor/tools/selection.h"
#include "editor/tools/subject-private.h"
#include "shared/base/number.h"

#define ARGUMENT "/@argument"

static const char *get_field(KilnSubject subject, const char *entry, const char *key)
{
  return kiln_param_get(kiln_param_find(kiln_subject_get_values(subject), entry), key, "");
}

/* Takes `ports`. */
static const KilnSignature *find_signature(GArray *ports, const char *name)
{
  const KilnSignature *found = NULL;
  for (guint i = 0; i < ports->len; i++)
    if (g_str_equal(g_array_index(ports, KilnPort, i).name, name))
      found = g_array_index(ports, KilnPort, i).signature;
  g_array_unref(ports);
  return found;
}

KilnSubject kiln_wire_find_target(KilnSubject subject, const char *entry)
{
  const char *target = get_field(subject, entry, "@target");
  if (*target == '\0')
    return subject;
  return (KilnSubject){subject.stage, subject.stage != NULL ? kiln_stage_look_up(subject.stage, target) : 0};
}

const KilnSignature *kiln_wire_find_action(KilnSubject subject, const char *entry)
{
  KilnSubject target = kiln_wire_find_target(subject, entry);
  if (kiln_subject_is_empty(target))
    return NULL;
  return find_signature(kiln_subject_list_actions(target), get_field(subject, entry, "@call"));
}

const KilnSignature *kiln_wire_find_message(KilnSubject subject, const char *entry)
{
  return find_signature(kiln_subject_list_messages(subject), get_field(subject, entry, "@on"));
}

char *kiln_wire_dup_argument_path(const char *entry, guint index)
{
  return index == 0 ? g_strconcat(entry, ARGUMENT, NULL)
                    : g_strdup_printf("%s" ARGUMENT "#%u", entry, index + 1);
}

int kiln_wire_get_argument_index(const char *path)
{
  const char *key = g_str_has_prefix(path, KILN_CONNECTIONS_COMPONENT "/") ? strstr(path, ARGUMENT) : NULL;
  if (key == NULL)
    return -1;
  const char *rest = key + strlen(ARGUMENT);
  guint64 number = 0;
  if (*rest == '#')
    g_ascii_string_to_unsigned(rest + 1, 10, 1, G_MAXINT, &number, NULL);
  return *rest == '\0' ? 0 : (int)number - 1;
}

char *kiln_wire_dup_argument(KilnSubject subject, const char *path)
{
  g_autofree char *entry = g_path_get_dirname(path);
  g_auto(GStrv) texts = kiln_signature_split_arguments(kiln_wire_find_action(subject, entry),
                                                       get_field(subject, entry, "@argument"));
  guint index = (guint)kiln_wire_get_argument_index(path);
  return g_strdup(index < g_strv_length(texts) ? texts[index] : "");
}

static gboolean check_argument(const KilnSignature *signature, guint index, const char *text, GError **error)
{
  KilnValue value;
  if (signature == NULL || index >= signature->n_arguments || *text == '\0' ||
      g_str_equal(text, KILN_MESSAGE_DATA))
    return TRUE;
  if (index + 1 < signature->n_arguments && strchr(text, ',') != NULL)
    return kiln_fail(error, NULL, 0, _("Only an action's last argument can hold a comma"));
  return kiln_field_parse(&signature->arguments[index], text, &value, error);
}

/* "" leaves the attribute out, unless it has an inherited one to overrule. */
static void write_field(KilnSubjectEdit *edit, const char *entry, const char *attribute, const char *text)
{
  g_autofree char *key = g_strconcat("@", attribute, NULL);
  KilnNode node = kiln_subject_ensure_element(edit, entry);
  kiln_transaction_set_attribute(edit->transaction, edit->document, node, attribute,
                                 *text != '\0' ? text : NULL);
  if (*text == '\0' && *get_field(edit->subject, entry, key) != '\0')
    kiln_transaction_set_attribute(edit->transaction, edit->document, node, attribute, "");
}

static gboolean set_argument(KilnSubject subject, const char *path, const char *text, GError **error)
{
  g_autofree char *entry = g_path_get_dirname(path), *whole = kiln_wire_dup_argument_path(entry, 0);
  const KilnSignature *signature = kiln_wire_find_action(subject, entry);
  g_auto(GStrv) texts = kiln_signature_split_arguments(signature, get_field(subject, entry, "@argument"));
  guint index = (guint)kiln_wire_get_argument_index(path), count = g_strv_length(texts);
  if (index >= count)
    return kiln_fail(error, NULL, 0, _("The action does not take so many arguments"));
  if (!check_argument(signature, index, text, error))
    return FALSE;
  g_free(texts[index]);
  texts[index] = g_strdup(text);
  while (count > 0 && *texts[count - 1] == '\0')
    g_clear_pointer(&texts[--count], g_free);

  g_autofree char *joined = g_strjoinv(", ", texts);
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Change %s"), whole, error))
    return FALSE;
  write_field(&edit, entry, "argument", joined);
  return kiln_subject_finish_edit(&edit);
}

/* An action that needs an entity most likely wants the one that the message is about. */
static const char *guess_argument(const KilnSignature *message, const KilnSignature *action)
{
  gboolean wants_entity =
      action != NULL && action->n_arguments > 0 && action->arguments[0].subject == KILN_NAMES_ENTITY;
  gboolean has_entity =
      message != NULL && message->n_arguments > 0 && message->arguments[0].subject == KILN_NAMES_ENTITY;
  return wants_entity && has_entity ? KILN_MESSAGE_DATA : "";
}

static void write_action(KilnSubjectEdit *edit, const char *entry, const char *action)
{
  if (g_str_equal(get_field(edit->subject, entry, "@call"), action))
    return;
  gboolean had_declared = kiln_wire_find_action(edit->subject, entry) != NULL;
  write_field(edit, entry, "call", action);
  if (had_declared || *get_field(edit->subject, entry, "@argument") == '\0')
    write_field(edit, entry, "argument",
                guess_argument(kiln_wire_find_message(edit->subject, entry),
                               kiln_wire_find_action(edit->subject, entry)));
}

gboolean kiln_subject_enter_value(KilnSubject subject, const char *path, const char *text, GError **error)
{
  if (kiln_wire_get_argument_index(path) >= 0)
    return set_argument(subject, path, text, error);
  if (!g_str_has_prefix(path, KILN_CONNECTIONS_COMPONENT "/") || !g_str_has_suffix(path, "/@call"))
    return kiln_subject_set_value(subject, path, text, error);

  g_autofree char *entry = g_path_get_dirname(path);
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Change %s"), path, error))
    return FALSE;
  write_action(&edit, entry, text);
  return kiln_subject_finish_edit(&edit);
}

/* Its own name if that leads to it, or else a free one, such as "Gate2". */
static char *dup_name_for(KilnStage *stage, KilnEntityId id)
{
  KilnPlacement placement = kiln_stage_get_placement(stage, id);
  if (*placement.name != '\0' && kiln_stage_look_up(stage, placement.name) == id)
    return g_strdup(placement.name);
  g_autofree char *title = kiln_placement_dup_title(&placement);
  const char *stem = strspn(title, G_CSET_DIGITS) == strlen(title) ? "Entity" : g_strdelimit(title, ",", ' ');
  for (guint number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strdup(stem) : g_strdup_printf("%s%u", stem, number);
    if (kiln_stage_look_up(stage, name) == 0)
      return g_steal_pointer(&name);
  }
}

static void give_name(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, const char *name)
{
  if (!g_str_equal(kiln_stage_get_placement(stage, id).name, name))
    kiln_transaction_set_attribute(transaction, kiln_stage_get_map(stage), kiln_stage_find(stage, id), "name",
                                   name);
}

gboolean kiln_subject_enter_entity(KilnSubject subject, const char *path, KilnEntityId entity, GError **error)
{
  KilnHistory *history = kiln_subject_get_project(subject)->history;
  guint first = kiln_history_get_position(history);
  g_autofree char *name = dup_name_for(subject.stage, entity);
  if (!kiln_subject_enter_value(subject, path, name, error))
    return FALSE;

  gboolean has_step = kiln_history_get_position(history) > first;
  g_autofree char *step_name = g_strdup(has_step ? kiln_history_get_name(history, first) : _("Change Name"));
  KilnTransaction *transaction = kiln_history_begin(history, step_name);
  give_name(transaction, subject.stage, entity, name);
  kiln_transaction_commit(transaction);
  kiln_history_merge(history, first, step_name);
  return TRUE;
}

static void write_target(KilnSubjectEdit *edit, const char *entry, KilnEntityId target)
{
  g_autofree char *name = target != edit->subject.entity ? dup_name_for(edit->subject.stage, target) : NULL;
  if (name != NULL)
    give_name(edit->transaction, edit->subject.stage, target, name);
  write_field(edit, entry, "target", name != NULL ? name : "");
}

gboolean kiln_wire_redirect(KilnSubject subject, const char *entry, KilnEntityId target, const char *action,
                            GError **error)
{
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Redirect %s"), entry, error))
    return FALSE;
  if (!g_str_equal(get_field(subject, entry, "@call"), action))
    write_field(&edit, entry, "argument", "");
  write_target(&edit, entry, target);
  write_action(&edit, entry, action);
  return kiln_subject_finish_edit(&edit);
}

/* Named for what it does, as in "Connections/OpenGate". */
static char *dup_free_entry(KilnSubject source, const KilnWire *wire)
{
  g_autofree char *target = wire->target != wire->source ? dup_name_for(source.stage, wire->target) : NULL;
  g_autofree char *words = g_strconcat(wire->action, target, NULL);
  g_autoptr(GString) stem = g_string_new(NULL);
  for (const char *at = words; *at != '\0'; at++)
    if (g_ascii_isalpha(*at) || (g_ascii_isdigit(*at) && stem->len > 0))
      g_string_append_c(stem, *at);
  g_string_prepend(stem,
                   stem->len > 0 ? KILN_CONNECTIONS_COMPONENT "/" : KILN_CONNECTIONS_COMPONENT "/Connection");

  for (guint number = 1;; number++) {
    g_autofree char *path = number == 1 ? g_strdup(stem->str) : g_strdup_printf("%s_%u", stem->str, number);
    if (kiln_param_find(kiln_subject_get_values(source), path) == NULL && !kiln_subject_sets(source, path))
      return g_steal_pointer(&path);
  }
}

static gboolean check_wire(KilnStage *stage, const KilnWire *wire, GError **error)
{
  KilnSubject target = {stage, wire->target};
  if (kiln_subject_get_values((KilnSubject){stage, wire->source}) == NULL)
    return kiln_fail(error, NULL, 0, _("The entity's own template cannot be loaded"));
  g_autoptr(GArray) actions = kiln_subject_list_actions(target);
  const KilnPort *port = NULL;
  for (guint i = 0; i < actions->len; i++)
    if (g_str_equal(g_array_index(actions, KilnPort, i).name, wire->action))
      port = &g_array_index(actions, KilnPort, i);
  if (*wire->message == '\0')
    return kiln_fail(error, NULL, 0, _("A connection needs a message to wait for"));
  if (port == NULL)
    return kiln_fail(error, NULL, 0, _("The target has no action called “%s”"), wire->action);

  g_auto(GStrv) texts =
      kiln_signature_split_arguments(port->signature, wire->argument != NULL ? wire->argument : "");
  for (guint i = 0; texts[i] != NULL; i++)
    if (!check_argument(port->signature, i, texts[i], error))
      return FALSE;
  return TRUE;
}

char *kiln_wire_add(KilnStage *stage, const KilnWire *wire, GError **error)
{
  KilnSubject source = {stage, wire->source};
  if (!check_wire(stage, wire, error))
    return NULL;
  g_autofree char *entry = dup_free_entry(source, wire);
  g_autofree char *step_name = g_strdup_printf(_("Connect %s to %s"), wire->message, wire->action);
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, source, "%s", step_name, error))
    return NULL;

  /* If the entity had removed its template's connections, they stay removed. */
  KilnNode component = kiln_subject_ensure_element(&edit, KILN_CONNECTIONS_COMPONENT);
  if (kiln_xml_attribute(edit.document->xml, component, "disable") != NULL) {
    kiln_transaction_set_attribute(edit.transaction, edit.document, component, "disable", NULL);
    kiln_transaction_set_attribute(edit.transaction, edit.document, component, "replace", "");
  }
  write_field(&edit, entry, "on", wire->message);
  write_target(&edit, entry, wire->target);
  write_action(&edit, entry, wire->action);
  if (wire->argument != NULL)
    write_field(&edit, entry, "argument", wire->argument);
  write_field(&edit, entry, "delay", wire->delay > 0 ? kiln_number_format(wire->delay).text : "");
  write_field(&edit, entry, "once", wire->is_once ? "true" : "");
  kiln_subject_finish_edit(&edit);
  return g_steal_pointer(&entry);
}
