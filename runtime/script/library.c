/* The standard functions that Lua's own versions would make unsafe, or different between machines. */
#include "runtime/base/exact.h"
#include "runtime/script/sandbox-private.h"

enum {
  MAX_LINE_LENGTH = 4096,
  MAX_UNREAD_LINES = 10000,
  BYTES_PER_INSTRUCTION = 8
};

/* Lua would show a table's or a function's address. */
static const char *push_as_text(lua_State *lua, int index)
{
  int type = lua_type(lua, index);
  if (type == LUA_TTABLE || type == LUA_TFUNCTION)
    return lua_pushstring(lua, lua_typename(lua, type));
  if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index)))
    return lua_pushliteral(lua, "nan");
  return luaL_tolstring(lua, index, NULL);
}

static int base_tostring(lua_State *lua)
{
  luaL_checkany(lua, 1);
  push_as_text(lua, 1);
  return 1;
}

static int base_print(lua_State *lua)
{
  int count = lua_gettop(lua);
  lua_pushliteral(lua, "");
  for (int i = 1; i <= count && lua_rawlen(lua, -1) < MAX_LINE_LENGTH; i++) {
    lua_pushstring(lua, i > 1 ? "\t" : "");
    push_as_text(lua, i);
    lua_concat(lua, 3);
  }

  GPtrArray *log = kiln_sandbox_get(lua)->desc.log;
  if (log != NULL && log->len < MAX_UNREAD_LINES)
    g_ptr_array_add(
        log, g_utf8_make_valid(lua_tostring(lua, -1), (gssize)MIN(lua_rawlen(lua, -1), MAX_LINE_LENGTH)));
  return 0;
}

static int base_pcall(lua_State *lua)
{
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  guint loading_depth = sandbox->loading_depth;
  luaL_checkany(lua, 1);
  sandbox->is_stopped = FALSE;
  int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
  sandbox->is_stopped |= status == LUA_ERRMEM;
  if (status != LUA_OK && sandbox->is_stopped)
    return lua_error(lua);

  sandbox->loading_depth = loading_depth;
  sandbox->failed_at = (KilnOrigin){0};
  luaL_checkstack(lua, 1, NULL);
  lua_pushboolean(lua, status == LUA_OK);
  lua_insert(lua, 1);
  return lua_gettop(lua);
}

static int push_number(lua_State *lua, double value)
{
  lua_pushnumber(lua, value);
  return 1;
}

static int math_sin(lua_State *lua)
{
  return push_number(lua, kiln_exact_sin(luaL_checknumber(lua, 1)));
}

static int math_cos(lua_State *lua)
{
  return push_number(lua, kiln_exact_cos(luaL_checknumber(lua, 1)));
}

static int math_atan(lua_State *lua)
{
  double y = luaL_checknumber(lua, 1), x = luaL_optnumber(lua, 2, 1);
  return push_number(lua, kiln_exact_atan2(y, x));
}

static int math_exp(lua_State *lua)
{
  return push_number(lua, kiln_exact_exp(luaL_checknumber(lua, 1)));
}

static int math_log(lua_State *lua)
{
  double divisor = lua_isnoneornil(lua, 2) ? 1 : kiln_exact_log(luaL_checknumber(lua, 2));
  return push_number(lua, kiln_exact_log(luaL_checknumber(lua, 1)) / divisor);
}

static int math_pow(lua_State *lua)
{
  double base = luaL_checknumber(lua, 1), exponent = luaL_checknumber(lua, 2);
  return push_number(lua, kiln_exact_pow(base, exponent));
}

static int math_random(lua_State *lua)
{
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  if (sandbox->desc.random_state == NULL || sandbox->loading_depth > 0)
    return luaL_error(lua, "%s", _("math.random can be used only in functions, not at the top of a file"));
  double fraction = kiln_exact_random(sandbox->desc.random_state);
  int count = lua_gettop(lua);
  if (count == 0)
    return push_number(lua, fraction);

  lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1, high = luaL_checkinteger(lua, count);
  luaL_argcheck(lua, low <= high && (double)high - (double)low < 0x1p53, count,
                _("the interval is empty or too large"));
  lua_pushinteger(lua, low + (lua_Integer)(fraction * (double)(high - low + 1)));
  return 1;
}

