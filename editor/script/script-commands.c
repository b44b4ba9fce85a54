#include "editor/script/script-commands.h"

#include "editor/script/script.h"
#include "editor/tools/catalogue.h"
#include "shared/base/number.h"

static gboolean give(KilnCall *call, JsonNode *node)
{
  call->result = json_to_string(node, FALSE);
  json_node_unref(node);
  return TRUE;
}

gboolean kiln_call_give_number(KilnCall *call, double number)
{
  return give(call, json_node_init_double(json_node_alloc(), number));
}

gboolean kiln_call_give_text(KilnCall *call, const char *text)
{
  return text == NULL || give(call, json_node_init_string(json_node_alloc(), text));
}

gboolean kiln_call_give_object(KilnCall *call, JsonObject *object)
{
  JsonNode *node = json_node_new(JSON_NODE_OBJECT);
  json_node_take_object(node, object);
  return give(call, node);
}

gboolean kiln_call_give_array(KilnCall *call, JsonArray *array)
{
  JsonNode *node = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(node, array);
  return give(call, node);
}

gboolean kiln_call_require(const KilnCall *call, guint count, GError **error)
{
  for (guint i = 0; i < count; i++)
    if (!call->is_given[i])
      return kiln_fail(error, NULL, 0, _("“%s” is missing"), call->command->parameters[i].key);
  return TRUE;
}

GArray *kiln_call_dup_numbers(const KilnCall *call, guint argument, GError **error)
{
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  g_auto(GStrv) words = g_strsplit_set(call->arguments[argument].text, " \n", -1);
  for (char **word = words; *word != NULL; word++) {
    double number;
    if (**word == '\0')
      continue;
    if (!kiln_number_parse(*word, &number)) {
      kiln_fail(error, NULL, 0, _("“%s” must hold only numbers, not “%s”"),
                call->command->parameters[argument].key, *word);
      return NULL;
    }
    g_array_append_val(numbers, number);
  }
  return g_steal_pointer(&numbers);
}

static int compare_names(gconstpointer first, gconstpointer second)
{
  return strcmp((*(const KilnCommand *const *)first)->name, (*(const KilnCommand *const *)second)->name);
}

GPtrArray *kiln_editor_lua_list_commands(void)
{
  const KilnCommand *const sets[] = {kiln_entity_script_commands, kiln_map_script_commands,
                                     kiln_project_script_commands};
  GPtrArray *commands = kiln_commands_list();
  for (gsize i = 0; i < G_N_ELEMENTS(sets); i++)
    for (const KilnCommand *command = sets[i]; command->name != NULL; command++)
      g_ptr_array_add(commands, (gpointer)command);
  g_ptr_array_sort(commands, compare_names);
  return commands;
}

char *kiln_editor_lua_dup_function_name(const KilnCommand *command)
{
  return g_strdelimit(g_strdup(command->name), "-", '_');
}
