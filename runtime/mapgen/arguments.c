#include "runtime/mapgen/arguments.h"

#include "shared/base/limits.h"
#include "shared/base/number.h"

enum {
  OPTIONS = 1,
  MAX_TEXT_BYTES = 255
};

/* Not a string of digits, and never NaN. */
static gboolean is_number_within(lua_State *lua, int index, double min, double max)
{
  return lua_type(lua, index) == LUA_TNUMBER && lua_tonumber(lua, index) >= min &&
         lua_tonumber(lua, index) <= max;
}

double kiln_argument_number(lua_State *lua, int index, const char *name, double min, double max)
{
  if (!is_number_within(lua, index, min, max)) {
    KilnNumberText low = kiln_number_format(min), high = kiln_number_format(max);
    luaL_error(lua, _("“%s” must be a number from %s to %s"), name, low.text, high.text);
  }
  return lua_tonumber(lua, index);
}

int kiln_argument_integer(lua_State *lua, int index, const char *name, int min, int max)
{
  double value = lua_tonumber(lua, index);
  if (!is_number_within(lua, index, min, max) || value != floor(value))
    luaL_error(lua, _("“%s” must be a whole number from %d to %d"), name, min, max);
  return (int)value;
}

KilnGridPoint kiln_argument_point(lua_State *lua, int index, const char *name)
{
  if (!lua_istable(lua, index))
    luaL_error(lua, _("“%s” must be a point, such as { x = 10, z = 20 }"), name);
  index = lua_absindex(lua, index);
  lua_getfield(lua, index, "x");
  lua_getfield(lua, index, "z");
  KilnGridPoint point;
  point.x = kiln_argument_number(lua, -2, "x", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
  point.z = kiln_argument_number(lua, -1, "z", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
  lua_pop(lua, 2);
  return point;
}

static gboolean is_listed(const char *list, const char *key)
{
  while (*list != '\0') {
    gsize length = strcspn(list, ",");
    if (strncmp(list, key, length) == 0 && key[length] == '\0')
      return TRUE;
    list += length + strspn(list + length, ", ");
  }
  return FALSE;
}

void kiln_options_check(lua_State *lua, const char *known)
{
  if (!lua_istable(lua, OPTIONS))
    luaL_error(lua, _("expected a table of options: %s"), known);
  for (lua_pushnil(lua); lua_next(lua, OPTIONS) != 0; lua_pop(lua, 1)) {
    if (lua_type(lua, -2) != LUA_TSTRING)
      luaL_error(lua, _("each option needs its name: %s"), known);
    if (!is_listed(known, lua_tostring(lua, -2)))
      luaL_error(lua, _("there is no option “%s”, only %s"), lua_tostring(lua, -2), known);
  }
}

gboolean kiln_option_is_given(lua_State *lua, const char *key)
{
  gboolean is_given = lua_getfield(lua, OPTIONS, key) != LUA_TNIL;
  lua_pop(lua, 1);
  return is_given;
}

double kiln_option_number(lua_State *lua, const char *key, double min, double max, double fallback)
{
  gboolean falls_back = lua_getfield(lua, OPTIONS, key) == LUA_TNIL && !isnan(fallback);
  double value = falls_back ? fallback : kiln_argument_number(lua, -1, key, min, max);
  lua_pop(lua, 1);
  return value;
}

int kiln_option_integer(lua_State *lua, const char *key, int min, int max, double fallback)
{
  gboolean falls_back = lua_getfield(lua, OPTIONS, key) == LUA_TNIL && !isnan(fallback);
  int value = falls_back ? (int)fallback : kiln_argument_integer(lua, -1, key, min, max);
  lua_pop(lua, 1);
  return value;
}

KilnGridPoint kiln_option_point(lua_State *lua, const char *key)
{
  lua_getfield(lua, OPTIONS, key);
  KilnGridPoint point = kiln_argument_point(lua, -1, key);
  lua_pop(lua, 1);
  return point;
}

static gboolean is_short_line(const char *text, gsize length)
{
  if (length == 0 || length > MAX_TEXT_BYTES || !g_utf8_validate_len(text, length, NULL))
    return FALSE;

  /* XML can hold neither most control characters nor the last two of the first plane. */
  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    gunichar letter = g_utf8_get_char(text);
    if (g_unichar_iscntrl(letter) || letter == 0xFFFE || letter == 0xFFFF)
      return FALSE;
  }
  return TRUE;
}

const char *kiln_option_text(lua_State *lua, const char *key)
{
  gsize length = 0;
  const char *text = lua_getfield(lua, OPTIONS, key) == LUA_TSTRING ? lua_tolstring(lua, -1, &length) : "";
  if (!is_short_line(text, length))
    luaL_error(lua, _("“%s” must be one line of text, of 1 to %d bytes"), key, MAX_TEXT_BYTES);
  lua_pop(lua, 1);
  return text;
}

void kiln_option_colour(lua_State *lua, const char *key, double colour[3])
{
  int type = lua_getfield(lua, OPTIONS, key);
  for (int channel = 0; type != LUA_TNIL && channel < 3; channel++) {
    if (type != LUA_TTABLE || lua_geti(lua, -1, channel + 1) == LUA_TNIL || !is_number_within(lua, -1, 0, 1))
      luaL_error(lua, _("“%s” must be a colour: { red, green, blue }, each from 0 to 1"), key);
    colour[channel] = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
  }
  lua_pop(lua, 1);
}
