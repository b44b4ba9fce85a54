#include "runtime/script/json-values.h"

#include "shared/base/error.h"
#include "shared/base/limits.h"

#include <math.h>

enum {
  MAX_DEPTH = 16,
  BYTES_PER_VALUE = 8
};

static gboolean is_list(lua_State *lua, int table)
{
  lua_Unsigned length = lua_rawlen(lua, table), n_keys = 0;
  gboolean is_numbered = TRUE;
  for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
    is_numbered &= lua_isinteger(lua, -2) && (lua_Unsigned)lua_tointeger(lua, -2) - 1 < length;
    n_keys++;
  }
  return is_numbered && n_keys == length;
}

/* Returns its size. */
static gsize check_text(lua_State *lua, int index)
{
  gsize length;
  const char *text = lua_tolstring(lua, index, &length);
  if (!g_utf8_validate_len(text, length, NULL))
    luaL_error(lua, "%s", _("text that is kept must be UTF-8"));
  return length;
}

/* Of the value on top. */
static void check_value(lua_State *lua, int depth, gsize *size)
{
  int type = lua_type(lua, -1), top = lua_gettop(lua);
  *size += BYTES_PER_VALUE + (type == LUA_TSTRING ? check_text(lua, top) : 0);
  if (*size > KILN_MAX_SETTING_BYTES || depth > MAX_DEPTH)
    luaL_error(lua, _("a value that is kept can take %d KiB, with tables %d deep"),
               KILN_MAX_SETTING_BYTES >> 10, MAX_DEPTH);
  if (type == LUA_TNUMBER && !isfinite(lua_tonumber(lua, top)))
    luaL_error(lua, "%s", _("a number that is kept must be finite"));
  if (type == LUA_TSTRING || type == LUA_TNUMBER || type == LUA_TBOOLEAN)
    return;
  if (type != LUA_TTABLE)
    luaL_error(lua, _("a %s cannot be kept"), lua_typename(lua, type));

  gboolean has_names = !is_list(lua, top);
  for (lua_pushnil(lua); lua_next(lua, top); lua_pop(lua, 1)) {
    if (has_names && lua_type(lua, -2) != LUA_TSTRING)
      luaL_error(lua, "%s", _("a table that is kept must be a list, or have only strings as keys"));
    *size += has_names ? check_text(lua, -2) : 0;
    check_value(lua, depth + 1, size);
  }
}

/* Of the value on top, which has been checked. Nothing here can raise an error. */
static JsonNode *convert(lua_State *lua)
{
  int top = lua_gettop(lua);
  if (lua_isinteger(lua, top))
    return json_node_init_int(json_node_alloc(), lua_tointeger(lua, top));
  if (lua_type(lua, top) == LUA_TNUMBER)
    return json_node_init_double(json_node_alloc(), lua_tonumber(lua, top));
  if (lua_type(lua, top) == LUA_TSTRING)
    return json_node_init_string(json_node_alloc(), lua_tostring(lua, top));
  if (lua_type(lua, top) == LUA_TBOOLEAN)
    return json_node_init_boolean(json_node_alloc(), lua_toboolean(lua, top));

  if (is_list(lua, top)) {
    g_autoptr(JsonArray) array = json_array_new();
    for (lua_Unsigned i = 1; i <= lua_rawlen(lua, top); i++) {
      lua_rawgeti(lua, top, (lua_Integer)i);
      json_array_add_element(array, convert(lua));
      lua_pop(lua, 1);
    }
    return json_node_init_array(json_node_alloc(), array);
  }
  g_autoptr(JsonObject) object = json_object_new();
  for (lua_pushnil(lua); lua_next(lua, top); lua_pop(lua, 1))
    json_object_set_member(object, lua_tostring(lua, -2), convert(lua));
  return json_node_init_object(json_node_alloc(), object);
}

JsonNode *kiln_json_from_lua(lua_State *lua, int index)
{
  if (lua_isnoneornil(lua, index))
    return NULL;
  gsize size = 0;
  luaL_checkstack(lua, 2 * MAX_DEPTH + LUA_MINSTACK, NULL);
  lua_pushvalue(lua, index);
  check_value(lua, 0, &size);
  JsonNode *node = convert(lua);
  lua_pop(lua, 1);
  return node;
}

void kiln_json_push_object(lua_State *lua, JsonObject *object)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *member;
  lua_newtable(lua);
  json_object_iter_init(&iter, object);
  while (json_object_iter_next(&iter, &name, &member)) {
    kiln_json_push(lua, member);
    lua_setfield(lua, -2, name);
  }
}

void kiln_json_push(lua_State *lua, JsonNode *node)
{
  luaL_checkstack(lua, LUA_MINSTACK, NULL);
  GType type = node != NULL && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_NONE;
  if (type == G_TYPE_INT64) {
    lua_pushinteger(lua, json_node_get_int(node));
  } else if (type == G_TYPE_DOUBLE) {
    lua_pushnumber(lua, json_node_get_double(node));
  } else if (type == G_TYPE_BOOLEAN) {
    lua_pushboolean(lua, json_node_get_boolean(node));
  } else if (type == G_TYPE_STRING) {
    lua_pushstring(lua, json_node_get_string(node));
  } else if (node != NULL && JSON_NODE_HOLDS_OBJECT(node)) {
    kiln_json_push_object(lua, json_node_get_object(node));
  } else if (node != NULL && JSON_NODE_HOLDS_ARRAY(node)) {
    JsonArray *array = json_node_get_array(node);
    lua_newtable(lua);
    for (guint i = 0; i < json_array_get_length(array); i++) {
      kiln_json_push(lua, json_array_get_element(array, i));
      lua_rawseti(lua, -2, i + 1);
    }
  } else {
    lua_pushnil(lua);
  }
}
