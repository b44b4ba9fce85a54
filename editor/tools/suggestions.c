#include "editor/tools/suggestions.h"

static void suggest(GArray *suggestions, const char *text, const char *source)
{
  KilnSuggestion suggestion = {g_intern_string(text), g_intern_string(source)};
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
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    KilnPlacement placement = kiln_map_read_placement(xml, node, NULL);
    if (placement.id != 0 && placement.id != except && *placement.name != '\0')
      suggest(suggestions, placement.name, placement.template_name);
  }
  g_array_sort(suggestions, compare_suggestions);
  return suggestions;
}

typedef enum {
  MESSAGES,
  ACTIONS
} Vocabulary;

static void suggest_described(GArray *suggestions, KilnSubject subject, Vocabulary vocabulary)
{
  const KilnParam *values = kiln_subject_get_values(subject);
  for (guint i = 0; i < kiln_param_count(values); i++) {
    const KilnParam *component = values->children->pdata[i];
    const KilnDescription *description = kiln_subject_find_description(subject, component->name);
    if (description == NULL)
      continue;
    const char *const *words = vocabulary == MESSAGES ? description->messages : description->actions;
    for (; words != NULL && *words != NULL; words++)
      suggest(suggestions, *words, description->name);
  }
}

static void suggest_actions(GArray *suggestions, KilnSubject subject, const char *path)
{
  g_autofree char *connection = g_path_get_dirname(path);
  g_autofree char *target_path = g_strconcat(connection, "/@target", NULL);
  const char *target = kiln_param_get(kiln_subject_get_values(subject), target_path, "");
  if (*target != '\0')
    subject = (KilnSubject){subject.stage, kiln_stage_look_up(subject.stage, target), FALSE};
  suggest_described(suggestions, subject, ACTIONS);
  suggest(suggestions, "Destroy", NULL);
}

static gboolean is_connection_field(const char *path, const char *suffix)
{
  return g_str_has_prefix(path, "Connections/") && g_str_has_suffix(path, suffix);
}

gboolean kiln_value_has_suggestions(const char *path)
{
  return is_connection_field(path, "/@on") || is_connection_field(path, "/@target") ||
         is_connection_field(path, "/@call");
}

GArray *kiln_suggest_values(KilnSubject subject, const char *path)
{
  if (is_connection_field(path, "/@target"))
    return kiln_suggest_entities(subject.stage, 0);

  GArray *suggestions = g_array_new(FALSE, FALSE, sizeof(KilnSuggestion));
  if (is_connection_field(path, "/@on"))
    suggest_described(suggestions, subject, MESSAGES);
  else if (is_connection_field(path, "/@call"))
    suggest_actions(suggestions, subject, path);
  return suggestions;
}
