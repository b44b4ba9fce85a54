/* Reading commands and axes, and binding them anew. */
#include "runtime/script/api.h"
#include "runtime/shell/shell-private.h"

static const KilnBindings *get_bindings(lua_State *lua)
{
  return kiln_input_get_bindings(kiln_shell_from_lua(lua)->gui->input);
}

static const KilnInputCommand *check_command(lua_State *lua)
{
  const KilnInputCommand *command =
      kiln_bindings_find_command(get_bindings(lua), kiln_api_check_name(lua, 1));
  if (command == NULL)
    luaL_error(lua, _("no file in %s has a command called “%s”"), KILN_INPUT_FOLDER, lua_tostring(lua, 1));
  return command;
}

static KilnCommandState check_state(lua_State *lua)
{
  check_command(lua);
  return kiln_input_get_state(kiln_shell_from_lua(lua)->gui->input, kiln_api_check_name(lua, 1));
}

static int api_is_held(lua_State *lua)
{
  return kiln_api_push_boolean(lua, check_state(lua).is_held);
}

static int api_was_pressed(lua_State *lua)
{
  return kiln_api_push_boolean(lua, check_state(lua).was_pressed);
}

static int api_was_released(lua_State *lua)
{
  return kiln_api_push_boolean(lua, check_state(lua).was_released);
}

static int api_axis(lua_State *lua)
{
  const KilnInput *input = kiln_shell_from_lua(lua)->gui->input;
  const KilnInputAxis *axis = kiln_bindings_find_axis(get_bindings(lua), kiln_api_check_name(lua, 1));
  if (axis == NULL)
    return luaL_error(lua, _("no file in %s has an axis called “%s”"), KILN_INPUT_FOLDER,
                      lua_tostring(lua, 1));
  return kiln_api_push_number(lua, kiln_input_get_state(input, axis->positive).strength -
                                       kiln_input_get_state(input, axis->negative).strength);
}

static JsonArray *list_controls(const KilnControls *controls)
{
  JsonArray *array = json_array_new();
  for (guint i = 0; i < controls->count; i++) {
    g_autofree char *text = kiln_control_format(controls->each[i]);
    json_array_add_string_element(array, text);
  }
  return array;
}

static int api_controls(lua_State *lua)
{
  const KilnInputCommand *command = check_command(lua);
  return kiln_shell_push_array(lua, command != NULL ? list_controls(&command->controls) : json_array_new());
}

static int api_input_commands(lua_State *lua)
{
  const KilnBindings *bindings = get_bindings(lua);
  JsonArray *array = json_array_new();
  for (guint i = 0; i < bindings->commands->len; i++) {
    const KilnInputCommand *command = &g_array_index(bindings->commands, KilnInputCommand, i);
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "name", command->name);
    json_object_set_string_member(object, "label", command->label);
    json_object_set_string_member(object, "context", command->context);
    json_object_set_string_member(object, "context_label",
                                  g_hash_table_lookup(bindings->context_labels, command->context));
    json_object_set_array_member(object, "controls", list_controls(&command->controls));
    json_array_add_object_element(array, object);
  }
  return kiln_shell_push_array(lua, array);
}

static int api_describe_control(lua_State *lua)
{
  KilnControl control;
  GError *error = NULL;
  if (!kiln_control_parse(luaL_checkstring(lua, 1), &control, &error))
    return kiln_api_raise(lua, error);
  return kiln_shell_push_text(lua, kiln_control_describe(control, kiln_shell_from_lua(lua)->gui->translator));
}

static void remember_controls(KilnShell *shell, const char *command, const char *controls)
{
  JsonObject *old = kiln_json_get_object(kiln_ledger_get_values(shell->settings), "bindings");
  g_autoptr(JsonObject) bindings = json_object_new();
  g_autoptr(GList) names = old != NULL ? json_object_get_members(old) : NULL;
  for (const GList *name = names; name != NULL; name = name->next)
    json_object_set_member(bindings, name->data, json_object_dup_member(old, name->data));
  json_object_set_string_member(bindings, command, controls);
  kiln_ledger_set(shell->settings, "bindings", json_node_init_object(json_node_alloc(), bindings));
  kiln_shell_apply_settings(shell, "bindings");
}

static int api_bind(lua_State *lua)
{
  check_command(lua);
  luaL_checktype(lua, 2, LUA_TTABLE);
  lua_settop(lua, 2);
  lua_pushliteral(lua, "");
  for (int i = 1; i <= KILN_MAX_BINDINGS + 1 && lua_rawgeti(lua, 2, i) != LUA_TNIL; i++) {
    lua_pushstring(lua, i > 1 ? " " : "");
    lua_insert(lua, -2);
    lua_concat(lua, 3);
  }
  GError *error = NULL;
  if (!kiln_controls_parse(lua_tostring(lua, 3), &(KilnControls){0}, &error))
    return kiln_api_raise(lua, error);
  remember_controls(kiln_shell_from_lua(lua), lua_tostring(lua, 1), lua_tostring(lua, 3));
  return 0;
}

static int api_capture_control(lua_State *lua)
{
  kiln_shell_from_lua(lua)->gui->is_capturing = lua_isnone(lua, 1) || lua_toboolean(lua, 1);
  return 0;
}

static int api_last_device(lua_State *lua)
{
  const char *const names[] = {
      [KILN_DEVICE_KEYBOARD] = "key", [KILN_DEVICE_MOUSE] = "mouse", [KILN_DEVICE_PAD] = "pad"};
  lua_pushstring(lua, names[kiln_shell_from_lua(lua)->last_device]);
  return 1;
}

const luaL_Reg kiln_shell_api_input[] = {
    {"axis", api_axis},
    {"bind", api_bind},
    {"capture_control", api_capture_control},
    {"controls", api_controls},
    {"describe_control", api_describe_control},
    {"input_commands", api_input_commands},
    {"is_held", api_is_held},
    {"last_device", api_last_device},
    {"was_pressed", api_was_pressed},
    {"was_released", api_was_released},
    {NULL, NULL},
};
