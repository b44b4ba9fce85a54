/* The manual page of the editor's Lua API, from the descriptions of its tools and commands. */
#include "editor/script/script.h"
#include "editor/tools/catalogue.h"
#include "shared/base/number.h"

static void append_type(GString *page, const KilnField *field, const char *unit)
{
  if (field->type == KILN_FIELD_CHOICE) {
    g_autofree char *choices = g_strjoinv(", ", (char **)field->choices);
    g_string_append(page, choices);
    return;
  }
  if (field->min < field->max)
    g_string_append_printf(page, _("from %s to %s"), kiln_number_format(field->min).text,
                           kiln_number_format(field->max).text);
  else
    g_string_append(page, kiln_field_type_names[field->type]);
  if (unit != NULL && !g_str_equal(unit, "%"))
    g_string_append_printf(page, " %s", unit);
}

static void append_field(GString *page, const KilnField *field, const char *unit)
{
  g_string_append_printf(page, "- `%s`: ", field->key);
  append_type(page, field, unit);
  if (field->initial != NULL && *field->initial != '\0')
    g_string_append_printf(page, _("; at first `%s`"), field->initial);
  if (field->help != NULL)
    g_string_append_printf(page, ". %s", _(field->help));
  g_string_append(page, ".\n");
}

char *kiln_editor_lua_dup_signature(const KilnCommand *command)
{
  g_autofree char *name = kiln_editor_lua_dup_function_name(command);
  GString *signature = g_string_new(NULL);
  g_string_printf(signature, "editor.%s(", name);
  for (guint i = 0; i < command->n_parameters; i++)
    g_string_append_printf(signature, "%s%s", i > 0 ? ", " : "", command->parameters[i].key);
  return g_string_free(g_string_append_c(signature, ')'), FALSE);
}

static void append_command(GString *page, const KilnCommand *command)
{
  g_autofree char *signature = kiln_editor_lua_dup_signature(command);
  g_string_append_printf(page, "\n### `%s`\n\n%s.\n%s", signature,
                         _(command->help != NULL ? command->help : command->label),
                         command->n_parameters > 0 ? "\n" : "");
  for (guint i = 0; i < command->n_parameters; i++)
    append_field(page, &command->parameters[i], command->parameters[i].unit);
}

char *kiln_editor_lua_dup_reference(void)
{
  GString *page = g_string_new(_(
      "# The editor's Lua API\n\n"
      "`kiln script --reference` writes this page. [Scripting the editor](scripts.md) explains the rules.\n\n"
      "## Tools\n\n"
      "`editor.tool(name, options)` takes up a tool. A range in tiles is multiplied by the map's tile size; "
      "the value\n"
      "itself is in metres.\n"));
  for (const KilnTool *const *tool = kiln_tools; *tool != NULL; tool++) {
    g_string_append_printf(page, "\n### `\"%s\"`\n\n%s.\n\n", (*tool)->name, _((*tool)->help));
    KILN_TOOL_FOREACH_OPTION (option, *tool)
      append_field(page, &(*option)->field, (*option)->is_in_tiles ? _("tiles") : (*option)->field.unit);
  }

  g_string_append(page, _("\n## Functions\n"));
  g_autoptr(GPtrArray) commands = kiln_editor_lua_list_commands();
  for (guint i = 0; i < commands->len; i++)
    append_command(page, commands->pdata[i]);
  return g_string_free(page, FALSE);
}