/* Each of these checks or charges for its arguments, and goes on to Lua's own function, its upvalue. */
static int call_original(lua_State *lua)
{
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static gint64 count_from_to(lua_Integer first, lua_Integer last)
{
  return (gint64)CLAMP((double)last - (double)first, 0, G_MAXINT32);
}

static lua_Integer check_length(lua_State *lua)
{
  luaL_checktype(lua, 1, LUA_TTABLE);
  return (lua_Integer)lua_rawlen(lua, 1);
}

static int table_insert(lua_State *lua)
{
  if (lua_gettop(lua) > 2)
    kiln_sandbox_charge(lua, count_from_to(luaL_checkinteger(lua, 2), check_length(lua)));
  return call_original(lua);
}

static int table_remove(lua_State *lua)
{
  if (!lua_isnoneornil(lua, 2))
    kiln_sandbox_charge(lua, count_from_to(luaL_checkinteger(lua, 2), check_length(lua)));
  return call_original(lua);
}

static int table_move(lua_State *lua)
{
  kiln_sandbox_charge(lua, count_from_to(luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3)));
  return call_original(lua);
}

static int table_concat(lua_State *lua)
{
  kiln_sandbox_charge(lua,
                      count_from_to(luaL_optinteger(lua, 3, 1), luaL_optinteger(lua, 4, check_length(lua))));
  return call_original(lua);
}

static int charge_for_results(lua_State *lua)
{
  int n_results = call_original(lua);
  kiln_sandbox_charge(lua, n_results);
  return n_results;
}

static int string_format(lua_State *lua)
{
  for (const char *at = strchr(luaL_checkstring(lua, 1), '%'); at != NULL; at = strchr(at, '%')) {
    at += 1 + strspn(at + 1, "-+ #." G_CSET_DIGITS);
    luaL_argcheck(lua, *at != 'p', 1, _("addresses differ from run to run"));
    at += *at != '\0';
  }
  for (int i = 2; i <= lua_gettop(lua); i++) {
    if (lua_istable(lua, i) || lua_isfunction(lua, i)) {
      push_as_text(lua, i);
      lua_replace(lua, i);
    }
  }
  return call_original(lua);
}

/* Always plain: the budget could not interrupt a pattern. */
static int string_find(lua_State *lua)
{
  gsize subject_length, wanted_length;
  luaL_checklstring(lua, 1, &subject_length);
  luaL_checklstring(lua, 2, &wanted_length);
  luaL_argcheck(lua, lua_toboolean(lua, 4), 4, _("there are no patterns, so this must be true"));
  kiln_sandbox_charge(
      lua, (gint64)(subject_length / BYTES_PER_INSTRUCTION * (1 + wanted_length / BYTES_PER_INSTRUCTION)));
  return call_original(lua);
}

static void set_functions(lua_State *lua, const char *library, const luaL_Reg *functions)
{
  lua_getglobal(lua, library);
  for (; functions->name != NULL; functions++) {
    lua_getfield(lua, -1, functions->name);
    lua_pushcclosure(lua, functions->func, 1);
    lua_setfield(lua, -2, functions->name);
  }
  lua_pop(lua, 1);
}

void kiln_library_open(lua_State *lua)
{
  static const luaL_Reg base[] = {{"pcall", base_pcall},
                                  {"print", base_print},
                                  {"require", kiln_module_require},
                                  {"tostring", base_tostring},
                                  {NULL, NULL}};
  static const luaL_Reg math[] = {{"atan", math_atan}, {"cos", math_cos}, {"exp", math_exp},
                                  {"log", math_log},   {"pow", math_pow}, {"random", math_random},
                                  {"sin", math_sin},   {NULL, NULL}};
  static const luaL_Reg table[] = {{"concat", table_concat},       {"insert", table_insert},
                                   {"move", table_move},           {"remove", table_remove},
                                   {"unpack", charge_for_results}, {NULL, NULL}};
  static const luaL_Reg string[] = {
      {"byte", charge_for_results}, {"find", string_find}, {"format", string_format}, {NULL, NULL}};
  set_functions(lua, LUA_GNAME, base);
  set_functions(lua, "math", math);
  set_functions(lua, "table", table);
  set_functions(lua, "string", string);
}
