#include "runtime/script/fields.h"

#include "runtime/script/api.h"
#include "shared/base/number.h"

static void push_words(lua_State *lua, const char *text)
{
  lua_newtable(lua);
  for (lua_Integer count = 1; *text != '\0'; count++) {
    gsize length = strcspn(text, " ");
    lua_pushlstring(lua, text, length);
    lua_rawseti(lua, -2, count);
    text += length + (text[length] == ' ');
  }
}

static void push_colour(lua_State *lua, const char *text)
{
  double channels[3] = {0};
  kiln_numbers_parse(text, ' ', channels, G_N_ELEMENTS(channels));
  lua_createtable(lua, G_N_ELEMENTS(channels), 0);
  for (gsize i = 0; i < G_N_ELEMENTS(channels); i++) {
    lua_pushnumber(lua, channels[i]);
    lua_rawseti(lua, -2, (lua_Integer)i + 1);
  }
}

void kiln_field_push(lua_State *lua, const KilnField *field, KilnValue value)
{
  switch (field->type) {
  case KILN_FIELD_NUMBER:
    lua_pushnumber(lua, value.number);
    break;
  case KILN_FIELD_INTEGER:
    lua_pushinteger(lua, (lua_Integer)value.number);
    break;
  case KILN_FIELD_BOOLEAN:
    lua_pushboolean(lua, value.boolean);
    break;
  case KILN_FIELD_TEXT:
    if (field->is_colour)
      push_colour(lua, value.text);
    else
      lua_pushstring(lua, value.text);
    break;
  case KILN_FIELD_WORDS:
    push_words(lua, value.text);
    break;
  case KILN_FIELD_CHOICE:
    lua_pushstring(lua, field->choices[value.choice]);
    break;
  case KILN_FIELD_FILE:
    lua_pushstring(lua, value.file.path != NULL && g_str_has_prefix(value.file.path, field->folder)
                            ? value.file.path + strlen(field->folder)
                            : "");
    break;
  }
}

static double check_number(lua_State *lua, int index, const KilnField *field)
{
  const double largest = 9e15;
  double number = lua_tonumber(lua, index);
  gboolean is_limited = field->min != field->max;
  double min = is_limited ? MAX(field->min, -largest) : -largest,
         max = is_limited ? MIN(field->max, largest) : largest;
  if (!(number >= min && number <= max))
    luaL_error(lua, _("%s must be from %f to %f"), field->key, min, max);
  if (field->type == KILN_FIELD_INTEGER && number != floor(number))
    luaL_error(lua, _("%s must be a whole number"), field->key);
  return number;
}

static void push_joined_words(lua_State *lua, int index)
{
  lua_getglobal(lua, "table");
  lua_getfield(lua, -1, "concat");
  lua_remove(lua, -2);
  lua_pushvalue(lua, index);
  lua_pushliteral(lua, " ");
  lua_call(lua, 2, 1);
}

static KilnValue parse_text(lua_State *lua, int index, const KilnField *field)
{
  if (lua_istable(lua, index))
    push_joined_words(lua, index);
  else
    lua_pushvalue(lua, index);
  const char *text = lua_rawlen(lua, -1) > 0 ? kiln_api_check_name(lua, lua_gettop(lua)) : "";
  lua_pop(lua, 1);

  KilnValue value;
  GError *error = NULL;
  if (!kiln_field_parse(field, text, &value, &error))
    kiln_api_raise(lua, error);
  if (field->type == KILN_FIELD_FILE)
    value.file.origin = kiln_sandbox_locate(lua);
  return value;
}

KilnValue kiln_field_check(lua_State *lua, int index, const KilnField *field)
{
  index = lua_absindex(lua, index);
  int type = lua_type(lua, index);
  gboolean is_numeric = field->type == KILN_FIELD_NUMBER || field->type == KILN_FIELD_INTEGER;
  if (is_numeric && type == LUA_TNUMBER)
    return (KilnValue){.number = check_number(lua, index, field)};
  if (field->type == KILN_FIELD_BOOLEAN && type == LUA_TBOOLEAN)
    return (KilnValue){.boolean = lua_toboolean(lua, index)};

  gboolean is_text = type == LUA_TSTRING && !is_numeric && field->type != KILN_FIELD_BOOLEAN;
  if (!is_text && !((field->type == KILN_FIELD_WORDS || field->is_colour) && type == LUA_TTABLE))
    luaL_error(lua, _("%s is of the type %s, and cannot be a %s"), field->key,
               kiln_field_type_names[field->type], lua_typename(lua, type));
  return parse_text(lua, index, field);
}
