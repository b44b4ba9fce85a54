#include "editor/tools/command.h"

KilnCall kiln_call_init(const KilnCommand *command, KilnProject *project, KilnToolbox *toolbox)
{
  KilnCall call = {command, project, toolbox != NULL ? kiln_toolbox_get_stage(toolbox) : NULL, toolbox};
  for (guint i = 0; i < command->n_parameters; i++)
    call.arguments[i] = kiln_field_read(&command->parameters[i], NULL, NULL);
  return call;
}

void kiln_call_clear(KilnCall *call)
{
  g_clear_pointer(&call->notice, g_free);
  g_clear_pointer(&call->result, g_free);
  g_clear_pointer(&call->map_to_show, g_free);
  g_clear_pointer(&call->file_to_show, g_free);
}

gboolean kiln_call_set_argument(KilnCall *call, const char *key, const char *text, GError **error)
{
  for (guint i = 0; i < call->command->n_parameters; i++) {
    const KilnField *parameter = &call->command->parameters[i];
    if (!g_str_equal(parameter->key, key))
      continue;
    call->is_given[i] = TRUE;
    if (parameter->type != KILN_FIELD_TEXT)
      return kiln_field_parse(parameter, text, &call->arguments[i], error);
    call->arguments[i].text = text;
    return TRUE;
  }
  return kiln_fail(error, NULL, 0, _("%s has no parameter “%s”"), _(call->command->label), key);
}

gboolean kiln_command_is_available(const KilnCommand *command, KilnToolbox *toolbox)
{
  if (toolbox == NULL)
    return command->needs_no_map;
  return command->is_enabled == NULL || command->is_enabled(toolbox);
}

gboolean kiln_call_run(KilnCall *call, GError **error)
{
  const KilnCommand *command = call->command;
  if (call->toolbox != NULL)
    kiln_toolbox_finish(call->toolbox);
  if (kiln_command_is_available(command, call->toolbox))
    return command->run(call, error);
  if (call->toolbox == NULL)
    return kiln_fail(error, NULL, 0, _("%s needs an open map"), _(command->label));
  return kiln_fail(error, NULL, 0, _("%s has nothing to work on"), _(command->label));
}
