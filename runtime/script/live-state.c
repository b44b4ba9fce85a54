#include "runtime/script/live-state.h"

#include "runtime/script/fields.h"
#include "runtime/script/peek.h"
#include "runtime/script/sandbox-private.h"
#include "runtime/script/scripts-private.h"
#include "shared/base/number.h"

void kiln_scripts_read(KilnScripts *scripts, const KilnEntity *entity, KilnReading *parent)
{
  lua_State *lua = scripts->sandbox->lua;
  for (const KilnScript *script = entity->scripts; script != NULL; script = script->next) {
    if (script->self == 0 || !lua_checkstack(lua, 1))
      continue;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->self);
    kiln_lua_peek(lua, parent, script->type->description->name);
    lua_pop(lua, 1);
  }
}

typedef struct {
  const KilnScript *script;
  const KilnField *field; /* These two, */
  KilnValue value;
  char **keys; /* or these. */
  const char *text;
} Change;

static void set_field(lua_State *lua, gpointer data)
{
  const Change *change = data;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, change->script->self);
  kiln_field_push(lua, change->field, change->value);
  lua_setfield(lua, -2, change->field->key);
}

void kiln_script_set_field(KilnScripts *scripts, KilnScript *script, const KilnField *field, KilnValue value)
{
  kiln_sandbox_run(scripts->sandbox, set_field, &(Change){script, field, value}, NULL);
}

/* Pushes the key, as the number or the text that the table on top has it, and then its value. */
static void push_member(lua_State *lua, const char *key)
{
  gint64 number;
  if (g_ascii_string_to_signed(key, 10, G_MININT64, G_MAXINT64, &number, NULL)) {
    lua_pushinteger(lua, number);
    if (lua_rawgeti(lua, -2, number) != LUA_TNIL)
      return;
    lua_pop(lua, 2);
  }
  lua_pushstring(lua, key);
  lua_pushvalue(lua, -1);
  lua_rawget(lua, -3);
}

/* Replaces the value on top with `text`, as one of the same type. */
static void convert(lua_State *lua, const char *text)
{
  int type = lua_type(lua, -1);
  gboolean was_integer = lua_isinteger(lua, -1), is_true;
  double number;
  lua_Integer integer;
  lua_pop(lua, 1);
  if (type == LUA_TSTRING)
    lua_pushstring(lua, text);
  else if (type == LUA_TBOOLEAN && kiln_boolean_parse(text, &is_true))
    lua_pushboolean(lua, is_true);
  else if (type != LUA_TNUMBER || !kiln_number_parse(text, &number))
    luaL_error(lua, _("“%s” cannot take the place of a %s"), text, lua_typename(lua, type));
  else if (was_integer && number == floor(number) && lua_numbertointeger(number, &integer))
    lua_pushinteger(lua, integer);
  else
    lua_pushnumber(lua, number);
}

static void set_state(lua_State *lua, gpointer data)
{
  const Change *change = data;
  kiln_sandbox_push_helper(lua, "constant_names");
  lua_rawgeti(lua, LUA_REGISTRYINDEX, change->script->self);
  for (char **key = change->keys; *key != NULL; key++) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (!lua_istable(lua, -1))
      luaL_error(lua, "%s", _("there is no such value"));
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, 1) != LUA_TNIL)
      luaL_error(lua, "%s", _("that is one of a script's constants; change it in the script"));
    lua_pop(lua, 1);
    push_member(lua, *key);
  }
  convert(lua, change->text);
  lua_rawset(lua, -3);
}

gboolean kiln_script_set_state(KilnScripts *scripts, KilnScript *script, const char *path, const char *text,
                               GError **error)
{
  if (*path == '\0' || g_str_equal(path, "entity"))
    return kiln_fail(error, NULL, 0, _("that cannot be changed"));
  g_auto(GStrv) keys = g_strsplit(path, "/", -1);
  return kiln_sandbox_run(scripts->sandbox, set_state, &(Change){script, .keys = keys, .text = text}, error);
}

void kiln_scripts_forgive(KilnScripts *scripts)
{
  for (guint i = 0; i < scripts->types->len; i++)
    ((KilnScriptType *)scripts->types->pdata[i])->n_overruns = 0;
}
