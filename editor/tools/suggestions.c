#include "editor/tools/suggestions.h"

#include "editor/entity/wire-edits.h"

static void suggest(GArray *suggestions, const char *text, const char *detail)
{
  KilnSuggestion suggestion = {g_intern_string(text), g_intern_string(detail)};
  for (guint i = 0; i < suggestions->len; i++)
    if (g_array_index(suggestions, KilnSuggestion, i).text == suggestion.text)
      return;
  g_array_append_val(suggestions, suggestion);
}

static int compare_suggestions(gconstpointer first, gconstpointer second)
{
  return g_utf8_collate(((const KilnSuggestion *)first)->text, ((const KilnSuggestion *)second)->text);
}

GArray *kiln_suggest_entities(KilnStage *stage, KilnEntityId except)
{
  GArray *suggestions = g_array_new(FALSE, FALSE, sizeof(KilnSuggestion));
  if (stage == NULL)
    return suggestions;
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    KilnPlacement placement = kiln_map_read_placement(xml, node, NULL);
    if (placement.id != 0 && placement.id != except && *placement.name != '\0')
      suggest(suggestions, placement.name, placement.template_name);
  }
  g_array_sort(suggestions, compare_suggestions);
  return suggestions;
}

/* Takes `ports`. */
static void suggest_ports(GArray *suggestions, GArray *ports)
{
  for (guint i = 0; i < ports->len; i++) {
    const KilnPort *port = &g_array_index(ports, KilnPort, i);
    gboolean has_help = port->signature != NULL && port->signature->help != NULL;
    suggest(suggestions, port->name, has_help ? _(port->signature->help) : port->component);
  }
  g_array_unref(ports);
}

/* The target of a template's connection may be anything. */
static void suggest_actions(GArray *suggestions, KilnSubject subject, const char *entry)
{
  KilnSubject target = kiln_wire_find_target(subject, entry);
  if (!kiln_subject_is_empty(target)) {
    suggest_ports(suggestions, kiln_subject_list_actions(target));
    return;
  }
  const GPtrArray *descriptions = kiln_world_get_descriptions(kiln_subject_get_world(subject));
  for (guint i = 0; i < descriptions->len && subject.is_template; i++) {
    const KilnDescription *description = descriptions->pdata[i];
    for (const char *const *action = description->actions; action != NULL && *action != NULL; action++)
      suggest(suggestions, *action, description->name);
  }
  suggest(suggestions, "Destroy", NULL);
}

static GArray *suggest_arguments(KilnSubject subject, const char *entry, guint index)
{
  const KilnSignature *action = kiln_wire_find_action(subject, entry);
  const KilnSignature *message = kiln_wire_find_message(subject, entry);
  const KilnField *field = action != NULL && index < action->n_arguments ? &action->arguments[index] : NULL;
  gboolean is_entity = field != NULL && field->subject == KILN_NAMES_ENTITY;
  GArray *suggestions = kiln_suggest_entities(is_entity ? subject.stage : NULL, 0);
  for (const char *const *choice = field != NULL ? field->choices : NULL; choice != NULL && *choice != NULL;
       choice++)
    suggest(suggestions, *choice, NULL);
  if (field != NULL && field->type == KILN_FIELD_BOOLEAN) {
    suggest(suggestions, "true", NULL);
    suggest(suggestions, "false", NULL);
  }

  g_autofree char *detail = message != NULL && message->n_arguments > 0
                                ? g_strdup_printf(_("%s, from the message"), message->arguments[0].key)
                                : g_strdup(_("What comes with the message"));
  KilnSuggestion data = {g_intern_static_string(KILN_MESSAGE_DATA), g_intern_string(detail)};
  if (message == NULL || message->n_arguments > 0)
    g_array_prepend_val(suggestions, data);
  return suggestions;
}

static gboolean is_connection_field(const char *path, const char *suffix)
{
  return g_str_has_prefix(path, KILN_CONNECTIONS_COMPONENT "/") && g_str_has_suffix(path, suffix);
}

gboolean kiln_value_names_entity(const char *path, const KilnField *field)
{
  return field->subject == KILN_NAMES_ENTITY || is_connection_field(path, "/@target");
}

gboolean kiln_value_has_suggestions(const char *path)
{
  return is_connection_field(path, "/@on") || is_connection_field(path, "/@target") ||
         is_connection_field(path, "/@call") || kiln_wire_get_argument_index(path) >= 0;
}

GArray *kiln_suggest_values(KilnSubject subject, const char *path)
{
  g_autofree char *entry = g_path_get_dirname(path);
  KilnField field = kiln_subject_describe_value(subject, path);
  if (kiln_wire_get_argument_index(path) >= 0)
    return suggest_arguments(subject, entry, (guint)kiln_wire_get_argument_index(path));
  if (kiln_value_names_entity(path, &field))
    return kiln_suggest_entities(subject.stage, 0);

  GArray *suggestions = g_array_new(FALSE, FALSE, sizeof(KilnSuggestion));
  if (is_connection_field(path, "/@on"))
    suggest_ports(suggestions, kiln_subject_list_messages(subject));
  else if (is_connection_field(path, "/@call"))
    suggest_actions(suggestions, subject, entry);
  return suggestions;
}
