#include "editor/script/values.h"

#include <lauxlib.h>
#include <math.h>

enum {
  MAX_LIST_DEPTH = 4,
  MAX_TEXT_BYTES = 256 << 20
};

static gboolean append_value(lua_State *lua, int index, GString *text, int depth);

static gboolean append_list(lua_State *lua, int index, GString *text, int depth)
{
  if (depth == MAX_LIST_DEPTH || !lua_checkstack(lua, 2))
    return FALSE;
  lua_Integer count = (lua_Integer)lua_rawlen(lua, index);
  lua_pushnil(lua);
  if (count == 0 && lua_next(lua, index)) {
    lua_pop(lua, 2);
    return FALSE;
  }
  lua_pop(lua, count > 0);

  for (lua_Integer i = 1; i <= count; i++) {
    g_string_append(text, i > 1 ? " " : "");
    lua_rawgeti(lua, index, i);
    gboolean is_good = append_value(lua, lua_gettop(lua), text, depth + 1);
    lua_pop(lua, 1);
    if (!is_good || text->len > MAX_TEXT_BYTES)
      return FALSE;
  }
  return TRUE;
}

static gboolean append_value(lua_State *lua, int index, GString *text, int depth)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  switch (lua_type(lua, index)) {
  case LUA_TSTRING:
    g_string_append(text, lua_tostring(lua, index));
    return g_utf8_validate_len(lua_tostring(lua, index), lua_rawlen(lua, index), NULL);
  case LUA_TNUMBER:
    g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.15g", lua_tonumber(lua, index)));
    return TRUE;
  case LUA_TBOOLEAN:
    g_string_append(text, lua_toboolean(lua, index) ? "true" : "false");
    return TRUE;
  case LUA_TTABLE:
    return append_list(lua, index, text, depth);
  default:
    return FALSE;
  }
}

gboolean kiln_lua_append_text(lua_State *lua, int index, GString *text)
{
  return append_value(lua, lua_absindex(lua, index), text, 0);
}

static void push_scalar(lua_State *lua, JsonNode *node)
{
  GType type = json_node_get_value_type(node);
  if (type == G_TYPE_STRING) {
    lua_pushstring(lua, json_node_get_string(node));
  } else if (type == G_TYPE_BOOLEAN) {
    lua_pushboolean(lua, json_node_get_boolean(node));
  } else {
    double number = json_node_get_double(node);
    if (number == floor(number) && fabs(number) < 0x1p53)
      lua_pushinteger(lua, (lua_Integer)number);
    else
      lua_pushnumber(lua, number);
  }
}

void kiln_lua_push_json(lua_State *lua, JsonNode *node)
{
  luaL_checkstack(lua, 2, NULL);
  if (JSON_NODE_HOLDS_ARRAY(node)) {
    JsonArray *array = json_node_get_array(node);
    lua_newtable(lua);
    for (guint i = 0; i < json_array_get_length(array); i++) {
      kiln_lua_push_json(lua, json_array_get_element(array, i));
      lua_rawseti(lua, -2, i + 1);
    }
  } else if (JSON_NODE_HOLDS_OBJECT(node)) {
    JsonObjectIter iter;
    const char *key;
    JsonNode *member;
    lua_newtable(lua);
    json_object_iter_init(&iter, json_node_get_object(node));
    while (json_object_iter_next(&iter, &key, &member)) {
      kiln_lua_push_json(lua, member);
      lua_setfield(lua, -2, key);
    }
  } else if (JSON_NODE_HOLDS_VALUE(node)) {
    push_scalar(lua, node);
  } else {
    lua_pushnil(lua);
  }
}
